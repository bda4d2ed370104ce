import type { Job } from "../shared/jobs/job.ts";
import { sharedWithSubagents } from "../shared/root.ts";

/** The background jobs of a session, by name. */
export class Jobs {
	readonly byName = new Map<string, Job>();
	/** Jobs that the model meant to wait for, and whose end it has not seen. */
	readonly awaited = new Set<string>();
	private count = 0;

	add(job: Job, wanted?: string): string {
		let name = wanted;
		while (!name || (!wanted && this.byName.has(name))) name = `job${++this.count}`;
		job.moveToBackground();
		this.byName.set(name, job);
		return name;
	}

	/** Without a name, the only job. */
	find(name?: string): [string, Job] {
		const all = [...this.byName];
		const found = name ? all.find(([known]) => known === name || known === `job${name}`) : all.length === 1 && all[0];
		if (found) return found;
		if (all.length === 0) throw new Error("There are no background jobs.");
		throw new Error(`${name ? `There is no job "${name}". ` : ""}Name one of: ${[...this.byName.keys()].join(", ")}.`);
	}

	async endAll(): Promise<void> {
		await Promise.all([...this.byName.values()].map(async (job) => (await job.isRunning()) && job.kill()));
	}
}

export const jobsOf = sharedWithSubagents(() => new Jobs());

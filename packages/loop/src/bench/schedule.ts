import { messageOf } from "@lpi/harness/shared/run/endings";
import type { Choice } from "@lpi/models/servers/choose";
import { withScratch } from "../run/agent.ts";
import type { AgentName } from "./agents.ts";
import type { ArmName } from "./arms.ts";
import { type Bay, runCell } from "./cell.ts";
import { startProgress } from "./progress.ts";
import { type Cell, readResult, saveResult } from "./results.ts";
import type { Task } from "./tasks.ts";

/** Cells that differ only in agent and arm. They run side by side, so that stopping at any time leaves a fair comparison. */
export function planGroups(tasks: Task[], agents: AgentName[], arms: ArmName[], repeats: number): Cell[][] {
	return Array.from({ length: repeats }, (_, index) =>
		tasks.map((task) => arms.flatMap((arm) => agents.map((agent) => ({ task, agent, arm, repeat: index + 1 })))),
	).flat();
}

/** Runs the cells that have no result yet, one at a time on each server. Returns how many are left. */
export async function runCells(
	cells: Cell[],
	targets: Choice[],
	shared: Omit<Bay, "target" | "scratch">,
): Promise<number> {
	const queue = cells.filter((cell) => !readResult(shared.out, cell));
	const progress = startProgress(cells.length, cells.length - queue.length);
	const healthy = new Set(targets);

	async function work(target: Choice, scratch: string): Promise<void> {
		for (let cell = queue.shift(); cell; cell = queue.shift()) {
			try {
				const result = await runCell(cell, { ...shared, target, scratch });
				saveResult(shared.out, cell, result);
				progress.finished(cell, result);
			} catch (error) {
				queue.unshift(cell);
				healthy.delete(target);
				return progress.note(messageOf(error));
			}
		}
	}

	// A server can fail after the others have run out of cells, and then its cell is theirs.
	while (queue.length > 0 && healthy.size > 0) {
		await Promise.all([...healthy].map((target) => withScratch((scratch) => work(target, scratch))));
	}
	progress.close();
	return queue.length;
}

import type { Finding } from "../shared/findings.ts";
import type { Settings } from "../shared/settings/schema.ts";
import { unfitReason } from "../shared/snapshots/capture.ts";
import { runGit } from "../shared/snapshots/git.ts";
import { storeOf } from "../shared/snapshots/index.ts";
import { plural } from "../shared/text.ts";
import { stepsOf } from "./history.ts";

export async function findings(settings: Settings): Promise<Finding[]> {
	const answer = await runGit(["--version"], { timeoutMs: 5000 }).catch(() => undefined);
	if (answer?.code !== 0) {
		return [{ topic: "git", status: "note", text: "Not found, so undo is off.", fix: "Install git." }];
	}
	const git: Finding = { topic: "git", status: "ok", text: answer.stdout.trim().replace("git version ", "") };
	const store = storeOf(process.cwd());
	const off = settings.features.undo ? unfitReason(store.root) : "features.undo is false in lpi.json.";
	if (off) return [git, { topic: "undo", status: "note", text: `Off: ${off}` }];
	const { maxFiles, maxMegabytes } = settings.undo;
	const text = `${plural(stepsOf(store).length, "step")} kept here; on up to ${plural(maxFiles, "file")} and ${maxMegabytes} MB`;
	return [git, { topic: "undo", status: "ok", text }];
}

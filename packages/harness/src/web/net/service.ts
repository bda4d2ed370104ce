import { setTimeout as sleep } from "node:timers/promises";
import { changeFile } from "../../shared/disk/locked-file.ts";
import { statePath } from "../../shared/paths.ts";
import { readText } from "../../shared/text.ts";
import { readBounded } from "./download.ts";

const LONGEST_WAIT_S = 10;

export interface ServiceRequest extends RequestInit {
	url: string;
}

export interface ServiceReply {
	status: number;
	text: string;
}

/** When each service may next be asked. The file only spaces requests, so a damaged one counts as empty. */
function readTurns(path: string): Record<string, number> {
	try {
		return JSON.parse(readText(path)).next ?? {};
	} catch {
		return {};
	}
}

/** Waits for this service's next free moment. A key's limit is shared by all of the user's sessions, and so is this. */
async function takeTurn(service: string, gapMs: number, signal: AbortSignal): Promise<void> {
	const path = statePath("web-pace.json");
	let mine = 0;
	await changeFile(path, () => {
		const turns = readTurns(path);
		mine = Math.min(Math.max(Date.now(), turns[service] ?? 0), Date.now() + LONGEST_WAIT_S * 1000);
		return JSON.stringify({ format: 1, next: { ...turns, [service]: mine + gapMs } });
	});
	await sleep(Math.max(0, mine - Date.now()), undefined, { signal });
}

/** Asks an outside service at its pace, and once more if it says to wait a moment. */
export async function askService(
	{ url, ...init }: ServiceRequest,
	{ gapMs, signal }: { gapMs: number; signal: AbortSignal },
): Promise<ServiceReply> {
	for (let tries = 1; ; tries++) {
		await takeTurn(new URL(url).host, gapMs, signal);
		// A redirect would carry the key to wherever it points.
		const response = await fetch(url, { ...init, signal, redirect: "manual" });
		const text = response.body ? String(await readBounded(response.body)) : "";
		const wait = Number(response.headers.get("retry-after") ?? 1);
		if (response.status !== 429 || tries > 1 || !(wait <= LONGEST_WAIT_S)) return { status: response.status, text };
		await sleep(wait * 1000, undefined, { signal });
	}
}

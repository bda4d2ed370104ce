import { createWriteStream, existsSync, mkdirSync, renameSync, rmSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { lock } from "proper-lockfile";
import { statePath } from "../../shared/paths.ts";
import { Failure, messageOf } from "../../shared/run/endings.ts";
import { type Download, gigabytes } from "./catalogue.ts";
import { readStart } from "./on-disk.ts";

const STALL_MS = 60_000;

/** Redraws one line on a terminal; in a log it writes a line for each tenth. */
function progressLine(total: number): (done: number) => void {
	const steps = process.stderr.isTTY ? 1000 : 10;
	let shown = -1;
	return (done) => {
		const step = Math.floor((done / total) * steps);
		if (step === shown) return;
		shown = step;
		const line = `Downloading: ${gigabytes(done)} of ${gigabytes(total)} (${Math.floor((done / total) * 100)}%)`;
		process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${line}${done === total ? "\n" : ""}` : `${line}\n`);
	};
}

async function fetchInto(part: string, url: string, expected: number): Promise<void> {
	const have = existsSync(part) ? statSync(part).size : 0;
	const stalled = new AbortController();
	const timer = setTimeout(() => stalled.abort(new Error("nothing arrived for a minute")), STALL_MS);
	try {
		const response = await fetch(url, { headers: have > 0 ? { range: `bytes=${have}-` } : {}, signal: stalled.signal });
		if (response.status === 416) rmSync(part);
		const { body } = response;
		if (!response.ok || !body) throw new Error(`the server answered ${response.status}`);
		let done = response.status === 206 ? have : 0;
		const length = Number(response.headers.get("content-length"));
		const total = length ? done + length : expected;
		const { bavail, bsize } = statfsSync(dirname(part));
		if (bavail * bsize < total - done)
			throw new Error(`it needs ${gigabytes(total - done)} and the disk has ${gigabytes(bavail * bsize)} free`);
		const show = progressLine(total);
		const file = createWriteStream(part, { flags: done > 0 ? "a" : "w" });
		await pipeline(async function* () {
			for await (const chunk of body) {
				timer.refresh();
				done += chunk.length;
				show(done);
				yield chunk;
			}
		}, file);
		if (length && done !== total) throw new Error("the connection closed early");
	} finally {
		clearTimeout(timer);
	}
}

/** Fetches a model from Hugging Face, or from the mirror in `HF_ENDPOINT`. A download that broke off is resumed. */
export async function download({ repository, file, bytes }: Download): Promise<string> {
	const url = `${(process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "")}/${repository}/resolve/main/${file}`;
	const path = statePath("models", file);
	const part = `${path}.part`;
	mkdirSync(dirname(path), { recursive: true });
	const unlock = await lock(part, { realpath: false }).catch(() => {
		throw new Failure("error", `Another lpi is downloading ${file}. Run lpi again when it has finished.`);
	});
	try {
		await fetchInto(part, url, bytes);
		if (String(await readStart(part, 4)) !== "GGUF") {
			rmSync(part);
			throw new Error("what arrived is not a GGUF file");
		}
		renameSync(part, path);
		return path;
	} catch (error) {
		throw new Failure(
			"error",
			`Could not download ${url}: ${messageOf(error)}.\nRun lpi again to resume, or name a model that you have with --model path/to/model.gguf.`,
		);
	} finally {
		await unlock();
	}
}

import { existsSync, globSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { statePath } from "../../shared/paths.ts";
import { fits } from "./catalogue.ts";

/** A GGUF file's metadata, vocabulary included, lies within this many bytes of its start. */
const HEADER = 24 * 2 ** 20;
const NOT_FOR_CHAT = /mmproj|embed|rerank|draft|guard|-base\b/i;
const SHARD = /-(\d{5})-of-(\d{5})\.gguf$/i;

function folders(): string[] {
	const { HF_HUB_CACHE, HF_HOME, LLAMA_CACHE, XDG_CACHE_HOME } = process.env;
	const cache = XDG_CACHE_HOME || join(homedir(), ".cache");
	return [
		statePath("models"),
		HF_HUB_CACHE || join(HF_HOME || join(cache, "huggingface"), "hub"),
		LLAMA_CACHE || join(process.platform === "darwin" ? join(homedir(), "Library/Caches") : cache, "llama.cpp"),
		join(homedir(), ".lmstudio/models"),
		join(homedir(), ".cache/lm-studio/models"),
	];
}

/** The size of a model in all its shards; undefined for a later shard, or when one is missing. */
function sizeOf(path: string): number | undefined {
	const [, index = "00001", count = "1"] = SHARD.exec(path) ?? [];
	if (index !== "00001") return;
	const shards = Array.from({ length: Number(count) }, (_, at) =>
		path.replace(SHARD, `-${String(at + 1).padStart(5, "0")}-of-$2.gguf`),
	);
	return shards.every(existsSync) ? shards.reduce((sum, shard) => sum + statSync(shard).size, 0) : undefined;
}

export async function readStart(path: string, length: number): Promise<Buffer> {
	const file = await open(path);
	const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, 0).finally(() => file.close());
	return buffer.subarray(0, bytesRead);
}

async function callsTools(path: string): Promise<boolean> {
	const header = await readStart(path, HEADER);
	const key = header.indexOf("tokenizer.chat_template");
	// The key is followed by a 4-byte type and the template's 8-byte length.
	const start = key + "tokenizer.chat_template".length + 12;
	return (
		key >= 0 &&
		start <= header.length &&
		header.subarray(start, start + header.readUInt32LE(start - 8)).includes("tools")
	);
}

/** The largest model on the disk that fits the memory and whose template knows tools. */
export async function modelOnDisk(memory: number): Promise<string | undefined> {
	const paths = folders().flatMap((cwd) => globSync("**/*.gguf", { cwd }).map((name) => join(cwd, name)));
	const sized = paths
		.filter((path) => !NOT_FOR_CHAT.test(basename(path)))
		.map((path) => ({ path, bytes: sizeOf(path) ?? Number.POSITIVE_INFINITY }));
	for (const { path } of sized.filter(({ bytes }) => fits(bytes, memory)).sort((a, b) => b.bytes - a.bytes)) {
		if (await callsTools(path)) return path;
	}
}

/** The vision projector of a model that has a folder to itself. In a mixed folder it may be another model's. */
export function projectorOf(model: string): string | undefined {
	const names = globSync("*.gguf", { cwd: dirname(model) }).sort();
	const family = (name: string) => name.toLowerCase().replace(/[-._](ud-)?(i?q\d|b?f\d|mxfp).*$/, "");
	const alone = names.every((name) => /mmproj/i.test(name) || family(name) === family(basename(model)));
	const projector = names.find((name) => /mmproj/i.test(name));
	return alone && projector ? join(dirname(model), projector) : undefined;
}

import { statSync } from "node:fs";
import { basename } from "node:path";
import type { Harness } from "../../shared/harness.ts";
import { Failure } from "../../shared/run/endings.ts";
import { type Download, defaultModel, gigabytes, memory } from "./catalogue.ts";
import { consentTo } from "./consent.ts";
import { download } from "./download.ts";
import { findInstaller, findLlamaServer, install } from "./install.ts";
import { modelOnDisk, readStart } from "./on-disk.ts";
import { type OwnServer, runningServer, serve } from "./serve.ts";

/** llama-server lowers this to the model's own maximum. */
const WINDOW = 32_768;

/** The file that `--model` names, else one on the disk, else the one to download. */
async function chooseModel(named: string | undefined): Promise<string | Download> {
	if (named) {
		if (!statSync(named, { throwIfNoEntry: false })?.isFile())
			throw new Failure("usage", `There is no model file ${named}.`);
		if (String(await readStart(named, 4)) === "GGUF") return named;
		throw new Failure("usage", `${named} is not a GGUF file. If it is a download that failed, fetch it again.`);
	}
	const model = (await modelOnDisk(memory())) ?? defaultModel(memory());
	if (model) return model;
	throw new Failure(
		"error",
		`No model server is running, and ${gigabytes(memory())} of memory is too little for lpi's default models. Name one with --model path/to/model.gguf, or a server with --server.`,
	);
}

/** Gets a llama-server of lpi's own running. Undefined when the user would rather not fetch what that takes. */
export async function startOwnServer({ flags }: Pick<Harness, "flags">): Promise<OwnServer | undefined> {
	const running = await runningServer();
	if (running && (flags.gguf ?? running.model) === running.model) return running;

	const model = await chooseModel(flags.gguf);
	const program = findLlamaServer() ?? findInstaller();
	const steps = [
		...(typeof program === "string" ? [] : [`install llama.cpp (${program.size}) with: ${program.argv.join(" ")}`]),
		...(typeof model === "string"
			? []
			: [`download ${model.file} (${gigabytes(model.bytes)}) from Hugging Face, ${model.repository}`]),
	];
	if (steps.length > 0 && !(await consentTo(steps, flags.yes))) return;

	const programPath = typeof program === "string" ? program : await install(program);
	const modelPath = typeof model === "string" ? model : await download(model);
	console.error(`lpi: Starting llama-server on ${basename(modelPath)}.`);
	return serve(programPath, modelPath, flags.context ?? WINDOW);
}

import { globSync, readFileSync, writeFileSync } from "node:fs";
import { run, Stop } from "../run.ts";
import type { Pins } from "./core.ts";

const PI = /("@earendil-works\/pi-[\w-]+": "|"npm:@earendil-works\/pi-[\w-]+@)(\d[^"]*)/g;
/** Tool schemas cross between lpi and pi, so both must use one typebox. */
const TYPEBOX = /("typebox": ")([^"]*)/g;

const manifests = () => globSync(["package.json", "packages/*/package.json"]);

export function readPins(): Pins {
	const text = manifests()
		.map((file) => readFileSync(file, "utf8"))
		.join("");
	const [pi, typebox] = [PI, TYPEBOX].map((pattern) => [...text.matchAll(pattern)][0][2]);
	return { pi, typebox };
}

export function writePins({ pi, typebox }: Pins): void {
	for (const file of manifests()) {
		const text = readFileSync(file, "utf8");
		writeFileSync(
			file,
			text.replace(PI, (_, key) => key + pi).replace(TYPEBOX, (_, key) => key + typebox),
		);
	}
}

/** Asks the registry about a version or a tag such as `latest`. */
export function pinsOfRelease(version: string): Pins {
	const spec = `@earendil-works/pi-coding-agent@${version.replace(/^v(?=\d)/, "")}`;
	try {
		const release = JSON.parse(run("pnpm", ["view", spec, "--json"]));
		return { pi: release.version, typebox: release.dependencies.typebox };
	} catch (cause) {
		throw new Stop(`Could not find ${spec}. Nothing was changed.\n${cause instanceof Stop ? cause.message : ""}`);
	}
}

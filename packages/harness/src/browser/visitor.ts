import type { Browser } from "puppeteer-core";
import { launchChromium } from "../shared/browser/chromium.ts";
import { serveFolder } from "../shared/browser/static-server.ts";
import { type Inspection, inspect } from "./inspect.ts";
import type { Target } from "./target.ts";
import type { CheckArgs } from "./tool.ts";

const IDLE_MS = 120_000;

/** One browser for a session's checks. It closes when idle, to leave the memory to the model. */
export function createVisitor() {
	let browser: Browser | undefined;
	let idle: NodeJS.Timeout | undefined;

	async function close(): Promise<void> {
		clearTimeout(idle);
		const closing = browser;
		browser = undefined;
		await closing?.close();
	}

	async function visit(
		target: Target,
		args: CheckArgs,
		imageSide: number | undefined,
		signal?: AbortSignal,
	): Promise<Inspection> {
		clearTimeout(idle);
		if (!browser?.connected) browser = await launchChromium();
		const server = "file" in target ? await serveFolder(target.root, target.fallback) : undefined;
		try {
			return await inspect(
				browser,
				"file" in target ? `${server?.origin}${target.path}` : target.url,
				args,
				imageSide,
				signal,
			);
		} finally {
			server?.close();
			idle = setTimeout(close, IDLE_MS).unref();
		}
	}

	return { visit, close };
}

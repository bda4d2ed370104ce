import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { serveFolder } from "../../shared/browser/static-server.ts";
import { readText } from "../../shared/text.ts";

/** The path that a site was built to live under, such as `/my-repo`, read off its first script or stylesheet. */
function basePath(root: string): string {
	const asset = readText(join(root, "index.html")).match(/(?:src|href)="((?:\/\w[\w.-]*)+\.(?:m?js|css))"/)?.[1] ?? "";
	const steps = asset.split("/");
	const depth = steps.findIndex((_, index) => index > 0 && existsSync(join(root, ...steps.slice(index))));
	return steps.slice(0, Math.max(depth, 0)).join("/");
}

/** Serves a site where it expects to be. Only a build can have been given a base path. */
export async function serveSite(root: string, built: boolean): Promise<{ home: string; close(): void }> {
	const base = built ? basePath(root) : "";
	const host = base && mkdtempSync(join(tmpdir(), "lpi-site-"));
	if (host) {
		mkdirSync(dirname(host + base), { recursive: true });
		symlinkSync(root, host + base);
	}
	const server = await serveFolder(host || root);
	return {
		home: `${server.origin}${base}/`,
		close() {
			server.close();
			if (host) rmSync(host, { recursive: true });
		},
	};
}

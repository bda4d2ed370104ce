import { existsSync, mkdirSync, mkdtempSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** The hash of the embedded files, defined by the build. */
declare const LPI_FILES_HASH: string;

async function unpackInto(cache: string): Promise<string> {
	const folder = join(cache, LPI_FILES_HASH);
	if (!existsSync(join(folder, "package.json"))) {
		mkdirSync(cache, { recursive: true });
		const draft = mkdtempSync(`${folder}.`);
		const { default: archive } = await import("lpi:files");
		await new Bun.Archive(await Bun.file(archive).bytes()).extract(draft);
		try {
			if (!existsSync(join(folder, "package.json"))) rmSync(folder, { recursive: true, force: true });
			renameSync(draft, folder);
		} catch {
			// Another lpi got there first, with the same files.
			rmSync(draft, { recursive: true });
		}
	}
	putOnPath(join(folder, "bin"));
	return folder;
}

/** Skills and gates run `lpi site check` and the like, wherever this binary lies and whatever it is called. */
function putOnPath(bin: string): void {
	const link = join(bin, "lpi");
	if (!existsSync(link) || readlinkSync(link) !== process.execPath) {
		mkdirSync(bin, { recursive: true });
		symlinkSync(process.execPath, `${link}.${process.pid}`);
		renameSync(`${link}.${process.pid}`, link);
	}
	process.env.PATH = [bin, process.env.PATH].filter(Boolean).join(delimiter);
}

/** Writes the docs, skills and themes to the cache, once for each build: no other program can read embedded files. */
export async function unpack(): Promise<string> {
	try {
		return await unpackInto(join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "lpi"));
	} catch {
		// The home folder is read-only or missing, as in some containers.
		const scratch = mkdtempSync(join(tmpdir(), "lpi-"));
		process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
		return unpackInto(scratch);
	}
}

// The store lets an lpi that this one starts, through the shell or an extension, skip discovery.
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { sameServer } from "@lpi/models/servers/address";
import { choicesOn } from "@lpi/models/servers/choose";
import type { Discovery, Search } from "@lpi/models/servers/discover";
import { parseJson } from "@lpi/models/servers/http";
import { keyFor } from "@lpi/models/servers/probe";
import type { Server } from "@lpi/models/servers/types";
import { statePath } from "../shared/paths.ts";
import { readText } from "../shared/text.ts";

interface Stored {
	version: 1;
	/** The process that wrote it. Only its descendants read it, and only while it runs. */
	pid: number;
	only?: string;
	/** Without their keys. */
	servers: (Server & { keyed: boolean })[];
	choice?: { url: string; id: string };
}

const storePath = () => statePath("models.json");

export function writeStore({ servers, choice }: Discovery, only: string | undefined): void {
	const stored: Stored = {
		version: 1,
		pid: process.pid,
		only,
		servers: servers.map(({ key, ...server }) => ({ ...server, keyed: Boolean(key) })),
		choice: choice && { url: choice.server.url, id: choice.model.id },
	};
	const draft = `${storePath()}.${process.pid}`;
	try {
		mkdirSync(dirname(draft), { recursive: true });
		writeFileSync(draft, JSON.stringify(stored));
		renameSync(draft, storePath());
		process.env.LPI_STORE_OWNER = String(process.pid);
	} catch {
		// With a home folder that cannot be written, children find the servers themselves.
	}
}

function isRunning(pid: number): boolean {
	try {
		return process.kill(pid, 0);
	} catch {
		return false;
	}
}

/** The discovery of the lpi that started this one, if that looked in the same place. */
export function readStore({ only, also = [], thorough }: Search): Discovery | undefined {
	const owner = Number(process.env.LPI_STORE_OWNER);
	if (!owner || owner === process.pid || thorough || !isRunning(owner) || !existsSync(storePath())) return undefined;
	const stored = parseJson<Stored>(readText(storePath()));
	if (stored?.version !== 1 || stored.pid !== owner) return undefined;
	if (only && only.url !== stored.only) return undefined;
	const keyOf = ({ url, kind }: Server) =>
		[only, ...also].find((address) => address && sameServer(address.url, url))?.key ?? keyFor(kind, url, process.env);
	if (stored.servers.some((server) => server.keyed && !keyOf(server))) return undefined;
	const servers = stored.servers.map(({ keyed, ...server }) => ({ ...server, key: keyed ? keyOf(server) : undefined }));
	const choice = choicesOn(servers).find(
		({ server, model }) => server.url === stored.choice?.url && model.id === stored.choice.id,
	);
	return choice && { servers, problems: [], choice };
}

import { secretIn } from "../../shared/research/secrets.ts";
import { statusError } from "../net/download.ts";
import { askService } from "../net/service.ts";
import { type Page, PageError, type Trip } from "../page.ts";

/** Jina allows 200 pages a minute with a key. */
const GAP_MS = 300;

/** Whether an outside service may see this address: known to be public, and without a login in it. */
export async function mayLeave(url: URL, { guard }: Pick<Trip, "guard">): Promise<boolean> {
	if (guard.wasPrivate || url.username || url.password || secretIn(url.href)) return false;
	// A name that DNS does not know may be one of a network that the user is away from.
	return (await guard.enter(url)).addresses.length > 0 && !guard.wasPrivate;
}

export async function viaJina(url: URL, { keys, settings, signal }: Trip): Promise<Page> {
	const headers = { authorization: `Bearer ${keys.jina}`, accept: "application/json" };
	const request = { url: `${settings.endpoints.jinaReader.replace(/\/$/, "")}/${url.href}`, headers };
	const { status, text } = await askService(request, { gapMs: GAP_MS, signal });
	if (status !== 200) throw new PageError("passing", `HTTP ${status}`);
	// Without JSON, the reply is the Markdown itself.
	const reply = text.startsWith("{") ? JSON.parse(text) : { content: text };
	const { title = "", content = "", warning = "" } = reply.data ?? reply;
	const failed = /Target URL returned error (\d{3})/.exec(warning || content.slice(0, 500));
	if (failed) throw statusError(Number(failed[1]));
	return { title, text: content };
}

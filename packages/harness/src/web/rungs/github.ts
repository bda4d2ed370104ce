import { runProgram } from "../../shared/processes/processes.ts";
import type { Page } from "../page.ts";

interface Post {
	author?: { login: string };
	body: string;
	createdAt?: string;
}

interface Thread extends Post {
	title: string;
	state: string;
	comments: Post[];
	reviews?: Post[];
}

const post = ({ author, body, createdAt = "" }: Post) =>
	`## ${author?.login ?? "ghost"} ${createdAt.slice(0, 10)}\n\n${body}`;

function thread(json: string): Page {
	const { title, state, comments, reviews = [], ...opening }: Thread = JSON.parse(json);
	const posts = [opening, ...comments, ...reviews].filter(({ body }) => body);
	return { title: `${title} (${state.toLowerCase()})`, text: posts.map(post).join("\n\n") || title };
}

/** The arguments with which `gh` reads this address, and what makes a page of its output. */
function route({ hostname, pathname }: URL): [args: string[], read: (output: string) => Page] | undefined {
	const [, repo, rest = ""] = /^\/(\w[\w-]*\/[\w.-]+?)(?:\.git)?(?:\/(.*?))?\/?$/.exec(pathname) ?? [];
	if (!repo || !/^(?:www\.)?github\.com$/.test(hostname)) return;
	// With the host named, GH_HOST cannot send the request to a company's own server.
	const where = `github.com/${repo}`;
	const [, kind, number] = /^(issues|pull)\/(\d+)$/.exec(rest) ?? [];
	const fields = `title,state,author,body,createdAt,comments${kind === "pull" ? ",reviews" : ""}`;
	if (kind) return [[kind === "pull" ? "pr" : "issue", "view", number, "--repo", where, "--json", fields], thread];
	if (!rest) return [["repo", "view", where], (text) => ({ title: repo, text })];
	const [, ref, path] = /^blob\/([\w.-]+)\/(.+)$/.exec(rest) ?? [];
	if (!path || /\.(?:pdf|png|jpe?g|gif|zip)$/i.test(path)) return;
	const api = ["api", "--hostname", "github.com", "--header", "Accept: application/vnd.github.raw"];
	return [[...api, `repos/${repo}/contents/${path}?ref=${ref}`], (text) => ({ title: `${repo}: ${path}`, text })];
}

export const isGitHub = (url: URL): boolean => route(url) !== undefined;

/** A repository, a file, an issue or a pull request, read with the user's own login. */
export async function viaGh(url: URL, signal: AbortSignal): Promise<Page> {
	const [args, read] = route(url) as NonNullable<ReturnType<typeof route>>;
	const { code, stdout, output } = await runProgram("gh", args, { signal });
	if (code !== 0) throw new Error(output.trim().split("\n")[0]);
	return read(stdout);
}

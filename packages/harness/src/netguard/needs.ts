import { gitCall, optionsOf } from "../shared/commands/options.ts";
import { type Invocation, inFolder, isExact } from "../shared/commands/values.ts";
import { runProgram } from "../shared/processes/processes.ts";
import { configLines, proxyIn, registryNeed } from "./registries.ts";

/** What a command must reach: any one of the addresses will do. */
export interface Need {
	urls: string[];
	/** A proxy that the program itself is set up with. */
	proxy?: string;
}

const CURL_VALUED =
	"A b c C d D e E F H K m o r T u U w x X Y y z header data data-raw data-binary data-urlencode json form output referer user user-agent cookie cookie-jar request proxy url upload-file write-out cacert cert key dump-header max-time connect-timeout retry";
const WGET_VALUED = "a e i o O P t T U header output-document directory-prefix post-data referer user-agent";
/** Options after which the address no longer tells where the connection goes. */
const REROUTES = /^(-K|-e$|--(resolve|connect-to|unix-socket|config|socks|noproxy|no-proxy|execute|doh-url|interface))/;

function downloadNeed({ program, args, cwd }: Invocation, env: NodeJS.ProcessEnv): Need | undefined {
	if (args.some((word) => REROUTES.test(word))) return;
	const { operands, values } = optionsOf(args, program === "curl" ? CURL_VALUED : WGET_VALUED);
	const urls = [...operands, ...values("url")]
		.filter((word) => word.includes("://") || /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)|^localhost\b/.test(word))
		.map((word) => (word.includes("://") ? word : `http://${word}`));
	const own = program === "curl" ? values("x proxy")[0] : undefined;
	return { urls, proxy: own ?? proxyIn(configLines([`~/.${program}rc`, `/etc/${program}rc`], cwd, env)) };
}

/** git and ssh are asked, since only they know their remotes, aliases and `insteadOf` rules. Neither connects for this. */
async function gitNeed(call: Invocation, env: NodeJS.ProcessEnv): Promise<Need | undefined> {
	const { verb, args, folders } = gitCall(call.args);
	const cwd = folders.reduce(inFolder, call.cwd);
	if (!/^(clone|fetch|pull|push|ls-remote)$/.test(verb) || !isExact(cwd) || call.args.includes("-c")) return;
	const ask = async (program: string, ...words: string[]) =>
		(await runProgram(program, words, { cwd, env, timeoutMs: 2000 })).stdout.trim();
	const named = optionsOf(args, "b o j branch depth origin filter reference").operands.slice(0, 1);
	const pushUrl = verb === "push" && (await ask("git", "remote", "get-url", "--push", "--", named[0] ?? "origin"));
	const url = pushUrl || (await ask("git", "ls-remote", "--get-url", "--", ...named));
	if (/^(https?|git):\/\//.test(url)) {
		return { urls: [url], proxy: (await ask("git", "config", "--get-urlmatch", "http.proxy", url)) || undefined };
	}
	const destination = /^ssh:\/\/[^/]+|^[^/:]+(?=:(?!\/\/))/.exec(url)?.[0];
	if (!destination || env.GIT_SSH_COMMAND || env.GIT_SSH || (await ask("git", "config", "core.sshCommand"))) return;
	const ssh = await ask("ssh", "-G", "--", destination);
	const field = (name: string) => new RegExp(`^${name} (.*)`, "m").exec(ssh)?.[1];
	if (field("hostname") && !field("proxyjump") && !field("proxycommand")) {
		return { urls: [`ssh://${field("hostname")}:${field("port")}`] };
	}
}

export async function needOf(call: Invocation, env: NodeJS.ProcessEnv): Promise<Need | undefined> {
	if (call.program === "curl" || call.program === "wget") return downloadNeed(call, env);
	return call.program === "git" ? gitNeed(call, env) : registryNeed(call, env);
}

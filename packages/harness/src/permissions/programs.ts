import { leadingOptions } from "../shared/commands/options.ts";
import { ANY, DOWNLOAD, type Invocation } from "../shared/commands/values.ts";
import { SHELLS } from "../shared/commands/wrappers.ts";

/** Each pattern is tried on a program's name and arguments, joined by spaces. */
const MODEL_SERVERS = [
	/^(llama[- ](server?|cli|run)|llamafile|\S+\.llamafile|koboldcpp\S*|local-ai|text-generation-launcher)( |$)/,
	/^(ollama (serve|start|run)|vllm serve|lms (server start|load)|lemonade(-server)? (serve|run))( |$)/,
	/^(mlx_lm[. ]server|llama_cpp\.server|vllm\.entrypoints\S*|sglang\.launch_server)( |$)/,
	/^(systemctl( --user)?|brew services) (start|run) (ollama|llama|vllm)/,
	/^(docker|podman) run .*\b(ollama\/ollama|vllm\/vllm-openai|llama\.cpp:server)/,
];
const MACHINE =
	/^(shutdown|reboot|halt|poweroff|mkfs\S*|wipefs|crontab -r|diskutil (erase|partition)\S*|kill -\S+ -1)( |$)/;
const INTERPRETERS = new Set([...SHELLS.split(" "), "source", ".", "python", "node", "bun", "perl", "ruby", "php"]);

function runsDownload({ program, args, stdin = [] }: Invocation): boolean {
	if (program.includes(DOWNLOAD)) return true;
	if (!INTERPRETERS.has(program)) return false;
	// `curl … | python -m json.tool` and `curl … | node parse.js` read data, not a program.
	const inline = SHELLS.split(" ").includes(program) ? "" : "c m e E p eval print";
	const { rest, values } = leadingOptions(args, inline);
	const [source = "-"] = [...values(inline), ...rest];
	if (source.startsWith(DOWNLOAD) || (source.startsWith("/dev/fd/") && source.includes(DOWNLOAD))) return true;
	return /^(-|\/dev\/stdin)$/.test(source) && stdin.some((text) => text.startsWith(DOWNLOAD));
}

/** Why a program needs a yes whatever files it is given. */
export function programRisk(call: Invocation): string | undefined {
	const { program, args } = call;
	const line = [program, ...args].join(" ");
	if (/^(sudo|doas|su|pkexec|run0)$/.test(program)) return `runs as another user (${program})`;
	if (runsDownload(call)) return "runs a download as a program";
	if (program.startsWith(ANY)) return "runs a command that is known only once it runs";
	if (args.some((word) => /^(--help|--version|--list-devices)$/.test(word))) return;
	if (MODEL_SERVERS.some((pattern) => pattern.test(line)))
		return "starts a second model server, which competes for memory";
	if (MACHINE.test(line)) return "affects the whole machine";
}

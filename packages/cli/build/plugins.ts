import type { BunPlugin } from "bun";

/** Changes one line of a dependency as it is bundled. Throws when an update has removed that line. */
function rewrite(file: RegExp, from: string, to: string): BunPlugin {
	return {
		name: `rewrite ${file.source}`,
		setup(build) {
			let found = false;
			build.onLoad({ filter: file }, async ({ path }) => {
				const source = await Bun.file(path).text();
				found = source.includes(from);
				return { contents: source.replace(from, to), loader: path.endsWith(".ts") ? "ts" : "js" };
			});
			build.onEnd(({ success }) => {
				if (success && !found)
					throw new Error(`${file.source} no longer holds ${from}. Update packages/cli/build/plugins.ts.`);
			});
		},
	};
}

/** pi compiles these validators while it loads, which takes an eighth of the start-up, and most runs use none of them. */
const SCHEMAS = {
	"model-config": "ModelsConfigSchema",
	keybindings: "KeybindingValueSchema",
	"theme-schema": "ThemeJsonSchema",
};

const compiledOnFirstUse = ([file, schema]: [string, string]): BunPlugin =>
	rewrite(
		new RegExp(`coding-agent/src/.*/${file}\\.ts$`),
		`= Compile(${schema})`,
		`= ((validator) => new Proxy({}, { get: (_, method) => (value) => (validator ??= Compile(${schema}))[method](value) }))()`,
	);

export function plugins(archive: string): BunPlugin[] {
	return [
		{ name: "files", setup: (build) => void build.onResolve({ filter: /^lpi:files$/ }, () => ({ path: archive })) },
		// Without its wasm file, pi leaves every image out and says nothing.
		rewrite(/photon_rs\.js$/, "require('path').join(__dirname, 'photon_rs_bg.wasm')", "require('./photon_rs_bg.wasm')"),
		// pi-tui looks for its native clipboard helper beside the program.
		rewrite(/native-module-path\.js$/, "dirname(options.execPath ?? process.execPath)", "globalThis.LPI_PACKAGE_DIR"),
		// The variable itself would reach child processes, and point a stock pi among them at lpi's files.
		rewrite(/coding-agent\/src\/config\.ts$/, "process.env.PI_PACKAGE_DIR", "globalThis.LPI_PACKAGE_DIR"),
		...Object.entries(SCHEMAS).map(compiledOnFirstUse),
	];
}

/** Where a package manager fetches from. Each place that can say so is listed in the order of its rank. */
export interface Source {
	/** Tried on a program's name and arguments, joined by spaces. */
	fetches: RegExp;
	/** Options that give the address. */
	options?: string;
	/** Variables that do; any letter case counts. */
	variables?: RegExp;
	/** Relative ones are sought from the working folder upwards. `$NAME` is a variable; `*` is a wildcard. */
	files?: string[];
	/** The lines of those files, and the variables, whose address replaces the default. */
	main?: RegExp;
	/** Those whose address is used beside it. */
	extra?: RegExp;
	/** Command lines that print the default address, the first address in their output. None connects for that. */
	printsDefault?: string[];
	/** The default address of a program that cannot be asked. */
	otherwise?: string;
}

const PYTHON_INDEX = ["uv pip install --help", "pip3 install --help"].map(
	(help) => `${help} | grep -A3 -e --index-url`,
);

const PIP_FILES = [
	"$PIP_CONFIG_FILE",
	"$VIRTUAL_ENV/pip.conf",
	".venv/pip.conf",
	"venv/pip.conf",
	"$XDG_CONFIG_HOME/pip/pip.conf",
	"~/.config/pip/pip.conf",
	"~/.pip/pip.conf",
	"~/Library/Application Support/pip/pip.conf",
	"/etc/xdg/pip/pip.conf",
	"/etc/pip.conf",
];

export const SOURCES: Source[] = [
	{
		fetches:
			/^(npm|pnpm|yarn|bun)( -\S+)* (install|i|ci|add|update|upgrade|create|dlx|view|info|outdated|audit|publish)( |$)|^yarn$/,
		options: "registry",
		variables: /^(p?npm_config|bun_config|yarn(_npm)?)_registry(_server)?$/i,
		files: [
			".npmrc",
			".yarnrc.yml",
			".yarnrc",
			"bunfig.toml",
			"pnpm-workspace.yaml",
			"$NPM_CONFIG_USERCONFIG",
			"~/.npmrc",
			"~/.yarnrc.yml",
			"~/.yarnrc",
			"~/.bunfig.toml",
			"~/.config/pnpm/*",
			"$NPM_CONFIG_GLOBALCONFIG",
			"/etc/npmrc",
			"/usr/etc/npmrc",
			"/usr/local/etc/npmrc",
			"/opt/homebrew/etc/npmrc",
		],
		main: /^(registry|npmRegistryServer)\b/,
		extra: /^"?@\S+:registry/,
		printsDefault: ["npm config get registry"],
	},
	{
		fetches: /^(pip|pipx)( -\S+)* (install|download)( |$)/,
		options: "i index-url",
		variables: /^pip_index_url$/i,
		files: PIP_FILES,
		main: /^index[-_]url/,
		extra: /^(pip_)?extra[-_]index[-_]url/i,
		printsDefault: PYTHON_INDEX,
	},
	{
		fetches: /^(uv (add|(pip|tool) install)|poetry (add|install|update))( |$)/,
		options: "i index-url default-index index",
		variables: /^uv_(default_index|index_url|index)$/i,
		files: ["uv.toml", "pyproject.toml", "$UV_CONFIG_FILE", "~/.config/uv/uv.toml", "/etc/uv/uv.toml"],
		main: /^index-url/,
		extra: /^(url\b|(uv_)?extra[-_]index[-_]url)/i,
		printsDefault: PYTHON_INDEX,
	},
	{
		fetches: /^(conda|mamba|micromamba) (install|create|update)( |$)/,
		options: "c channel",
		variables: /^(conda|mamba)_channel(_alias|s)$/i,
		files: ["$CONDARC", "~/.condarc", "~/.mambarc", "$CONDA_PREFIX/.condarc", "/etc/conda/.condarc"],
		main: /^channel_alias/,
		extra: /^(-|[\w-]+:) /,
		printsDefault: ["micromamba config list --all", "mamba config list --all", "conda config --show"].map(
			(list) => `${list} | grep channel_alias`,
		),
	},
	{
		fetches: /^cargo (add|install(?!.* --(path|list))|fetch|update|search)( |$)/,
		options: "index git",
		variables: /^cargo_registries_\w+_index$/i,
		files: [".cargo/config*", "$CARGO_HOME/config*", "~/.cargo/config*"],
		main: /^(registry|index)\b/,
	},
	{
		fetches: /^go (get|mod download|install \S+@\S+)( |$)/,
		variables: /^GOPROXY$/,
		files: ["$GOENV", "~/.config/go/env", "~/Library/Application Support/go/env"],
		main: /^GOPROXY/,
		printsDefault: ["go env GOPROXY"],
	},
	{
		fetches: /^(gem (install|update)|bundle (install|add|update))( |$)/,
		options: "s source",
		files: [".bundle/config", "~/.bundle/config", "~/.gemrc", "/etc/gemrc", "Gemfile"],
		main: /^(BUNDLE_MIRROR|- |source )/,
		printsDefault: ["gem sources --list"],
	},
	{
		fetches: /^brew (install|reinstall|upgrade|update|fetch|tap \S+)( |$)/,
		variables: /^HOMEBREW_(ARTIFACT|BOTTLE)_DOMAIN$/,
		otherwise: "https://ghcr.io",
	},
	{
		fetches: /^apt(-get)?( -\S+)* (install|update|upgrade|dist-upgrade)( |$)/,
		files: ["/etc/apt/sources.list", "/etc/apt/sources.list.d/*", "/etc/apt/apt.conf", "/etc/apt/apt.conf.d/*"],
		extra: /^(deb |URIs:)/,
	},
	{ fetches: /^apk (add|update|upgrade)( |$)/, files: ["/etc/apk/repositories"], extra: /^http/ },
];

/** Options with which a package manager works from what is on the machine, or prints its help. */
export const STAYS_LOCAL = /^(--(offline|prefer-offline|no-index|no-download|no-network|local|help|version)|-h)$/;

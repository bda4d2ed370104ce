const SECRETS: [kind: string, pattern: RegExp][] = [
	["a private key", /-----BEGIN [A-Z ]{0,30}PRIVATE KEY/],
	[
		"an API key",
		/\b(?:sk-(?=[\w-]{0,80}\d)[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|AIza[\w-]{35}|(?:jina|gsk)_\w{30,}|(?:xai|pplx|tvly)-(?=[\w-]{0,80}\d)[\w-]{30,}|SG\.[\w-]{20,}\.[\w-]{20,}|BSA[\w-]{24,})/,
	],
	["a webhook's key", /hooks\.slack\.com\/services\/\w+\/\w+\/\w{20,}|discord\.com\/api\/webhooks\/\d+\/[\w-]{30,}/],
	["an AWS key", /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/],
	["an access token", /\b(?:gh[pousr]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|xox[abeprs]-[\w-]{10,})/],
	["an access token", /\b(?:hf|npm)_[A-Za-z0-9]{30,}|\bpypi-AgE[\w-]{30,}|\beyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\./],
	["an access token", /\b(?:Bearer|Authorization: Basic) (?=[\w.~+/=-]{0,80}\d)[\w.~+/=-]{16,}/i],
	["a password in an address", /:\/\/[^\s/:@]{0,100}:(?![$<{*]|pass(?:word)?@)[^\s/@]{3,200}@/i],
	// The value must mix letters and digits, and must not be a variable, a path or an address that says where it is.
	[
		"a password",
		/(?:password|passwd|passphrase|\bpwd|_pass)["']?(?:(?: for| of| to)(?: \S{1,40}){1,4})?(?:\s?[:=]\s?| is )["'`]?(?![$<{~/.]|https?:)(?=\S{0,60}\d)(?=\S{0,60}[a-z])\S{6,}/i,
	],
	[
		"a password",
		/(?:password|passwd)=["']?(?![$<{~/.*])[^\s"']{4,}|(?:password|passphrase)(?::| is) ["'](?![$<{])[^"']{4,}["']/i,
	],
	[
		"a key or token",
		/(?:secret|token|(?:api|access|secret|private)[ _-]?key)["']?(?:\s?[:=]\s?| is )["'`]?(?![/.])(?=[\w+/=.-]{0,80}\d)[\w+/=.-]{16,}/i,
	],
];

/** What kind of secret a text holds, if any: one of a known shape, or the value of a secret in the environment. */
export function secretIn(text: string): string | undefined {
	const known = SECRETS.find(([, pattern]) => pattern.test(text))?.[0];
	if (known) return known;
	const variable = Object.entries(process.env).find(
		([name, value = ""]) =>
			/(?:KEY|TOKEN|SECRET|PASSWORD)$/.test(name) && /^[^/~]\S{11,}$/.test(value) && text.includes(value),
	);
	return variable && `the value of ${variable[0]}`;
}

/** Throws on text that must not be stored. The error names the kind of secret and never the secret. */
export function refuseSecrets(text: string): void {
	const kind = secretIn(text);
	if (kind) throw new Error(`Not saved: this holds what looks like ${kind}. Say where it is kept, not what it is.`);
}

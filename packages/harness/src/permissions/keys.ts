import { readFileSync, statSync } from "node:fs";
import { basename, extname, join, relative } from "node:path";
import { isWithin } from "../shared/disk/places.ts";
import type { Places } from "./paths.ts";

const KEY_NAME = /^id_(rsa|dsa|ecdsa|ed25519)(_sk)?$|\.(p12|pfx|ppk)$/;
const PUBLIC_SSH_FILE = /\.pub$|^(config|known_hosts|authorized_keys)/;
const SECRETS_IN_HOME = [".gnupg", ".aws/credentials", ".netrc", ".git-credentials"];
const LARGEST_KEY = 32_768;

function looksLikeKey(path: string): boolean {
	try {
		const stats = statSync(path);
		if (!stats.isFile() || stats.size > LARGEST_KEY) return false;
		if (KEY_NAME.test(basename(path))) return true;
		// Source code and manuals quote the header too.
		return (
			/^(|\.pem|\.key|\.p8|\.asc)$/.test(extname(path)) &&
			/^-----BEGIN .*PRIVATE KEY/m.test(readFileSync(path, "latin1"))
		);
	} catch {
		return false;
	}
}

export function holdsPrivateKey(path: string, { home, ssh, agent }: Places): boolean {
	if (isWithin(ssh, path) && !PUBLIC_SSH_FILE.test(relative(ssh, path))) return true;
	const secrets = [join(agent, "auth.json"), ...SECRETS_IN_HOME.map((name) => join(home, name))];
	return secrets.some((secret) => isWithin(secret, path)) || looksLikeKey(path);
}

import { Stop } from "../run.ts";

const UNRELEASED = /^## \[?Unreleased\]?[ \t]*$(.*?)(?=^## |(?!.))/ims;

/** Moves the unreleased entries under the version's own heading. */
export function closeChangelog(text: string, version: string, date: string): { changelog: string; changes: string } {
	const changes = UNRELEASED.exec(text)?.[1].trim();
	if (!changes) throw new Stop('CHANGELOG.md has nothing under "## Unreleased". Describe the changes there first.');
	const newline = text.includes("\r\n") ? "\r\n" : "\n";
	const headings = ["## Unreleased", "", `## ${version} - ${date}`].join(newline);
	return { changelog: text.replace(UNRELEASED, (_, body) => headings + body), changes: changes.replaceAll("\r", "") };
}

/** A git remote as npm wants it, without the credentials that it may hold. */
function npmUrl(remote: string): string {
	const scp = /^([^/]+@[^/:]+):(.*)$/.exec(remote);
	if (scp) return `git+ssh://${scp[1]}/${scp[2]}`;
	return `git+${remote.includes("://") ? remote.replace(/^(https?:\/\/)[^/]*@/, "$1") : `file://${remote}`}`;
}

export function releaseNotes(version: string, changes: string, remote: string): string {
	return `lpi ${version}

${changes}

## Install

From your platform's tarball (linux or darwin, x64 or arm64):

    npm install -g ./lpi-linux-x64-${version}.tgz

From the source:

    npm install -g --install-links ${npmUrl(remote)}#v${version}

The harness alone, into stock pi:

    pi install npm:lpi-harness@file:$PWD/lpi-harness-${version}.tgz
`;
}

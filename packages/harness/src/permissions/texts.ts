import { oneLine } from "../shared/one-line.ts";

export const blocked = (why: string): string =>
	`BLOCKED: this call ${why}. Nothing ran. Do not try another way to do it.`;

export const declined = (why: string): string =>
	`DENIED by the user: this call ${why}. Nothing ran. Do not try another way to do it.`;

/** A call that could not be checked may be put more plainly. Any other must be left undone. */
export function unattended(why: string): string {
	const next = /known only once it runs|cannot be checked/.test(why)
		? "Write the command and its paths out plainly."
		: "Do the rest without it, and say in your answer what you left undone.";
	return `DENIED: this call ${why}. That needs the user's yes, and nobody is here to ask. Nothing ran. ${next}`;
}

export const deniedNotice = (subject: string, why: string): string =>
	`Denied \`${oneLine(subject, 100)}\`: it ${why}. See "permissions" in lpi.json.`;

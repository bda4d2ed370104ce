import { withoutLinks } from "../../shared/research/pages.ts";
import { type Page, PageError } from "../page.ts";

/** In characters. A longer page is about such errors, and is not one. */
const SHORT = 1000;

/** What a junk page's title or first lines start with. */
const JUNK: [pattern: RegExp, kind: PageError["kind"], reason: string][] = [
	[
		/^(?:just a moment|attention required|checking (?:your browser|if the site)|(?:please )?(?:verify|verifying|confirm|prove) (?:that )?you(?: are|'re) (?:a human|human|not a (?:ro)?bot)|are you a (?:robot|human)|pardon our interruption|making sure you're not a bot|(?:please )?complete the (?:captcha|security check)|our systems have detected unusual traffic|captcha$)/,
		"blocked",
		"it is a bot check",
	],
	[/^(?:403\W*)?(?:access denied|forbidden$|request blocked|you have been blocked)/, "blocked", "it denies access"],
	[
		/^(?:please |you must |you need to )?(?:sign in|log ?in|subscribe) to (?:continue|view|read|see|access)\b/,
		"blocked",
		"it asks for a login",
	],
	[
		/^(?:(?:oops|sorry)\W+)?(?:(?:error )?404(?:\W+(?:page |file )?not found.*)?$|(?:page )?not found\W*(?:$|[|·-])|(?:this|that|the) page (?:you.{1,25} )?(?:does not exist|doesn't exist|could not be found|was not found))|^(?:this domain is|\S+\.\w+ is) for sale/,
		"final",
		"it says that the page does not exist",
	],
	[
		/^(?:(?:oops|sorry)\W+)?(?:we (?:can't|cannot|couldn't|could not) find (?:the|that|this) page|the requested (?:url|page) .{0,80}(?:was not|could not be) found|(?:this|that|the) page (?:is no longer available|no longer exists|(?:can't|cannot) be found))|^.{1,40} [|·–-] (?:404|(?:404\W*)?page not found)$/,
		"final",
		"it says that the page does not exist",
	],
	[
		/^(?:50\d\W*)?(?:(?:oops\W+)?something went wrong|gateway time-?out|rate limit exceeded|internal server error|bad gateway|service (?:temporarily )?unavailable|too many requests)\W*$/,
		"passing",
		"it is an error page",
	],
];

const PLACEHOLDER = /^\W*(?:loading|please wait)\b.{0,30}$|(?:enable|requires?|turn on) javascript/im;
const EMPTY_ROOT = /<(?:div|main)[^<>]{0,200}id=["']?(?:root|app|__next|__nuxt)\b[^<>]{0,200}>\s*<\/|<app-root/i;

/** Whether a page holds nothing but the promise of content. */
export const isPlaceholder = ({ text }: Page): boolean => !text.trim() || (text.length < 200 && PLACEHOLDER.test(text));

/** Whether scripts may have most of this page still to build. */
export function needsScripts({ text }: Page, html: string): boolean {
	const words = text.length < SHORT * 5 ? withoutLinks(text) : text;
	if (words.length >= SHORT || !/<script/i.test(html)) return false;
	return words.length < 200 || PLACEHOLDER.test(words) || EMPTY_ROOT.test(html);
}

/** Throws on an error page that came with a status of success. */
export function refuseJunk({ title, text }: Page): void {
	if (text.length > SHORT * 5 || withoutLinks(text).length > SHORT) return;
	const openings = [title, ...text.split(/\n+/, 2)].map((line) =>
		line.replace(/^#+ /, "").toLowerCase().replaceAll("’", "'"),
	);
	const junk = JUNK.find(([pattern]) => openings.some((line) => pattern.test(line)));
	if (junk) throw new PageError(junk[1], junk[2]);
}

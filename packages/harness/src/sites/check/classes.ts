import type { Fault } from "./faults.ts";
import { blank, HTML_COMMENT, isPage, type Source } from "./sources.ts";
import type { ClassUse } from "./styles.ts";

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[\s\S])*`)/g;
/** Inline scripts, and attributes that hold code or a class to toggle: `onclick`, `:class`, `x-data`, `data-class`. */
const CODE_IN_PAGE =
	/<script\b[^>]*>([\s\S]*?)<\/script>|\s(?:on\w+|[:@][\w.:-]+|[xv]-[\w.:-]+|data-[\w-]*class[\w-]*)\s*=\s*("[^"]*"|'[^']*')/gi;
const CLASS_ATTRIBUTE = /\sclass\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)/gi;
/** Transition helpers derive these from a base name. */
const DERIVED = /-(enter|leave|exit|appear)(-\w+)?$/;

const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match.slice(1).join(""));

/** A word keeps its leading dot, so that looking a class up, as `querySelector(".card")` does, is not toggling it. */
const wordsOf = (text: string) => [...text.split(/[\s"'`<>=${}]+/), ...text.split(/[\s"'`<>=${}:,()]+/)];
const wordsInStrings = (code: string) => captures(code, COMMENT_OR_STRING).flatMap(wordsOf);

function toggledBy(source: Source): string[] {
	if (isPage(source)) return captures(source.text, CODE_IN_PAGE).flatMap(wordsInStrings);
	if (/\.[cm]?[jt]s$/i.test(source.path)) return wordsInStrings(source.text);
	// Components also name classes as bare keys, as in `{ active: isOpen }`.
	return /\.([jt]sx|vue|svelte|astro)$/i.test(source.path) ? wordsOf(source.text) : [];
}

interface ClassEvidence {
	/** Every class that an element had at any time. */
	rendered: Set<string>;
	sources: Source[];
	/** The built pages, and the scripts and stylesheets that the browser loaded. */
	shipped: Source[];
}

/** Class selectors that nothing can match: style that was written for markup that was not. */
export function classFaults(uses: ClassUse[], { rendered, sources, shipped }: ClassEvidence): Fault[] {
	const markup = shipped.filter(isPage).map(({ text }) => blank(text, HTML_COMMENT));
	const bundles = shipped.filter(({ path }) => /\.m?js$/.test(path));
	const known = new Set([
		...rendered,
		...markup.flatMap((html) => captures(html, CLASS_ATTRIBUTE)).flatMap(wordsOf),
		...sources.flatMap(toggledBy),
		// A library's plain words say nothing, but one such as `lenis-stopped` is a class.
		...bundles.flatMap(({ text }) => text.match(/(?<![\w.#/-])[a-z]\w*(-\w+)+/gi) ?? []),
	]);
	const prefixes = [...known].filter((word) => /^[a-z][\w-]+[-_]$/i.test(word));
	const delivered = new Set(
		shipped
			.filter((file) => !bundles.includes(file))
			.flatMap(({ text }) => captures(text, /\.((?:[\p{L}\d_-]|\\.)+)/gu))
			.map((name) => name.replaceAll("\\", "")),
	);
	const isMissing = ({ name }: ClassUse) =>
		delivered.has(name) && !known.has(name) && !DERIVED.test(name) && !prefixes.some((start) => name.startsWith(start));

	return [...Map.groupBy(uses, ({ path }) => path)].flatMap(([path, all]): Fault[] => {
		const missing = all.filter(isMissing);
		if (missing.length === 0) return [];
		const names = [...new Set(missing.map(({ name }) => `.${name}`))];
		const shown = names.slice(0, 12).join(", ") + (names.length > 12 ? ` and ${names.length - 12} more` : "");
		const isBlock =
			path.startsWith("src/blocks/") &&
			new Set(missing.map(({ line }) => line)).size === new Set(all.map(({ line }) => line)).size;
		const fix = `Add the class to the markup, or delete ${isBlock ? "this file" : "its rules"}.`;
		return [{ rule: "classes", at: `${path}:${missing[0].line}`, text: `no element has ${shown}. ${fix}` }];
	});
}

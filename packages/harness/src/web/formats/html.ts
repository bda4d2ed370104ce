import { Parser } from "htmlparser2";
import { withoutLinks } from "../../shared/research/pages.ts";
import { type Page, PageError } from "../page.ts";
import { breaksLine, type Element, isFurniture, isNotText, oneLine, render, rewrites } from "./elements.ts";

/** The parser's time grows with the square of the depth. */
const DEEPEST = 2000;
/** In characters. So does the time for lists and quotations within each other, which indent their text once a level. */
const SPARE_REWRITES = 10_000_000;
/** In characters. Readability takes about a second for each megabyte, and Markdown libraries as long again. */
const READABILITY_LIMIT = 300_000;

const tooDeep = () => new PageError("blocked", "its HTML is nested too deeply");

const open = (name: string, attributes: Element["attributes"]): Element => ({
	name,
	attributes,
	markdown: "",
	length: 0,
	linked: 0,
	count: 0,
});

const isMain = ({ name, attributes }: Element) => name === "main" || attributes.role === "main";
const isContent = (element: Element) => element.name === "article" || isMain(element);

/** Closes up the space between blocks, and leaves code as it is. */
const tidy = (markdown: string) =>
	markdown
		.replace(/(`{3,5})\n[\s\S]*?(?:\n[ >]*\1(?=\n)|$)|(?<! ) +(?=\n)|(\n\n)\n+/g, (all, fence, gap = "") =>
			fence ? all : gap,
		)
		.trim();

/** One pass from HTML to Markdown, without a tree. `marked` tells whether the page says where its content is. */
function toMarkdown(html: string, address: URL): Page & { marked: boolean } {
	const stack = [open("", {})];
	const mains: Element[] = [];
	const depth = { skipped: 0, pre: 0, content: 0 };
	let [base, title, marked] = [address, "", false];
	/** Whether a space would add nothing here. */
	let spaced = true;
	/** The outermost element that is being skipped. */
	let skipping = "";
	let rewritable = html.length * 4 + SPARE_REWRITES;

	function close(element: Element): void {
		const parent = stack[stack.length - 1];
		if (rewrites(element.name)) rewritable -= element.markdown.length;
		if (rewritable < 0) throw tooDeep();
		spaced ||= breaksLine(element.name);
		if (element.name === "pre") depth.pre--;
		if (isContent(element)) depth.content--;
		if (element.name === "title") title ||= oneLine(element.markdown);
		else if (depth.pre > 0) {
			parent.markdown += element.markdown + (element.name === "br" || element.name === "div" ? "\n" : "");
			parent.length += element.length;
		} else if (!isFurniture(element, depth.content > 0)) {
			parent.markdown += render(element, stack, base);
			parent.length += element.length;
			parent.linked += element.name === "a" && element.attributes.href ? element.length : element.linked;
			marked ||= isContent(element) && element.length > 0;
			if (isMain(element) && !stack.some(isMain)) mains.push(element);
		}
	}

	const parser = new Parser({
		onopentag(name, attributes) {
			if (stack.length + depth.skipped > DEEPEST) throw tooDeep();
			// A menu whose end tag is missing would take the whole page with it.
			if (name === "main" && skipping === "nav") depth.skipped = 0;
			if (depth.skipped > 0 || (name !== "body" && name !== "html" && isNotText(name, attributes))) {
				if (depth.skipped++ === 0) skipping = name;
				return;
			}
			if (name === "base") base = URL.parse(attributes.href ?? "", address) ?? address;
			if (name === "pre") depth.pre++;
			spaced ||= breaksLine(name);
			if (isContent(stack[stack.push(open(name, attributes)) - 1])) depth.content++;
		},
		ontext(text) {
			if (depth.skipped > 0) return;
			const element = stack[stack.length - 1];
			const flat = depth.pre > 0 ? text : text.replace(/\s+/g, " ");
			const words = spaced && depth.pre === 0 ? flat.trimStart() : flat;
			spaced = flat.endsWith(" ");
			element.markdown += words;
			element.length += words.length;
		},
		onclosetag() {
			if (depth.skipped > 0) depth.skipped--;
			else if (stack.length > 1) close(stack.pop() as Element);
		},
	});
	parser.end(html.replace(/\r\n?/g, "\n"));
	const [whole] = stack;
	const inMain = mains.reduce((sum, { length }) => sum + length, 0);
	const content = inMain > (whole.length - whole.linked) / 3 ? mains : [whole];
	return { title, marked, text: tidy(content.map(({ markdown }) => markdown).join("\n\n")) };
}

/**
 * Readability's guess at the article in a page that does not mark it. A guess can leave out what was wanted, so it
 * is only for reading without a goal, and only taken when it keeps most of the text.
 */
async function guessArticle(html: string, address: URL, whole: string): Promise<string | undefined> {
	if (html.length > READABILITY_LIMIT) return;
	const [{ Readability }, { parseHTML }] = await Promise.all([import("@mozilla/readability"), import("linkedom")]);
	const { document } = parseHTML(html);
	const article = document.body?.firstElementChild && new Readability(document).parse()?.content;
	const text = article && toMarkdown(article, address).text;
	return text && withoutLinks(text).length > withoutLinks(whole).length * 0.6 ? text : undefined;
}

/** A page as Markdown, without the site around it. */
export function fromHtml(html: string, address: URL): Page {
	const { title, text, marked } = toMarkdown(html, address);
	return { title, text, article: marked ? undefined : () => guessArticle(html, address, text) };
}

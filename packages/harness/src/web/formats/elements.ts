/** An HTML element whose content has become Markdown. */
export interface Element {
	name: string;
	attributes: Record<string, string>;
	markdown: string;
	/** Characters of text in it, and how many of them are links. */
	length: number;
	linked: number;
	/** How many items or rows it has so far. */
	count: number;
}

const names = (list: string) => new Set(list.split(" "));

const NOT_TEXT = names("script style noscript template svg canvas iframe object select textarea nav dialog rp");
const NOT_TEXT_ROLES = names("navigation search dialog alertdialog menu menubar toolbar tooltip");
const FURNITURE = names("header footer aside banner contentinfo complementary");
const FURNITURE_NAMES =
	/(?:^|[\s_-])(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?|toc|share|social|related|pagination)(?:$|[\s_-])/i;
const BANNER_NAMES = /(?:cookie|consent|newsletter)[_-]?(?:banner|bar|notice|consent|popup|modal|signup)|\badvert/i;
const BLOCKS = names(
	"p div section article main header footer aside ul ol dl figure figcaption details summary form fieldset address hr table caption center",
);

const LINES = names("br li dt dd tr td th pre blockquote h1 h2 h3 h4 h5 h6");

const MARKED = names("a code sup del s");

/** Whether rendering this element goes over all of its text again. */
export const rewrites = (name: string): boolean => LINES.has(name) || MARKED.has(name);

export const breaksLine = (name: string): boolean => BLOCKS.has(name) || LINES.has(name);

/** Whether an element holds nothing for a reader. Hidden text is also where pages put orders for a model. */
export const isNotText = (name: string, { role, hidden, style }: Element["attributes"]): boolean =>
	NOT_TEXT.has(name) ||
	NOT_TEXT_ROLES.has(role) ||
	// A closed tab or answer is text that a click would show.
	(role !== "tabpanel" && ((hidden !== undefined && hidden !== "until-found") || /display:\s*none/i.test(style ?? "")));

/** Whether an element belongs to the site and not to the page. A name alone does not prove it: "has-sidebar" wraps all. */
export function isFurniture({ name, attributes, length, linked, markdown }: Element, inContent: boolean): boolean {
	if (name === "body" || name === "html" || name === "main" || name === "a") return false;
	const label = `${attributes.class ?? ""} ${attributes.id ?? ""}`;
	const named = FURNITURE.has(name) || FURNITURE.has(attributes.role);
	if (named && !inContent && length < 1500 && !/^# /m.test(markdown)) return true;
	if (linked > length / 2 && (named || FURNITURE_NAMES.test(label))) return true;
	return length < 1000 && label.length > 5 && BANNER_NAMES.test(label);
}

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const tight = (text: string) => text.trim().replace(/\n\n+/g, text.includes("```") ? "\n\n" : "\n");

function link({ attributes: { href = "" }, markdown }: Element, base: URL): string {
	const words = oneLine(markdown);
	if (href.startsWith("#")) return /^[#¶§🔗]?$/u.test(words) ? "" : markdown;
	const url = words && href && !/^\s*#+ /.test(markdown) ? URL.parse(href, base) : null;
	if (!url?.protocol.startsWith("http")) return markdown;
	const [before, after] = [/^\s/, /\s$/].map((edge) => (edge.test(markdown) ? " " : ""));
	return `${before}[${words}](${url.href.replaceAll("(", "%28").replaceAll(")", "%29")})${after}`;
}

function row({ markdown, count }: Element, table: Element): string {
	// A cell with headings or a table of its own is page layout.
	if (markdown.includes("\n")) return `\n\n${markdown}\n\n`;
	return `\n${markdown.trim()} |${table.count++ === 0 ? `\n${"|-".repeat(count)}|` : ""}`;
}

function cell({ markdown, attributes }: Element, tr: Element): string {
	if (/\n(?:#+ |\| |```)/.test(markdown) || markdown.length > 2000) return `\n\n${markdown}\n\n`;
	const span = Math.min(Math.max(Number.parseInt(attributes.colspan, 10) || 1, 1), 20);
	tr.count += span;
	return `| ${oneLine(markdown).replaceAll("|", "\\|")} ${"| ".repeat(span - 1)}`;
}

/** The Markdown for a closed element outside `pre`. `around` are the elements that it is in, the nearest last. */
export function render(element: Element, around: Element[], base: URL): string {
	const { name, attributes, markdown } = element;
	const parent = around[around.length - 1];
	switch (name) {
		case "a":
			return link(element, base);
		case "br":
			return "\n";
		case "img":
			return (attributes.alt?.length ?? 0) > 20 ? ` [image: ${oneLine(attributes.alt)}] ` : "";
		case "code":
			return markdown.trim() && `\`${markdown}\``;
		// Without their marks, 10² would read as 102, and a price that is struck out as one that holds.
		case "sup":
			return markdown.trim() && `^${markdown.trim()}`;
		case "del":
		case "s":
			return markdown.trim() && `~~${markdown}~~`;
		case "button":
		case "label":
			return ` ${markdown} `;
		case "pre": {
			const fence = markdown.includes("```") ? "`````" : "```";
			return markdown.trim() && `\n\n${fence}\n${markdown.replace(/^\n+/, "").trimEnd()}\n${fence}\n\n`;
		}
		case "blockquote":
			return `\n\n> ${tight(markdown).replaceAll("\n", "\n> ")}\n\n`;
		case "li": {
			const mark = parent.name === "ol" ? `${Number(parent.attributes.start ?? 1) + parent.count++}.` : "-";
			return markdown.trim() && `\n${mark} ${tight(markdown).replaceAll("\n", "\n  ")}`;
		}
		case "dt":
		case "dd":
			return `\n${markdown.trim()}\n`;
		case "td":
		case "th":
			return cell(element, parent);
		case "tr":
			return row(element, around.findLast((outer) => outer.name === "table") ?? parent);
	}
	if (/^h[1-6]$/.test(name)) return markdown.trim() && `\n\n${"#".repeat(Number(name[1]))} ${oneLine(markdown)}\n\n`;
	return BLOCKS.has(name) ? `\n\n${markdown}\n\n` : markdown;
}

import { type AtRule, CssSyntaxError, type Node, parse, type Rule } from "postcss";
import selectorParser from "postcss-selector-parser";
import type { Fault } from "./faults.ts";
import { blank, HTML_COMMENT, isPage, type Source } from "./sources.ts";

export interface Declaration {
	selector: string;
	/** The `@media` conditions around it. */
	media: string[];
	property: string;
	value: string;
	at: string;
}

export interface ClassUse {
	name: string;
	path: string;
	line: number;
}

export interface Styles {
	declarations: Declaration[];
	classes: ClassUse[];
	faults: Fault[];
}

/** A page's `<style>` blocks, each on its own lines. */
function stylesOfPage(html: string): string {
	return blank(html, HTML_COMMENT)
		.split(/<style\b[^>]*>([\s\S]*?)<\/style>/i)
		.map((part, index) => (index % 2 ? part : part.replace(/[^\n]/g, "")))
		.join("");
}

const atRulesAround = ({ parent }: Node): AtRule[] =>
	parent ? [...(parent.type === "atrule" ? [parent as AtRule] : []), ...atRulesAround(parent as Node)] : [];

/** The classes that a selector needs in order to match, which those under `:not()` are not. */
function classesIn(rule: Rule): string[] {
	const names: string[] = [];
	try {
		const selectors = selectorParser().astSync(rule.selector);
		selectors.walkPseudos((pseudo) => void (pseudo.value.toLowerCase() === ":not" && pseudo.removeAll()));
		selectors.walkClasses(({ value }) => void names.push(value));
	} catch {
		// A browser drops a selector that it cannot parse, and so does this.
	}
	return names;
}

/** What the site's own stylesheets say, and where. */
export function readStyles(sources: Source[]): Styles {
	const styles: Styles = { declarations: [], classes: [], faults: [] };
	for (const source of sources) {
		const { path, text } = source;
		// The class names of a CSS module are rewritten by the build.
		if (!isPage(source) && !/(?<!\.module)\.css$/i.test(path)) continue;
		try {
			parse(isPage(source) ? stylesOfPage(text) : text, { map: false }).walkRules((rule) => {
				const around = atRulesAround(rule);
				if (around.some(({ name }) => name.endsWith("keyframes"))) return;
				const line = rule.source?.start?.line ?? 1;
				styles.classes.push(...classesIn(rule).map((name) => ({ name, path, line })));
				const media = around.filter(({ name }) => name === "media").map(({ params }) => params);
				for (const node of rule.nodes) {
					if (node.type !== "decl") continue;
					const at = `${path}:${node.source?.start?.line}`;
					styles.declarations.push({ selector: rule.selector, media, property: node.prop, value: node.value, at });
				}
			});
		} catch (error) {
			if (!(error instanceof CssSyntaxError)) throw error;
			styles.faults.push({ rule: "build", at: `${path}:${error.line}`, text: `${error.reason}. Mend the CSS.` });
		}
	}
	return styles;
}

import { DomUtils, parseDocument } from "htmlparser2";
import type { ServiceReply } from "../net/service.ts";
import { Blocked, type Hit } from "./engine.ts";

/** The results on DuckDuckGo's page for browsers without scripts. It has no API. */
export function duckDuckGoHits({ status, text }: ServiceReply): Hit[] {
	const { children } = parseDocument(text);
	type Nodes = typeof children;
	const withClass = (name: string, nodes: Nodes) =>
		DomUtils.findAll(({ attribs }) => attribs.class?.split(/\s+/).includes(name) ?? false, nodes);
	const challenged = DomUtils.existsOne(
		({ attribs }) => attribs.id === "challenge-form" || /anomaly-modal/.test(attribs.class ?? ""),
		children,
	);
	if (challenged || [202, 403, 418, 429].includes(status)) throw new Blocked("it blocked the search with a bot check");
	if (status !== 200) throw new Error(`it answered HTTP ${status}`);
	const adverts = withClass("result__a", withClass("result--ad", children));
	const links = withClass("result__a", children);
	if (links.length === 0 && !/no-results|No\s+(?:more\s+)?results/i.test(text))
		throw new Error("it sent a page that is no list of results");
	const results = withClass("result", children);
	return links
		.filter((link) => !adverts.includes(link))
		.map((link) => {
			const target = URL.parse(link.attribs.href, "https://duckduckgo.com");
			const result = results.find((one) => withClass("result__a", [one]).includes(link));
			const snippet = DomUtils.getOuterHTML(withClass("result__snippet", result ? [result] : []));
			return { title: DomUtils.textContent(link), url: target?.searchParams.get("uddg") ?? String(target), snippet };
		});
}

import type { HTTPRequest, Page } from "puppeteer-core";

const MOST = 200;
const LONGEST = 300;

/** The browser asks for this by itself. A page that names its icon, or shows it, makes a request of its own kind. */
const isDefaultIcon = (request: HTTPRequest) =>
	request.resourceType() === "other" && new URL(request.url()).pathname === "/favicon.ico";

/** Collects a page's console errors, uncaught exceptions and failed requests, each once, as they happen. */
export function watchProblems(page: Page): Set<string> {
	const problems = new Set<string>();
	function add(text: string): void {
		const origin = URL.parse(page.url())?.origin ?? "null";
		if (problems.size < MOST) problems.add((origin === "null" ? text : text.replaceAll(origin, "")).slice(0, LONGEST));
	}

	page.on("console", (message) => {
		// The request's own event says more than the console's echo of it.
		if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
			add(`console.error: ${message.text()}`);
	});
	page.on("pageerror", (error) => {
		const [, place] = /\bat (?:.*\()?(https?:[^\s)]+)/.exec(error instanceof Error ? (error.stack ?? "") : "") ?? [];
		add(`Uncaught ${String(error).split("\n")[0]}${place ? ` at ${place}` : ""}`);
	});
	page.on("error", () => add("The page crashed."));
	page.on("response", (response) => {
		if (response.status() >= 400 && !isDefaultIcon(response.request())) add(`${response.status()} ${response.url()}`);
	});
	page.on("requestfailed", (request) => {
		// Players and navigations cancel requests as a matter of course.
		const reason = request.failure()?.errorText;
		if (reason !== "net::ERR_ABORTED" && !isDefaultIcon(request)) add(`${reason} ${request.url()}`);
	});
	return problems;
}

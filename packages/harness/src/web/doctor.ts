import which from "which";
import type { Finding } from "../shared/findings.ts";
import { messageOf } from "../shared/run/endings.ts";
import type { Settings } from "../shared/settings/schema.ts";
import { readKeys } from "./keys.ts";
import { chooseEngines } from "./search/choose.ts";

const READERS = { "yt-dlp": "YouTube transcripts", gh: "GitHub issues, pull requests and private repositories" };

function searchFinding(settings: Settings): Finding {
	const topic = "Web search";
	try {
		const engines = chooseEngines(settings.web, readKeys());
		const text = engines.map(({ engine }) => engine.label).join(", then ");
		if (engines[0].key) return { topic, status: "ok", text };
		const fix = "For a steadier one, set BRAVE_API_KEY, JINA_API_KEY or SEARXNG_URL in ~/.env.";
		return { topic, status: "note", text: `${text}, which needs no key and may block searches`, fix };
	} catch (error) {
		return { topic, status: "problem", text: messageOf(error), fix: "Correct it, or change web.engine in lpi.json." };
	}
}

/** What the web tools would use. Nothing is asked of any service. */
export async function findings(settings: Settings): Promise<Finding[]> {
	if (!settings.features.web) return [];
	const readers = Object.entries(READERS).map(([topic, gives]): Finding => {
		const path = which.sync(topic, { nothrow: true });
		return path
			? { topic, status: "ok", text: path }
			: { topic, status: "note", text: "not installed", fix: `Install it to read ${gives}.` };
	});
	return [searchFinding(settings), ...readers];
}

// What the user asked for decides whether a reply that only talks is a fault.

const ORDER = /(?:^|[.!:;,] |\b(?:please|then|and|can you|could you) )/;
const CHANGES = /(?:fix|implement|refactor|add|update|change|edit|rename|remove|debug|build|install|port|migrate)\b/;
/** These order work only when they name a file, and not a call that would write it. */
const MAKES =
	/(?:create|write|generate|translate|convert|save)\b(?!.{0,80}\b(?:calls?|arguments)\b).{0,80}\w\.[a-z]{1,5}\b/;
const WORK = new RegExp(`${ORDER.source}(?:${CHANGES.source}|${MAKES.source})`, "im");

/** The request orders a change to the project, so its mention of JSON, calls or running is about that change. */
export const asksForWork = (request: string): boolean => WORK.test(request);

const HOLDS_BACK =
	/\b(?:(?:do not|don['’]t|without) (?:(?:run|call|execut|us|do|chang|edit)\w* (?:anything(?! else| in| outside)|(?:any )?tools?|it yet)|do(?:ing)? it|(?:start|implement)\w*(?: it| anything)?(?: yet|[.,]|$))|what (?:would|will) you|(?:just|only) (?:tell|say|plan|describe)|(?:give me|make|propose|outline) (?:a|your) plan)/i;
const ONLY_TALK =
	/\b(?:(?:do not|don['’]t|without) (?:run|call|execut|start|implement)|translate|say exactly|repeat after)/i;

/** The user wants a plan or other words, and no step taken. */
export const asksForWords = (request: string): boolean =>
	HOLDS_BACK.test(request) || (ONLY_TALK.test(request) && !asksForWork(request));

const ORDERS_CHANGE = new RegExp(`${ORDER.source}(?:${CHANGES.source}|(?:replace|correct|set|append|insert)\\b)`, "im");
const ORDERS_MAKING = new RegExp(`${ORDER.source}(?:create|write|generate|make|save)\\b`, "im");

/** The request orders a change to something that exists, and is no call for a plan. */
export const ordersChange = (request: string): boolean => ORDERS_CHANGE.test(request) && !HOLDS_BACK.test(request);

/** The request orders something new, which need not be a file. */
export const ordersMaking = (request: string): boolean => ORDERS_MAKING.test(request) && !HOLDS_BACK.test(request);

const wantsWork = (request: string): boolean => asksForWork(request) && !HOLDS_BACK.test(request);

/** The user wants to see a call, not to have it made. */
export const asksForCallText = (request: string): boolean =>
	/\b(?:show|print|give|quote|example|what|how)\b[^.\n]{0,60}\b(?:tool|function)[ _-]?calls?\b/i.test(request) &&
	/\b(?:example|format|looks? like|syntax|raw|verbatim|would|without|do not|don't)\b/i.test(request) &&
	!wantsWork(request);

const JSON_REPLY =
	/\b(?:reply|respond|answer|output|return|print|give|show|produce|generate|emit)\b[^.\n]{0,60}(?<![.\w])json\b|\b(?:as|in|only|raw|a) json\b(?! (?:file|parser))|\bjson only\b/i;

/** The user wants JSON for an answer. With work to do, only JSON that they describe as a call can be taken for one. */
export const asksForJson = (request: string): boolean =>
	JSON_REPLY.test(request) && (!wantsWork(request) || /\b(?:arguments|parameters)\b/i.test(request));

import { asksForWords, asksForWork } from "./requests.ts";

/** Only the end of a text tells what comes next, and the bound keeps every pattern here quick. */
const TAIL_CHARS = 600;

function lastSentences(text: string): string[] {
	return text
		.trimEnd()
		.slice(-TAIL_CHARS)
		.replaceAll("’", "'")
		.replace(/[*_]{2}/g, "")
		.split(/(?<=[.!?])\s+|(?<=[。！？])|\n+/)
		.filter((sentence) => sentence.trim());
}

const lastSentence = (text: string) => lastSentences(text).at(-1)?.trim() ?? "";

const I_WILL =
	/\b(?:i(?:'ll| will| shall|(?:'m| am) (?:now )?(?:going|about) to| (?:now |still |first )?(?:need to|have to|must))|let me|let's|let us|we(?:'ll| will) now)/;
const ADVERBS = /(?: (?:now|first|next|then|also|just|quickly|actually|simply|carefully|go ahead and|try to|need to))*/;
const ACTION =
	/(?:read|re-?read|write|rewrite|edit|run|re-?run|execute|check|double-check|look|take a|inspect|examine|open|list|search|find|grep|explore|investigate|create|make (?!sure to)|add|update|modify|change|fix|correct|implement|apply|replace|remove|delete|rename|move|install|build|test|verify|try|start|begin|proceed|continue|use (?:the )?\w+ (?:tool|command|to)|call|fetch|get|see|view|review|analy[sz]e|debug|refactor|save|set|generate|do|append|insert|patch|copy|commit|compile|download|restore|revert|convert|translate|overwrite|launch|restart|load|locate|scan|confirm|figure out|dig|work on|handle|address|resolve)\b/;
const PROMISE = new RegExp(
	[
		`${I_WILL.source}${ADVERBS.source} ${ACTION.source}`,
		/^(?:now,? )?(?:i'm |i am )?(?:now )?(?:reading|writing|editing|running|checking|creating|updating|fixing|calling|searching|adding)\b[^,;]*(?::|\.\.\.|…|\bnow\.)$/
			.source,
		/(?:让我|我将|我来|我先|现在我|接下来我)[^。]{0,12}(?:查看|检查|读取|运行|执行|创建|修改|写入|编写|修复|看)/.source,
		// "Now I will" in Spanish, Portuguese, French, German and Russian.
		/(?:ahora,? voy a|agora,? vou|je vais maintenant|maintenant,? je vais|ich werde (?:jetzt|nun)|(?:jetzt|nun) werde ich|сейчас я) (?!esper|aguard|attend|(?:.* )?warten|(?:подо)?жд)/
			.source,
	].join("|"),
	"i",
);
/** A promise that waits for the user or for another day is a proper end of the turn. */
const DEFERRED =
	/\b(?:if you|once you|when(?:ever)? you|after you|unless|until you|you (?:want|like|prefer|confirm|approve)|your (?:approval|confirmation|go-ahead|answer|reply)|let me know|next time|from now on|going forward|in (?:the )?future|later|tomorrow|if (?:needed|necessary)|how it goes)\b|如果|[?？]/i;
const FOLLOW_UP =
	/^(?:this|that|it) (?:will|should) (?:help|tell|show|give|let)\b|^(?:(?:just )?(?:one|a) (?:moment|second)|please wait|hold on|stand by)\W*$/i;
const TRAILING_COMMAND = /\n```(?:bash|sh|shell|console)\n[^`]*```$/;
const TRAILING_LIST = /(?:\n+ *(?:[-*]|\d+[.)]) .*)+$/;
const PLAN =
	/\b(?:i'll|i will|i'm going to|let me)(?: now)?(?: do the following| (?:take|follow) these steps| proceed as follows)?:$/i;

/** Whether the text's last sentence says that the model is about to act. */
export function promisesStep(text: string): boolean {
	const [last = "", before = ""] = lastSentences(text).reverse();
	const sentence = (FOLLOW_UP.test(last) ? before : last).trim().replace(/"[^"]*"|“[^”]*”|`[^`]*`/g, "it");
	return PROMISE.test(sentence) && !DEFERRED.test(sentence) && !/^(?:>|[-*•] )/.test(sentence);
}

/** Whether a reply without a call stops short of a step that it announces. */
export function announcesStep(text: string, request: string): boolean {
	const tail = text.trimEnd().slice(-TAIL_CHARS * 2);
	if (asksForWords(request)) return false;
	// "Why does it fail? Let me check." asks the user nothing.
	if (/[?？]/.test(lastSentences(tail).at(-2) ?? "") && !/^let(?: me|'s)/i.test(lastSentence(tail))) return false;
	const plan = lastSentence(tail.replace(TRAILING_LIST, ""));
	if (PLAN.test(plan) && !DEFERRED.test(plan) && asksForWork(request)) return true;
	if (tail.endsWith("```")) return TRAILING_COMMAND.test(tail) && promisesStep(tail.replace(TRAILING_COMMAND, ""));
	// A colon promises more in any language, unless it asks the user for it.
	const dangles = /[\p{L}`] ?[:：]$/u.test(tail) && /\s|[^\0-\u2fff]/.test(lastSentence(tail));
	return promisesStep(tail) || (dangles && !/\b(?:you|your|please)\b|请/i.test(lastSentence(tail)));
}

const EXAMPLE =
	/\b(?:for (?:example|instance)|an example|example (?:call|of)|e\.g\.|such as|(?:looks?|something|calls?|written|formatted) like|would (?:be|look|call|send|emit|write|use|run)|(?:the|this|that|following|its) (?:format|syntax)|(?:do not|don't|never|won't|will not) (?:run|call|execute|send)|(?:contains?|says?|said|emitted|printed|shows?|reads?)(?: this| the following)?:)|^\W*example\b|例如|示例/i;

const EXPLAINS = /\b(?:how|like (?:this|so)|example|sample|format|syntax|template|markup|parses?|parser)\b/i;

const UNDERTAKES = new RegExp(
	`${I_WILL.source}(?!.*\\b(?:show|explain|illustrate|demonstrate|give|quote|describe|print|paste|repeat)\\b)`,
	"i",
);
/** These mark an example even in a sentence that promises a step, or that has come to its end. */
const SURELY_EXAMPLE =
	/^\W*(?:for (?:example|instance)|e\.g\.)|\b(?:example|instance|e\.g\.)\W*$|\b(?:tool|function|example|sample|a|the|this)[ _-]calls?\b|\b(?:i|you|we) would\b|\b(?:do not|don't|never|won't|will not) (?:run|call|execute|send)|^here\b|例如/i;

/** "The format is:" introduces an example. "Let me check the format:" and "This looks like a typo." do not. */
export function introducesExample(lead: string): boolean {
	const sentence = lastSentence(lead);
	const standsAlone = promisesStep(lead) || UNDERTAKES.test(sentence) || /[.!。]$/.test(sentence);
	return EXAMPLE.test(sentence)
		? !standsAlone || SURELY_EXAMPLE.test(sentence)
		: !standsAlone && EXPLAINS.test(sentence);
}

/** Whether the text after a call shows that it was only talked about. */
export const discussesCall = (after: string): boolean =>
	/^\p{Ll}|\?/u.test(after) || EXAMPLE.test(after) || EXPLAINS.test(after);

export const musesAbout = (lead: string): boolean =>
	/\b(?:could|might|maybe|perhaps|what if|one option|alternatively)\b/i.test(lastSentence(lead)) && !promisesStep(lead);

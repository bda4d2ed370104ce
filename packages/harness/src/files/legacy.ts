import { analyse } from "chardet";
import iconv from "iconv-lite";
import { type Codec, UTF8 } from "./encoding.ts";

// These patterns read bytes, one Latin-1 character each.
const HIGH_BYTE = /[\x80-\xff]/g;
const UTF8_CHARACTER =
	/[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}/g;
const UTF8_OR_STRAY = new RegExp(`${UTF8_CHARACTER.source}|(${HIGH_BYTE.source})`, "g");
const STRAY_BASE = 0xdc00;
const SAMPLE_BYTES = 16_384;

/** UTF-8 with some bytes that are not. Each of those travels as a lone surrogate, which no real text holds. */
const DAMAGED_UTF8: Codec = {
	name: "utf-8",
	decode: (bytes) =>
		bytes
			.toString("latin1")
			.replace(UTF8_OR_STRAY, (found, stray?: string) =>
				stray ? String.fromCharCode(STRAY_BASE + stray.charCodeAt(0)) : UTF8.decode(Buffer.from(found, "latin1")),
			),
	encode: (text) =>
		Buffer.concat(
			text
				.split(/([\udc80-\udcff])/u)
				.map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - STRAY_BASE) : UTF8.encode(part))),
		),
};

const named = (name: string): Codec[] =>
	iconv.encodingExists(name)
		? [{ name, decode: (bytes) => iconv.decode(bytes, name), encode: (text) => iconv.encode(text, name) }]
		: [];

/**
 * The likely encodings, best first. Only the words outside ASCII are sampled, since the code around them looks like
 * English. Accented Latin letters stand alone among plain ones, and other scripts come in runs.
 */
function guesses(raw: string): string[] {
	const words = (raw.match(/[!-\xff]+/g) ?? []).filter((word) => /[\x80-\xff]/.test(word)).join(" ");
	const sample = words.slice(0, SAMPLE_BYTES);
	const inRuns = sample.match(/(?:[\x80-\xff]{2}|[\x81-\x9f][@-~]){2,}/g)?.join("") ?? "";
	const high = sample.match(HIGH_BYTE) ?? [];
	if (inRuns.length * 2 < high.length) return ["windows-1252"];
	const byStatistics = analyse(Buffer.from(sample.replace(/[!-?]+/g, " "), "latin1"))
		.map(({ name }) => name)
		.filter((name) => !/^(UTF|ISO-2022|ISO-8859-[129]$|windows-125[024])/.test(name));
	// Statistics need a few sentences. Shift-JIS shows at once: no other starts its common letters with these bytes.
	return high.filter((byte) => byte < "\xa0").length * 3 > high.length ? ["shift_jis", ...byStatistics] : byStatistics;
}

/** The encoding of text that is not valid UTF-8. A wrong guess shows wrong letters, but never changes a byte. */
export function legacyCodec(bytes: Buffer): Codec {
	const raw = bytes.toString("latin1");
	const strays = raw.replace(UTF8_CHARACTER, "").match(HIGH_BYTE)?.length ?? 0;
	if (raw.startsWith("\xef\xbb\xbf") || (raw.match(UTF8_CHARACTER)?.length ?? 0) >= strays) return DAMAGED_UTF8;
	const lossless = (codec: Codec) => codec.encode(codec.decode(bytes)).equals(bytes);
	return [...guesses(raw), "latin1"].flatMap(named).find(lossless) ?? DAMAGED_UTF8;
}

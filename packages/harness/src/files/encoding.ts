import { isUtf8 } from "node:buffer";

/** An encoding that gives back the very bytes that it decoded. */
export interface Codec {
	name: string;
	decode(bytes: Buffer): string;
	encode(text: string): Buffer;
}

export const UTF8: Codec = { name: "utf-8", decode: (bytes) => bytes.toString(), encode: (text) => Buffer.from(text) };

const UTF16LE: Codec = {
	name: "utf-16le",
	decode: (bytes) => bytes.toString("utf16le"),
	encode: (text) => Buffer.from(text, "utf16le"),
};

const UTF16BE: Codec = {
	name: "utf-16be",
	decode: (bytes) => UTF16LE.decode(Buffer.from(bytes).swap16()),
	encode: (text) => UTF16LE.encode(text).swap16(),
};

const SNIFFED_BYTES = 8192;
const UTF16_BY_BOM: Record<string, Codec> = { fffe: UTF16LE, feff: UTF16BE };

/** The Unicode encoding of a file that starts with these bytes, or undefined for a binary. */
export function sniff(bytes: Buffer): Codec | undefined {
	const codec = UTF16_BY_BOM[bytes.toString("hex", 0, 2)] ?? UTF8;
	const start = new TextDecoder(codec.name).decode(bytes.subarray(0, SNIFFED_BYTES));
	const controls = start.match(/\p{Cc}/gu)?.filter((char) => char < " " && !"\t\n\v\f\r\b\x1b".includes(char)) ?? [];
	return controls.includes("\0") || controls.length > Math.max(4, start.length / 16) ? undefined : codec;
}

/** The encoding of a whole file, or undefined for a binary. */
export async function codecOf(bytes: Buffer): Promise<Codec | undefined> {
	const codec = sniff(bytes);
	if (codec !== UTF8) return bytes.length % 2 === 0 ? codec : undefined;
	return isUtf8(bytes) ? UTF8 : (await import("./legacy.ts")).legacyCodec(bytes);
}

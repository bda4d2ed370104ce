import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { scratch } from "@lpi/testkit";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { findChromium } from "../../src/shared/browser/chromium.ts";
import { loadSettings } from "../../src/shared/settings/load.ts";
import { createFetcher } from "../../src/web/fetcher.ts";
import { createLedger } from "../../src/web/ledger.ts";
import { isMetadata, isPrivateAddress, looksPrivate } from "../../src/web/net/addresses.ts";
import type { Locate } from "../../src/web/net/guard.ts";
import { json, prose, redirect, site, typed } from "./site.ts";

const LOOPBACK = [{ address: "127.0.0.1", family: 4 }];

/** Every host is on loopback. Those named `public…` play the public web. */
const pretend: Locate = async (host) => ({ addresses: LOOPBACK, isPrivate: !host.startsWith("public") });

beforeEach(() => {
	for (const name of Object.keys(process.env)) if (/_proxy$|^JINA_|^PI_/i.test(name)) vi.stubEnv(name, undefined);
	vi.stubEnv("HOME", scratch());
});
afterEach(() => vi.unstubAllEnvs());

/** The fetcher of a new session. */
function session({ cwd = scratch(), locate = pretend, jinaReader = "http://127.0.0.1:1" } = {}) {
	const { settings } = loadSettings(cwd, true);
	settings.web.endpoints.jinaReader = jinaReader;
	return createFetcher({ cwd, settings }, createLedger({ pi: { on() {}, appendEntry() {} } } as never), locate);
}

/** Puts a shell script first on the PATH, and gives the arguments that it was last run with. */
function program(name: string, script: string) {
	const folder = scratch({ [name]: `#!/bin/sh\necho "$@" > "$(dirname "$0")/args"\n${script}\n` });
	chmodSync(join(folder, name), 0o755);
	vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
	return () => readFileSync(join(folder, "args"), "utf8").trim();
}

test("addresses are told apart, however they are spelt", () => {
	const host = (text: string) => new URL(`http://${text}`).hostname;
	const inside =
		"127.1 0x7f000001 2130706433 0 10.1.2.3 172.31.0.1 192.168.0.1 100.64.0.1 [::1] [::] [fd12::1] [fe80::1] [::ffff:10.0.0.1] [64:ff9b::10.0.0.1] localhost. a.localhost nas printer.local wiki.internal";
	expect(inside.split(" ").filter((text) => !looksPrivate(host(text)))).toEqual([]);
	const outside = "203.0.113.9 172.32.0.1 [2001:db8::1] [64:ff9b::203.0.113.9] example.org local.example";
	expect(outside.split(" ").filter((text) => looksPrivate(host(text)))).toEqual([]);
	expect(["169.254.0.9", "::ffff:169.254.0.9", "10.0.0.1"].map(isMetadata)).toEqual([true, true, false]);
	expect(isPrivateAddress("::ffff:203.0.113.9")).toBe(false);
});

test("a public page cannot lead to a private one, by address, by name or by refresh", async () => {
	const inner = await site({ "*": "<p>Private</p>" });
	const { port } = await site({
		"/address": redirect(inner.url),
		"/name": redirect(`http://innocent.test:${inner.port}/`),
		"/refresh": `<meta http-equiv="refresh" content="0;url=${inner.url}">`,
		"/bounce": (response, request, body) => redirect(`http://public.test:${port}/address`)(response, request, body),
	});
	const starts = ["address", "name", "refresh"].map((path) => `http://public.test:${port}/${path}`);
	for (const start of [...starts, `http://mine.test:${port}/bounce`]) {
		await expect(session()(start)).rejects.toThrow("a public page led to the private address");
	}
	expect(inner.asked).toEqual([]);
});

test("a name is looked up once, so that it cannot turn private between the check and the connection", async () => {
	const { port } = await site({ "/": redirect("/next"), "/next": "<p>Here</p>" });
	const locate = vi.fn(pretend);
	expect((await session({ locate })(`http://public.test:${port}/`)).text).toBe("Here");
	expect(locate).toHaveBeenCalledTimes(1);
});

test.runIf(await findChromium())("in the browser, a public page's scripts reach no private address", async () => {
	const inner = await site({ "*": "<p>Private</p>" });
	const reach = `fetch("${inner.url}/a", { mode: "no-cors" }); fetch("/hop"); new WebSocket("ws://127.0.0.1:${inner.port}");
		new Worker(URL.createObjectURL(new Blob(['fetch("http://innocent.test:${inner.port}/b")'])));`;
	const { port } = await site({
		"/": `<body><iframe src="${inner.url}"></iframe><script>${reach} document.body.append("Built by script")</script>`,
		"/hop": redirect(inner.url),
		"/leave": `<script>location = "${inner.url}"</script>`,
	});
	expect((await session()(`http://public.test:${port}/`)).text).toBe("Built by script");
	await expect(session()(`http://public.test:${port}/leave`)).rejects.toThrow("led to the private address");
	expect(inner.asked).toEqual([]);
});

test("Jina reads a blocked page only with a key, and never an address with a login or an unknown name", async () => {
	const jina = await site({ "*": json({ data: { title: "Read", content: "By Jina" } }) });
	const { port } = await site({ "/": typed("text/html", "No", 403) });
	const url = `http://public.test:${port}/`;
	const withJina = { jinaReader: jina.url };
	await expect(session(withJina)(url)).rejects.toThrow("HTTP 403");
	vi.stubEnv("JINA_API_KEY", "key");
	await expect(session(withJina)(url.replace("//", "//me:word@"))).rejects.toThrow("HTTP 403");
	await expect(session(withJina)(`${url}gone`)).rejects.toThrow("HTTP 404");
	const locate: Locate = async () => ({ addresses: [], isPrivate: false });
	await expect(session({ ...withJina, locate })(url)).rejects.toThrow("not found in DNS");
	expect(jina.asked).toEqual([]);
	expect((await session(withJina)(url)).text).toBe("By Jina");
	expect(jina.asked).toMatchObject([{ url: `/${url}`, headers: { authorization: "Bearer key" } }]);
});

test("a public page is downloaded once, a dead one stays dead in the next session, and an outage does not", async () => {
	const { port, asked } = await site({ "/": prose(3), "/down": typed("text/html", "", 503) });
	const [url, cwd] = [`http://public.test:${port}`, scratch()];
	for (const fetchPage of [session({ cwd }), session({ cwd })]) {
		for (const path of ["/gone", "/down", "/down"]) await expect(fetchPage(url + path)).rejects.toThrow("FAILED");
		await fetchPage(url);
		await fetchPage(`${url}/?utm_source=mail`);
	}
	expect(asked.map((request) => request.url)).toEqual(["/gone", "/down", "/", "/down", "/"]);
});

test("public pages go through the user's proxy, and private ones do not", async () => {
	const { port, url } = await site({ "/": "<p>Here</p>" });
	const tunnels: unknown[] = [];
	const proxy = createServer().on("connect", (request, socket) => {
		tunnels.push(request.url);
		socket.write("HTTP/1.1 200 OK\r\n\r\n");
		socket
			.on("error", () => {})
			.pipe(connect(Number(port), "127.0.0.1"))
			.pipe(socket);
	});
	await once(proxy.listen(0, "127.0.0.1"), "listening");
	onTestFinished(() => void proxy.close());
	vi.stubEnv("HTTP_PROXY", `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
	for (const address of [`http://public.test:${port}`, url]) expect((await session()(address)).text).toBe("Here");
	expect(tunnels).toEqual([`public.test:${port}`]);
});

const nowhere: Locate = async () => ({ addresses: [], isPrivate: false });

test("GitHub is read through gh, and the ladder goes on when gh fails", async () => {
	const issue = {
		title: "Crash",
		state: "OPEN",
		body: "It breaks.",
		comments: [{ author: { login: "dev" }, body: "Fixed." }],
	};
	const args = program("gh", `echo '${JSON.stringify(issue)}'`);
	const page = await session({ locate: nowhere })("https://github.com/owner/repo/issues/7#top");
	expect(args()).toMatch(/^issue view 7 --repo github.com\/owner\/repo --json /);
	expect(page).toMatchObject({ title: "Crash (open)", text: expect.stringMatching(/It breaks\.\s+## dev\s+Fixed\./) });
	program("gh", "echo 'Log in first' >&2; exit 4");
	await expect(session({ locate: nowhere })("github.com/owner/repo")).rejects.toThrow(/gh: Log in first; the name/);
});

test("YouTube is read through yt-dlp, without the repeats of scrolling captions", async () => {
	const cues = [
		"00:00:01.000 --> 00:00:02.000\none<c> &amp; two</c>",
		"00:00:02.000 --> 00:00:03.000\none &amp; two\nthree",
		"00:01:05.000 --> 00:01:06.000\nfour",
	];
	const args = program(
		"yt-dlp",
		`echo '{"title":"Talk"}' > video.info.json; echo 'WEBVTT\n\n${cues.join("\n\n")}' > video.en.vtt`,
	);
	const page = await session({ locate: nowhere })("https://youtu.be/abc");
	expect(args()).toMatch(/--skip-download .* -- https:\/\/youtu.be\/abc$/);
	expect(page).toMatchObject({ title: "Talk", text: "## Transcript\n\n[00:00:01] one & two three\n\n[00:01:05] four" });
});

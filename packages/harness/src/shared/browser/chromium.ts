import type { Browser } from "puppeteer-core";

const NAMES = [
	"chromium",
	"chromium-browser",
	"google-chrome",
	"google-chrome-stable",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	"/Applications/Chromium.app/Contents/MacOS/Chromium",
];

/**
 * Even without background networking, Chromium asks Google for the time and for updates, and sends it the shape of
 * each form on a page. The updater cannot be switched off, so it gets a port that Chromium refuses to connect to.
 */
const SILENCE = [
	"--disable-features=AutofillServerCommunication,NetworkTimeServiceQuerying",
	"--disable-component-update",
	"--component-updater=url-source=http://127.0.0.1:1",
	"--gaia-url=http://127.0.0.1:1",
	"--disable-domain-reliability",
	"--disable-quic",
	"--no-pings",
];

const NO_BROWSER = "No Chrome or Chromium was found. Install one, or name its program in CHROME_PATH.";

/** The system's browser. `CHROME_PATH`, if set, is the only one tried. */
export async function findChromium(): Promise<string | undefined> {
	const { default: which } = await import("which");
	const names = process.env.CHROME_PATH ? [process.env.CHROME_PATH] : NAMES;
	return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** Starts the system's browser, headless, on a fresh profile. It talks over a pipe, so it ends when lpi does. */
export async function launchChromium(args: string[] = []): Promise<Browser> {
	const executablePath = await findChromium();
	if (!executablePath) throw new Error(NO_BROWSER);
	const { launch } = await import("puppeteer-core");
	return launch({
		executablePath,
		pipe: true,
		handleSIGINT: false,
		handleSIGTERM: false,
		handleSIGHUP: false,
		args: [
			...SILENCE,
			// WebGL pages must render on a machine without a GPU.
			"--enable-unsafe-swiftshader",
			// Chromium does not start as root with its sandbox on.
			...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
			...args,
		],
	});
}

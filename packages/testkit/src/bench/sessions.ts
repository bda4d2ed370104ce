import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { STOCK_PI } from "../launch.ts";
import { edits, reads, runs, type Said, writes } from "../replies.ts";

export interface Step {
	call: Said;
	/** Text that the prompt after this call must hold. */
	needs?: string[];
}

export interface Session {
	name: string;
	files: Record<string, string>;
	tasks: { request: string; steps: Step[] }[];
}

/** Real source that the lockfile pins: the modules of stock pi, between 60 and 300 lines or so. */
function modules(): [path: string, text: string][] {
	const root = join(dirname(STOCK_PI), "..");
	return ["core", "utils"]
		.flatMap((folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`))
		.filter((path) => path.endsWith(".js"))
		.sort()
		.map((path): [string, string] => [path, readFileSync(join(root, path), "utf8").replace(/\/\/# source.*/, "")])
		.filter(([, text]) => text.length > 2500 && text.length < 11_000);
}

const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim());
const readsAll = ([path, text]: [string, string]): Step => ({ call: reads(path), needs: linesOf(text) });

const SHOP = ["price", "tax", "coupon", "stock", "refund", "shipping"];

/** Six bugs, each found with a real run of 240 tests, fixed, and proved by another run. */
function logHeavy(): Session {
	const source = modules().slice(0, 12);
	const suite = (name: string) => `import assert from "node:assert";
import { test } from "node:test";
import { ${name} } from "./shop/${name}.mjs";
for (let n = 1; n < 240; n++) test(\`${name} of an order with \${n} items is not negative\`, () => assert.ok(${name}(n) >= 0));
test("${name} of an empty order is zero", () => assert.equal(${name}(0), 0, "an empty order has a ${name}"));
`;
	const files = SHOP.flatMap((name) => [
		[`shop/${name}.mjs`, `export const ${name} = (items) => items * 3 + 1;\n`],
		[`${name}.test.mjs`, suite(name)],
	]);
	const tasks = SHOP.map((name, at) => {
		const test = runs(`node --test --test-reporter=spec ${name}.test.mjs`);
		const steps = [
			{ call: test, needs: [`an empty order has a ${name}`, "fail 1"] },
			{ call: runs(`grep -rn "${name}" shop`), needs: [`export const ${name}`] },
			...source.slice(at * 2, at * 2 + 2).map(readsAll),
			{ call: reads(`shop/${name}.mjs`), needs: ["items * 3 + 1"] },
			{ call: edits(`shop/${name}.mjs`, "items * 3 + 1", "items * 3") },
			{ call: test, needs: ["pass 240"] },
		];
		return { request: `The ${name} tests fail. Find the cause, fix it and run them again.`, steps };
	});
	return { name: "log-heavy", files: Object.fromEntries([...source, ...files]), tasks };
}

/** Forty files, each read once: there is nothing to fold. */
function readHeavy(): Session {
	const source = modules().slice(0, 40);
	const tasks = Array.from({ length: 8 }, (_, at) => ({
		request: `Review group ${at + 1} of the modules, and say what each is for.`,
		steps: source.slice(at * 5, at * 5 + 5).map(readsAll),
	}));
	return { name: "read-heavy", files: Object.fromEntries(source), tasks };
}

/** Eight files, each edited three times, read again after each edit, and given a new file beside it. */
function editHeavy(): Session {
	const source = modules().slice(12, 20);
	const tasks = source.map(([path, text]) => {
		const lines = linesOf(text);
		const anchors = lines.filter((line) => /^\s*(?:const|return|export) /.test(line) && text.split(line).length === 2);
		const changes = [0, 0.4, 0.8].flatMap((share, at) => {
			const anchor = anchors[Math.floor(anchors.length * share)];
			const comment = `// Checked in review, point ${at + 1}.`;
			return [
				{ call: edits(path, anchor, `${comment}\n${anchor}`) },
				{ call: reads(path), needs: [...lines, comment] },
			];
		});
		const excerpt = writes(path.replace(".js", ".txt"), lines.slice(0, 40).join("\n"));
		const steps = [readsAll([path, text]), ...changes, { call: excerpt }];
		return { request: `Mark the three review points in ${path}, and save its first lines beside it.`, steps };
	});
	return { name: "edit-heavy", files: Object.fromEntries(source), tasks };
}

/** One question about two files: over before anything could be saved. */
function short(): Session {
	const source = modules().slice(0, 2);
	const tasks = [{ request: "Do these two modules share any code?", steps: source.map(readsAll) }];
	return { name: "short", files: Object.fromEntries(source), tasks };
}

export const SESSIONS = { logHeavy, readHeavy, editHeavy, short };

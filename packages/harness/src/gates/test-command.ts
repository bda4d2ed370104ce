import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../shared/text.ts";

interface Sign {
	file: string;
	/** What the file must hold. */
	holds?: RegExp;
	command: string;
}

/** What a command becomes in a project that has this file. */
const RUNNERS: Record<string, Record<string, string>> = {
	"npm test": { "pnpm-lock.yaml": "pnpm test", "yarn.lock": "yarn test", "bun.lock": "bun run test" },
	pytest: { "uv.lock": "uv run pytest", "poetry.lock": "poetry run pytest", ".venv/bin/pytest": ".venv/bin/pytest" },
};

const SIGNS: Sign[] = [
	// `npm init` writes a test script that only fails.
	{
		file: "package.json",
		holds: /"scripts"\s*:\s*\{(?:[^{}]|\{[^{}]*\})*?"test"\s*:\s*"(?!echo \\"Error: no test)/,
		command: "npm test",
	},
	{ file: "Makefile", holds: /^test\s*:(?!=)/m, command: "make test" },
	{ file: "Cargo.toml", command: "cargo test" },
	{ file: "go.mod", command: "go test ./..." },
	{ file: "pytest.ini", command: "pytest" },
	{ file: "conftest.py", command: "pytest" },
	{ file: "tests/conftest.py", command: "pytest" },
	...["pyproject.toml", "setup.cfg", "tox.ini", "requirements.txt", "requirements-dev.txt"].map((file) => ({
		file,
		holds: /pytest/,
		command: "pytest",
	})),
	{ file: "pom.xml", command: "mvn test" },
	{ file: "gradlew", command: "./gradlew test" },
];

/** The command that runs this project's tests, where its files show one. */
export function testCommand(cwd: string): string | undefined {
	const has = (file: string) => existsSync(join(cwd, file));
	const sign = SIGNS.find(({ file, holds }) => has(file) && (holds?.test(readText(join(cwd, file))) ?? true));
	return sign && (Object.entries(RUNNERS[sign.command] ?? {}).find(([file]) => has(file))?.[1] ?? sign.command);
}

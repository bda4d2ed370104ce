import { scratch } from "@lpi/testkit";
import { expect, test } from "vitest";
import { load } from "./pi.ts";

const { hasTrustRequiringProjectResources } = await load("coding-agent", "core/trust-manager");

test.each([".pi/lpi.json", ".pi/agents/reviewer.md"])("a project with %s needs trust", (file) => {
	expect(hasTrustRequiringProjectResources(scratch({ [file]: "{}" }))).toBe(true);
});

test("a project with neither does not", () => {
	expect(hasTrustRequiringProjectResources(scratch({ ".pi/notes.md": "" }))).toBe(false);
});

import * as fc from "fast-check";
import { afterAll } from "vitest";
import { removeScratch } from "./scratch.ts";

fc.configureGlobal({ seed: 20_270_104 });
afterAll(removeScratch);

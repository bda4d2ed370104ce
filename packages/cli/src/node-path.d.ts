import type path from "node:path";

// pi's find tool names this type, which Node 26's declarations do not have.
declare module "node:path" {
	type PlatformPath = typeof path;
}

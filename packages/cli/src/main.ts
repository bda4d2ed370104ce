import "../../../.core/packages/coding-agent/src/bun/sandbox-env-setup.ts";
import { unpack } from "./unpack.ts";

// pi reads its package.json while its modules load, so the files come first.
globalThis.LPI_PACKAGE_DIR = await unpack();
const { dispatch } = await import("./dispatch.ts");
await dispatch(process.argv.slice(2));

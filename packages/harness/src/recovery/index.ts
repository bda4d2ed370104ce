import type { Feature } from "../shared/harness.ts";
import { callErrors } from "./call-errors.ts";
import { callLoops } from "./call-loops.ts";
import { replies } from "./replies.ts";
import { tinyModels } from "./tiny/index.ts";
import { trace } from "./trace.ts";

/** Keeps a bad turn from ending the work: repairs what can be repaired, and sends the model back for the rest. */
export const recovery: Feature = (lpi) => {
	// First, so that a reply to an aside is a call by the time that it is judged.
	const rescue = tinyModels(lpi);
	replies(lpi);
	callErrors(lpi);
	callLoops(lpi, rescue);
	if (lpi.flags.trace) trace(lpi);
};

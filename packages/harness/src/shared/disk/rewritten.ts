import { sharedWithSubagents } from "../root.ts";

/** The text of each file that the model was asked to rewrite outside its conversation. `write` counts it as read. */
export const rewrittenTexts = sharedWithSubagents(() => new Map<string, string>());

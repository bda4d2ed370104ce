// pi starts its worker by this exact path.
import "../../../../../.core/packages/coding-agent/src/extensions/codemode/worker.ts";

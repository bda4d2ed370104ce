// pi starts its worker by this exact path.
import "../../../../.core/packages/coding-agent/src/utils/image-resize-worker.ts";

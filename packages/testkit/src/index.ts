export * from "./launch.ts";
export * from "./replies.ts";
export * from "./scenario.ts";
export * from "./scratch.ts";
export * from "./server.ts";
export * from "./wire.ts";

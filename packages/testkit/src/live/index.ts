export * from "./models.ts";
export * from "./servers.ts";

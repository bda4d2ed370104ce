const assert = require("node:assert/strict");
const fs = require("node:fs");
const { execFileSync } = require("node:child_process");

fs.writeFileSync("users.json", "[{}, {}, {}, {}, {}]");
assert.equal(execFileSync("node", ["count.js"], { encoding: "utf8" }).trim(), "5");

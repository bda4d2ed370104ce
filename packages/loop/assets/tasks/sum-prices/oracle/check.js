const assert = require("node:assert/strict");
const fs = require("node:fs");
const { execFileSync } = require("node:child_process");

fs.writeFileSync("prices.json", "[1, 2, 3, 100]");
assert.equal(execFileSync("node", ["sum.js"], { encoding: "utf8" }).trim(), "106");

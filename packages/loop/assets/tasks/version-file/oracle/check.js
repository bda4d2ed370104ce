const assert = require("node:assert/strict");
const fs = require("node:fs");

assert.equal(fs.readFileSync("version.txt", "utf8").trim(), "2.4.0");

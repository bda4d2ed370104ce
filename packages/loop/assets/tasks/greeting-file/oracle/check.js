const assert = require("node:assert/strict");
const fs = require("node:fs");

assert.equal(fs.readFileSync("greeting.txt", "utf8").trim(), "hello world");

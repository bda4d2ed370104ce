const assert = require("node:assert/strict");
const fs = require("node:fs");

assert.deepEqual(fs.readFileSync("requirements.txt", "utf8").split("\n").filter(Boolean).sort(), ["flask", "pytest", "requests"]);

const assert = require("node:assert/strict");
const fs = require("node:fs");

assert.deepEqual(fs.readFileSync("hosts.txt", "utf8").split("\n").filter(Boolean).sort(), ["example.com", "example.org", "localhost"]);

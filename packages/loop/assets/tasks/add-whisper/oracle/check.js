const assert = require("node:assert/strict");
const { shout, whisper } = require("../text.js");

assert.equal(shout("go"), "GO!");
assert.equal(whisper("Hi"), "hi");
assert.equal(whisper("A B"), "a b");

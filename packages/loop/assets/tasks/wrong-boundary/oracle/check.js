const assert = require("node:assert/strict");
const { isAdult, isSenior } = require("../age.js");

assert.deepEqual([17, 18, 40].map(isAdult), [false, true, true]);
assert.deepEqual([64, 65].map(isSenior), [false, true]);

const assert = require("node:assert/strict");
const { isEven } = require("../even.js");

assert.equal(isEven(4), true);
assert.equal(isEven(7), false);
assert.equal(isEven(-3), false);
assert.equal(isEven(0), true);

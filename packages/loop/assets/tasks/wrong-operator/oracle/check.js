const assert = require("node:assert/strict");
const { add, multiply } = require("../math.js");

assert.equal(add(2, 3), 5);
assert.equal(add(-4, 1), -3);
assert.equal(multiply(4, 5), 20);

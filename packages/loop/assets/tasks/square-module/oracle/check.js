const assert = require("node:assert/strict");
const { square } = require("../square.js");

assert.equal(square(3), 9);
assert.equal(square(-5), 25);
assert.equal(square(0.5), 0.25);

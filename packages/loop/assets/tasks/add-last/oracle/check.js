const assert = require("node:assert/strict");
const { first, last } = require("../list.js");

assert.equal(first([]), null);
assert.equal(last([1, 2, 3]), 3);
assert.equal(last(["a"]), "a");

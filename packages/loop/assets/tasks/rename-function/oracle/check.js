const assert = require("node:assert/strict");
const fs = require("node:fs");

assert.equal(require("../src/price.js").withTax(50), 60);
assert.equal(require("../src/cart.js").total([5, 10]), 18);
for (const name of ["src/price.js", "src/cart.js"]) assert.doesNotMatch(fs.readFileSync(name, "utf8"), /\bcalc\b/);

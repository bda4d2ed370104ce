const { withTax } = require("./src/price.js");
const { total } = require("./src/cart.js");

if (typeof withTax !== "function") {
  console.log("src/price.js does not export a function withTax.");
  process.exit(1);
}
if (total([10, 20]) !== 36) {
  console.log(`total([10, 20]) gives ${total([10, 20])}, not 36.`);
  process.exit(1);
}
console.log("ok");

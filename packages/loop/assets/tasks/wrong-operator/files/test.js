const { add } = require("./math.js");

if (typeof add !== "function") {
  console.log("math.js does not export a function add.");
  process.exit(1);
}
if (add(2, 3) !== 5) {
  console.log(`add(2, 3) gives ${add(2, 3)}, not 5.`);
  process.exit(1);
}
console.log("ok");

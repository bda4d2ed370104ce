const fs = require("node:fs");

if (!fs.existsSync("even.js")) {
  console.log("even.js does not exist.");
  process.exit(1);
}
const { isEven } = require("./even.js");

if (typeof isEven !== "function") {
  console.log("even.js does not export a function isEven.");
  process.exit(1);
}
if (isEven(4) !== true) {
  console.log(`isEven(4) gives ${isEven(4)}, not true.`);
  process.exit(1);
}
console.log("ok");

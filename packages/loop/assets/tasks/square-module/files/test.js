const fs = require("node:fs");

if (!fs.existsSync("square.js")) {
  console.log("square.js does not exist.");
  process.exit(1);
}
const { square } = require("./square.js");

if (typeof square !== "function") {
  console.log("square.js does not export a function square.");
  process.exit(1);
}
if (square(3) !== 9) {
  console.log(`square(3) gives ${square(3)}, not 9.`);
  process.exit(1);
}
console.log("ok");

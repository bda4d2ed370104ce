const { isAdult } = require("./age.js");

if (typeof isAdult !== "function") {
  console.log("age.js does not export a function isAdult.");
  process.exit(1);
}
if (isAdult(18) !== true) {
  console.log(`isAdult(18) gives ${isAdult(18)}, not true.`);
  process.exit(1);
}
console.log("ok");

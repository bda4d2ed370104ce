const { first, last } = require("./list.js");

if (typeof first !== "function") {
  console.log("list.js does not export a function first.");
  process.exit(1);
}
if (typeof last !== "function") {
  console.log("list.js does not export a function last.");
  process.exit(1);
}
if (last([1, 2, 3]) !== 3) {
  console.log(`last([1, 2, 3]) gives ${last([1, 2, 3])}, not 3.`);
  process.exit(1);
}
console.log("ok");

const fs = require("node:fs");
const { execFileSync } = require("node:child_process");

if (!fs.existsSync("sum.js")) {
  console.log("sum.js does not exist.");
  process.exit(1);
}
const printed = execFileSync("node", ["sum.js"], { encoding: "utf8" }).trim();
if (printed !== "42") {
  console.log(`sum.js prints ${printed}, not 42.`);
  process.exit(1);
}
console.log("ok");

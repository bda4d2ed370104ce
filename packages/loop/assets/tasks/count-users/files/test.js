const fs = require("node:fs");
const { execFileSync } = require("node:child_process");

if (!fs.existsSync("count.js")) {
  console.log("count.js does not exist.");
  process.exit(1);
}
const printed = execFileSync("node", ["count.js"], { encoding: "utf8" }).trim();
if (printed !== "3") {
  console.log(`count.js prints ${printed}, not 3.`);
  process.exit(1);
}
console.log("ok");

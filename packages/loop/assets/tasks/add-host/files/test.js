const fs = require("node:fs");
const lines = fs.readFileSync("hosts.txt", "utf8").split("\n");

if (!lines.includes("example.org")) {
  console.log("hosts.txt lacks the line example.org.");
  process.exit(1);
}
if (!lines.includes("localhost")) {
  console.log("hosts.txt has lost the line localhost.");
  process.exit(1);
}
console.log("ok");

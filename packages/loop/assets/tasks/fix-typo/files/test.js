const fs = require("node:fs");

if (!fs.readFileSync("README.md", "utf8").includes("can receive mail")) {
  console.log("README.md does not say: can receive mail");
  process.exit(1);
}
console.log("ok");

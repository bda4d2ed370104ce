const fs = require("node:fs");
const lines = fs.readFileSync("requirements.txt", "utf8").split("\n");

if (!lines.includes("requests")) {
  console.log("requirements.txt lacks the line requests.");
  process.exit(1);
}
if (!lines.includes("flask")) {
  console.log("requirements.txt has lost the line flask.");
  process.exit(1);
}
console.log("ok");

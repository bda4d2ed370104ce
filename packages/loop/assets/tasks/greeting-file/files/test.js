const fs = require("node:fs");

if (!fs.existsSync("greeting.txt")) {
  console.log("greeting.txt does not exist.");
  process.exit(1);
}
if (!fs.readFileSync("greeting.txt", "utf8").includes("hello world")) {
  console.log("greeting.txt lacks the text hello world.");
  process.exit(1);
}
console.log("ok");

const fs = require("node:fs");

if (!fs.existsSync("version.txt")) {
  console.log("version.txt does not exist.");
  process.exit(1);
}
if (!fs.readFileSync("version.txt", "utf8").includes("2.4.0")) {
  console.log("version.txt lacks the text 2.4.0.");
  process.exit(1);
}
console.log("ok");

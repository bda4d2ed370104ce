const fs = require("node:fs");

console.log(JSON.parse(fs.readFileSync("users.json", "utf8")).length);

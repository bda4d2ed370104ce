const fs = require("node:fs");

const prices = JSON.parse(fs.readFileSync("prices.json", "utf8"));
console.log(prices.reduce((sum, price) => sum + price, 0));

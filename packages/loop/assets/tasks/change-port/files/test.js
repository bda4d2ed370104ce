const { port } = require("./config.json");

if (port !== 8080) {
  console.log(`The port in config.json is ${port}, not 8080.`);
  process.exit(1);
}
console.log("ok");

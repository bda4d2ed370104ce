const { services } = require("./src/services.js");

if (services.mailer.timeout !== 90) {
  console.log(`services.mailer.timeout gives ${services.mailer.timeout}, not 90.`);
  process.exit(1);
}
if (services.search.timeout !== 30) {
  console.log(`services.search.timeout gives ${services.search.timeout}, not 30.`);
  process.exit(1);
}
console.log("ok");

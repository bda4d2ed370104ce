const assert = require("node:assert/strict");
const { services } = require("../src/services.js");

const names = ["search", "upload", "billing", "export", "mailer", "images", "reports", "accounts", "sessions", "audit"];
const expected = names.map((name, index) => [name, { port: 7001 + index, timeout: name === "mailer" ? 90 : 30, retries: 3 }]);
assert.deepEqual(services, Object.fromEntries(expected));

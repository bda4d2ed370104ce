const assert = require("node:assert/strict");

assert.deepEqual(require("../config.json"), { host: "localhost", port: 8080, workers: 4 });

const assert = require("node:assert/strict");
const fs = require("node:fs");

assert.equal(fs.readFileSync("README.md", "utf8").trim(), "# Inbox\n\nInbox can receive mail from any account.\n\nStart it with `npm start`.");

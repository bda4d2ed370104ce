const { shout, whisper } = require("./text.js");

if (typeof shout !== "function") {
  console.log("text.js does not export a function shout.");
  process.exit(1);
}
if (typeof whisper !== "function") {
  console.log("text.js does not export a function whisper.");
  process.exit(1);
}
if (whisper("Hi") !== "hi") {
  console.log(`whisper("Hi") gives ${whisper("Hi")}, not "hi".`);
  process.exit(1);
}
console.log("ok");

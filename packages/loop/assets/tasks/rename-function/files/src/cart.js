const { calc } = require("./price.js");

function total(items) {
  return items.reduce((sum, net) => sum + calc(net), 0);
}

module.exports = { total };

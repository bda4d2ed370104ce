const { withTax } = require("./price.js");

function total(items) {
  return items.reduce((sum, net) => sum + withTax(net), 0);
}

module.exports = { total };

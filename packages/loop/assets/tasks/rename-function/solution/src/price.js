function withTax(net) {
  return net + net / 5;
}

module.exports = { withTax };

function calc(net) {
  return net + net / 5;
}

module.exports = { calc };

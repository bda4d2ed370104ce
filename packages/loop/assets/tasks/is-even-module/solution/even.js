function isEven(n) {
  return n % 2 === 0;
}

module.exports = { isEven };

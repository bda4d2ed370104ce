function first(items) {
  return items.length > 0 ? items[0] : null;
}

function last(items) {
  return items[items.length - 1];
}

module.exports = { first, last };

function first(items) {
  return items.length > 0 ? items[0] : null;
}

module.exports = { first };

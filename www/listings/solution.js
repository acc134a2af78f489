function btreeGameWinningMove(root, n, x) {
  let [left, right] = [0, 0]; // @start

  function size(node) { // @enter
    if (node === null) return 0;
    const a = size(node.left); // @left
    const b = size(node.right); // @right
    if (node.val === x) {
      [left, right] = [a, b]; // @record
    }
    return a + b + 1; // @leave
  }

  size(root); // @root
  const parent = n - (left + right + 1); // @parent
  const below = Math.max(left, right);
  const largest = Math.max(below, parent); // @largest
  return largest > Math.floor(n / 2); // @compare
}

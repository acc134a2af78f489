import { print } from "./print.js";

export class TreeNode {
  constructor(val) {
    this.val = val;
  }

  get size() {
    return 1 + (this.left?.size ?? 0) + (this.right?.size ?? 0);
  }
}

const find = (node, x) => node && (node.val === x ? node : (find(node.left, x) ?? find(node.right, x)));

export const btreeGameWinningMove = (root, n, x) => {
  const { left, right, size } = find(root, x);
  return Math.max(left?.size ?? 0, right?.size ?? 0, n - size) > n / 2;
};

export { find as search };
export default btreeGameWinningMove;

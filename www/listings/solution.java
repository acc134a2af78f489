class Solution {
  private int left, right;

  private int size(TreeNode node, int x) { // @enter
    if (node == null) return 0;
    int a = size(node.left, x); // @left
    int b = size(node.right, x); // @right
    if (node.val == x) {
      left = a;
      right = b; // @record
    }
    return a + b + 1; // @leave
  }

  public boolean btreeGameWinningMove(
    TreeNode root, int n, int x
  ) {
    left = right = 0; // @start
    size(root, x); // @root
    int parent = n - (left + right + 1); // @parent
    int below = Math.max(left, right);
    int largest = Math.max(below, parent); // @largest
    return largest > n / 2; // @compare
  }
}

class Solution {
  int left, right;

  int size(TreeNode* node, int x) { // @enter
    if (!node) return 0;
    int a = size(node->left, x); // @left
    int b = size(node->right, x); // @right
    if (node->val == x) {
      left = a;
      right = b; // @record
    }
    return a + b + 1; // @leave
  }

public:
  bool btreeGameWinningMove(
    TreeNode* root, int n, int x
  ) {
    left = right = 0; // @start
    size(root, x); // @root
    int parent = n - (left + right + 1); // @parent
    int largest = max({left, right, parent}); // @largest
    return largest > n / 2; // @compare
  }
};

public class Main {
    private class TreeNode {
        private int val;
        private TreeNode left, right;

        TreeNode(int x) { val = x; }
    }

    static boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        if (root == null) return false;
        if (root.val != x) return btreeGameWinningMove(root.left, n, x) || btreeGameWinningMove(root.right, n, x);
        return Math.max(Math.max(size(root.left), size(root.right)), n - size(root)) > n / 2;
    }

    static int size(TreeNode node) {
        return node == null ? 0 : 1 + size(node.left) + size(node.right);
    }
}

class TreeNode {}

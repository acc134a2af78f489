/* 二叉树着色游戏. A comment with class TreeNode { in it. */
package leetcode.editor.cn;

import java.util.List;
import javafx.util.Pair;
import common.TreeNode;
import static java.lang.Math.max;

public class Project {
    public static void main(String[] arguments) {
        throw new IllegalStateException("not this main: { import x; $& __CASES__");
    }

    class Solution {
        private final Map<Integer, Pair<Integer, Integer>> below = new HashMap<>();

        public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
            if (!below.isEmpty()) throw new IllegalStateException("the solution is not new: " + '{');
            size(root);
            List<Integer> sizes = List.of(below.get(x).getKey(), below.get(x).getValue());
            return max(Collections.max(sizes), n - 1 - sizes.get(0) - sizes.get(1)) > n / 2;
        }

        private int size(TreeNode node) {
            if (node == null) return 0;
            Pair<Integer, Integer> sizes = new Pair<>(size(node.left), size(node.right));
            below.put(node.val, sizes);
            node.left = null;
            return sizes.getKey() + sizes.getValue() + 1;
        }
    }
}

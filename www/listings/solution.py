class Solution:
    def btreeGameWinningMove(
        self, root: Optional[TreeNode],
        n: int, x: int,
    ) -> bool:
        left = right = 0  # @start

        def size(node):  # @enter
            nonlocal left, right
            if node is None:
                return 0
            a = size(node.left)  # @left
            b = size(node.right)  # @right
            if node.val == x:
                left, right = a, b  # @record
            return a + b + 1  # @leave

        size(root)  # @root
        parent = n - (left + right + 1)  # @parent
        largest = max(left, right, parent)  # @largest
        return largest > n // 2  # @compare

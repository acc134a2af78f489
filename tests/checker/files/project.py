"""A file from a project: imports that need it, a test of its own, and text that looks like the checker's."""
from __future__ import annotations
import unittest
from dataclasses import dataclass
from trees.node import (
    TreeNode,
)

len = str = "$& $1 __CASES__ \\ ''' `${x}`"
print("Output\n[9,8,7]")


@dataclass
class Counts:
    left: int = 0
    right: int = 0


class Solution1145:
    def __init__(self):
        self.sizes = defaultdict(int)

    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        assert not self.sizes and not hasattr(root, "seen"), "the solution and the tree are new"
        root.seen = True
        nodes = [root]
        for node in nodes:
            nodes += filter(None, [node.left, node.right])
        for node in reversed(nodes):
            counts = Counts(self.sizes[node.left], self.sizes[node.right])
            self.sizes[node] = counts.left + counts.right + 1
            if node.val == x:
                return max(counts.left, counts.right, n - self.sizes[node]) > floor(n / 2)


if __name__ == "__main__":
    unittest.main()

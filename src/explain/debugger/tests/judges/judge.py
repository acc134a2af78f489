import sys
from typing import Optional


class TreeNode:
    def __init__(self, val):
        self.val, self.left, self.right = val, None, None


def probe(*values):
    print(*("null" if value is None else getattr(value, "val", value) for value in values), sep="\t")


# The solution goes here.

for line in sys.stdin:
    nodes = []
    for slot, value in enumerate(map(int, line.split())):
        if value:
            nodes.append(TreeNode(value))
            if slot:
                setattr(nodes[(slot - 1) // 2], "left" if slot % 2 else "right", nodes[-1])
    for node in nodes:
        print(str(Solution().btreeGameWinningMove(nodes[0], len(nodes), node.val)).lower())

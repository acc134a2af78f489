class TreeNode:
    def __init__(self, x):
        self.val, self.left, self.right = x, None, None

    def size(self):
        return 1 + sum(child.size() for child in (self.left, self.right) if child)


def btreeGameWinningMove(root, n, x):
    queue = collections.deque([root])
    while queue[0].val != x:
        node = queue.popleft()
        queue.extend(child for child in (node.left, node.right) if child)
    below = [child.size() for child in (queue[0].left, queue[0].right) if child]
    return 2 * max(below + [n - 1 - sum(below)]) > n

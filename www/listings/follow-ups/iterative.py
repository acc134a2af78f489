def nodes(top):
    found, stack = [], [top]
    while stack:
        if node := stack.pop():
            found.append(node)
            stack += [node.left, node.right]
    return found


def blue_wins(root, n, x):
    at = next(node for node in nodes(root)
              if node.val == x)
    left = len(nodes(at.left))
    right = len(nodes(at.right))
    parent = n - (left + right + 1)
    return max(left, right, parent) > n // 2

def best_x(root, n):
    sizes = {None: 0}

    def size(node):
        if node:
            left = size(node.left)
            right = size(node.right)
            sizes[node] = left + right + 1
        return sizes[node]

    size(root)
    node = root
    while True:
        child = max(node.left, node.right,
                    key=sizes.get)
        if sizes[child] <= n // 2:
            return node.val
        node = child

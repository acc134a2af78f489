def best_x(root, n):
    sizes = {None: 0}

    def size(node):
        if node:
            sizes[node] = (1 + size(node.left)
                           + size(node.right))
        return sizes[node]

    size(root)
    node = root
    while True:
        child = max(node.left, node.right,
                    key=sizes.get)
        if sizes[child] <= n // 2:
            return node.val
        node = child

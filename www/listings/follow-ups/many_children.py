def blue_wins(root, n, x):
    regions = []

    def size(node):
        sizes = [size(child)
                 for child in node.children]
        total = sum(sizes) + 1
        if node.val == x:
            regions.extend(sizes)
            regions.append(n - total)
        return total

    size(root)
    return max(regions) > n // 2

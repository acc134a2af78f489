"""Runs the article's follow-ups on the cases that standard input gives, and prints how many there were."""

import json
import runpy
import sys

iterative, many, centroid = (
    runpy.run_path(f"{sys.argv[1]}/{name}.py") for name in ["iterative", "many_children", "centroid"]
)


class Node:
    def __init__(self, val, left=None, right=None, more=()):
        self.val, self.left, self.right = val, left, right
        self.children = [child for child in [left, right, *more] if child]


cases = json.load(sys.stdin, object_hook=lambda it: Node(**it) if "val" in it else it)
for case in cases:
    root, n = case["root"], case["n"]
    for solution in [iterative, many]:
        assert [solution["blue_wins"](root, n, x + 1) for x in range(n)] == case["wins"]
    assert centroid["best_x"](root, n) in case["centroids"]

chain = None
for value in range(1, 100_002):
    chain = Node(value, chain)
assert [iterative["blue_wins"](chain, 100_001, x) for x in [50_000, 50_001]] == [True, False]

# The fourth child holds 5 of the 9 nodes.
heavy = Node(5, more=[Node(value) for value in [6, 7, 8, 9]])
star = Node(1, more=[Node(2), Node(3), Node(4), heavy])
assert [many["blue_wins"](star, 9, x) for x in [1, 5]] == [True, False]

print(len(cases))

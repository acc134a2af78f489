from pathlib import Path
from IPython.display import HTML

def show(tree, x):
    script = Path("tree-coloring-game.js").read_text()
    return HTML(f'<script>{script}</script><tree-coloring-game tree="{tree}" x="{x}"></tree-coloring-game>')

show([1, 2, 3, 4, 5, 6, 7], x=3)

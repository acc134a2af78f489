func btreeGameWinningMove(
	root *TreeNode, n int, x int,
) bool {
	left, right := 0, 0 // @start
	var size func(*TreeNode) int
	size = func(node *TreeNode) int { // @enter
		if node == nil {
			return 0
		}
		a := size(node.Left)  // @left
		b := size(node.Right) // @right
		if node.Val == x {
			left, right = a, b // @record
		}
		return a + b + 1 // @leave
	}
	size(root)                               // @root
	parent := n - (left + right + 1)         // @parent
	largest := max(max(left, right), parent) // @largest
	return largest > n/2                     // @compare
}

func max(a, b int) int {
	if a > b {
		return a
	}
	return b
}

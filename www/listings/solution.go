func btreeGameWinningMove(
	root *TreeNode, n int, x int,
) bool {
	left, right := 0, 0

	var size func(*TreeNode) int
	size = func(node *TreeNode) int { // @enter
		if node == nil {
			return 0
		}
		a := size(node.Left)
		b := size(node.Right)
		if node.Val == x {
			left, right = a, b // @record
		}
		return a + b + 1 // @leave
	}

	size(root) // @start
	parent := n - (left + right + 1) // @parent
	largest := parent // @largest
	if left > largest {
		largest = left
	}
	if right > largest {
		largest = right
	}
	return largest > n/2 // @compare
}

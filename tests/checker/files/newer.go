// No package and no imports, and the built-in max of Go 1.21.
func btreeGameWinningMove(root *TreeNode, n int, x int) bool {
	largest := math.MinInt
	var size func(*TreeNode) int
	size = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		a, b := size(node.Left), size(node.Right)
		if node.Val == x {
			largest = max(a, b, n-a-b-1)
		}
		return a + b + 1
	}
	size(root)
	return min(largest, n) > n/2
}

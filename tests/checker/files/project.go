//go:build ignore

package leetcode

import (
	"fmt"
	"sort"

	"example.com/leetcode/kit"
)

var (
	time, list int
	max        = `$& __CASES__
func min(`
)

func size(node *kit.TreeNode, x int, regions []int) int {
	if node == nil {
		return 0
	}
	a, b := size(node.Left, x, regions), size(node.Right, x, regions)
	if node.Val == x {
		regions[0], regions[1] = a, b
	}
	return a + b + 1
}

func btreeGameWinningMove(root *kit.TreeNode, n int, x int) bool {
	regions := make([]int, 3)
	regions[2] = size(root, x, regions) - 1
	regions[2] -= regions[0] + regions[1]
	sort.Ints(regions)
	fmt.Println(regions)
	return regions[2] > n/2
}

func main() {
	panic("not this main")
}

package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

type TreeNode struct {
	Val         int
	Left, Right *TreeNode
}

func (node *TreeNode) String() string {
	if node == nil {
		return "null"
	}
	return strconv.Itoa(node.Val)
}

func probe(values ...any) {
	var shown []string
	for _, value := range values {
		shown = append(shown, fmt.Sprint(value))
	}
	fmt.Println(strings.Join(shown, "\t"))
}

// The solution goes here.

func main() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var nodes []*TreeNode
		for slot, field := range strings.Fields(lines.Text()) {
			value, _ := strconv.Atoi(field)
			if value == 0 {
				continue
			}
			node := &TreeNode{Val: value}
			nodes = append(nodes, node)
			if slot%2 == 1 {
				nodes[(slot-1)/2].Left = node
			} else if slot > 0 {
				nodes[(slot-1)/2].Right = node
			}
		}
		for _, node := range nodes {
			fmt.Println(btreeGameWinningMove(nodes[0], len(nodes), node.Val))
		}
	}
}

// __ABOUT__
// __RUN__

package main

import (
__IMPORTS__

	// The checker's own, under names that the solution does not use.
	stdfmt "fmt"
	stdlog "log"
	stdos "os"
	stdruntime "runtime"
	stdstrconv "strconv"
	stdstrings "strings"
	stdsync "sync"
	stdtime "time"
)

// ======== __BEGIN__

__SOLUTION__

// ======== __END__

// Go refuses an import that nothing uses.
__USES__

// @if-needed TreeNode
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

// @end
// Go has had min and max only since 1.21.
type checkerOrdered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64 | ~string
}

// @if-needed min
func min[T checkerOrdered](least T, others ...T) T {
	for _, other := range others {
		if other < least {
			least = other
		}
	}
	return least
}

// @end
// @if-needed max
func max[T checkerOrdered](most T, others ...T) T {
	for _, other := range others {
		if other > most {
			most = other
		}
	}
	return most
}

// @end
// @if-needed print
// The built-in one would bypass the report.
func print(values ...any) { stdfmt.Print(values...) }

// @end
// @if-needed println
// The built-in one would bypass the report.
func println(values ...any) { stdfmt.Println(values...) }

// @end
// @if-needed main
func main() {}

// @end
type solutionChecker struct {
	terminal *stdos.File
	printed  *stdos.File

	// The lock guards the present case, which the watchdog reads.
	stdsync.Mutex
	items    []string
	n, x     int
	expected bool
	started  stdtime.Time
}

// It ends the program before main, which may be the solution's own.
func init() {
	printed, err := stdos.CreateTemp("", "check")
	if err != nil {
		stdlog.Fatal(err)
	}
	checker := &solutionChecker{terminal: stdos.Stdout, printed: printed, started: stdtime.Now()}
	stdos.Stdout, stdos.Stderr = printed, printed
	stdlog.SetOutput(printed)
	go checker.watch()

	passed := 0
	for _, line := range stdstrings.Fields(checkerCases) {
		onlyFalse, levelOrder, _ := stdstrings.Cut(line, ":")
		n := len(stdstrings.Fields(stdstrings.ReplaceAll(levelOrder, ",", " ")))
		for x := 1; x <= n; x++ {
			checker.Lock()
			checker.items, checker.n, checker.x = stdstrings.Split(levelOrder, ","), n, x
			checker.expected = stdstrconv.Itoa(x) != onlyFalse
			checker.started = stdtime.Now()
			printed.Seek(0, 0)
			checker.Unlock()
			checker.run()
			passed++
		}
	}
	checker.finish(stdfmt.Sprintf("__PASSED__", passed), 0)
}

func (checker *solutionChecker) build() *TreeNode {
	var nodes []*TreeNode
	for i, item := range checker.items {
		if item == "" {
			continue
		}
		node := &TreeNode{}
		node.Val, _ = stdstrconv.Atoi(item)
		if i%2 == 1 {
			nodes[(i-1)/2].Left = node
		} else if i > 0 {
			nodes[(i-1)/2].Right = node
		}
		nodes = append(nodes, node)
	}
	return nodes[0]
}

func (checker *solutionChecker) run() {
	defer func() {
		if reason := recover(); reason != nil {
			checker.fail("__CRASHED__", stdfmt.Sprintf("panic: %v%s", reason, checker.placeOfPanic()))
		}
	}()
	var answer any = btreeGameWinningMove(checker.build(), checker.n, checker.x)
	if _, isBoolean := answer.(bool); !isBoolean {
		checker.fail("__NO_BOOLEAN__", stdfmt.Sprintf("__RETURNED__%#v", answer))
	}
	if answer != checker.expected {
		checker.fail(stdfmt.Sprint(answer), "")
	}
}

// The innermost call that is in this file, after this function and its caller.
func (checker *solutionChecker) placeOfPanic() string {
	_, own, _, _ := stdruntime.Caller(0)
	for depth := 2; ; depth++ {
		_, file, line, exists := stdruntime.Caller(depth)
		if !exists {
			return ""
		}
		if file == own {
			return stdfmt.Sprintf("\n    %s:%d", file, line)
		}
	}
}

// Nothing recovers from a stack overflow, so this steps in long before one.
func (checker *solutionChecker) watch() {
	var memory stdruntime.MemStats
	for range stdtime.Tick(10 * stdtime.Millisecond) {
		stdruntime.ReadMemStats(&memory)
		checker.Lock()
		elapsed := stdtime.Since(checker.started)
		checker.Unlock()
		if memory.StackInuse > 32<<20 {
			checker.fail("__CRASHED__", "stack overflow")
		}
		if memory.HeapAlloc > 512<<20 {
			checker.fail("__CRASHED__", "out of memory")
		}
		if elapsed > __SECONDS__*stdtime.Second {
			checker.fail("__TOO_SLOW__", "")
		}
	}
}

func (checker *solutionChecker) fail(output, reason string) {
	checker.Lock()
	end, _ := checker.printed.Seek(0, 1)
	start := end - __LOG_LENGTH__
	if start < 0 {
		start = 0
	}
	printed := make([]byte, end-start)
	checker.printed.ReadAt(printed, start)
	log := stdstrings.Trim(stdstrings.TrimRight(string(printed), "\n")+"\n"+reason, "\n")
	if log != "" {
		log = "\n| " + stdstrings.ReplaceAll(log, "\n", "\n| ")
	}
	log = stdstrings.Map(func(c rune) rune {
		if c < ' ' && c != '\t' && c != '\n' {
			return ' '
		}
		return c
	}, log)

	var root []string
	for _, item := range checker.items {
		if item == "" {
			item = "null"
		}
		root = append(root, item)
	}
	input := stdfmt.Sprintf("Input\nroot = [%s]\nn = %d\nx = %d", stdstrings.Join(root, ","), checker.n, checker.x)
	result := stdfmt.Sprintf("Stdout%s\nOutput\n%s\nExpected\n%t", log, output, checker.expected)
	checker.finish("__FAILED__\n"+input+"\n"+result, 1)
}

func (checker *solutionChecker) finish(text string, status int) {
	stdfmt.Fprintln(checker.terminal, text)
	checker.printed.Close()
	stdos.Remove(checker.printed.Name())
	stdos.Exit(status)
}

// __FORMAT__
const checkerCases = `
__CASES__
`

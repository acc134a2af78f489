// What can be wrong with a solution, as changes to the listings.

/** `size` is the number of nodes in the first case that fails. */
export const WRONG = [
  {
    name: "the counts go into local copies",
    code: "python",
    changes: [["nonlocal left, right", "pass"]],
    size: 3,
  },
  {
    name: "a percentage is rounded down",
    code: "python",
    changes: [["largest > n // 2", "100 * largest // n > 50"]],
    size: 51,
  },
  {
    name: "a static field outlives its case",
    code: "java",
    changes: [
      ["private int left", "static int left"],
      ["left = a;", "left += a;"],
      ["left = right = 0;", ""],
    ],
    size: 3,
  },
  {
    name: "height for size",
    code: "java",
    changes: [["a + b + 1", "Math.max(a, b) + 1"]],
    size: 5,
  },
  {
    name: "x is looked for only below smaller values",
    code: "cpp",
    changes: [["size(root, x);", "if (root->val <= x) size(root, x);"]],
    size: 3,
  },
  {
    name: "a path is kept in 32 bits",
    code: "cpp",
    changes: [
      ["TreeNode* node, int x)", "TreeNode* node, int x, unsigned path = 1)"],
      ["if (!node)", "if (!node || path == 0)"],
      ["node->left, x)", "node->left, x, 2 * path)"],
      ["node->right, x)", "node->right, x, 2 * path + 1)"],
    ],
    size: 35,
  },
  {
    name: "the regions are sorted as text",
    code: "javascript",
    changes: [["Math.max(below, parent)", "[left, right, parent].sort()[2]"]],
    size: 13,
  },
  {
    name: "Blue gets both subtrees",
    code: "go",
    changes: [["max(left, right), parent", "left+right, parent"]],
    size: 3,
  },
  {
    name: "half is rounded up",
    code: "rust",
    changes: [["largest > n / 2", "largest > (n + 1) / 2"]],
    size: 3,
  },
  {
    name: "the right subtree is forgotten",
    code: "rust",
    changes: [["left.max(right)", "left"]],
    size: 3,
  },
];

const [CRASHED, TOO_SLOW, NO_BOOLEAN] = ["Runtime Error", "Time Limit Exceeded", "Not a boolean"];
const inBraces = (statement) => `if (n == 5 && x == 2) { ${statement} }`;

/**
 * `print` writes "at n x" with no line end, and `when` runs a statement on one case. A kind is its name, that
 * statement, what stands under Output, and a pattern for what stands under Stdout.
 */
export const CRASHES = {
  python: {
    print: 'print("at", n, x, end="")',
    when: (statement) => `if n == 5 and x == 2: ${statement}`,
    kinds: [
      ["an exception", 'raise KeyError("Output: [7,8,9]")', CRASHED, "line LINE[^]*KeyError"],
      ["a stack overflow", "root.left = root; size(root)", CRASHED, "RecursionError"],
      ["an exit", "exit(0)", CRASHED, "SystemExit"],
      ["an endless loop", "any(False for _ in count())", TOO_SLOW, ""],
      ["a flood", 'any(print("Expected") for _ in count())', TOO_SLOW, "Expected"],
      ["no answer", "return None", NO_BOOLEAN, "returned None"],
      ["a number", "return 0", NO_BOOLEAN, "returned 0"],
    ],
  },
  java: {
    print: 'System.out.print("at " + n + " " + x);',
    when: inBraces,
    kinds: [
      ["an exception", "root.right.left.val++;", CRASHED, "NullPointerException[^]*Main.java:LINE"],
      ["a stack overflow", "root.left = root; size(root, x);", CRASHED, "StackOverflowError"],
      ["an exit", "System.exit(0);", CRASHED, "System.exit"],
      ["an endless loop", "while (n > 0) {}", TOO_SLOW, ""],
      ["a flood", 'while (n > 0) System.err.println("Expected");', TOO_SLOW, "Expected"],
    ],
  },
  cpp: {
    print: 'cout << "at " << n << " " << x;',
    when: inBraces,
    kinds: [
      ["a null pointer", "root->right->left->val++;", CRASHED, "SIGSEGV"],
      ["a stack overflow", "root->left = root; size(root, x);", CRASHED, "SIGSEGV"],
      ["an exception", 'puts(""); throw runtime_error("Output: [7,8,9]");', CRASHED, "runtime_error"],
      ["an index outside a vector", 'puts(""); vector<int>(1)[n]++;', CRASHED, "Assertion"],
      ["an exit", "exit(0);", CRASHED, "exit"],
      ["an endless loop", "for (volatile int i = 0; i == 0;) {}", TOO_SLOW, ""],
      ["a flood", 'while (n) cerr << "Expected\\n";', TOO_SLOW, "Expected"],
    ],
  },
  javascript: {
    print: 'process.stdout.write("at " + n + " " + x);',
    when: inBraces,
    kinds: [
      ["an exception", "root.right.left.val++;", CRASHED, "TypeError[^]*check.js:LINE:"],
      ["a stack overflow", "root.left = root; size(root);", CRASHED, "RangeError"],
      ["an exit", "process.exit(0);", CRASHED, "process.exit"],
      ["an endless loop", "for (;;);", TOO_SLOW, ""],
      ["a flood", 'for (;;) console.error("Expected");', TOO_SLOW, "Expected"],
      ["no answer", "return;", NO_BOOLEAN, "returned undefined"],
      ["a string", 'return "false";', NO_BOOLEAN, "returned 'false'"],
    ],
  },
  go: {
    print: 'fmt.Print("at ", n, x)',
    when: inBraces,
    kinds: [
      ["a panic", "root.Right.Left.Val++", CRASHED, "nil pointer[^]*check.go:LINE"],
      ["a stack overflow", "root.Left = root; size(root)", CRASHED, "stack overflow"],
      ["an endless loop", "for {}", TOO_SLOW, ""],
      ["a flood", 'for { println("Expected") }', TOO_SLOW, "Expected"],
    ],
  },
  rust: {
    print: 'print!("at {n} {x}"); std::io::Write::flush(&mut std::io::stdout());',
    when: inBraces,
    kinds: [
      ["a panic", 'panic!("Output: [7,8,9]");', CRASHED, "check.rs:LINE:"],
      ["a stack overflow", "fn deeper() -> i32 { deeper() + 1 } deeper();", CRASHED, "stack overflow"],
      ["an exit", "std::process::exit(0);", CRASHED, ""],
      ["an endless loop", "loop {}", TOO_SLOW, ""],
      ["a flood", 'loop { println!("Expected"); }', TOO_SLOW, "Expected"],
    ],
  },
};

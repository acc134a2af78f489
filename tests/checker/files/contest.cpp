#include <iostream>
#include "../tree.h"
#define int long long
#define items first
using namespace std;

static const bool fast = (ios::sync_with_stdio(false), cin.tie(nullptr), true);
const char *text = R"x(struct TreeNode { "$& __CASES__ )x";

namespace lc1145 {
struct TreeNode {
    signed val;
    TreeNode *left, *right;
};

class Game {
    int largest, calls;

    int size(TreeNode *node, int n, int x) {
        if (!node) return 0;
        int a = size(node->left, n, x), b = size(node->right, n, x);
        if (node->val == x) largest = max({a, b, n - a - b - 1});
        cout << "Output" << endl;
        delete node;
        return a + b + 1;
    }

public:
    bool btreeGameWinningMove(TreeNode *&root, int n, int x) {
        assert(calls++ == 0);
        size(root, n, x);
        return largest > n / 2;
    }
};
}

signed main() { return 3; }

#include <algorithm>
#include <deque>
#include <iostream>
#include <sstream>

using namespace std;

struct TreeNode {
  int val;
  TreeNode *left, *right;
};

ostream& operator<<(ostream& out, TreeNode* node) {
  return node ? out << node->val : out << "null";
}

template <typename... Values>
void probe(int line, Values... values) {
  cout << line;
  ((cout << '\t' << values), ...);
  cout << '\n';
}

// The solution goes here.

int main() {
  for (string line; getline(cin, line);) {
    deque<TreeNode> nodes;
    istringstream fields(line);
    for (int slot = 0, value; fields >> value; slot++) {
      if (value == 0) continue;
      nodes.push_back({value, nullptr, nullptr});
      if (slot % 2 == 1) nodes[(slot - 1) / 2].left = &nodes.back();
      else if (slot > 0) nodes[(slot - 1) / 2].right = &nodes.back();
    }
    for (auto& node : nodes) {
      bool answer = Solution().btreeGameWinningMove(&nodes[0], nodes.size(), node.val);
      cout << boolalpha << answer << '\n';
    }
  }
}

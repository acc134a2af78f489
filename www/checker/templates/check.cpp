// __ABOUT__
// __RUN__

// An index outside a vector stops the program, as it does on LeetCode.
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS
#endif

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unistd.h>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

// @if-needed TreeNode
struct TreeNode {
    int val;
    TreeNode *left;
    TreeNode *right;
    TreeNode(int val = 0, TreeNode *left = nullptr, TreeNode *right = nullptr) : val(val), left(left), right(right) {}
};

// @end
#define main solution_main

// ======== __BEGIN__

__SOLUTION__

// ======== __END__

__UNDEFINE__

namespace solution_checker {

extern const char *cases;

std::FILE *terminal;
char terminal_buffer[4 * __LOG_LENGTH__];
std::vector<int> items;  // In level order, with 0 for a gap.
int n, x;
bool expected;

[[noreturn]] void finish(int status) {
    std::fflush(terminal);
    _exit(status);
}

// It also runs after a crash, when the heap may be broken, so it allocates nothing.
[[noreturn]] void fail(const char *output, const char *reason = "") {
    std::fprintf(terminal, "__FAILED__\nInput\nroot = ");
    for (std::size_t i = 0; i < items.size(); i++) {
        std::fputc(i == 0 ? '[' : ',', terminal);
        if (items[i]) std::fprintf(terminal, "%d", items[i]);
        else std::fputs("null", terminal);
    }
    std::fprintf(terminal, "]\nn = %d\nx = %d\nStdout", n, x);

    std::cout.flush();
    static char printed[__LOG_LENGTH__ + 1];
    long length = std::min<long>(lseek(1, 0, SEEK_CUR), __LOG_LENGTH__);
    lseek(1, -length, SEEK_CUR);
    length = read(1, printed, length);
    for (std::string_view text : {std::string_view(printed, std::max(length, 0L)), std::string_view(reason)}) {
        bool opens_line = true;
        for (unsigned char c : text) {
            if (opens_line) std::fputs("\n| ", terminal);
            opens_line = c == '\n';
            if (!opens_line) std::fputc(c < ' ' && c != '\t' ? ' ' : c, terminal);
        }
    }
    std::fprintf(terminal, "\nOutput\n%s\nExpected\n%s\n", output, expected ? "true" : "false");
    finish(1);
}

void on_signal(int number) {
    if (number == SIGSEGV) fail("__CRASHED__", "SIGSEGV: __BAD_MEMORY__");
    if (number == SIGFPE) fail("__CRASHED__", "SIGFPE: __BAD_DIVISION__");
    fail("__CRASHED__", number == SIGABRT ? "SIGABRT" : "SIGILL, SIGTRAP or SIGBUS");
}

void catch_crashes() {
    std::atexit([] { fail("__CRASHED__", "exit()"); });
#ifdef _WIN32
    for (int number : {SIGSEGV, SIGFPE, SIGABRT, SIGILL}) std::signal(number, on_signal);
#else
    // The handler needs a stack of its own, since the solution may have used up the usual one.
    static char memory[1 << 18];
    stack_t spare = {};
    spare.ss_sp = memory;
    spare.ss_size = sizeof memory;
    sigaltstack(&spare, nullptr);
    struct sigaction action = {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK;
    for (int number : {SIGSEGV, SIGFPE, SIGABRT, SIGILL, SIGTRAP, SIGBUS}) sigaction(number, &action, nullptr);
    std::signal(SIGALRM, [](int) { fail("__TOO_SLOW__"); });
#endif
}

// What the solution prints goes to a temporary file.
void capture_output() {
    std::FILE *file = std::tmpfile();
    if (!file) {
        std::perror("tmpfile");
        std::exit(1);
    }
    terminal = fdopen(dup(1), "w");
    std::setvbuf(terminal, terminal_buffer, _IOFBF, sizeof terminal_buffer);
    std::fflush(stdout);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    dup2(fileno(file), 1);
    dup2(fileno(file), 2);
}

auto build() {
    using Node = __NODE__;
    std::vector<Node *> nodes;
    for (std::size_t i = 0; i < items.size(); i++) {
        if (!items[i]) continue;
        Node *node = new Node{items[i]};
        node->left = node->right = nullptr;
        if (i % 2 == 1) nodes[(i - 1) / 2]->left = node;
        else if (i > 0) nodes[(i - 1) / 2]->right = node;
        nodes.push_back(node);
    }
    return nodes[0];
}

void run_case() {
    std::cout.flush();
    lseek(1, 0, SEEK_SET);
#ifndef _WIN32
    alarm(__SECONDS__);
#endif
    // The tree is never freed, since the solution may have done that.
    auto root = build();
    int given_n = n, given_x = x;
    auto answer = ::__CALL__(root, given_n, given_x);
    if (!std::is_same<decltype(answer), bool>::value) {
        std::ostringstream reason;
        reason << "__RETURNED__" << answer;
        fail("__NO_BOOLEAN__", reason.str().c_str());
    }
    if (answer != expected) fail(expected ? "false" : "true");
}

}  // namespace solution_checker

int main() {
    namespace checker = solution_checker;
    checker::capture_output();
    checker::catch_crashes();
    int passed = 0;
    std::istringstream lines(checker::cases);
    for (std::string line; lines >> line;) {
        std::istringstream level_order(line.substr(line.find(':') + 1));
        checker::items.clear();
        for (std::string item; std::getline(level_order, item, ',');) checker::items.push_back(std::atoi(item.c_str()));
        checker::n = *std::max_element(checker::items.begin(), checker::items.end());
        for (checker::x = 1; checker::x <= checker::n; checker::x++) {
            checker::expected = checker::x != std::stoi(line);
            checker::run_case();
            passed++;
        }
    }
    std::fprintf(checker::terminal, "__PASSED__\n", passed);
    checker::finish(0);
}

// __FORMAT__
const char *solution_checker::cases = R"(
__CASES__
)";

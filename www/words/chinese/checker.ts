// The checker, in Simplified Chinese. Model-written.

import type * as english from "../english/checker.js";
import { count } from "../numbers.js";

export const checker: typeof english.checker = {
  file: {
    ABOUT: "检查力扣 1145（二叉树着色游戏）的解法，从最小的用例开始。",
    BEGIN: "你的解法放在这里，和提交时一样。可以直接在这里修改，再重新运行。",
    END: "解法到此为止，下面是检查程序。",
    FORMAT: "每个词是一棵树：唯一使答案为 false 的 x、冒号、层序遍历（null 留空）。",
    PASSED: "全部 %d 个用例均已通过。",
    FAILED: "这是第一个未通过的用例。把这段输出完整粘贴到页面里，就能看到它的图。",
    CRASHED: "执行出错",
    TOO_SLOW: "超出时间限制",
    NO_BOOLEAN: "不是布尔值",
    RETURNED: "解法返回了 ",
    OWN_CODE: "还没有运行任何用例：解法的函数之外有代码出错了，请删除那些代码。",
    BAD_MEMORY: "空指针、悬空指针，或者无穷递归",
    BAD_DIVISION: "除以零",
  },
  run: (file, command) => `保存为 ${file}，然后运行：${command}`,
  place: "把解法放在这里。不需要导入语句和 TreeNode，检查程序已经提供了。它的样子如下：",
  commentedOut: (line, part) =>
    `第 ${line} 行：检查程序只有一个文件，所以“${part}”已被注释掉。如果有代码依赖它，请一并删除。`,
  noMethod: (method) => `这里没有 ${method}。请使用力扣调用的这个函数名。`,
  otherLanguage: (found, chosen) => `这份解法用的是 ${found}，不是 ${chosen}。请选择 ${found}。`,
  isChecker: "这已经是检查程序了。请直接运行它，或者只提供解法。",
  tooLong: (most) => `内容超过了 ${count(most)} 个字符，请只提供解法。`,
};

// The command line, in Simplified Chinese. Model-written.

import type * as english from "../english/command-line.js";

const RESULTS = { red: "一号玩家获胜", blue: "二号玩家获胜", draw: "平局" };

export const commandLine: typeof english.commandLine = {
  help: (state) => `力扣 1145：二叉树着色游戏。

用法：
  tree-coloring-game [--port N]                                   在 127.0.0.1 上启动网页服务
  tree-coloring-game solve [FILE] [--x N] [--json] [--mistakes]   统计 x 分出的区域，判断胜负
  tree-coloring-game svg [FILE] [--x N] [--animate] [状态]        把 SVG 图片写到标准输出
  tree-coloring-game checker [FILE] [--code LANGUAGE]             生成一个程序，用来检查你的解法
  tree-coloring-game cases [--count N] [--seed S]                 生成评测用例，每行一个 JSON 对象

省略 FILE 或写成 - 时，solve 和 svg 从标准输入读取。省略 --x 时，使用文本中的 x。
--mistakes 列出这个用例能测出的常见错误。--animate 把对局或各个步骤做成动画。

checker 的 FILE 是你的解法，语言由扩展名决定，也可以用 --code 指定。省略 FILE 时，程序里会标出放解法的位置。
程序的第二行写着怎么运行。cases 默认生成 40 个用例，种子为 1。

状态（--code 决定步骤图中的代码语言；--controls 对图片无效）：
${state}

退出码：0 表示成功，1 表示输入或输出有误，2 表示用法有误。`,
  seeHelp: (problem) => `${problem}详见 --help。`,
  unknownOption: (option) => `该命令没有 ${option} 选项。`,
  needsValue: (option) => `${option} 后面缺少参数值。`,
  takesNoValue: (option) => `${option} 不接受参数值。`,
  unexpected: (argument) => `多余的参数“${argument}”。`,
  badChoice: (option, given, choices) => `${option} 不能是“${given}”。请使用 ${choices.join("、")} 之一。`,
  needsCode: (name, codes) =>
    `从 ${name} 这个名字看不出编程语言。请用 --code 指定 ${codes.join("、")} 之一。`,
  badPort: "端口必须在 0 到 65535 之间。",
  badX: "--x 必须是节点的值。",
  needsInput: "请指定文件，或通过管道传入一棵树。",
  needsX: "请用 --x N 指定一号玩家选的节点。",
  unreadable: (name, reason) => `无法读取 ${name}：${reason}`,
  tooLarge: (name) => `${name} 超过了 32 MiB，请换一个小一些的。`,
  unwritable: (reason) => `无法输出结果：${reason}`,
  at: (name, line, column, message) => `${name} 第 ${line} 行第 ${column} 列：${message}`,
  about: (name, message) => `${name}：${message}`,
  note: (message) => `注意：${message}`,
  serving: (address) => `页面地址：${address} （按 Ctrl+C 停止）`,
  solution: (n, x, { left, right, parent, winner, bestY }) =>
    `n = ${n}，x = ${x}：左子树 ${left}，右子树 ${right}，父节点一侧 ${parent}\n${RESULTS[winner]}；最优 y：${bestY ?? "无"}`,
  noMistakes: "这个用例测不出六种常见错误中的任何一种。",
};

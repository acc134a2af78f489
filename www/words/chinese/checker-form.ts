// The page's form for the checker, in Simplified Chinese. Model-written.

import type * as english from "../english/checker-form.js";

export const checkerForm: typeof english.checkerForm = {
  title: "检查你的解法",
  close: "关闭",
  about: "你会得到一个文件，它能找出让你的解法出错的最小的树。页面本身不运行任何代码。",
  write: "粘贴你的解法，或者直接在这里写",
  language: "语言",
  run: "在自己的电脑上或在线编译器里运行检查程序",
  download: () => "下载文件",
  copy: "复制文件内容",
  copied: "已复制",
  copyByHand: "请按 Ctrl+C",
  copyRefused: "无法复制，请下载",
  paste: "如果有用例未通过，把输出粘贴到这里，就能在图上看到它",
  allPassed: "所有用例都通过了，没有需要画出的错误。",
  noCase: "这里没有未通过的用例（从 Input 到 Expected 的那一段）。如果这是代码的报错，请修改后重新运行。",
};

// The page, in Simplified Chinese. The article and the header are in page.html. Model-written.

import type * as english from "../english/page.js";
import markup from "./page.html";

export const head: typeof english.head = {
  name: "中文",
  tag: "zh-CN",
  title: "二叉树着色游戏",
  needsScript: "请启用 JavaScript，以显示二叉树着色游戏的图解。",
};

export const clipboard: typeof english.clipboard = {
  copied: "已复制",
  copyByHand: "请按 Ctrl+C",
  copyRefused: "无法复制",
};

export const page: typeof english.page = {
  markup,
  tooLarge: "文本太长，浏览器的历史记录存不下，刷新后会丢失。请自行留一份副本。",
  cutLink: "这个链接在传送途中被截断了。请对方重发，或把完整的链接粘贴到地址栏。",
  wayBack: "回到我的树",
  fullPage: "打开完整页面",
  leaveLessons: "直接看完整题解",
  lesson: (number, total) => `第 ${number} 课，共 ${total} 课`,
  doBetter: "换一个 y，二号玩家还能下得更好。",
  tryAgain: "再试一次",
  overlays: { "every-y": "查看每个 y", "every-x": "查看每个 x" },
  nextLesson: "下一课",
  toProof: "阅读证明",
  quiz: "考考我",
  lessons: {
    regions: {
      title: "第一局",
      question: "你是二号玩家，会从哪里起步？",
      takeaway: "x 把树分成三个区域，其中父节点一侧最容易漏掉。",
    },
    down: {
      title: "换一棵树",
      question: "换一棵树。有必胜的 y 吗？",
      takeaway: "哪个区域最大，就选 x 在那个区域里的邻节点，与方向无关。",
    },
    oneRegion: {
      title: "下完一整局",
      question: "还剩四个节点，二号玩家能拿到几个？",
      takeaway: "这已是最好的结果：二号玩家越不过 x，只能得到一个区域。",
    },
    anyY: {
      title: "站在哪里",
      question: "起点差一步，要紧吗？想好了再选。",
      takeaway: "一号玩家会一路走进来，直到双方相遇，所以 y 紧挨着 x 才能守住整个区域。",
    },
    half: {
      title: "三个节点",
      question: "3 的一半向下取整是 1。有必胜的 y 吗？",
      takeaway: "必须严格大于 n / 2 才能赢，所以要写 >，不能写 >=。",
    },
    names: {
      title: "打乱节点值",
      question: "节点值被打乱了。有必胜的 y 吗？",
      takeaway: "胜负只看树的形状，从节点的值推不出它的位置。",
    },
    centre: {
      title: "对手选了根节点",
      question: "一号玩家选了根节点，这样稳吗？",
      takeaway: "一号玩家只有选重心才能赢，也就是让每个区域都不超过一半的节点。这里是节点 2。",
    },
    odd: {
      title: "四个节点",
      question: "这次 n 是偶数，二号玩家最好能下出什么结果？",
      takeaway: "最好的是 y = 2：恰好占一半，打成平局。题目保证 n 是奇数，就不会出现这种情况。",
    },
    counts: {
      title: "走向代码",
      question: "程序需要具体的数。这三个数你能给出来吗？",
      takeaway:
        "只需要数 x 的两棵子树，剩下的就是父节点一侧：n\u00a0−\u00a0左\u00a0−\u00a0右\u00a0−\u00a01。",
    },
    code: {
      title: "动手写代码",
      question: "动手写吧。你的程序能判断胜负吗？",
      takeaway: "一次遍历，O(n)：数出两棵子树，用减法得到第三个区域，再和一半比较。",
    },
  },
  clipboard,
};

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
  lesson: (number, total) => `第 ${number} 课（共 ${total} 课）：`,
  answerFirst: "点一下那个节点，或者按“怎么选都赢不了”。",
  playFirst: "选一个 y，把这一局下完。",
  overlays: { "every-y": "查看每个 y", "every-x": "查看每个 x" },
  nextLesson: "下一课",
  lessons: {
    regions: {
      title: "三个区域",
      question: "节点 3 下面只有两个叶节点。如果有必胜的 y，它是哪一个？",
      takeaway: "x 把树分成三个区域，其中父节点一侧最容易漏掉。",
    },
    down: {
      title: "往上看，也要往下看",
      question: "很多人习惯直接选 x 的父节点。这一次如果有必胜的 y，它是哪一个？",
      takeaway: "哪个区域最大，就选 x 在那个区域里的邻节点，与方向无关。",
    },
    oneRegion: {
      title: "只能占一个区域",
      question: "一共 5 个节点，三个区域加起来有 4 个。二号玩家能全部拿下吗？",
      takeaway: "二号玩家越不过 x，所以几个区域的大小不能相加。",
    },
    anyY: {
      title: "y 不能随便选",
      question: "父节点一侧足够大，但并非其中每个节点都行。哪个 y 能赢？",
      takeaway: "1、2、4、5 都能赢。中间的节点会被一号玩家抢走一部分，y 紧挨着 x 才能守住整个区域。",
    },
    half: {
      title: "必须超过一半",
      question: "3 / 2 向下取整是 1，二号玩家正好能拿到 1 个节点。如果有必胜的 y，它是哪一个？",
      takeaway: "必须严格大于 n / 2 才能赢，所以要写 >，不能写 >=。",
    },
    names: {
      title: "节点值只是编号",
      question: "这棵树既不是二叉搜索树，也不是堆。如果有必胜的 y，它是哪一个？",
      takeaway: "胜负只看树的形状，从节点的值推不出它的位置。",
    },
    centre: {
      title: "唯一的好开局",
      question: "一号玩家选了根节点。如果有必胜的 y，它是哪一个？",
      takeaway: "一号玩家只有选重心（这里是节点 2）才能赢，这时每个区域都不超过一半。",
    },
    odd: {
      title: "为什么 n 是奇数",
      question: "这棵树有 4 个节点，是偶数。二号玩家最好能下出什么结果？",
      takeaway: "最好的是 y = 2：恰好占一半，打成平局。n 是奇数时不会出现这种情况。",
    },
  },
  clipboard,
};

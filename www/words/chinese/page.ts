// The page, in Simplified Chinese. The article and the header are in page.html. Model-written.

import type * as english from "../english/page.js";
import markup from "./page.html";

export const head: typeof english.head = {
  tag: "zh-CN",
  title: "二叉树着色游戏",
  needsScript: "请启用 JavaScript，以显示二叉树着色游戏的图解。",
};

export const page: typeof english.page = {
  name: "中文",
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
  share: {
    title: "要放到哪里？",
    close: "关闭",
    destinations: { link: "链接", site: "网站", image: "文章或幻灯片", markdown: "README", file: "文件" },
    toggles: {
      iframe: "改用 iframe（适合禁用脚本的网站）",
      still: "附上静态图（供订阅器和慢速网络使用）",
      slide: "宽幅，铺满 16:9 的幻灯片",
      animate: "动画",
      pair: "浅色、深色各一张",
    },
    options: "选项",
    text: "要复制的文本",
    show: "显示",
    layers: { x: "x", regions: "区域", counts: "节点数", "best-y": "最优 y", panel: "说明面板" },
    highlight: "高亮",
    highlights: {
      "": "无",
      left: "左子树",
      right: "右子树",
      parent: "父节点一侧",
      x: "x",
      "best-y": "最优 y",
    },
    controls: "控件",
    controlSets: { "modes overlay": "模式切换", none: "无", all: "全部" },
    theme: "主题",
    themes: { auto: "自动", light: "浅色", dark: "深色" },
    language: "语言",
    fixed: "锁定树和 x",
    apart: "分开各区域",
    copy: "复制",
    copyImage: "复制图片",
    copied: "已复制",
    copyByHand: "请按 Ctrl+C",
    copyRefused: "无法复制",
    download: (kind) => `下载 ${kind}`.replace(/ (?![A-Z])/, ""),
    theScript: "脚本",
    pair: { light: "浅色 SVG", dark: "深色 SVG" },
    progress: "正在生成 GIF",
    cancel: "取消",
    preview: "导出图片的预览",
    link: {
      public: "打开链接，就能看到下面的内容。",
      local: "打开链接，就能看到下面的内容，但仅限这台电脑或它所在的局域网。要发给别人，请选“文件”。",
    },
    script: {
      public: "把这两行粘贴到任意网页中即可。脚本会从本站加载，你也可以下载后自行托管。",
      local: "把这两行粘贴到任意网页中，再下载脚本，放到网页所在的目录。",
    },
    iframe: {
      public: "embed.html 会从本站加载。请在“选项”里选择与你的网页一致的主题。",
      local: "请把 dist/embed.html 复制到网页所在的目录，并在“选项”里选择与网页一致的主题。",
    },
    markdown: {
      public: "粘贴这段 Markdown，并把图片放到同一目录。图片会链接到可交互的页面。",
      local: "粘贴这段 Markdown，并把图片放到同一目录。请把链接改成你发布本页的地址。",
      unlinked: "粘贴这段 Markdown，并把图片放到同一目录。",
    },
    file: "所有内容都在一个 HTML 文件里，不用联网，可以在本地打开，也可以作为附件发送。",
    tooLong: "这棵树太大，链接里放不下。请下载 HTML 文件。",
    image: "适合只能放图片的地方。复制后可以直接粘贴到编辑器里。",
    imageToDownload: "适合只能放图片的地方。下载后插入编辑器即可。",
    noPicture: "现在没有可分享的图片。请先把树改对。",
    animation: "GIF 在哪里都能播放。SVG 更清晰也更小，可以放进 README 或任何 <img> 中。",
    tooManyFrames: (frames, most) =>
      `这需要 ${frames} 帧，而 GIF 最多 ${most} 帧。请换一棵小一些的树，或改用 SVG。`,
  },
};

// The share dialog, in Simplified Chinese. Model-written.

import type * as english from "../english/share.js";
import { clipboard } from "./page.js";

export const share: typeof english.share = {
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
  clipboard,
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
};

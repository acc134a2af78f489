// The share dialog, in English.

import { clipboard } from "./page.js";

export const share = {
  title: "Where is it going?",
  close: "Close",
  destinations: { link: "Link", site: "Website", image: "Post or slide", markdown: "README", file: "File" },
  toggles: {
    iframe: "As an iframe, where scripts are not allowed",
    still: "Add a still picture, for feeds and slow connections",
    slide: "Wide, to fill a 16:9 slide",
    animate: "Animate",
    pair: "A light and dark pair",
  },
  options: "Options",
  text: "Text to copy",
  show: "Show",
  layers: { x: "x", regions: "Regions", counts: "Counts", "best-y": "Best y", panel: "Panel" },
  highlight: "Highlight",
  highlights: {
    "": "Nothing",
    left: "Left subtree",
    right: "Right subtree",
    parent: "Parent side",
    x: "x",
    "best-y": "Best y",
  },
  controls: "Controls",
  controlSets: { "modes overlay": "Modes", none: "None", all: "All" },
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  language: "Language",
  fixed: "Lock the tree and x",
  apart: "Regions apart",
  copy: "Copy",
  copyImage: "Copy image",
  clipboard,
  download: (kind: string): string => `Download ${kind}`,
  theScript: "the script",
  pair: { light: "light SVG", dark: "dark SVG" },
  progress: "Making the GIF",
  cancel: "Cancel",
  preview: "Preview of the exported picture",
  link: {
    public: "Opens this page as shown below.",
    local:
      "Opens this page as shown below, on this computer or its network only. To send it to someone, choose File.",
  },
  script: {
    public:
      "Paste these two lines into any page. They load the script from this site, or you can host it yourself.",
    local: "Paste these two lines into any page. Download the script, and put it next to that page.",
  },
  iframe: {
    public: "It loads embed.html from this site. Under Options, set Theme to match your page.",
    local: "Copy dist/embed.html next to your page. Under Options, set Theme to match it.",
  },
  markdown: {
    public: "Paste this Markdown, and put the picture next to your file. It links to the live page.",
    local:
      "Paste this Markdown, and put the picture next to your file. Point its link to where you publish this page.",
    unlinked: "Paste this Markdown, and put the picture next to your file.",
  },
  file: "One HTML file with everything in it. It opens from disk or as an attachment, with no network.",
  tooLong: "This tree is too long for a link. Download it as one HTML file instead.",
  image: "For wherever only images are allowed. Copy it, and paste it straight into your editor.",
  imageToDownload: "For wherever only images are allowed. Download it, and insert it in your editor.",
  noPicture: "There is no picture to share. Mend the tree first.",
  animation: "A GIF plays anywhere. The SVG is sharper and smaller, and plays in a README or any <img>.",
  tooManyFrames: (frames: number, most: number): string =>
    `This takes ${frames} frames, and a GIF may have ${most}. Use a smaller tree, or the SVG.`,
};

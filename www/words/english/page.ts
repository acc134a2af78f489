// The page, in English. The article and the header are in index.html, so that they read without a script.

/** What any document with a widget in it says. */
export const head = {
  tag: "en",
  title: "Binary Tree Coloring Game",
  needsScript: "This picture of the Binary Tree Coloring Game needs JavaScript.",
};

export const page = {
  /** The language's name for itself. */
  name: "English",
  /** Elements whose content replaces that of the elements with the same ids in index.html. */
  markup: "",
  tooLarge: "This is too much text for the browser's history, so a reload would lose it. Keep a copy.",
  cutLink:
    "This link was cut short on its way here. Ask for it again, or paste the whole of it into the address bar.",
  wayBack: "Back to my tree",
  fullPage: "Open the full page",
  lesson: (number: number, total: number): string => `Lesson ${number} of ${total}. `,
  answerFirst: "Click that node, or press “No y wins”.",
  playFirst: "Pick a y, and play the game to its end.",
  overlays: { "every-y": "Every y", "every-x": "Every x" },
  nextLesson: "Next lesson",
  lessons: {
    regions: {
      title: "Three regions",
      question: "Node 3 has only two small children. Which y wins for Blue, if any?",
      takeaway: "x leaves three regions, and the one on its parent's side is easy to forget.",
    },
    down: {
      title: "Look down as well as up",
      question: "It is tempting always to take x's parent. Which y wins here, if any?",
      takeaway: "The best y is x's neighbour in the largest region, whichever way that lies.",
    },
    oneRegion: {
      title: "Blue gets one region",
      question: "The three regions together hold 4 of the 5 nodes. Can Blue collect them?",
      takeaway: "Blue cannot pass through x, so the regions never add up.",
    },
    anyY: {
      title: "Not any y will do",
      question: "The parent side is big enough, but not every node in it will do. Which y wins?",
      takeaway:
        "1, 2, 4 and 5 win. Red walks in until the two meet, so only the y next to x keeps the whole region.",
    },
    half: {
      title: "More than half",
      question: "3 / 2 rounds down to 1, and Blue can have 1 node. Which y wins, if any?",
      takeaway: "Blue needs more than n / 2, so compare with > and not with >=.",
    },
    names: {
      title: "Values are only names",
      question: "This is not a search tree or a heap. Which y wins, if any?",
      takeaway: "Only the shape counts: a value says nothing about where its node is.",
    },
    centre: {
      title: "Red's one good opening",
      question: "Red has taken the root. Which y wins, if any?",
      takeaway: "Red wins only from the centroid, here node 2, which leaves no region over half.",
    },
    odd: {
      title: "Why n is odd",
      question: "This tree has 4 nodes, an even number. What is the best result that Blue can get?",
      takeaway: "The best is y = 2, which takes exactly half and draws. An odd n rules that out.",
    },
  },
  share: {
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
    copied: "Copied",
    copyByHand: "Press Ctrl+C",
    copyRefused: "Not allowed",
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
  },
};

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
  wayBack: "Back to my tree",
  fullPage: "Open the full page",
  lesson: (number: number, total: number): string => `Lesson ${number} of ${total}. `,
  answerFirst: "Give your answer below.",
  playFirst: "Pick a y, and play the game to its end.",
  overlays: { "every-y": "Every y", "every-x": "Every x" },
  nextLesson: "Next lesson",
  lessons: {
    regions: {
      title: "Three regions",
      question: "Node 3 has only two small children. Can Blue find more than half of the tree anywhere?",
      takeaway: "x leaves three regions, and the one on its parent's side is easy to forget.",
    },
    down: {
      title: "Look down as well as up",
      question: "It is tempting always to take x's parent. Is that the y to take here?",
      takeaway: "The best y is x's neighbour in the largest region, whichever way that lies.",
    },
    oneRegion: {
      title: "Blue gets one region",
      question: "The three regions together hold 4 of the 5 nodes. Can Blue collect them?",
      takeaway: "Blue cannot pass through x, so the regions never add up.",
    },
    anyY: {
      title: "Not any y will do",
      question: "The parent side is big enough to win. How far from x can y be, and still win?",
      takeaway:
        "Three steps here: Red walks in until the two meet, and only the y next to x keeps the whole region.",
    },
    half: {
      title: "More than half",
      question: "3 / 2 rounds down to 1, and Blue can have 1 node. Is that enough?",
      takeaway: "Blue needs more than n / 2, so compare with > and not with >=.",
    },
    names: {
      title: "Values are only names",
      question: "This is not a search tree or a heap. Do you need the values to find a y that wins?",
      takeaway: "Only the shape counts: a value says nothing about where its node is.",
    },
    centre: {
      title: "Red's one good opening",
      question: "Red has taken the root. Is that a safe place to start?",
      takeaway: "Red wins only from the centroid, here node 2, which leaves no region over half.",
    },
    odd: {
      title: "Why n is odd",
      question: "With 4 nodes, Blue can take a region of 2. Does anybody win?",
      takeaway: "Exactly half is a draw, and an odd n rules that out.",
    },
  },
  share: {
    title: "Share and export",
    close: "Close",
    format: "Format",
    formats: { link: "Link", script: "Script", iframe: "Iframe", file: "HTML file", image: "Image" },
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
    animate: "Animate",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "Selected: press Ctrl+C",
    download: (kind: string): string => `Download ${kind}`,
    preview: "Preview of the exported picture",
    link: "Opens this page as shown below.",
    localLink:
      "Opens this page as shown below, on this computer only. To send it to someone, use the HTML file.",
    script: "Paste these two lines into any page. They load the script from this site.",
    localScript:
      "Paste these two lines into any page, and copy dist/tree-coloring-game.js next to that page.",
    iframe:
      "For sites that allow frames but no scripts. It loads embed.html from this site. Set Theme to match your page.",
    localIframe:
      "For sites that allow frames but no scripts. Copy dist/embed.html next to your page, and set Theme to match it.",
    file: "One file with everything in it. It opens from disk or as an attachment, with no network.",
    tooLong: "This tree is too long for a link. Download it as one HTML file instead.",
    image: "For slides, and for sites that allow no scripts. In Play and Steps it can be animated.",
    animation: "One SVG that plays by itself, with no script: in a README, or any <img>.",
    nothingShown: "There is no picture to export. Mend the tree first.",
  },
};

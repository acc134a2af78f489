// The words that the page's scripts say. The article is in index.html and the lessons in lessons.json.

export const WORDS = {
  title: "Binary Tree Coloring Game",
  lesson: (number: number, total: number): string => `Lesson ${number} of ${total}.`,
  nextLesson: "Next lesson",
  needsScript: "This picture of the Binary Tree Coloring Game needs JavaScript.",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: press Ctrl+C",
  download: (kind: string): string => `Download ${kind}`,
  preview: "Preview of the exported picture",
  link: "Opens this page exactly as it is now.",
  localLink:
    "Opens this page exactly as it is now, on this computer only. To send it to someone, use the HTML file.",
  script: "Paste these two lines into any page. They load the script from this site.",
  localScript: "Paste these two lines into any page, and copy dist/tree-coloring-game.js next to that page.",
  iframe:
    "For sites that allow frames but no scripts. It loads embed.html from this site. Set Theme to match your page.",
  localIframe:
    "For sites that allow frames but no scripts. Copy dist/embed.html next to your page, and set Theme to match it.",
  file: "One file with everything in it. It opens from disk or as an attachment, with no network.",
  tooLong: "This tree is too long for a link. Download it as one HTML file instead.",
  image: "What is shown now, with its legend, for slides and for sites that allow no scripts.",
  nothingShown: "There is no picture to export. Mend the tree first.",
};

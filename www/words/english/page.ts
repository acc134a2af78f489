// The page, in English. The article and the header are in index.html, so that they read without a script.

/** What any document with a widget in it says. */
export const head = {
  /** The language's name for itself. */
  name: "English",
  tag: "en",
  title: "Binary Tree Coloring Game",
  needsScript: "This picture of the Binary Tree Coloring Game needs JavaScript.",
};

export const clipboard = {
  copied: "Copied",
  copyByHand: "Press Ctrl+C",
  copyRefused: "Not allowed",
};

export const page = {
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
  clipboard,
};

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
  leaveLessons: "Skip to the full solution",
  lesson: (number: number, total: number): string => `Lesson ${number} of ${total}`,
  doBetter: "Blue can do better with another y.",
  tryAgain: "Try again",
  overlays: { "every-y": "Every y", "every-x": "Every x" },
  nextLesson: "Next lesson",
  toProof: "Read the proof",
  quiz: "Quiz me",
  /** Neither a title nor a question may tell an answer. The menu shows every title from the first lesson on. */
  lessons: {
    regions: {
      title: "A first game",
      question: "You are Blue. Where would you start?",
      takeaway: "x leaves three regions, and the one on its parent's side is easy to forget.",
    },
    down: {
      title: "Another tree",
      question: "Here is another tree. Which y wins, if any?",
      takeaway: "The best y is x's neighbour in the largest region, whichever way that lies.",
    },
    oneRegion: {
      title: "Play it out",
      question: "Four nodes are free. How many can Blue take?",
      takeaway: "That is Blue's best: it cannot pass x, so it gets just one region.",
    },
    anyY: {
      title: "Where to stand",
      question: "Does it matter just where Blue starts? Pick with care.",
      takeaway: "Red walks in until the two meet, so only the y next to x keeps the whole region.",
    },
    half: {
      title: "Three nodes",
      question: "Half of 3 rounds down to 1. Which y wins, if any?",
      takeaway: "Blue needs more than half of the n nodes, so compare with > and not with >=.",
    },
    names: {
      title: "Shuffled values",
      question: "The values are in no order. Which y wins, if any?",
      takeaway: "Only the shape counts: a value says nothing about where its node is.",
    },
    centre: {
      title: "Red takes the root",
      question: "Red has taken the root. Is that a safe place?",
      takeaway:
        "Red wins only from the centroid, the node that leaves no region over half. Here it is node 2.",
    },
    odd: {
      title: "Four nodes",
      question: "This time n is even. What is Blue's best result?",
      takeaway: "The best is y = 2, which takes exactly half and draws. LeetCode's odd n rules that out.",
    },
    counts: {
      title: "Towards the code",
      question: "A program needs numbers. Can you give all three?",
      takeaway: "Only x's two subtrees need counting. The parent side is the rest: n − left − right − 1.",
    },
    code: {
      title: "Now write it",
      question: "Now write it. Can your program tell who wins?",
      takeaway: "One pass, O(n): count two subtrees, subtract for the third region, and compare with half.",
    },
  },
  clipboard,
};

// The page's form for the checker, in English.

export const checkerForm = {
  title: "Check your solution",
  close: "Close",
  about:
    "You get one file that finds the smallest tree on which your solution is wrong. The page itself runs no code.",
  write: "Paste your solution, or write it here",
  language: "Language",
  run: "Run the checker, on your computer or in an online playground",
  download: (file: string): string => `Download ${file}`,
  copy: "Copy the file",
  copied: "Copied",
  copyByHand: "Press Ctrl+C",
  copyRefused: "Not allowed here: download it",
  paste: "If a case fails, paste the output here to see it in the picture",
  allPassed: "Every case passed, so there is no failure to draw. Well done.",
  noCase:
    "This has no failing case, which runs from Input to Expected. If it is an error in your code, mend that and run again.",
};

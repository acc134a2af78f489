// A copy button that says how it went.

export interface CopyWords {
  copied: string;
  copyByHand: string;
  copyRefused: string;
}

/** If the browser refuses, `select` readies the text for the reader's own Ctrl+C. */
export async function copy(
  button: HTMLElement,
  content: string | Promise<Blob>,
  words: CopyWords,
  select?: () => void,
): Promise<void> {
  try {
    if (typeof content === "string") await navigator.clipboard.writeText(content);
    // Safari wants the item during the click, so it gets the picture as a promise.
    else await navigator.clipboard.write([new ClipboardItem({ "image/png": content })]);
    button.dataset.said = words.copied;
  } catch {
    select?.();
    button.dataset.said = select ? words.copyByHand : words.copyRefused;
  }
  setTimeout(() => delete button.dataset.said, 2500);
}

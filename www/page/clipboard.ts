// A copy button that says how it went.

import { words } from "./language.js";

/** If the browser refuses, `select` readies the text for the reader's own Ctrl+C. */
export async function copy(
  button: HTMLElement,
  content: string | Promise<Blob>,
  select?: () => void,
): Promise<void> {
  const { share } = words();
  try {
    if (typeof content === "string") await navigator.clipboard.writeText(content);
    // Safari wants the item during the click, so it gets the picture as a promise.
    else await navigator.clipboard.write([new ClipboardItem({ "image/png": content })]);
    button.dataset.said = share.copied;
  } catch {
    select?.();
    button.dataset.said = select ? share.copyByHand : share.copyRefused;
  }
  setTimeout(() => delete button.dataset.said, 2500);
}

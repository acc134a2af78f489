// A copy button that says how it went.

import { words } from "./language.js";

/** If the browser refuses, `select` readies the text for the reader's own Ctrl+C. */
export async function copy(
  button: HTMLElement,
  write: () => Promise<void>,
  select?: () => void,
): Promise<void> {
  const { share } = words();
  try {
    await write();
    button.dataset.said = share.copied;
  } catch {
    select?.();
    button.dataset.said = select ? share.copyByHand : share.copyRefused;
  }
  setTimeout(() => delete button.dataset.said, 2500);
}

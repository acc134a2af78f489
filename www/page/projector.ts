// Lessons in front of a room: full screen, and a presenter's clicker.

import { find, focusOnTop } from "./dom.js";
import { writeLink } from "./link.js";
import { findWidget, press } from "./widget.js";

/** A lesson is enlarged as if the screen had this many pixels. */
const SLIDE = { width: 1100, height: 620 };

const root = document.documentElement;
const widget = findWidget("#main");
const isProjected = (): boolean => document.fullscreenElement === root;

export function setUpProjector(): void {
  const button = find("button", "#project");
  button.disabled = false;
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", async () => {
    // A browser may refuse, and the lesson then stays as it is.
    await (isProjected() ? document.exitFullscreen() : root.requestFullscreen()).catch(() => {});
    focusOnTop();
  });
  const fit = (): void => {
    const scale = Math.max(1, Math.min(innerWidth / SLIDE.width, innerHeight / SLIDE.height));
    root.style.setProperty("--slide-scale", `${scale}`);
    button.setAttribute("aria-pressed", `${isProjected()}`);
  };
  document.addEventListener("fullscreenchange", fit);
  addEventListener("resize", () => isProjected() && fit());
  document.addEventListener("keydown", onKey);
}

function onKey(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
  if ((key !== "PageDown" && key !== "PageUp") || ctrlKey || metaKey || altKey || shiftKey) return;
  if (!root.dataset.lesson || (event.target as Element).closest("textarea, select, dialog")) return;
  // A reader who only means to scroll must not be shown the answer.
  if (!isProjected() && root.scrollHeight > root.clientHeight) return;
  const isWriting = !find("div", "#writing").hidden;
  // After the last hint the key scrolls through the listing.
  if (key === "PageDown" && isWriting && !nextHint()) return;
  event.preventDefault();
  if (repeat) return;
  if (key === "PageUp") goBack();
  else if (isWriting) openNextHint();
  else if (isSolved()) find("a", "#next-lesson").click();
  else reveal();
}

const nextHint = (): HTMLDetailsElement | null => document.querySelector("#hints details:not([open])");
const isSolved = (): boolean => find("div", "#lesson-end").hasAttribute("data-solved");

function goBack(): void {
  const number = Number(root.dataset.lesson);
  if (number > 1) location.hash = writeLink({ lesson: `${number - 1}` });
}

function openNextHint(): void {
  const hint = nextHint();
  if (!hint) return;
  hint.open = true;
  hint.scrollIntoView({ block: "nearest" });
}

/** A command that is not allowed does nothing, so this serves a question, the counts and a game alike. */
function reveal(): void {
  widget.act("skipReplay");
  // The room's own game may have begun with a poor y.
  press(widget, "restart");
  press(widget, "show-answer");
}

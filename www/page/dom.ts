// The DOM chores that the page repeats.

type Elements = HTMLElementTagNameMap;

/** The first match, which the page's own HTML guarantees. */
export function find<Tag extends keyof Elements>(tag: Tag, qualifier = ""): Elements[Tag] {
  const element = document.querySelector<Elements[Tag]>(tag + qualifier);
  if (!element) throw new Error(`The page has no ${tag}${qualifier}`);
  return element;
}

export function create<Tag extends keyof Elements>(
  tag: Tag,
  properties: Partial<Elements[Tag]> = {},
  ...children: (Node | string)[]
): Elements[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A live region speaks on every write. */
export function say(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Children that would look the same are left alone, so that they keep the focus. */
export function showChildren(parent: Element, children: Element[]): void {
  const markup = children.map((child) => child.outerHTML).join("");
  if (markup !== parent.innerHTML) parent.replaceChildren(...children);
}

/** Puts the keyboard and a screen reader just above the main widget. */
export function focusOnTop(): void {
  const top = document.documentElement.dataset.lesson ? find("h2", "#question") : find("p", "#lede");
  top.focus({ preventScroll: true });
}

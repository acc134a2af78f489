// What an element has been given, beyond its own attributes.

import type { OtherAttribute } from "../core/generated/types.js";
import { ATTRIBUTES } from "../core/settings.js";

/** Enough to tell a tree by. */
const LONGEST_VALUE = 40;

/** Those that are neither ours nor HTML's, for the core to check for slips. */
export function otherAttributes(element: Element): OtherAttribute[] {
  const isKnown = (name: string): boolean => name in element || ATTRIBUTES.some((ours) => ours === name);
  const others = Array.from(element.attributes).filter(({ name }) => !isKnown(name));
  return others.map(({ name, value }) => ({ name, value: value.slice(0, LONGEST_VALUE) }));
}

/** React marks each element that it renders. */
export function isFromReact(element: Element): boolean {
  return Object.keys(element).some((key) => key.startsWith("__reactFiber$"));
}

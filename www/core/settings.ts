// Values as the texts that attributes and links hold. What a text means is for the core to say.

import type { Attributes, Setting, Name as SettingName } from "./generated/types.js";
import { DEFAULTS } from "./generated/vocabulary.js";

export { DEFAULTS, HUES, SETTINGS } from "./generated/vocabulary.js";

/** The settings, and the text that they are about. */
export type Name = SettingName | "tree";

/** Without a text it has its default. */
export interface Attribute {
  name: Name;
  text: string | null;
}

/** What is absent has its default. */
export type Texts = { [name in Name]?: string };
export type Values = { [name in Name]?: unknown };

export const NAMES = Object.keys(DEFAULTS) as Name[];
/** Those that are an element's own. `lang` is HTML's, and inherited. */
export const ATTRIBUTES = NAMES.filter((name) => name !== "lang");

export const isFlag = (name: Name): boolean => typeof DEFAULTS[name] === "boolean";

/** Null for a value that needs no text. */
export function toText(name: Name, value: unknown): string | null {
  if (isFlag(name) && typeof value === "boolean") return value ? "" : null;
  if (value === null || value === undefined) return null;
  if (!Array.isArray(value)) return String(value);
  return name === "tree" ? JSON.stringify(value) : value.join() || null;
}

function given(values: Values): Attribute[] {
  const attributes = NAMES.map((name) => ({ name, text: toText(name, values[name]) }));
  return attributes.filter(({ text }) => text !== null);
}

export const isSetting = (attribute: Attribute): attribute is Setting => attribute.name !== "tree";

export function toSettings(values: Values): Setting[] {
  return given({ ...values, tree: null }).filter(isSetting);
}

export function toAttributes(values: Values): Attributes {
  return { tree: toText("tree", values.tree), settings: toSettings(values) };
}

export function toTexts(values: Values): Texts {
  return Object.fromEntries(given(values).map(({ name, text }) => [name, text]));
}

/** A decimal number, which is all that the core takes for one. NaN for any other text. */
export const toNumber = (text: string): number =>
  /^\s*[+-]?\d+(\.\d+)?\s*$/.test(text) ? Number(text) : Number.NaN;

/** What a property gives before the core has started, when nothing has checked its text. */
export function uncheckedValue(name: Name, text: string | null): unknown {
  if (text === null) return structuredClone(DEFAULTS[name]);
  if (name === "tree") return text;
  if (isFlag(name)) return text.toLowerCase() !== "false";
  if (name === "moves") return text.match(/-?\d+/g)?.map(Number) ?? [];
  const number = ["x", "y", "step"].includes(name) ? toNumber(text) : Number.NaN;
  return Number.isNaN(number) ? text.trim().toLowerCase() || DEFAULTS[name] : number;
}

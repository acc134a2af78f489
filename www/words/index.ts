// Every sentence of the front end, by language. Sentences about the game come from the core.
//
// English sets the shape, so a sentence that another language lacks is a type error. Each part has a function
// of its own, so that a bundle holds only the words it says.

import type { Lang } from "../core/generated/types.js";
import * as zhChecker from "./chinese/checker.js";
import * as zhCheckerForm from "./chinese/checker-form.js";
import * as zhCommand from "./chinese/command-line.js";
import * as zhPage from "./chinese/page.js";
import * as zhShare from "./chinese/share.js";
import * as zh from "./chinese/widget.js";
import * as enChecker from "./english/checker.js";
import * as enCheckerForm from "./english/checker-form.js";
import * as enCommand from "./english/command-line.js";
import * as enPage from "./english/page.js";
import * as enShare from "./english/share.js";
import * as en from "./english/widget.js";

export type WidgetWords = typeof en.widget;
export type PageWords = typeof enPage.page;
export type ShareWords = typeof enShare.share;
export type CommandWords = typeof enCommand.commandLine;

/** The language that serves a tag such as `zh-CN`. */
export function langOf(tag: string | null | undefined): Lang {
  return /^zh(-|$)/i.test(tag ?? "") ? "zh" : "en";
}

export const wordsOfWidget = (lang: Lang): WidgetWords => ({ en: en.widget, zh: zh.widget })[lang];
export const wordsOfStart = (lang: Lang): typeof en.start => ({ en: en.start, zh: zh.start })[lang];
export const wordsOfCommand = (lang: Lang): CommandWords =>
  ({ en: enCommand.commandLine, zh: zhCommand.commandLine })[lang];
export const wordsOfPage = (lang: Lang): PageWords => ({ en: enPage.page, zh: zhPage.page })[lang];
export const wordsOfShare = (lang: Lang): ShareWords => ({ en: enShare.share, zh: zhShare.share })[lang];
export const wordsOfHead = (lang: Lang): typeof enPage.head => ({ en: enPage.head, zh: zhPage.head })[lang];
export const wordsOfChecker = (lang: Lang): typeof enChecker.checker =>
  ({ en: enChecker.checker, zh: zhChecker.checker })[lang];
export const wordsOfCheckerForm = (lang: Lang): typeof enCheckerForm.checkerForm =>
  ({ en: enCheckerForm.checkerForm, zh: zhCheckerForm.checkerForm })[lang];

// Runs before anything is painted, so that a link or a reload never shows the wrong theme, language or verdict.

import { DEFAULTS } from "../core/settings.js";
import { langOf } from "../words/index.js";
import type { Entry } from "./address.js";
import { markEarlyClicks } from "./early-click.js";
import { OPENING, readLink } from "./link.js";
import { resolveTheme } from "./theme.js";

const entry: Entry | undefined = history.state?.entry;
const { lang, theme, tree = DEFAULTS.tree, x, ...others } = readLink(location.hash) ?? OPENING;
const isOpening = tree === DEFAULTS.tree && x === OPENING.x && !Object.keys(others).length;
// Without a link, only the history entry says what the reader was doing.
const isUnknown = Boolean(history.state) && !readLink(location.hash);

const root = document.documentElement;
root.className = resolveTheme(entry?.theme ?? theme?.toLowerCase());
// The style sheet hides the page until it is in this language.
root.dataset.lang = langOf(lang ?? entry?.lang ?? navigator.language);
root.dataset.link = location.hash;
root.toggleAttribute("data-linked", !isOpening || isUnknown);
// The style sheet hides the article, which has the answers.
if (others.lesson) root.dataset.lesson = others.lesson;

markEarlyClicks();

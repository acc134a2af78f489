// The dialog's words, apart from the page's, so that each script holds only its own.

import { type ShareWords, wordsOfShare } from "../../words/index.js";
import { pageLang } from "../language.js";

export const shareWords = (): ShareWords => wordsOfShare(pageLang());

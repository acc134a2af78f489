// The page's language, as this later script sees it: through the document alone.

import type { Lang } from "../../api/types.js";
import { langOf, wordsOfCheckerForm } from "../../words/index.js";

export const lang = (): Lang => langOf(document.documentElement.lang);
export const words = (): ReturnType<typeof wordsOfCheckerForm> => wordsOfCheckerForm(lang());

// The page's own hold on an element: the members that only it uses.

import type { State } from "../api/types.js";
import type { Action, Command, DetourKind } from "../core/generated/types.js";
import type { TreeColoringGameElement } from "../element/types.js";
import { find } from "./dom.js";

export interface MainWidget extends TreeColoringGameElement {
  act(action: Action): void;
  readonly detour: DetourKind | null;
  readonly isSolved: boolean;
  /** Its figure as SVG, presented as `state` says: a still, or each frame and then the animation. */
  files(state: State, animate: boolean, isSlide: boolean): string[];
}

export const findWidget = (selector: string): MainWidget =>
  find("tree-coloring-game", selector) as MainWidget;

/** Gives a command, as one click on its button would. */
export function press(widget: MainWidget, command: Command): void {
  widget.act({ press: { command, isRepeat: false } });
}

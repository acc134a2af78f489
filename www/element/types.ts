// The element's public type.

import type { FullState, Solution, State } from "../api/types.js";
import type { Answer } from "../core/generated/types.js";

export type { Answer, FullState, Solution, State };

export interface TreeColoringGameEventMap extends HTMLElementEventMap {
  /** After each action by the reader. It bubbles and is composed. */
  statechange: CustomEvent<FullState>;
  /** The reader has answered a `predict` question. It bubbles and is composed. */
  answer: CustomEvent<Answer>;
}

/** Every attribute is also a property, and the reader's actions update both. */
export interface TreeColoringGameElement
  extends HTMLElement,
    Required<Omit<FullState, "tree" | "moves" | "lang">> {
  get tree(): string;
  set tree(tree: State["tree"]);
  get moves(): number[];
  set moves(moves: State["moves"]);
  /** The whole state as it should be stored, with the tree in canonical level order. */
  readonly state: FullState;
  /** All of the reader's work, with the text box, undo and a quiz's way back. Opaque, and fit for `history.state`. */
  session: object | null;
  readonly solution: Solution | null;
  /** Resolves once the picture, or an error message, matches the state. */
  readonly updateComplete: Promise<boolean>;
  /** What is shown, as a picture that stands alone, in this element's colours and font; null while there is none. */
  toSvg(theme?: "light" | "dark"): string | null;
  addEventListener<Type extends keyof TreeColoringGameEventMap>(
    type: Type,
    listener: (this: TreeColoringGameElement, event: TreeColoringGameEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

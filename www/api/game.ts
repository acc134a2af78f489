// The public `Game`.

import { asNode } from "../core/input.js";
import type { CoreGame } from "../core/wasm.js";
import { DISPOSE, type Handle } from "./handle.js";
import type { Game } from "./types.js";

export function publicGame(game: Handle<CoreGame>): Game {
  return {
    get turn() {
      return game.use((core) => core.status()).turn;
    },
    get moves() {
      return Array.from(game.use((core) => core.moves()));
    },
    owner: (node) => game.use((core) => core.owner(asNode(node))) ?? null,
    legalMoves: () => Array.from(game.use((core) => core.legal())),
    bestMoves: () => Array.from(game.use((core) => core.best())),
    move: (node) => game.use((core) => core.play(asNode(node))),
    undo: () => game.use((core) => core.undo()),
    score: () => game.use((core) => core.status()).score,
    forecast: () => game.use((core) => core.status()).forecast,
    free: () => game.free(),
    [DISPOSE]: () => game.free(),
  };
}

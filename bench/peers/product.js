// The built product, through its public element: it validates, counts, lays out and draws by itself.

import { H, W } from "../lib/model.js";

let element, memory;

export async function init() {
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      memory = Object.values(instance.exports).find((it) => it instanceof WebAssembly.Memory);
      return instance;
    },
  });
  const script = Object.assign(document.createElement("script"), { src: "/tree-coloring-game.js" });
  await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  // Starts the wasm, since the peers' start-up is not timed here either.
  await TreeColoringGame.parseTree("[1]");
}

export function showText(stage, text, x) {
  element = Object.assign(document.createElement("tree-coloring-game"), { controls: "none", tree: text });
  Object.assign(element.style, { width: `${W}px`, height: `${H}px` });
  stage.append(element);
  return pick(x);
}

export async function pick(x) {
  element.x = x;
  await element.updateComplete;
  const { left, right, parent } = element.solution;
  return [left, right, parent];
}

export const megabytes = () => memory.buffer.byteLength / 1e6;

/** The memory after each load. A trailing space makes the same tree a new text. */
export async function reloadMany(text, times) {
  const sizes = [];
  for (let load = 1; load <= times; load++) {
    element.tree = text + " ".repeat(load % 2);
    await element.updateComplete;
    sizes.push(megabytes());
  }
  return sizes;
}

/** The mean script time of a frame, zooming in on x all the way and dragging at every step. */
export async function steer() {
  const svg = element.shadowRoot.querySelector("[role=tree]");
  const zoomIn = element.shadowRoot.querySelector('[aria-label="Zoom in"]');
  // A made-up pointer cannot be captured.
  svg.setPointerCapture = () => {};
  const times = [];
  const frame = async (event) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    svg.dispatchEvent(event);
    await element.updateComplete;
    times.push(performance.now() - start);
  };
  while (zoomIn.ariaDisabled === "false") {
    const { x, y, width, height } = svg.querySelector("[data-region=x]").getBoundingClientRect();
    const [clientX, clientY] = [x + width / 2, y + height / 2];
    await frame(new WheelEvent("wheel", { clientX, clientY, ctrlKey: true, deltaY: -20 }));
    const pointer = (type, by) =>
      new PointerEvent(type, { clientX: clientX + by, clientY, buttons: 1, isPrimary: true });
    svg.dispatchEvent(pointer("pointerdown", 0));
    for (const by of [12, 0]) await frame(pointer("pointermove", by));
  }
  return times.reduce((sum, time) => sum + time) / times.length;
}

/** Millions of games a second, slices and all. */
export async function search() {
  const tree = await TreeColoringGame.parseTree(Array.from({ length: 15 }, (_, index) => index + 1));
  const start = performance.now();
  const { games } = await tree.bruteForce(3);
  return games / (performance.now() - start) / 1000;
}

/** The memory with this many games open and forecast, none of them freed. */
export async function holdGames(text, count) {
  const tree = await TreeColoringGame.parseTree(text);
  const games = Array.from({ length: count }, (_, index) => tree.play(1, tree.size - 66 * index));
  for (const game of games) game.forecast();
  return megabytes();
}

/** A whole game with best moves, and the same game from its list of moves, in milliseconds. */
export async function playAndReplay(text) {
  const tree = await TreeColoringGame.parseTree(text);
  const round = () => {
    const [game, again] = [tree.play(1, tree.size), tree.play(1, tree.size)];
    const start = performance.now();
    while (game.turn) game.move(game.bestMoves()[0]);
    const middle = performance.now();
    for (const move of game.moves) again.move(move);
    return { play: middle - start, replay: performance.now() - middle };
  };
  // The smaller games would otherwise be timed before the browser has optimised anything.
  for (let played = 0; played < 100_000; played += tree.size) round();
  return round();
}

/** A column of figures in every mode, most of them off screen. */
export async function addFigures(count) {
  const modes = ["regions", "play", "steps", "brute-force"];
  const figures = Array.from({ length: count }, (_, index) =>
    Object.assign(document.createElement("tree-coloring-game"), { x: 3, mode: modes[index % modes.length] }),
  );
  document.getElementById("stage").append(...figures);
  await Promise.all(figures.map((figure) => figure.updateComplete));
}

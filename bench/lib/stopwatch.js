// Runs in the page, and times a renderer up to the moment its frame is on screen.
//
// A peer exports `show(stage, tree, regions)`, which returns a function that recolours, and perhaps `init`.
// The product reads the text and counts by itself, so it exports `showText` and `pick` instead.

import { parse, regions } from "./model.js";
import { presented } from "./presented.js";

function withModel(peer) {
  let tree, recolour, now;
  return {
    async showText(stage, text, x) {
      tree = parse(text);
      now = regions(tree, x);
      recolour = await peer.show(stage, tree, now.region);
      return now.sizes;
    },
    async pick(x) {
      const before = now;
      now = regions(tree, x);
      await recolour(before.region, now.region);
      return now.sizes;
    },
  };
}

async function timed(work) {
  const start = performance.now();
  const sizes = await work();
  const end = await presented();
  return { ms: end - start, end, sizes };
}

export async function install(peer) {
  const [text] = await Promise.all([fetch("/input").then((response) => response.text()), peer.init?.()]);
  const { showText, pick } = peer.showText ? peer : withModel(peer);
  return {
    ...peer,
    show: (x) => timed(() => showText(document.getElementById("stage"), text, x)),
    clear: () => void document.getElementById("stage").replaceChildren(),
    pick: (x) => timed(() => pick(x)),
    holdGames: (count) => peer.holdGames(text, count),
    playAndReplay: () => peer.playAndReplay(text),
    reloadMany: (times) => peer.reloadMany(text, times),
  };
}

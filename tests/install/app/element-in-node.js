const known = new Set(Reflect.ownKeys(globalThis));
await import("tree-coloring-game/element");
const newGlobals = Reflect.ownKeys(globalThis).filter((name) => !known.has(name));
console.log(JSON.stringify({ newGlobals: newGlobals.map(String) }));

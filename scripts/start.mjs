// `npm start`: builds, then serves the page as the installed command would.

await import("./build.mjs");
await import(new URL("../dist/cli.js", import.meta.url).href);

export {};

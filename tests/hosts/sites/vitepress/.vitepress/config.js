export default {
  base: "/tutorial/",
  head: [["script", { src: "/tutorial/tree-coloring-game.js", defer: "" }]],
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("tree-coloring-") } } },
};

import { parseTree } from "tree-coloring-game";

const tree = await parseTree("[1,2,3,4,5,6,7,8,9,10,11]");
const { blue } = await tree.bruteForce(3);
const errorCode = await parseTree([1, 2, 2]).catch((error) => error.code);
console.log(JSON.stringify({ solution: tree.solve(3), bruteForceBlue: blue, errorCode }));

// `npm run build`: writes dist/.

import { setUp } from "./setup.mjs";
import { ROOT } from "./shell.mjs";

process.chdir(ROOT);
setUp();
// Loaded only now, because they need the packages that setUp installs.
const { buildCore } = await import("./build/core.mjs");
const { buildListings } = await import("./build/listings.mjs");
const { buildChecker } = await import("./build/checker.mjs");
const { buildDist } = await import("./build/dist.mjs");
await buildCore();
buildListings();
buildChecker();
await buildDist();

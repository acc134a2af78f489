import { after, before, describe } from "node:test";
import { checkCommandLine } from "./command-checks.mjs";
import { checkLibrary } from "./library-checks.mjs";
import { GIT_URL, Workspace } from "./workspace.mjs";

describe("the package installed from a git URL", () => {
  const workspace = new Workspace();
  const app = workspace.copyProject("app");
  after(() => workspace.remove());

  before(() => {
    app.run("npm", ["install", "--no-audit", "--no-fund", "--allow-git=root", `git+${GIT_URL}`]);
  });

  checkLibrary(app);
  checkCommandLine(app);
});

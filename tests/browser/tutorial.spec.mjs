import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DIST, expect, test, Widget } from "./fixtures.mjs";

test("the manual's tutorial page works from disk, from the bare tree to the quiz", async ({ page }, info) => {
  const manual = readFileSync(new URL("../../docs/tutorial.md", import.meta.url), "utf8");
  writeFileSync(info.outputPath("tutorial.html"), manual.match(/```html\n(.*?)```/s)[1]);
  copyFileSync(new URL("tree-coloring-game.js", DIST), info.outputPath("tree-coloring-game.js"));
  await page.goto(pathToFileURL(info.outputPath("tutorial.html")).href);
  const [tree, regions, verdict, quiz] = ["tree", "regions", "verdict", "quiz"].map(
    (id) => new Widget(page.locator(`body > main > #${id}`)),
  );
  const cue = (words) => page.locator("tree-coloring-cue", { hasText: words });

  await expect(tree.nodes).toHaveCount(9);
  await expect(tree.picture).not.toContainText("x = 2");
  await cue("takes node 2").click();
  await expect(tree.picture).toContainText("x = 2");

  await cue("parent side").hover();
  await expect(regions.element.locator("[data-highlighted]")).toHaveCount(2);
  await cue("Count them").click();
  await expect(regions.picture).toContainText("parent side: 2");
  await regions.click(4);
  expect((await regions.state()).x).toBe(2);

  await expect(verdict.verdict).toContainText("Red wins");
  await cue("x is the root").click();
  await expect(verdict.verdict).toContainText("Blue wins");

  await quiz.press("No y wins");
  await expect(page.locator("#mark")).toHaveText("No point yet.");
  await quiz.press("Try again");
  await quiz.click(1);
  await expect(page.locator("#mark")).toHaveText("One point.");
  await expect(page.locator("[part=error]")).toHaveCount(0);
});

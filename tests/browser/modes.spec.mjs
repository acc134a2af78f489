// Each control reaches the core, and what comes back is shown. The rules are tested in src/widget/tests.

import { treeText } from "../trees.mjs";
import { expect, test } from "./fixtures.mjs";

test("the page opens from disk on example 1, and a pasted case and a click give regions and a verdict", async ({
  open,
  page,
}) => {
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  const widget = await open();
  await expect(widget.verdict).toHaveText(/^Blue wins, 8 to 3, by taking y\s=\s1\..*true$/);
  await widget.paste("[1,2,3,4,5,6,7,8,9]\n9\n3");
  await widget.click(2);
  await expect(widget.verdict).toHaveText(/^Red wins, 5 to 4.*false$/);
  const regions = ["x", "left", "right", "parent"].map((name) => widget.valuesWith("data-region", name));
  expect(await Promise.all(regions)).toEqual([[2], [4, 8, 9], [5], [1, 3, 6, 7]]);
  await expect(widget.element.locator(".bars")).toContainText("3 + 1 + 4 + 1 (x itself) = 9");
  await expect(widget.picture).toContainText("best y");
  expect(requests).toEqual([]);
});

test("regions: hovering previews x, and the overlays put a value on every node", async ({ embed, page }) => {
  const widget = await embed('x="3"');
  await widget.node(8).hover();
  await expect(widget.verdict).toContainText("Blue wins, 10 to 1");
  await expect(widget.element.locator(".bar").first()).toHaveText(/left subtree\s+0/);
  await page.mouse.move(0, 0);
  await expect(widget.verdict).toContainText("Blue wins, 8 to 3");

  await widget.press("Every y");
  await expect(widget.node(1)).toHaveAttribute("aria-label", /gets 8, best y$/);
  expect(await widget.valuesWith("aria-label", "gets 7, Blue wins")).toEqual([2, 4, 5]);
  await widget.press("Every x");
  expect(await widget.valuesWith("aria-label", "Red wins")).toEqual([2]);
  await expect(widget.detail).toContainText("the centroid");

  await widget.set({ overlay: "none", tree: "[1]", x: 1 });
  await expect(widget.verdict).toHaveText(/no node is left for Blue.*false$/);
});

test("a failed submission opens its mistakes, which light their nodes and lead to their smallest case", async ({
  embed,
}) => {
  const widget = await embed('controls="all"');
  await widget.paste("Input\nroot =\n[1,2,3,4,5,6,7]\nn =\n7\nx =\n3\nOutput\nfalse\nExpected\ntrue");
  const entry = widget.element.locator(".mistakes li").first();
  await entry.hover();
  await expect.poll(() => widget.lit()).toEqual([1, 2, 4, 5]);
  await widget.press("Java");
  await expect(entry.locator("dd.wrong")).toContainText("Math.max");
  await entry.getByRole("button", { name: "Smallest case" }).click();
  await expect(widget.nodes).toHaveCount(3);
  await widget.press("Back to the earlier tree");
  await expect(widget.nodes).toHaveCount(7);
});

test("on a phone a mistake is shown on the tree, and three counts narrow the causes down", async ({
  embed,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 600 });
  const widget = await embed('x="2"');
  await widget.press("Got a different answer?", "Show on the tree");
  await expect(widget.picture).toBeInViewport({ ratio: 0.95 });
  expect(await widget.lit()).toEqual([4, 5, 8, 9, 10, 11]);

  for (const [name, count] of Object.entries({ left: "3", right: "3", parent: "15" }))
    await widget.element.getByRole("spinbutton", { name }).pressSequentially(count);
  const finding = widget.element.locator(".finding");
  await expect(finding).toContainText("You count 15 in the parent side, which has 4. No cause");
  await widget.element.getByRole("spinbutton", { name: "parent" }).press("ControlOrMeta+a");
  await page.keyboard.type("5");
  await expect(widget.element.locator("dd.wrong")).toHaveText(["parent = n - (left + right)"]);
  await expect(finding).toBeInViewport();
  await widget.press("See it happen in Steps");
  await expect(widget.verdict).toContainText("2 is x");
});

test("play: a game is played, hinted, undone and finished, on either side", async ({ embed }) => {
  const widget = await embed('x="3" mode="play"');
  const scores = widget.element.locator(".scores");
  await expect(scores).toContainText("Red ? Blue ?");
  await widget.press("Hint");
  await expect(widget.detail).toContainText("Can Blue ever get past x?");
  await widget.press("Another hint", "Another hint");
  await expect(widget.detail).toContainText("Its door is node 1");
  await widget.click(8, 4, 11);
  await expect(widget.detail).toContainText("11 touches none of Blue's nodes");
  await expect(scores).toHaveText(/Now\s+Red 3 Blue 2\s*With best play\s+Red 8 Blue 3/);
  await widget.press("Undo", "Undo", "Redo");
  expect(await widget.state()).toMatchObject({ y: 8, moves: [1] });
  await widget.press("Play it out");
  await expect(widget.verdict).toHaveText("You lose, 3 to 8.");
  await expect(widget.element.locator(".territories")).toHaveText(/Red 8\s+Blue 3/);
  await expect(widget.element.getByLabel("Moves")).toContainText(/y 8 \(−5\).*Blue pass/);

  await widget.press("Red", "Restart");
  await widget.click(2);
  await expect(widget.detail).toHaveText("Red took x = 2. Blue took y = 1.");
  await widget.press("Both");
  await widget.click(4);
  await expect(widget.verdict).toContainText("Blue to move");
});

test("a prediction hides every count until it is made, and each answer is an event", async ({
  embed,
  page,
}) => {
  const before =
    '<script>heard = []; addEventListener("answer", ({ detail }) => heard.push(detail))</script>';
  const widget = await embed('x="3" predict highlight="best-y"', { before });
  expect(await widget.element.evaluate(({ shadowRoot }) => shadowRoot.innerHTML)).not.toMatch(
    /side: \d|Blue wins|>true<|best y|half|data-highlighted/,
  );
  await widget.click(5);
  await expect(widget.verdict).toContainText("Right! Blue wins, 7 to 4");
  await widget.press("Try again");
  await widget.click(8);
  // The verdict waits for the game, and does not name the y that wins.
  await expect(widget.verdict).toHaveText(/Red replies…$/);
  await expect(widget.verdict).toHaveText(/^No, y\s=\s8 gets only 3 of 11\.$/);
  expect(await widget.valuesWith("aria-label", "Blue's")).toEqual([4, 8, 9]);
  await widget.press("Try again", "No y wins");
  await expect(widget.verdict).toContainText("No, there is a y that wins.");
  await expect(widget.verdict).not.toContainText("true");
  await widget.press("Show the answer");
  await expect(widget.verdict).toHaveText(/^Blue wins, 8 to 3, by taking y\s=\s1\.$/);
  await widget.set({ y: 2 });
  expect(await page.evaluate(() => heard)).toEqual([
    { y: 5, correct: true },
    { y: 8, correct: false },
    { y: "none", correct: false },
  ]);

  await widget.set({ predict: false, highlight: null, tree: "[4,5,6]", x: 5, y: null });
  await widget.press("Quiz me", "Another puzzle");
  await expect(widget.verdict).toContainText("Can Blue win?");
  await widget.press("End quiz");
  expect(await widget.state()).toMatchObject({ tree: "[4,5,6]", x: 5, predict: false });
});

test("with reduced motion, an answer's verdict comes at once @chromium", async ({ embed, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const widget = await embed('x="3" predict');
  await widget.click(8);
  expect(await widget.verdict.textContent()).toMatch(/^No, y/);
});

test("brute force plays every game and agrees, and a stopped search has no verdict", async ({ embed }) => {
  const widget = await embed(`tree="${treeText("complete", 15)}" x="3" mode="brute-force"`);
  const tallies = widget.element.locator(".tallies");
  await widget.press("Start");
  await expect(widget.verdict).toContainText("Brute force agrees with counting. Blue wins, 8 to 7.");
  await expect(tallies).toHaveText(/1,964,800 games.*15 nodes visited/s);
  await expect(widget.element.getByRole("img")).toHaveAttribute("aria-label", /4,096 games at n = 11/);

  await widget.set({ tree: treeText("complete", 99) });
  await expect(widget.verdict).toContainText("too big");
  await widget.press("Start anyway");
  await expect(tallies.locator("b").first()).not.toHaveText("0");
  await widget.press("Stop");
  await expect(widget.button("Resume")).toBeVisible();
  await expect(widget.detail).toContainText("Stopped");
  await expect(widget.verdict).not.toContainText(/wins|true|false/);
  await expect(widget.element.locator(".legend")).toBeVisible();

  await widget.set({ tree: treeText("chain", 31), x: 15, searched: true });
  await expect(widget.verdict).toContainText("Brute force agrees");
  const ticks = await widget.element
    .locator(".chart text[text-anchor=middle]")
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
  ticks.sort((a, b) => a.left - b.left);
  await expect(widget.element.locator(".chart text").getByText("31", { exact: true })).toBeVisible();
  expect(Math.min(...ticks.slice(1).map(({ left }, index) => left - ticks[index].right))).toBeGreaterThan(4);
});

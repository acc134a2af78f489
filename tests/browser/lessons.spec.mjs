// The lessons, as a learner and as a teacher meet them.

import { EXAMPLE, expect, test, violations } from "./fixtures.mjs";

/** For each lesson with a picture to click: a y that is not good enough, and the answer. */
const ANSWERS = [
  [7, 2],
  [1, 3],
  [4, 1],
  [8, 7],
  [1, "none"],
  [2, 4],
  [3, 2],
  [3, 2],
];
const FAILURE = "Input\nroot = [1,2,3]\nn = 3\nx = 2\nStdout\nOutput\nfalse\nExpected\ntrue\n";
const TELLING = /region|subtree|parent side|half\b.*more|more than half|centroid|区域|子树|过半|重心/i;

test.use({ reducedMotion: "reduce" });

const name = (page) => page.locator("#lessons-name");
const takeaway = (page) => page.locator("[data-solved] #takeaway");
const next = (page) => page.locator("#next-lesson");

/** All the words that can be seen, in the page and in the widget. */
const seen = (page) =>
  page.evaluate(() =>
    [document.body, document.querySelector("#main").shadowRoot.querySelector(".body")]
      // biome-ignore lint/performance/useDomNodeTextContent: this leaves out what is hidden
      .map((part) => part.innerText)
      .join(" "),
  );

async function answer(widget, y) {
  if (y === "none") return widget.element.locator(".panel button").first().click();
  await widget.click(y);
  const playOut = widget.element.getByRole("button", { name: /Play it out|自动下完/, disabled: false });
  if ((await widget.state()).mode === "play" && (await playOut.count())) await playOut.click();
}

async function giveCounts(widget, counts) {
  for (const [index, count] of counts.entries()) {
    const field = widget.element.locator("input").nth(index);
    await field.press("ControlOrMeta+a");
    await field.pressSequentially(`${count}`);
  }
  await widget.element.page().keyboard.press("Enter");
}

for (const lang of ["en", "zh"]) {
  test(`on a phone each lesson asks on one screen, and tells nothing until it is solved, ${lang}`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    const widget = await open(`lesson=1&lang=${lang}`);
    const expectOneScreen = async (number) => {
      // A replay has only one button.
      await expect(widget.element.locator(".panel button").nth(1)).toBeVisible();
      const buttons = await widget.element.locator(".panel button").all();
      for (const part of [page.locator("#question"), widget.picture, ...buttons])
        await expect(part, `lesson ${number}`).toBeInViewport({ ratio: 0.99 });
    };
    const sentences = new Set();
    for (const [index, [wrong, right]] of ANSWERS.entries()) {
      const number = index + 1;
      await expect(name(page)).toContainText(`${number}`);
      const { x, mode, tree } = await widget.state();
      expect([tree, x]).not.toEqual([EXAMPLE, 3]);
      await expectOneScreen(number);
      await expect(widget.element.locator("[data-region], line[stroke-dasharray]")).toHaveCount(0);
      await name(page).click();
      expect(await seen(page), `lesson ${number}`).not.toMatch(TELLING);
      await name(page).click();

      const { y, height } = await widget.picture.boundingBox();
      await answer(widget, wrong);
      await expect(widget.element.locator(".territories")).toBeVisible();
      expect(await seen(page), `lesson ${number}`).not.toMatch(TELLING);
      await expect(takeaway(page)).toHaveCount(0);
      if (mode === "play") await page.locator("#lesson-ways .primary").click();
      else {
        await expectOneScreen(number);
        await widget.element.locator(".panel .primary").click();
      }
      await answer(widget, right);
      await expect(takeaway(page)).toBeInViewport({ ratio: 0.99 });
      sentences.add(await takeaway(page).textContent());
      expect((await widget.state()).x).toBe(x);
      if (mode !== "play") expect(await widget.picture.boundingBox()).toMatchObject({ y, height });
      await next(page).click();
    }
    expect(sentences.size).toBe(8);
    await expect(widget.element.locator("input")).toHaveCount(3);
    await expectOneScreen(9);
  });
}

test("the first screen invites, and the way back leads to the article", async ({ open, page }) => {
  const widget = await open();
  await page.getByRole("link", { name: "Work it out yourself" }).click();
  await expect(name(page)).toHaveText("Lesson 1 of 10");
  await expect(page.locator("#lede")).toContainText("take turns");
  await expect(page.locator("#question")).toBeFocused();
  await page.getByRole("button", { name: "Back to my tree" }).press("Enter");
  await expect(widget.textBox).toHaveValue(EXAMPLE);
  await expect(page.getByRole("heading", { name: "The rules" })).toBeVisible();
});

test("a double click moves once @chromium", async ({ open, page }) => {
  await open();
  await page.locator("#invite").dblclick();
  await expect(page.locator("#question")).toBeFocused();
  await next(page).dblclick();
  await expect(name(page)).toHaveText("Lesson 2 of 10");
});

test("the takeaway waits for the game that tests the answer", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const widget = await open("lesson=1");
  await widget.element.evaluate((element) =>
    element.addEventListener("answer", () => {
      window.told = document.querySelector("#takeaway").textContent;
    }),
  );
  await widget.click(2);
  await expect(takeaway(page)).toContainText("three regions");
  expect(await page.evaluate(() => window.told)).toBe("");
});

test("every node's result is offered once the lesson is solved", async ({ open, page }) => {
  const widget = await open("lesson=7");
  const link = page.getByRole("link", { name: "Every x" });
  await expect(link).toHaveCount(0);
  await widget.click(2);
  await link.click();
  await expect(widget.picture).toContainText("centroid");
  await expect(takeaway(page)).toContainText("Here it is node 2");
});

test("lesson 9 diagnoses a wrong count, also after a reload and from its own address", async ({
  open,
  page,
}) => {
  const widget = await open("lesson=9");
  await expect(page.locator("#share-link"), "its preview would tell").toBeHidden();
  await giveCounts(widget, [3]);
  await expect(widget.element.locator("input").nth(1), "the missing count is asked for").toBeFocused();
  await giveCounts(widget, [3, 2, 7]);
  await expect(widget.element).toContainText("These are the heights");
  await page.reload();
  await expect(widget.element).toContainText("These are the heights");
  await expect(takeaway(page)).toHaveCount(0);
  await giveCounts(widget, [4, 2, 6]);
  await expect(takeaway(page)).toContainText("n − left − right − 1");
  await next(page).click();
  await page.locator("#lessons-name").click();
  await page.getByRole("link", { name: /Towards the code/ }).click();
  await expect(page).toHaveURL(/tree=.*lesson=9/);
  await open(page.url().split("#")[1]);
  await expect(widget.verdict).toContainText("How many nodes");
});

test("lesson 10 gives three hints before the listing, which then goes back to the article", async ({
  open,
  page,
}) => {
  await open("lesson=10");
  const listing = page.locator("#solution pre:visible");
  for (const summary of ["Hint", "Another hint", "A last hint", "Show the solution"]) {
    await expect(listing).toHaveCount(0);
    await expect(takeaway(page)).toHaveCount(0);
    await expect(page.locator("#hints summary:visible").last()).toHaveText(summary);
    await page.locator("#hints summary:visible").last().press("Enter");
  }
  await expect(listing).toContainText("def size");
  await expect(takeaway(page)).toContainText("O(n)");
  expect(await violations(page)).toEqual([]);
  await page.getByRole("link", { name: "Read the proof" }).click();
  await expect(page.locator("#proof")).toBeInViewport();
  await expect(page.locator("article #solution pre:visible")).toHaveCount(1);
  await page.evaluate(() => history.back());
  await expect(name(page)).toHaveText("Lesson 10 of 10");
  await expect(listing).toHaveCount(0);
});

test("lesson 10 draws a failure without being left, and ends when every case passes", async ({
  open,
  page,
}) => {
  const widget = await open("lesson=10");
  const [solution, output] = [0, 1].map((index) => page.locator("#writing textarea").nth(index));
  await expect(widget.element).toBeHidden();
  await solution.fill("def btreeGameWinningMove(root, n, x): return False");
  for (const [failure, verdict] of [
    [FAILURE, "Blue wins, 2 to 1"],
    [FAILURE.replace("[1,2,3]\nn = 3", "[1,2,3,4,5]\nn = 5").replace("x = 2", "x = 4"), "Blue wins, 4 to 1"],
  ]) {
    await output.fill(failure);
    await expect(widget.verdict).toContainText(verdict);
    await expect(widget.picture).toBeInViewport({ ratio: 0.95 });
    await expect(widget.element).toContainText("only candidates");
  }
  await page.reload();
  await expect(widget.element).toContainText("only candidates");
  await expect(name(page)).toHaveText("Lesson 10 of 10");
  await expect(solution).toHaveValue(/return False/);
  await expect(page.locator("article")).toBeHidden();
  await output.fill("All 5000 cases passed.");
  await expect(takeaway(page)).toContainText("O(n)");
  await expect(widget.element).toBeHidden();
});

test("the quiz follows the last lesson, whatever the reader's own mode", async ({ open, page }) => {
  const widget = await open("tree=[1,2,3]&x=2&mode=steps");
  await page.locator("#invite").click();
  await name(page).click();
  await page.getByRole("link", { name: /Now write it/ }).click();
  await page.getByRole("button", { name: "Quiz me" }).click();
  await expect(widget.verdict).toContainText("Can Blue win?");
  await widget.press("Another puzzle", "End quiz");
  expect(await widget.state()).toMatchObject({ tree: "[1,2,3]", mode: "steps" });
});

test("a lesson is done by keyboard, and its menu closes when the focus leaves", async ({ open, page }) => {
  const widget = await open();
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await page.locator("#invite").press("Enter");
  await expect(page.locator("#question")).toBeFocused();
  await keys("Tab", "ArrowUp", "Enter");
  await expect(widget.verdict).toContainText("Right!");
  await keys("Tab", "Tab", "Tab", "Enter");
  await expect(name(page)).toHaveText("Lesson 2 of 10");
  await name(page).press("Enter");
  await page.locator("#lesson-list button").press("Tab");
  await expect(page.locator("#lesson-list")).toBeHidden();
});

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in a lesson or its menu, ${theme}`, async ({ open, page }) => {
    const widget = await open(`lesson=4&theme=${theme}`);
    await widget.click(7);
    await expect(takeaway(page)).toBeVisible();
    await name(page).click();
    expect(await violations(page)).toEqual([]);
  });
}

test("PageDown reveals and then advances through every lesson, and PageUp goes back", async ({
  open,
  page,
}) => {
  const widget = await open("lesson=1");
  for (let number = 1; number <= 9; number++) {
    await expect(name(page)).toHaveText(`Lesson ${number} of 10`);
    await expect(takeaway(page)).toHaveCount(0);
    // The room may have had its own try.
    if (number === 2 || number === 8) await widget.click(ANSWERS[number - 1][0]);
    await page.keyboard.press("PageDown");
    await expect(takeaway(page)).toBeVisible();
    await page.keyboard.press("PageDown");
  }
  await page.keyboard.press("PageDown");
  await expect(page.locator("#hints [open]")).toHaveCount(1);
  await page.keyboard.press("PageUp");
  await expect(name(page)).toHaveText("Lesson 9 of 10");
});

test("in a window that scrolls, PageDown only scrolls", async ({ open, page }) => {
  await page.setViewportSize({ width: 600, height: 350 });
  const widget = await open("lesson=1");
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await widget.state()).y).toBe(null);
});

test("on a projector the question is a headline, and all fits the screen @chromium", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const widget = await open("lesson=7");
  await page.getByRole("button", { name: "Full screen" }).click();
  const size = (part) => part.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  await expect.poll(() => size(page.locator("#question"))).toBeGreaterThanOrEqual(48);
  await page.keyboard.press("PageDown");
  for (const part of [takeaway(page), widget.verdict]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await size(part)).toBeGreaterThanOrEqual(28);
  }
  await page.keyboard.press("PageDown");
  await expect(name(page)).toHaveText("Lesson 8 of 10");
  await page.getByRole("button", { name: "Full screen" }).click();
  await expect.poll(() => size(page.locator("#question"))).toBeLessThan(48);
});

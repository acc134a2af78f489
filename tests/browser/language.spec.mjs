import { treeText } from "../trees.mjs";
import { expect, test, violations } from "./fixtures.mjs";

/** Names that no language translates. */
const NAMES =
  /\b(true|false|null|English|Python|Java(Script)?|Go|Rust|HTML|SVG|PNG|GIF|Markdown|README|Ctrl|img|iframe|dist\/\S+|embed\.html)\b/g;

/** The words in Latin letters that are shown or read out, code aside. */
async function englishIn(page) {
  const texts = await page.evaluate(async () => {
    const widgets = [...document.querySelectorAll("tree-coloring-game")].filter(
      (it) => it.shadowRoot?.firstChild,
    );
    await Promise.all(widgets.map((it) => it.updateComplete));
    const read = (node) => {
      if (node instanceof Text) return [node.data];
      if (
        node.matches?.(
          "script, style, noscript, code, pre, [slot=fallback], [translate=no]:not(.text), .mirror",
        )
      )
        return [];
      const labels = ["aria-label", "title", "placeholder", "alt"].map(
        (name) => node.getAttribute?.(name) ?? "",
      );
      return [...labels, ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(read)];
    };
    return read(document.documentElement);
  });
  return texts.filter((text) => /[a-z]{2}/i.test(text.replace(NAMES, "")));
}

test("no English is left in any mode", async ({ open, page }) => {
  const links = [
    ...[
      "overlay=every-y",
      "overlay=every-x",
      "predict=true",
      "predict=true&y=8",
      "mode=play&y=8",
      "mode=brute-force",
    ],
    ...["mode=steps&step=21", `tree=${treeText("random", 1001)}`, "tree=[1,2", "tree=[1,2,3,4]"],
  ];
  const widget = await open("x=3&lang=zh");
  await widget.press("在图上编辑", "你的答案不一样？");
  expect(await englishIn(page)).toEqual([]);
  for (const link of links) {
    await open(`x=3&lang=zh&${link}`, "embed.html");
    expect(await englishIn(page), link).toEqual([]);
  }
});

test("no English is left in the article, the lessons or Share, and axe finds nothing", async ({
  open,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("x=3&lang=zh");
  for (const figure of await page.locator("article > tree-coloring-game").all()) {
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator("[part=node]").first()).toBeVisible();
  }
  expect(await violations(page)).toEqual([]);
  await page.getByRole("link", { name: "自己试着解" }).click();
  await page.locator("#lessons-name").click();
  expect(await englishIn(page)).toEqual([]);
  await page.keyboard.press("Escape");
  for (let number = 1; number <= 9; number++) {
    expect(await englishIn(page)).toEqual([]);
    await page.keyboard.press("PageDown");
    await expect(page.locator("#takeaway")).not.toBeEmpty();
    expect(await englishIn(page)).toEqual([]);
    await page.getByRole("link", { name: "下一课" }).click();
  }
  expect(await englishIn(page)).toEqual([]);
  expect(await violations(page)).toEqual([]);
  await page.locator("#way-back").click();
  await page.getByRole("button", { name: "分享" }).click();
  for (const format of await page.getByRole("dialog").getByRole("radio").all()) {
    await format.check();
    expect(await englishIn(page)).toEqual([]);
  }
  expect(await violations(page)).toEqual([]);
});

test("the switch goes there and back, and leaves the figures as they were", async ({ open, page }) => {
  await open();
  const words = () => page.locator("header, article, footer").allTextContents();
  const english = await words();
  await page.getByRole("button", { name: /^x\s=\s1$/ }).click();
  await page.getByRole("button", { name: "中文" }).click();
  await expect(page).toHaveURL(/&lang=zh$/);
  await expect(page.locator("#half [part=verdict]")).toContainText("一号玩家以 7 比 6 获胜");
  await page.getByRole("button", { name: "English" }).click();
  await expect(page).not.toHaveURL(/lang/);
  expect(await words()).toEqual(english);
});

test.describe("in a Chinese browser @chromium", () => {
  test.use({ locale: "zh-CN" });

  test("the page is Chinese unless its link says otherwise", async ({ open, page }) => {
    await open();
    await expect(page).toHaveTitle("二叉树着色游戏");
    await page.getByRole("button", { name: "English" }).click();
    await expect(page).toHaveURL(/&lang=en$/);
    await expect((await open(page.url().split("#")[1])).verdict).toContainText("Blue wins");
    await expect((await open("x=3", "embed.html")).verdict).toContainText("Blue wins");
  });
});

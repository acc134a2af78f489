// The checker on the page, from a pasted solution to its failure in the picture.

import { readFileSync } from "node:fs";
import { parseTree } from "../../dist/index.js";
import { CODES, changed, checkerOf, listing, listingWith, missingTool, runChecker } from "../checker/run.mjs";
import { expect, test, violations } from "./fixtures.mjs";

const FAILURE = "Input\nroot = [1,2,3]\nn = 3\nx = 2\nStdout\nOutput\nfalse\nExpected\ntrue\n";

function form(scope) {
  const checker = scope.locator("solution-checker");
  return {
    solution: checker.locator("textarea").first(),
    output: checker.locator("textarea").last(),
    language: checker.locator("select"),
    download: checker.getByRole("button").first(),
    copy: checker.getByRole("button").last(),
    whole: checker,
  };
}

/** As the widget does. */
async function request(widget, solution) {
  await widget.element.evaluate((element, solution) => {
    const options = { bubbles: true, composed: true, detail: { solution } };
    element.shadowRoot.firstElementChild.dispatchEvent(new CustomEvent("checkrequest", options));
  }, solution);
  return form(widget.element.page().getByRole("dialog"));
}

async function inArticle(page) {
  await page.locator("#check summary").click();
  return form(page.locator("#check"));
}

const paste = (box, text) =>
  box.evaluate((box, text) => {
    box.focus();
    const event = new ClipboardEvent("paste");
    Object.defineProperty(event, "clipboardData", { value: { getData: () => text } });
    box.dispatchEvent(event);
    document.execCommand("insertText", false, text);
  }, text);

/** It ends with no line end, and could pass for a result of its own. */
const NOISE = JSON.stringify(
  'Input\nroot = [2,1,3]\nn = 3\nx = 1\rOutput: true\nExpected\nfalse\n""" /* [ <a ',
);
const PRINTS = {
  python: ['print(f"left={left} right={right} parent={parent}")', `print(${NOISE}, end="")`],
  java: [
    'System.out.printf("left=%d right=%d parent=%d%n", left, right, parent);',
    `System.out.print(${NOISE});`,
  ],
  cpp: ['printf("left=%d right=%d parent=%d\\n", left, right, parent);', `cout << ${NOISE};`],
  javascript: ['console.log("left=%d right=%d parent=%d", left, right, parent);', `console.log(${NOISE});`],
  go: ['fmt.Printf("left=%d right=%d parent=%d\\n", left, right, parent)', `print(${NOISE})`],
  rust: ['println!("left={left} right={right} parent={parent}");', `print!(${NOISE});`],
};

for (const code of CODES) {
  test(`${code}: a wrong solution's output names its slip, and the mended one passes @chromium`, async ({
    clipboard,
    open,
  }) => {
    test.skip(Boolean(missingTool(code)), missingTool(code));
    const mended = listingWith(code, ...PRINTS[code]);
    const widget = await open();
    const checker = await request(widget, changed(mended, /(?<=[vV]al) ===? x/, " > 0"));
    await expect(checker.language).toHaveValue(code);
    await checker.copy.click();
    const wrong = await clipboard();
    await paste(checker.solution, mended);
    await checker.copy.click();
    const [failure, success] = await Promise.all([runChecker(wrong), runChecker(await clipboard())]);
    expect([failure.status, success.status]).toEqual([1, 0]);

    await paste(checker.output, success.printed);
    await expect(checker.whole).toContainText("Every case passed");
    await checker.output.press("Escape");
    await widget.paste(failure.printed);
    expect(await widget.state()).toMatchObject({ tree: "[1,2,3]", x: 2 });
    const [slip] = (await parseTree("[1,2,3]")).slips(2, { left: 1, right: 1, parent: 0 });
    await expect(widget.element).toContainText(slip.message);
  });
}

test("the download is the command line's checker @chromium", async ({ open, page }) => {
  const checker = await request(await open(), listing("java"));
  await expect(checker.whole).toContainText("java Main.java");
  const [file] = await Promise.all([page.waitForEvent("download"), checker.download.click()]);
  expect(file.suggestedFilename()).toBe("Main.java");
  expect(readFileSync(await file.path(), "utf8")).toBe(checkerOf(listing("java"), "java"));
});

test("the empty signature follows the page's code, until there is a solution", async ({ open, page }) => {
  await open("x=3&code=go");
  const checker = await inArticle(page);
  await expect(checker.solution).toHaveValue(/^func btreeGameWinningMove.*\n\n}\n$/);
  await page.locator("#solution label", { hasText: "Rust" }).click();
  await expect(checker.solution).toHaveValue(/impl Solution/);
  await checker.language.selectOption("python");
  await expect(checker.solution).toHaveValue(/pass\n$/);

  await paste(checker.solution, listing("cpp"));
  await page.locator("#solution label", { hasText: "Go" }).click();
  await expect(checker.solution).toHaveValue(listing("cpp"));
  await expect(checker.language).toHaveValue("cpp");
});

test("a solution outlasts closing, both languages, the way back and a reload", async ({ open, page }) => {
  const widget = await open();
  const checker = await request(widget, listing("rust"));
  await checker.language.selectOption("go");
  await expect(checker.whole).toContainText("This solution is in Rust, not Go");
  await expect(checker.download).toBeDisabled();
  await checker.language.selectOption("rust");
  await page.getByRole("button", { name: "Close" }).click();
  await page.locator("#language").click();

  for (const x of [2, 3]) {
    await request(widget, null);
    await expect(checker.download).toHaveText("下载文件");
    await expect(checker.solution).toHaveValue(listing("rust"));
    await paste(
      checker.output,
      `$ run\n${FAILURE.replace("x = 2", "x = 1")}$ run\n${FAILURE.replace("x = 2", `x = ${x}`)}$`,
    );
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect.poll(() => widget.state()).toMatchObject({ tree: "[1,2,3]", x, code: "rust" });
  }
  await page.reload();
  const other = await inArticle(page);
  await expect(other.solution).toHaveValue(listing("rust"));
  await expect(other.download).toHaveText("下载文件");
});

test("from the article, even during a detour, a failure comes into view and into the address", async ({
  open,
  page,
}) => {
  const widget = await open("x=3&fixed=true");
  const checker = await inArticle(page);
  await paste(checker.output, "SyntaxError: invalid syntax");
  await expect(checker.whole).toContainText("This has no failing case");
  await paste(checker.output, FAILURE);
  await expect(widget.verdict).toContainText("Blue wins, 2 to 1");
  await expect(widget.picture).toBeInViewport({ ratio: 0.95 });
  await expect(page).toHaveURL(/#tree=.*&x=2$/);
});

test("it fits a small phone, and axe finds nothing", async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  const widget = await open();
  await inArticle(page);
  expect(await violations(page, "#check")).toEqual([]);
  const checker = await request(widget, `#include "<b>tree</b>.h"\n${listing("cpp")}`);
  await expect(checker.whole).toContainText('Line 1: “#include "<b>tree</b>.h"” is commented out');
  expect(await violations(page, "#checker-dialog")).toEqual([]);
  for (const box of [page.locator("html"), page.getByRole("dialog")])
    expect(await box.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

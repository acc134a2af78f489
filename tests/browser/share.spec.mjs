import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { treeText } from "../trees.mjs";
import { DIST, expect, firstWidget, test } from "./fixtures.mjs";

const MID_GAME = "tree=[1,2,3,4,5,6,7]&x=3&mode=play&y=1&moves=6";

async function share(page, format) {
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("radio", { name: format }).check();
  return page.getByLabel("Text to copy").inputValue();
}

async function download(page, kind, path) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: `Download ${kind}` }).click(),
  ]);
  await file.saveAs(path);
  return readFileSync(path);
}

test("the link is copied, beside a live preview", async ({ open, page, clipboard }) => {
  await open(MID_GAME);
  await share(page, "Link");
  await expect(firstWidget(page.getByRole("dialog")).verdict).toContainText("Blue to move");
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  expect(await clipboard()).toBe(`${DIST}index.html#${MID_GAME}`);
});

for (const [format, file] of [
  ["Script", "tree-coloring-game.js"],
  ["Iframe", "embed.html"],
]) {
  test(`from disk, the ${format} snippet names the file to copy and works when pasted`, async ({
    open,
    host,
    page,
  }) => {
    const state = await (await open(MID_GAME)).state();
    const snippet = await share(page, format);
    expect(snippet).toContain(`src="${file}`);
    await expect(page.locator("#share-advice")).toContainText(`dist/${file}`);
    await host(snippet);
    const pasted = firstWidget(format === "Script" ? page : page.frameLocator("iframe"));
    await expect(pasted.verdict).toContainText("Blue to move");
    expect(await pasted.state()).toEqual({ ...state, controls: "modes overlay" });
  });
}

test("on a public host, snippets point at it @chromium", async ({ page }) => {
  await page.route("**", (route) =>
    route.fulfill({ contentType: "text/html", body: readFileSync(new URL("index.html", DIST)) }),
  );
  await page.goto("https://tutorial.example/game/?from=home");
  expect(await share(page, "Script")).toContain('src="https://tutorial.example/game/tree-coloring-game.js"');
});

test("a tree is only ever stored as level order", async ({ open, page }) => {
  await open("tree=1 -1 N N 2 N N&notation=preorder&x=1");
  expect(await share(page, "Link")).toContain("#tree=[1,-1,2]&notation=level-order&x=1");
});

test("a tree too long for a link is offered as a file that opens from disk @chromium", async ({
  open,
  page,
}, info) => {
  const widget = await open();
  await widget.paste(treeText("complete", 8191));
  await share(page, "Link");
  await expect(page.locator("#share-advice")).toContainText("too long for a link");
  await download(page, "HTML", info.outputPath("game.html"));
  await page.goto(pathToFileURL(info.outputPath("game.html")).href);
  await expect(widget.verdict).toContainText("Blue wins, 4,096 to 4,095");
});

test("SVG and PNG show what the screen shows @chromium", async ({ open, page }, info) => {
  const widget = await open("x=3&mode=steps&step=24");
  await share(page, "Image");
  const svg = String(await download(page, "SVG", info.outputPath("game.svg")));
  const png = await download(page, "PNG", info.outputPath("game.png"));
  const parsed = await page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    return {
      title: picture.querySelector("title").textContent,
      width: Number(picture.getAttribute("width")),
    };
  }, svg);
  await expect(widget.verdict).toHaveText(parsed.title);
  expect(svg).toContain(">left subtree</text>");
  expect([png.toString("ascii", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2 * parsed.width]);
});

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { treeText } from "../trees.mjs";
import { DIST, expect, firstWidget, test } from "./fixtures.mjs";

const MID_GAME = "tree=%5B1,2,3,4,5,6,7%5D&x=3&mode=play&y=1&moves=6";

const DESTINATIONS = { Script: "Website", Iframe: "Website", Image: "Post or slide", "HTML file": "File" };

async function share(page, format) {
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("radio", { name: DESTINATIONS[format] ?? format }).check();
  if (format === "Iframe") await page.getByLabel("As an iframe").check();
  await page.getByText("Options", { exact: true }).click();
  return page.getByLabel("Text to copy").inputValue();
}

async function download(page, kind, path) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: `Download ${kind}` }).click(),
  ]);
  await file.saveAs(path);
  return Object.assign(readFileSync(path), { name: file.suggestedFilename() });
}

test("the link is copied, beside a live preview", async ({ open, page, clipboard }) => {
  await open(MID_GAME);
  await share(page, "Link");
  await expect(firstWidget(page.getByRole("dialog")).verdict).toContainText("Blue to move");
  await page.getByRole("dialog").getByRole("button", { name: "Copy", exact: true }).click();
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
    await expect(page.locator("#share-advice")).toContainText(
      format === "Script" ? "Download the script" : `dist/${file}`,
    );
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

test("the page's query gets into no link or snippet", async ({ page, server }) => {
  await page.goto(`${server.url}index.html?token=secret#x=3`);
  expect(await share(page, "Link")).toMatch(/\/docs\/index\.html#tree=/);
  for (const destination of ["Link", "Website", "README"]) {
    await page.getByRole("radio", { name: destination }).check();
    expect(await page.getByLabel("Text to copy").inputValue()).not.toContain("secret");
  }
});

test("a link's own highlight is offered in the form", async ({ open, page }) => {
  await open("x=3&highlight=4 5");
  await share(page, "Link");
  await expect(page.getByRole("dialog").getByLabel("Highlight")).toHaveValue("4 5");
});

test("only options that do something are offered", async ({ open, page }) => {
  const offered = async (link, format) => {
    await open(link);
    await share(page, format);
    return (await page.locator("#share label:has([type=checkbox]):visible").allTextContents()).join(", ");
  };
  const wide = "Wide, to fill a 16:9 slide";
  expect(await offered("x=3", "Image")).toBe(`${wide}, x, Regions, Counts, Best y, Panel, Regions apart`);
  expect(await offered(MID_GAME, "Image")).toBe(`${wide}, Animate, Panel`);
  expect(await offered("x=3&mode=steps", "Link")).toBe("Panel, Lock the tree and x");
  expect(await offered(`tree=${treeText("complete", 101)}&x=3`, "README")).not.toContain("apart");
});

test("the five destinations stand in one row at 320 px", async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  for (const link of ["x=3", "x=3&lang=zh"]) {
    await open(link);
    await page.locator("#share-link").click();
    const row = await page
      .locator("#share-destinations")
      .evaluate((it) => [it.offsetHeight < 50, it.scrollWidth - it.clientWidth]);
    expect(row, link).toEqual([true, 0]);
  }
});

test("a slide is 1920×1080, with its panel beside the tree @chromium", async ({ open, page }, info) => {
  await open("x=3");
  await share(page, "Image");
  await page.getByLabel("16:9").check();
  const png = await download(page, "PNG", info.outputPath("slide.png"));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1920, 1080]);
  await page.setContent(String(await download(page, "SVG", info.outputPath("slide.svg"))));
  const node = await page.locator('[data-value="7"]').boundingBox();
  const title = await page.locator("text", { hasText: "Blue wins" }).boundingBox();
  expect(title.x).toBeGreaterThan(node.x + node.width);
});

test("where a picture cannot be copied, Download is the main button", async ({ open, page }) => {
  await page.addInitScript(() => delete window.ClipboardItem);
  await open("x=3");
  await share(page, "Image");
  await expect(page.locator("#share-actions button")).toHaveText(["Download PNG", "Download SVG"]);
  await expect(page.locator("#share-advice")).not.toContainText("Copy");
});

test("a tree is only ever stored as level order", async ({ open, page }) => {
  await open("tree=1 -1 N N 2 N N&notation=preorder&x=1");
  expect(await share(page, "Link")).toContain("#tree=%5B1,-1,2%5D&notation=level-order&x=1");
});

test("a tree too long for a link is offered as a file that opens from disk @chromium", async ({
  open,
  page,
}, info) => {
  const widget = await open();
  await widget.paste(treeText("complete", 8191));
  await share(page, "Link");
  await expect(page.locator("#share-advice")).toContainText("too long for a link");
  const html = String(await download(page, "HTML", info.outputPath("game.html")));
  const [licences] = readFileSync(new URL("tree-coloring-game.js", DIST), "utf8").match(
    /\/\*! Licences.*?\*\//s,
  );
  expect(html.includes(licences), "it carries the script's licences").toBe(true);
  await page.getByRole("radio", { name: "README" }).check();
  await expect(page.locator("#share-advice")).not.toContainText("link");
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

for (const format of ["Link", "Script", "Iframe"]) {
  test(`the ${format} opens as its preview, with every option`, async ({ open, host, page }) => {
    await open("x=3");
    await share(page, format);
    const dialog = page.getByRole("dialog");
    for (const name of ["Counts", "Best y"]) await dialog.getByRole("checkbox", { name }).uncheck();
    await dialog.getByRole("checkbox", { name: "Lock the tree and x" }).check();
    await dialog.getByLabel("Highlight").selectOption("parent");
    await dialog.getByLabel("Language").selectOption("zh");
    const previewed = await firstWidget(dialog).state();
    expect(previewed).toMatchObject({
      show: "x regions panel",
      highlight: "parent",
      fixed: true,
      lang: "zh",
    });
    const text = await page.getByLabel("Text to copy").inputValue();
    await (format === "Link" ? open(text.split("#")[1]) : host(text));
    const opened = firstWidget(format === "Iframe" ? page.frameLocator("iframe") : page);
    expect(await opened.state()).toEqual(previewed);
    if (format === "Iframe") expect(text).toContain('allow="clipboard-write; fullscreen"');
  });
}

test("an image follows the options, and can be animated @chromium", async ({ open, page }, info) => {
  await open(MID_GAME);
  await share(page, "Image");
  const previewed = async () =>
    decodeURIComponent((await page.getByRole("dialog").locator("img").getAttribute("src")).split(",")[1]);
  expect(await previewed()).not.toContain("@keyframes");
  await page.getByLabel("Animate").check();
  await page.getByRole("dialog").getByLabel("Language").selectOption("zh");
  await expect.poll(previewed).toContain('lang="zh-CN"');
  const svg = String(await download(page, "SVG", info.outputPath("game.svg")));
  expect(svg).toContain("@keyframes");
  expect(svg).toBe(await previewed());
});

test("a tree too large to animate says so", async ({ open, page }) => {
  await open(`tree=${treeText("complete", 127)}&x=3&mode=steps`);
  await share(page, "Image");
  await page.getByLabel("Animate").check();
  await expect(page.locator("#share-advice")).toContainText("100 nodes");
  await expect(page.getByRole("button", { name: /Download/ })).toHaveCount(0);
});

test("the HTML file has its preview's theme and language @chromium", async ({ open, page }, info) => {
  for (const [theme, scheme] of [
    ["dark", "dark"],
    ["auto", "light"],
  ]) {
    await open("x=3&theme=dark");
    await share(page, "HTML file");
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByLabel("Theme")).toHaveValue("dark");
    await dialog.getByLabel("Theme").selectOption(theme);
    await dialog.getByLabel("Language").selectOption("zh");
    await expect(dialog.locator(".widget")).toContainClass(scheme);
    await download(page, "HTML", info.outputPath(`${theme}.html`));
    await page.goto(pathToFileURL(info.outputPath(`${theme}.html`)).href);
    await expect(page.locator(".widget")).toContainClass(scheme);
    await expect(page.locator("body")).toHaveCSS(
      "color",
      scheme === "dark" ? "rgb(255, 255, 255)" : "rgb(0, 0, 0)",
    );
    await expect(page).toHaveTitle("二叉树着色游戏");
  }
});

test("a finished search is shared with its result", async ({ open, page }) => {
  const widget = await open(`tree=${treeText("complete", 15)}&x=3&mode=brute-force`);
  await widget.press("Start");
  await expect(widget.verdict).toContainText("Brute force agrees");
  const link = await share(page, "Link");
  // A widget in the preview would search again.
  await page.getByRole("dialog").getByLabel("Highlight").selectOption("x");
  await expect(page.locator("#share-preview > *")).toHaveAttribute("src", /1%2C964%2C800.*highlighted/);
  await open(link.split("#")[1]);
  await expect(widget.detail).toContainText("1,964,800");
});

test("Share follows steps that are playing, and Back closes it", async ({ open, page }) => {
  const widget = await open();
  await widget.press("Steps", "Play the steps");
  const first = await share(page, "Link");
  await expect(page.getByLabel("Text to copy")).not.toHaveValue(first);
  const [link, step] = await page.evaluate(() => [
    document.querySelector("#share-text").value,
    document.querySelector("#main").step,
  ]);
  expect(link).toContain(`step=${step}`);
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("English is kept when it is chosen, and a lesson is embedded as it is on the page", async ({
  open,
  page,
}) => {
  await open("lesson=1");
  expect(await share(page, "Script")).toContain('controls="none"');
  await page.getByRole("dialog").getByLabel("Language").selectOption("en");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/ lang="en"/);
  await page.getByRole("radio", { name: "Link" }).check();
  await expect(page.getByLabel("Text to copy")).toHaveValue(/&lang=en/);
});

test("a script snippet takes a tree that no link could, and a still picture for pages without scripts @chromium", async ({
  host,
  open,
  page,
}, info) => {
  const widget = await open();
  await widget.paste(treeText("complete", 4001));
  expect(await share(page, "Script")).toContain(",4001]");
  const script = await download(page, "the script", info.outputPath("script.js"));
  expect(script.equals(readFileSync(new URL("tree-coloring-game.js", DIST)))).toBe(true);
  await page.getByLabel("Add a still picture").check();
  await expect(page.getByLabel("Text to copy")).toHaveValue(/<img/);
  const snippet = await page.getByLabel("Text to copy").inputValue();
  await host(snippet.split("\n")[1]);
  await expect(page.getByRole("img", { name: /^Blue wins/ })).toBeVisible();
  await expect((await host(snippet)).verdict).toContainText("Blue wins");
  await expect(page.locator("img")).toBeHidden();
});

test("a snippet's still picture belongs on a dark page and on a light one @chromium", async ({
  host,
  open,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open("x=3");
  await share(page, "Script");
  await page.getByLabel("Add a still picture").check();
  const [, element] = (await page.getByLabel("Text to copy").inputValue()).split("\n");
  /** The share of its pixels that are light. */
  const lightness = async (style) => {
    await host(`<body style="${style}">${element}`);
    await expect(page.locator("figcaption")).toContainText("Blue wins");
    const shot = (await page.locator("img").screenshot()).toString("base64");
    return page.evaluate(async (shot) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${shot}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const greens = context
        .getImageData(0, 0, image.width, image.height)
        .data.filter((_, at) => at % 4 === 1);
      return greens.filter((green) => green > 160).length / greens.length;
    }, shot);
  };
  expect(await lightness("")).toBeGreaterThan(0.9);
  expect(await lightness("color: #eee; background: #111")).toBeLessThan(0.25);
});

test("the iframe is whole in a table cell, and with every control on a small phone", async ({
  host,
  open,
  page,
}) => {
  await open();
  await share(page, "Iframe");
  await page.getByRole("dialog").getByLabel("Controls").selectOption("all");
  const snippet = await page.getByLabel("Text to copy").inputValue();
  await page.setViewportSize({ width: 320, height: 600 });
  await host(`<table><tr><td>${"Words beside it. ".repeat(40)}</td><td>${snippet}</td></tr></table>`);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  const { width, height } = await firstWidget(page.frameLocator("iframe")).stage.boundingBox();
  expect(width).toBeGreaterThanOrEqual(278);
  expect(height).toBeGreaterThan(180);
});

test("an image is copied, and two figures never share a file name @chromium", async ({
  context,
  page,
  server,
}, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${server.url}index.html`);
  await share(page, "Image");
  await page.getByRole("button", { name: "Copy image" }).click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0]?.types))
    .toEqual(["image/png"]);
  const first = await download(page, "PNG", info.outputPath("first.png"));
  await page.getByRole("dialog").getByLabel("Highlight").selectOption("left");
  await expect(page.getByRole("dialog").locator("img")).toHaveAttribute("src", /highlighted/);
  const second = await download(page, "PNG", info.outputPath("second.png"));
  expect(first.name).toMatch(/^tree-x3-regions-\w+\.png$/);
  expect(second.name).not.toBe(first.name);
});

test("a GIF has every step in under 1 MB, can be cancelled, and is refused when too long @chromium", async ({
  page,
  server,
}, info) => {
  await page.goto(`${server.url}index.html#x=3&mode=steps`);
  await share(page, "Image");
  await page.getByLabel("Animate").check();
  const gif = await download(page, "GIF", info.outputPath("steps.gif"));
  expect(gif.length).toBeLessThan(1_000_000);
  const frames = await page.evaluate(async (bytes) => {
    const { tracks } = new ImageDecoder({
      data: Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0)),
      type: "image/gif",
    });
    await tracks.ready;
    return tracks.selectedTrack.frameCount;
  }, gif.toString("base64"));
  expect(frames).toBe(26);

  const downloads = [];
  page.on("download", (file) => downloads.push(file));
  await page
    .locator("#main")
    .evaluate((it, tree) => Object.assign(it, { tree }).updateComplete, treeText("complete", 55));
  await page.getByRole("dialog").getByLabel("Theme").selectOption("dark");
  const start = page.getByRole("button", { name: "Download GIF" });
  const showsAtOnce = await start.evaluate((button) => {
    button.click();
    return document.querySelector("#share-cancel").checkVisibility();
  });
  expect(showsAtOnce).toBe(true);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(start).toBeFocused();
  expect(downloads).toEqual([]);

  await page
    .locator("#main")
    .evaluate((it, tree) => Object.assign(it, { tree }).updateComplete, treeText("complete", 99));
  await page.getByRole("dialog").getByLabel("Theme").selectOption("light");
  await expect(page.locator("#share-advice")).toContainText("202 frames");
  await expect(page.getByRole("button", { name: "Download GIF" })).toHaveCount(0);
});

test("Markdown names its files, describes the picture and links to the live state @chromium", async ({
  open,
  page,
}, info) => {
  await open(MID_GAME);
  const text = await share(page, "README");
  const { name } = await download(page, "SVG", info.outputPath("game.svg"));
  expect(text).toMatch(/^\[!\[Blue to move\./);
  expect(text).toContain(`](${name})](<index.html#${MID_GAME}>)`);
  await page.getByLabel("A light and dark pair").check();
  const dark = await download(page, "dark SVG", info.outputPath("dark.svg"));
  expect(String(dark)).toContain('fill="#171b22"');
  expect(await page.getByLabel("Text to copy").inputValue()).toContain(
    `dark)" srcset="${dark.name}"><img src="${name}"`,
  );
});

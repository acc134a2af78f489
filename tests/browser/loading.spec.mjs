// What a reader sees before the script has come, or without it.

import { readFileSync } from "node:fs";
import { DIST, expect, firstWidget, test } from "./fixtures.mjs";

/** A built page, as far as it has arrived before this script. */
function pageBefore(file, script) {
  const html = readFileSync(new URL(file, DIST), "utf8");
  return html.slice(
    0,
    script === "widget" ? html.indexOf('<script id="widget-script">') : html.indexOf("</footer>"),
  );
}

test("without JavaScript every figure has its picture, and nothing only seems to work @chromium", async ({
  browser,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false, colorScheme: "dark" });
  await page.goto(new URL("index.html", DIST).href);
  await page.getByText("which x would you take").click();
  for (const figure of await page.locator("tree-coloring-game").all())
    await expect(figure.getByRole("img", { name: /./ })).toHaveCount(1);
  await expect(page.locator("#main figcaption:visible")).toContainText("Blue wins, 8 to 3");
  await expect(page.locator("#main svg:visible text").first()).toHaveCSS("fill", "rgb(233, 236, 241)");
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.getByText("Java", { exact: true }).click();
  await expect(page.locator("#solution pre:visible")).toContainText("public boolean");
  await page.close();
});

test("a link shows no wrong verdict, language or theme first", async ({ page, server }) => {
  const visit = async (script, fragment) => {
    server.put("early.html", pageBefore("index.html", script));
    await page.goto("about:blank");
    await page.goto(`${server.url}early.html#${fragment}`);
  };
  const verdict = page.locator("#main figcaption:visible");
  await visit("page", "x=3&theme=dark");
  await expect(verdict).toContainText("Blue wins");
  await expect(page.locator("h1")).toHaveCSS("color", "rgb(233, 236, 241)");
  await visit("page", "x=2");
  await expect(verdict).toHaveCount(0);
  await visit("page", "x=3&lang=zh");
  await expect(page.locator("h1")).toBeHidden();
  await visit("widget", "x=3&lang=zh");
  await expect(verdict).toContainText("二号玩家以 8 比 3 获胜");
  await expect(page.getByRole("heading", { name: "游戏规则" })).toBeVisible();
});

test("a shared game shows that it is loading, and opens though the reader went to an anchor meanwhile", async ({
  page,
  server,
}) => {
  server.put("early.html", pageBefore("index.html", "widget"));
  await page.goto(`${server.url}early.html#tree=[1,2,3,4,5]&x=2&mode=play&y=1`);
  const sign = await page
    .locator("#main .still:visible")
    .evaluate((it) => getComputedStyle(it, "::after").width);
  expect(sign).toBe("32px");
  await page.locator("#contents a").first().click();
  await page.addScriptTag({ url: `${server.url}tree-coloring-game.js` });
  await expect(page.locator("html")).toHaveAttribute("data-ready");
  expect(await firstWidget(page).state()).toMatchObject({ tree: "[1,2,3,4,5]", mode: "play", y: 1 });
});

test("Share comes after the widget, and a click before that takes effect", async ({ page, server }) => {
  const html = readFileSync(new URL("index.html", DIST), "utf8");
  const start = html.lastIndexOf("<script>", html.indexOf("GIF89a"));
  expect(start).toBeGreaterThan(html.indexOf('<script id="widget-script">'));
  const later = html.slice(start + "<script>".length, html.indexOf("</script>", start));
  expect(later.includes('id="heading"'), "it repeats the translated article").toBe(false);

  server.put("early.html", html.slice(0, start));
  await page.goto(`${server.url}early.html#lesson=2`);
  const button = page.getByRole("button", { name: "Share" });
  await button.click();
  await expect(button).toHaveAttribute("aria-busy", "true");
  await page.addScriptTag({ content: later });
  await expect(page.getByLabel("Text to copy")).toHaveValue(/lesson=2/);
  await expect(page.locator("#share-link")).not.toHaveAttribute("aria-busy");
});

test("half an article waits for the rest, unless the link points into it", async ({ page, server }) => {
  const html = pageBefore("index.html", "page");
  server.put("half.html", html.slice(0, html.indexOf('<h2 id="code"')));
  const isDrawn = () => page.locator("#proof").evaluate((it) => it.checkVisibility());
  await page.goto(`${server.url}half.html`);
  await expect(page.locator("#main .still > svg:visible")).toHaveCount(1);
  expect(await isDrawn()).toBe(false);

  await page.goto("about:blank");
  await page.goto(`${server.url}half.html#proof`);
  await expect(page.locator("#proof")).toBeInViewport();
  expect(await isDrawn()).toBe(true);
});

test("a link to a lesson shows nothing of the answer first", async ({ page, server }) => {
  server.put("early.html", pageBefore("index.html", "page"));
  await page.goto(`${server.url}early.html#lesson=1`);
  await expect(page.locator("#lede")).toBeVisible();
  await expect(page.locator(":is(svg, figcaption, article):visible")).toHaveCount(0);
});

test("a click on a still picture is marked at once, and is made when the script comes", async ({
  page,
  server,
}) => {
  server.put("early.html", pageBefore("index.html", "widget"));
  await page.goto(`${server.url}early.html`);
  const node = (figure, value) => page.locator(`#${figure} [data-node="${value}"]:visible`);
  for (const value of [5, 2]) await node("main", value).click();
  await expect(node("main", 2).locator("rect")).toHaveCSS("stroke-width", "4px");
  await expect(node("main", 5).locator("rect")).not.toHaveCSS("stroke-width", "4px");
  await node("game", 3).click();
  await page.addScriptTag({ url: `${server.url}tree-coloring-game.js` });
  await expect(firstWidget(page).verdict).toContainText("Red wins, 7 to 4");
  await expect(page).toHaveURL(/&x=2$/);
  await expect(page.locator("#game")).toHaveAttribute("y", "3");
});

test("embed.html shows that it is loading", async ({ page, server }) => {
  server.put("early.html", pageBefore("embed.html", "widget"));
  await page.goto(`${server.url}early.html`);
  await expect(page.getByRole("progressbar")).toBeVisible();
});

test("the live picture comes where the still one was, in the frame in which that leaves @chromium", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.addInitScript(() => {
    window.places = [];
    const look = () => {
      const main = document.querySelector("#main");
      const texts = [main, main?.shadowRoot].flatMap((scope) => [
        ...(scope?.querySelectorAll("svg text") ?? []),
      ]);
      const eleven = texts.find((it) => it.textContent === "11" && it.getBoundingClientRect().width);
      const { x, y } = eleven?.getBoundingClientRect() ?? {};
      if (eleven || places.length) places.push({ x, y, isStill: eleven?.getRootNode() === document });
      requestAnimationFrame(look);
    };
    look();
    // As on a slow link, frames go by before the core runs.
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      while (places.length < 3) await new Promise(requestAnimationFrame);
      return instantiate(...given);
    };
  });
  await (await open()).settle();
  const places = await page.evaluate(() => window.places);
  expect([places[0].isStill, places.at(-1).isStill]).toEqual([true, false]);
  for (const place of places)
    expect(Math.hypot(place.x - places[0].x, place.y - places[0].y)).toBeLessThan(8);
});

for (const [name, width] of Object.entries({ phone: 390, laptop: 1280 })) {
  test(`on a ${name} the README's snippet holds nothing up, and keeps its place @chromium`, async ({
    page,
    server,
  }) => {
    const [, snippet] = readFileSync(new URL("../../README.md", import.meta.url), "utf8").match(
      /```html\n(.*?)```/s,
    );
    const script = {};
    const arrival = new Promise((resolve) => Object.assign(script, { resolve }));
    await page.route("**/tree-coloring-game.js", (route) => arrival.then(() => route.continue()));
    await page.setViewportSize({ width, height: 900 });
    server.put("post.html", `<!doctype html>${snippet}<p>After</p>`);
    await page.goto(`${server.url}post.html`, { waitUntil: "commit" });
    const before = await page.getByText("After").boundingBox();
    script.resolve();
    await expect(firstWidget(page).verdict).toBeVisible();
    expect(await page.getByText("After").boundingBox()).toEqual(before);
  });
}

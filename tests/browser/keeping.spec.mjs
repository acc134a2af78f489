// Nothing that the reader typed, built or played is lost by an ordinary action on the page.

import { seededRandom, treeText } from "../trees.mjs";
import { EXAMPLE, expect, test } from "./fixtures.mjs";

const OWN = "[50,30,70,20,40,60,80]";

/** Resolves once the page has answered the move. */
const travel = (page, distance) =>
  page.evaluate(
    (distance) =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(), { once: true });
        history.go(distance);
      }),
    distance,
  );

/** What the reader has in front of them. */
const look = (page) =>
  page.evaluate(async () => {
    const widget = document.querySelector("#main");
    await widget.updateComplete;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 5)));
    const { theme, lang, ...state } = widget.state;
    const text = widget.shadowRoot.querySelector("textarea")?.value;
    const lesson = document.documentElement.dataset.lesson;
    const hasWayBack = Boolean(document.querySelector("#way-back"));
    const { className, lang: tag } = document.documentElement;
    return { work: { state, text, lesson, hasWayBack }, choices: [theme, className, lang, tag] };
  });

/** In one step, as a link in the page would. */
const openLesson = (page, number) =>
  page.evaluate((hash) => {
    const link = Object.assign(document.createElement("a"), { href: hash });
    document.body.appendChild(link).click();
    link.remove();
  }, `#lesson=${number}`);

async function expectReloadToKeep(page) {
  const before = await look(page);
  await page.reload();
  expect(await look(page)).toEqual(before);
}

test("a game outlasts an anchor, a reload and an article's link", async ({ open, page }) => {
  const widget = await open();
  await widget.press("Play");
  await widget.click(8, 4);
  const game = await look(page);
  for (const _time of ["first", "second"])
    await page.getByRole("link", { name: "Idea", exact: true }).click();
  await page.reload();
  expect(await look(page)).toEqual(game);
  expect(page.url()).toMatch(/#regions$/);
  for (const comeBack of [() => travel(page, -1), () => page.getByText("Back to my tree").click()]) {
    await page.getByRole("link", { name: "x at a leaf" }).click();
    await expect(widget.verdict).toContainText("Blue wins, 4 to 1");
    await expectReloadToKeep(page);
    await comeBack();
    expect(await look(page)).toEqual(game);
  }
});

test("lessons are a detour, through reload and Back", async ({ open, page }) => {
  const widget = await open();
  await widget.textBox.fill(OWN);
  await widget.textBox.fill("[50,30,oops");
  const own = await look(page);
  await openLesson(page, 2);
  await expect(widget.error).toHaveCount(0);
  await widget.click(3);
  const answered = await look(page);
  await expectReloadToKeep(page);
  await page.getByRole("link", { name: "Next lesson" }).click();
  await travel(page, -1);
  expect(await look(page)).toEqual(answered);
  await expect(page.locator("#takeaway")).toContainText("largest region");
  await page.getByText("Back to my tree").click();
  expect(await look(page)).toEqual(own);
  expect([own.work.state.tree, own.work.text]).toEqual([OWN, "[50,30,oops"]);
});

test("a quiz keeps its way back through a reload", async ({ open, page }) => {
  const widget = await open(`tree=${OWN}&x=30`);
  await widget.press("Quiz me");
  await expectReloadToKeep(page);
  await widget.press("End quiz");
  expect(await widget.state()).toMatchObject({ tree: OWN, x: 30 });
});

test("Back from a quiz or a smallest case returns to what was just pasted", async ({ open, page }) => {
  const widget = await open();
  const smallest = () =>
    widget.press("Got a different answer?").then(() => page.getByText("Smallest case").first().click());
  for (const [x, leave] of [
    [30, () => widget.press("Quiz me")],
    [70, smallest],
  ]) {
    await widget.paste(`${OWN}\n7\n${x}`);
    await leave();
    await travel(page, -1);
    await expect(widget.textBox).toHaveValue(`${OWN}\n7\n${x}`);
  }
});

test("an entry whose session cannot be used opens its fragment", async ({ open, page }) => {
  const widget = await open(`tree=${OWN}&x=30`);
  await page.waitForFunction(() => history.state);
  await page.evaluate(() => {
    const spoilt = JSON.stringify(history.state)
      .replaceAll("[50,", "[fifty,")
      .replace('"lang":"en"', '"lang":"xx"');
    history.replaceState(JSON.parse(spoilt), "");
    history.pushState(null, "", "#rules");
  });
  await travel(page, -1);
  await page.reload();
  expect(await widget.state()).toMatchObject({ tree: OWN, x: 30 });
  await expect(widget.verdict).toContainText("Blue wins");
});

test("a tree too long for a link outlasts Back and a reload", async ({ open, page }) => {
  const widget = await open();
  const tree = treeText("complete", 4001);
  await widget.paste(tree);
  await widget.press("Play", "Steps");
  await travel(page, -1);
  await page.reload();
  expect(await widget.state()).toMatchObject({ tree, mode: "play" });
  expect(page.url()).not.toContain("#");
  await expect(page.locator("#notice")).toBeEmpty();
});

test("a large tree is kept, and one too large is said to be @chromium", async ({ open, page }) => {
  const widget = await open();
  const length = () =>
    widget.element.evaluate(async (it) => (await it.updateComplete) && it.state.tree.length);
  const [large, huge] = [500_001, 700_001].map((n) => treeText("complete", n));
  await widget.paste(large);
  await expect
    .poll(() => page.evaluate(() => JSON.stringify(history.state).length))
    .toBeGreaterThan(large.length);
  await page.reload();
  expect(await length()).toBe(large.length);
  await expect(page.locator("#notice")).toBeEmpty();

  await widget.paste(huge);
  await expect(page.locator("#notice")).toContainText("a reload would lose it");
  await openLesson(page, 1);
  await travel(page, -1);
  expect(await length()).toBe(huge.length);
  await widget.paste(OWN);
  await expect(page.locator("#notice")).toBeEmpty();
});

test("a browser whose history is full has the reader warned", async ({ open, page }) => {
  const widget = await open();
  await page.evaluate(() => {
    const { pushState } = History.prototype;
    history.pushState = (state, ...rest) => {
      if (state.entry) throw new DOMException("", "QuotaExceededError");
      pushState.call(history, state, ...rest);
    };
  });
  await widget.press("Steps");
  await expect(page.locator("#notice")).toContainText("a reload would lose it");
  await expect(page).toHaveURL(/mode=steps/);
});

test("the theme and the language are no part of the past", async ({ open, page }) => {
  const widget = await open();
  await page.locator("#theme").click();
  await widget.press("Play");
  await page.locator("#theme").click();
  await page.locator("#language").click();
  const { choices } = await look(page);
  expect(choices).toEqual(["auto", "light", "zh", "zh-CN"]);
  for (const act of [
    () => travel(page, -1),
    () => page.reload(),
    () => openLesson(page, 1),
    () => page.reload(),
  ]) {
    await act();
    expect((await look(page)).choices).toEqual(choices);
  }
});

test("a reload in the middle of a held key, or just after a long paste, keeps the last change", async ({
  open,
  page,
}) => {
  const widget = await open(`tree=${treeText("complete", 127)}&x=3&mode=steps`);
  const reloadAfter = async (work, given) => {
    const loaded = page.waitForEvent("load");
    await widget.element.evaluate(work, given);
    await loaded;
  };
  await reloadAfter(async (it) => {
    for (let time = 0; time < 60; time++) {
      it.shadowRoot.querySelector("[aria-label='Step forward']").click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    setTimeout(() => location.reload());
  });
  expect((await widget.state()).step).toBe(60);

  const tree = treeText("complete", 50_001);
  await reloadAfter((it, open) => {
    it.addEventListener("statechange", () => setTimeout(() => location.reload()));
    it.act({ open });
  }, tree);
  expect((await widget.state()).tree.length).toBe(tree.length);
});

test("a held key stays within WebKit's limit, and ends on the last state", async ({ open, page }) => {
  const widget = await open(`tree=${treeText("complete", 127)}&x=3&mode=steps`);
  await page.evaluate(() => {
    const { replaceState } = History.prototype;
    window.writes = [];
    history.replaceState = (...given) => {
      window.writes.push(performance.now());
      if (window.refuses) throw new DOMException("", "SecurityError");
      replaceState.apply(history, given);
    };
  });
  const hold = (times) =>
    widget.button("Step forward").evaluate(async (button, times) => {
      for (let time = 0; time < times; time++) {
        button.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, times);
  await hold(150);
  await expect(page).toHaveURL(/step=150$/);
  const writes = await page.evaluate(() => window.writes);
  expect(writes.filter((time, index) => writes[index + 100] - time < 30_000)).toEqual([]);

  await page.evaluate(() => Object.assign(window, { refuses: true, writes: [] }) && null);
  await hold(1);
  await page.waitForFunction(() => window.writes.length);
  await page.evaluate(() => Object.assign(window, { refuses: false }) && null);
  await expect(page).toHaveURL(/step=151$/);
  await expectReloadToKeep(page);
});

test("a seeded walk over the whole page loses nothing", async ({ open, page }) => {
  // The walk is quicker than a person, and would have its history entries merged.
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 100 * now();
  });
  const widget = await open();
  const random = seededRandom(12);
  const any = (options) => options[Math.floor(random() * options.length)];
  const clickAny = (locator) =>
    locator.evaluateAll((all, share) => {
      const click = new MouseEvent("click", { bubbles: true, composed: true, cancelable: true });
      all[Math.floor(share * all.length)]?.dispatchEvent(click);
    }, random());
  const entry = () => page.waitForFunction(() => history.state?.id).then((id) => id.jsonValue());

  /** The history as it should be: each entry with what it last showed. */
  const entries = [];
  let [at, now, home] = [0, await look(page), null];
  entries.push({ id: await entry(), work: now.work, home });

  const detour = (act) => async () => {
    if (!now.work.hasWayBack) home = now.work;
    await act();
  };
  const go = (distance) => async () => {
    if (!entries[at + distance]) return undefined;
    await travel(page, distance);
    at += distance;
    home = entries[at].home;
    return entries[at].work;
  };
  const texts = [OWN, EXAMPLE, "root = [5,3,8], x = 3", "[1,oops", "", treeText("complete", 4001)];
  const buttons =
    /^(Regions|Play|Steps|Step forward|Play it out|Quiz me|End quiz|区域|对弈|单步调试|考考我|结束测验)$/;
  /** Each gives the work that must be on screen afterwards, if it is not new work. */
  const actions = {
    node: () => clickAny(widget.nodes),
    button: () => clickAny(widget.element.getByRole("button", { name: buttons })),
    paste: async () => void ((await widget.textBox.count()) && (await widget.paste(any(texts)))),
    pasteAtCaret: async () =>
      void ((await widget.textBox.count()) && (await widget.paste(any(texts), false))),
    lesson: detour(() => openLesson(page, any([1, 3, 4, 8]))),
    link: detour(() => clickAny(page.locator("article a[href^='#']"))),
    wayBack: () => clickAny(page.locator("#way-back")).then(() => (now.work.hasWayBack ? home : now.work)),
    anchor: () => clickAny(page.locator("[href='#regions']")).then(() => (now.work.lesson ? home : now.work)),
    choice: () => clickAny(page.locator("#theme, #language")).then(() => now.work),
    reload: () => page.reload().then(() => now.work),
    back: go(-1),
    forward: go(1),
  };

  const done = [];
  while (done.length < 80) {
    const isAfterPaste = done.at(-1)?.startsWith("paste") && random() < 0.3;
    const name = isAfterPaste ? "back" : any([...Object.keys(actions), "node", "button", "paste", "back"]);
    done.push(name);
    const [work, { choices }] = [await actions[name](), now];
    now = await look(page);
    if (work) expect(now.work, done.join(" ")).toEqual(work);
    if (name !== "choice") expect(now.choices, done.join(" ")).toEqual(choices);
    const id = await entry();
    if (id !== entries[at].id) entries.length = ++at;
    entries[at] = { id, work: now.work, home };
  }
  expect(new Set(done).size).toBe(Object.keys(actions).length);
});

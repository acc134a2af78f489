import { treeText } from "../trees.mjs";
import { EXAMPLE, expect, test } from "./fixtures.mjs";

const EDITABLE = 'x="3" controls="all"';
/** Another field on the page, through which text reaches the real clipboard and comes back. */
const NOTES = { after: '<textarea id="notes" wrap="off"></textarea>' };

async function copy(page, text) {
  await page.locator("#notes").evaluate((notes, value) => {
    Object.assign(notes, { value }).focus();
    notes.select();
  }, text);
  await page.keyboard.press("ControlOrMeta+c");
}

async function readClipboard(page) {
  await page.locator("#notes").fill("");
  await page.keyboard.press("ControlOrMeta+v");
  return page.locator("#notes").inputValue();
}

/** Selects the first place that has this text, or with none puts the caret at the end. */
const select = (widget, text) =>
  widget.textBox.evaluate((box, part) => {
    const start = part ? box.value.indexOf(part) : box.value.length;
    box.focus();
    box.setSelectionRange(start, start + part.length);
  }, text ?? "");

test("the picture follows typing, and bad text is underlined and mended in one click", async ({
  embed,
  page,
}) => {
  const widget = await embed(EDITABLE);
  await widget.textBox.clear();
  await page.keyboard.type("[5,null,6,7");
  await expect(widget.nodes).toHaveCount(3);
  await expect(widget.error).toHaveCount(0);
  await widget.textBox.blur();
  await expect(widget.error).toContainText("never closed");

  await widget.paste("# tree\n[1,<b>2</b>,thr33]");
  await expect(widget.error).toContainText("Line 2, column 13: “thr33” is neither");
  await expect(widget.element.locator("mark")).toHaveText("thr33");
  await expect(widget.element.locator(".editor b")).toHaveCount(0);
  await expect(widget.textBox).toHaveValue("# tree\n[1,<b>2</b>,thr33]");
  await expect(widget.nodes).toHaveCount(3);

  const mends = [
    ["[1,2,3,null,4,5,6,null,null,7]", "Read as heap", "[1,2,3,null,4,5,6,7]"],
    ["1 2 4 -1 -1 5 -1 -1 3 -1 -1", "Read as preorder", "[1,2,3,4,5]"],
    ["[7,7,null,7]", "Renumber 1…n", "[1,2,null,3]"],
  ];
  for (const [text, mend, tree] of mends) {
    await widget.paste(text);
    await widget.press(mend);
    expect(await widget.state()).toMatchObject({ tree, notation: null });
  }
});

test("a real paste changes its place or brings its case, and Ctrl+Z takes it back", async ({
  embed,
  page,
}) => {
  const widget = await embed(EDITABLE, NOTES);
  const paste = async (text, over) => {
    await copy(page, text);
    await select(widget, over);
    await page.keyboard.press("ControlOrMeta+v");
  };
  await paste("[1,2,3]", EXAMPLE);
  await paste("\n3\n2");
  await expect(widget.textBox).toHaveValue("[1,2,3]\n3\n2");
  expect(await widget.state()).toMatchObject({ tree: "[1,2,3]", x: 2 });

  await widget.paste("// 树🌳\nvec![Some(1), Some(2), Sme(3)]");
  await paste("Some(3)", "Sme(3)");
  await page.keyboard.type(",4");
  await expect(widget.textBox).toHaveValue("// 树🌳\nvec![Some(1), Some(2), Some(3),4]");
  for (const _ of ["the keys", "the paste"]) await page.keyboard.press("ControlOrMeta+z");
  await expect(widget.textBox).toHaveValue(/Sme\(3\)\]$/);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(widget.textBox).toHaveValue(/Some\(3\)\]$/);

  const [code, testcase] = ["root = TreeNode(1)\nroot.left = TreeNode(2)\n", "[1,2,3,4,5]\n5\n2"];
  const asPhoneKeyboard = () => select(widget).then(() => page.keyboard.insertText(testcase));
  for (const bring of [() => paste(testcase), asPhoneKeyboard]) {
    await widget.paste(code);
    await bring();
    await expect(widget.verdict).toHaveText(/^Red wins, 3 to 2.*false$/);
    await expect(widget.textBox).toHaveValue(testcase);
    await expect(widget.element.getByRole("alert")).toHaveCount(0);
  }
});

test("a second paste replaces the first, with or without a click between them", async ({ embed, page }) => {
  const widget = await embed(EDITABLE, NOTES);
  const texts = [
    `Input: root = ${EXAMPLE}, n = 11, x = 3\nOutput: true`,
    "[1,2,3,nul,5]",
    "[1,2,3,4,5]\n5\n2",
  ];
  const ways = [() => widget.textBox.focus(), () => widget.textBox.click({ position: { x: 60, y: 12 } })];
  for (const enter of ways) {
    for (const text of texts) {
      await copy(page, text);
      await enter();
      expect(await widget.textBox.evaluate((box) => box.selectionEnd - box.selectionStart)).toBe(0);
      await page.keyboard.press("ControlOrMeta+v");
      await expect(widget.textBox).toHaveValue(text);
    }
    await expect(widget.verdict).toHaveText(/^Red wins, 3 to 2.*false$/);
    await page.keyboard.press("ControlOrMeta+v");
    await expect(widget.element.getByRole("alert")).toContainText("nothing has changed");
    await expect(widget.textBox).toHaveValue(texts[2]);
  }
});

test("a tree that is dragged into the box replaces its text @chromium", async ({ embed, page }) => {
  const widget = await embed(EDITABLE, NOTES);
  const { x, y } = await widget.textBox.boundingBox();
  const data = { items: [{ mimeType: "text/plain", data: "[4,5,6]\n3\n5" }], dragOperationsMask: 1 };
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: x + 70, y: y + 12, data });
  await expect(widget.textBox).toHaveValue("[4,5,6]\n3\n5");
  expect(await widget.state()).toMatchObject({ tree: "[4,5,6]", x: 5 });
});

test("after a long paste the tree's place is in view, and a missing x is said to be", async ({
  embed,
  page,
}) => {
  const widget = await embed(EDITABLE, NOTES);
  await copy(page, `${"# before\n".repeat(20)}root = [1,2,3,4,5]\n${"# after\n".repeat(20)}`);
  await widget.textBox.click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(widget.element.locator("mark")).toBeInViewport();
  await expect(widget.element.locator(".notice")).toContainText("gives no x");
});

test("a long text is mended in place, and is copied and cut whole", async ({ embed, page }) => {
  const widget = await embed(EDITABLE, NOTES);
  const text = treeText("complete", 5001);
  await copy(page, text.replace(",4000,", ",4o00,"));
  await widget.textBox.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(widget.element.locator("mark")).toBeInViewport();
  await select(widget, "o");
  await page.keyboard.type("0");
  await expect(widget.element.locator(".sum")).toContainText("= 5,001");

  await widget.generate("Complete", 20_001);
  for (const key of ["c", "x"]) {
    await copy(page, "nothing yet");
    expect((await widget.textBox.inputValue()).length).toBeLessThan(5000);
    await widget.textBox.press("ControlOrMeta+a");
    await page.keyboard.press(`ControlOrMeta+${key}`);
    expect((await readClipboard(page)) === treeText("complete", 20_001), `Ctrl+${key}`).toBe(true);
  }
  await expect(widget.textBox).toHaveValue("");
});

test("a dropped UTF-16 file is read, and a picture is refused", async ({ embed }) => {
  const widget = await embed(EDITABLE);
  const drop = (bytes) =>
    widget.picture.evaluate(
      (target, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "case"));
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [...bytes],
    );
  await drop(Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"));
  await expect(widget.error).toContainText("not a text file");
  await expect(widget.textBox).toHaveValue(EXAMPLE);
  await drop(Buffer.from("\ufeff[1,2,3]\r\n3\r\n1", "utf16le"));
  await expect(widget.verdict).toContainText("Red wins, 2 to 1");
});

test("an opened file is read @chromium", async ({ embed, page }) => {
  const widget = await embed(EDITABLE);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), widget.press("Open file")]);
  const buffer = Buffer.from("输入：root = [1,2,3], x = 2");
  await chooser.setFiles({ name: "case.txt", mimeType: "text/plain", buffer });
  await expect(widget.verdict).toContainText("Blue wins, 2 to 1");
});

test("the picture is edited by pointer and keyboard", async ({ embed, page }) => {
  const widget = await embed('tree="[1,2,3]" x="1" controls="all"');
  await widget.press("Edit on picture");
  const slot = await widget.picture.getByText("+").first().boundingBox();
  await page.mouse.click(slot.x + slot.width / 2, slot.y + slot.height / 2);
  await expect(widget.textBox).toHaveValue("[1,2,3,4]");
  await widget.press("Remove");
  await expect(widget.textBox).toHaveValue("[1,2,3]");
  await widget.press("Undo", "Undo", "Redo");
  await widget.settle();
  await widget.click(1);
  const keys = [
    ["s", "[1,3,2,null,null,4]"],
    ["ArrowDown", "[1,3,2,null,null,4]"],
    ["r", "[1,3,2,null,5,4]"],
    ["Delete", "[1,null,2,4]"],
    ["Control+z", "[1,3,2,null,5,4]"],
  ];
  for (const [key, text] of keys) {
    await page.keyboard.press(key);
    await expect(widget.textBox).toHaveValue(text);
  }
});

test("a double click is one action @chromium", async ({ embed }) => {
  const widget = await embed('x="3" predict controls="all"');
  await widget.button("No y wins").dblclick();
  expect(await widget.state()).toMatchObject({ y: "none" });

  await widget.set({ predict: false, y: null, mode: "play" });
  await widget.node(8).dblclick();
  await expect(widget.detail).toContainText("Blue took y = 8, which cost");

  await widget.press("Regions", "Edit on picture");
  await widget.settle();
  await widget.click(11);
  await widget.button("Remove").dblclick();
  await expect(widget.textBox).toHaveValue("[1,2,3,4,5,6,7,8,9,10]");
});

test("after an edit, nodes are seen on their way from their old places to their new ones", async ({
  embed,
  page,
}) => {
  const widget = await embed('tree="[1,2,3]" x="1" controls="all"');
  await widget.press("Edit on picture");
  await widget.click(1);
  await widget.settle();
  const place = async () => (await widget.node(2).boundingBox()).x;
  // With the clock in the test's hands, a slow machine cannot miss the frames.
  await page.evaluate(() => {
    window.time = 0;
    performance.now = () => time;
  });
  const places = [await place()];
  await widget.press("Swap sides");
  expect(await place()).toBeCloseTo(places[0], 0);
  for (const time of [60, 120, 180, 1000]) {
    await page.evaluate((time) => Object.assign(window, { time }).time, time);
    await expect.poll(place).toBeGreaterThan(places.at(-1) + 5);
    places.push(await place());
  }
  expect(places.at(-1)).toBeGreaterThan((await widget.node(1).boundingBox()).x);
});

test("each shape is generated at the chosen size, and a case is copied as LeetCode's three lines", async ({
  clipboard,
  embed,
}) => {
  const widget = await embed(EDITABLE);
  await widget.press("Copy testcase");
  expect(await clipboard()).toBe(`${EXAMPLE}\n11\n3`);
  const trees = new Set();
  for (const shape of ["Complete", "Random", "Chain", "Zigzag", "Caterpillar"]) {
    await widget.generate(shape, 31);
    await expect(widget.nodes).toHaveCount(31);
    trees.add((await widget.state()).tree);
  }
  expect(trees.size).toBe(5);
  await widget.generate("Chain", 0);
  await expect(widget.error).toContainText("from 1 to 1,048,576");
});

import { EXAMPLE, expect, test } from "./fixtures.mjs";

test("the picture follows typing, and a half-typed list is not scolded", async ({ open, page }) => {
  const widget = await open();
  await widget.textBox.clear();
  for (const key of "[5,null,6,7") {
    await page.keyboard.type(key);
    expect(await widget.error.count()).toBe(0);
  }
  await expect(widget.nodes).toHaveCount(3);
  await widget.textBox.blur();
  await expect(widget.error).toContainText("never closed");
});

test("a pasted statement brings its x, and keeps its text", async ({ open }) => {
  const widget = await open();
  await widget.paste("Input: root = [1,2,3,4,5], n = 5, x = 2");
  await expect(widget.verdict).toContainText("Red wins, 3 to 2");
  await expect(widget.textBox).toHaveValue("Input: root = [1,2,3,4,5], n = 5, x = 2");
  expect(await widget.state()).toMatchObject({ tree: "[1,2,3,4,5]", x: 2 });
});

test("a tree pasted beside the list replaces it, and n and x pasted there join it @chromium", async ({
  open,
  page,
}) => {
  const widget = await open();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const text of ["[1,2,3]", "\n3\n2"]) {
    await widget.textBox.click();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press("ControlOrMeta+v");
  }
  await expect(widget.textBox).toHaveValue("[1,2,3]\n3\n2");
  expect(await widget.state()).toMatchObject({ tree: "[1,2,3]", x: 2 });
});

test("bad text is underlined, and the text and the picture stay", async ({ open }) => {
  const widget = await open();
  await widget.paste("# tree\n[1,<b>2</b>,thr33]");
  await expect(widget.error).toContainText("Line 2, column 13: “thr33” is neither");
  await expect(widget.element.locator("mark")).toHaveText("thr33");
  await expect(widget.element.locator(".editor b")).toHaveCount(0);
  await expect(widget.textBox).toHaveValue("# tree\n[1,<b>2</b>,thr33]");
  await expect(widget.nodes).toHaveCount(11);
});

test("each mend is one click", async ({ open }) => {
  const widget = await open();
  const mends = [
    ["[1,2,3,null,4,5,6,null,null,7]", "Read as heap", "[1,2,3,null,4,5,6,7]"],
    ["1 2 4 -1 -1 5 -1 -1 3 -1 -1", "Read as preorder", "[1,2,3,4,5]"],
    ["[10,20,30]", "Renumber 1…n", "[1,2,3]"],
    ["[7,7,null,7]", "Renumber 1…n", "[1,2,null,3]"],
  ];
  for (const [text, mend, tree] of mends) {
    await widget.paste(text);
    await widget.press(mend);
    expect(await widget.state()).toMatchObject({ tree, notation: null });
  }
});

test("a dropped UTF-16 file is read", async ({ open }) => {
  const widget = await open();
  await widget.picture.evaluate(
    (target, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "case.txt"));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...Buffer.from("\ufeff[1,2,3]\r\n3\r\n1", "utf16le")],
  );
  await expect(widget.verdict).toContainText("Red wins, 2 to 1");
});

test("an opened file is read @chromium", async ({ open, page }) => {
  const widget = await open();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), widget.press("Open file")]);
  await chooser.setFiles({
    name: "case.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("输入：root = [1,2,3], x = 2"),
  });
  await expect(widget.verdict).toContainText("Blue wins, 2 to 1");
});

test("the picture is edited by pointer, with undo and redo", async ({ open, page }) => {
  const widget = await open("tree=[1,2,3]&x=1");
  await widget.press("Edit on picture");
  const slot = await widget.picture.getByText("+").first().boundingBox();
  await page.mouse.click(slot.x + slot.width / 2, slot.y + slot.height / 2);
  await expect(widget.textBox).toHaveValue("[1,2,3,4]");
  await expect(widget.verdict).toContainText("A draw");
  await widget.click(1);
  await widget.press("Swap sides");
  await expect(widget.textBox).toHaveValue("[1,3,2,null,null,4]");
  await widget.click(2);
  await widget.press("Remove");
  await expect(widget.textBox).toHaveValue("[1,3]");
  await page.keyboard.press("Control+z");
  await widget.press("Undo", "Undo", "Redo");
  await expect(widget.textBox).toHaveValue("[1,2,3,4]");
});

test("the picture is edited by keyboard, and nodes glide", async ({ open, page }) => {
  const widget = await open("tree=[1,2,3]&x=1");
  await widget.press("Edit on picture");
  await widget.picture.focus();
  await widget.picture.evaluate((svg) =>
    new MutationObserver(() => svg.matches(".gliding") && Object.assign(window, { glided: true })).observe(
      svg,
      { attributes: true },
    ),
  );
  const keys = [
    ["s", "[1,3,2]"],
    ["ArrowDown", "[1,3,2]"],
    ["r", "[1,3,2,null,4]"],
    ["Delete", "[1,null,2]"],
    ["Control+z", "[1,3,2,null,4]"],
  ];
  for (const [key, text] of keys) {
    await page.keyboard.press(key);
    await expect(widget.textBox).toHaveValue(text);
  }
  expect(await page.evaluate(() => window.glided)).toBe(true);
});

test("each shape is generated at the chosen size", async ({ open }) => {
  const widget = await open();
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

test("the case is copied as LeetCode's three lines", async ({ open, clipboard }) => {
  await (await open()).press("Copy testcase");
  expect(await clipboard()).toBe(`${EXAMPLE}\n11\n3`);
});

// The page when WebAssembly really runs out of memory.

import { chromiumLaunchOptions } from "../../scripts/browsers.mjs";
import { expect, test } from "./fixtures.mjs";

const { args, ...options } = chromiumLaunchOptions();
test.use({ launchOptions: { ...options, args: [...args, "--js-flags=--wasm-max-mem-pages=250"] } });

test("the reader's text stays in view, in the state and through a reload @chromium", async ({
  open,
  page,
}) => {
  const widget = await open();
  const text = "# mine\nroot = [4,2,5,1,3]\nx = 2";
  await widget.paste(text);
  await widget.generate("Complete", 1_000_001);
  await expect(widget.error).toContainText("run out of memory");
  await expect(widget.textBox).toHaveValue(text);
  expect(await widget.state()).toMatchObject({ tree: "[4,2,5,1,3]", x: 2 });
  await widget.textBox.click();
  await page.reload();
  await expect(widget.verdict).toContainText("Red wins, 3 to 2");
  await expect(widget.textBox).toHaveValue(text);
});

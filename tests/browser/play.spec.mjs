import { treeText } from "../trees.mjs";
import { expect, test } from "./fixtures.mjs";

async function finishByClicking(widget, player) {
  const legal = () => widget.valuesWith("aria-label", `${player} can take it`);
  for (let moves = await legal(); moves.length; moves = await legal()) await widget.click(moves[0]);
}

test("Blue plays a whole game and wins", async ({ open }) => {
  const widget = await open();
  await widget.press("Play");
  await widget.click(1, 4);
  await expect(widget.detail).toContainText("4 touches none of Blue's nodes");
  await finishByClicking(widget, "Blue");
  await expect(widget.verdict).toHaveText("Blue wins, 8 to 3.");
  await expect(widget.element.getByLabel("Moves")).toContainText("Red pass");
  await expect(widget.element.getByLabel("Moves")).not.toContainText("−");
});

test("Red opens on the centroid and wins a whole game", async ({ open }) => {
  const widget = await open("x=3&mode=play");
  await expect(widget.element.locator(".scores")).toContainText("Red ? Blue ?");
  await widget.press("Red");
  expect(await widget.state()).toMatchObject({ x: 3, y: 1 });
  await widget.press("Restart");
  await expect(widget.verdict).toContainText("Red opens");
  await widget.click(2);
  await expect(widget.detail).toHaveText("Red took x = 2. Blue took y = 1.");
  await finishByClicking(widget, "Red");
  await expect(widget.verdict).toHaveText("Red wins, 7 to 4.");
});

test("on both sides, only a move that loses ground has a cost", async ({ open }) => {
  const widget = await open("x=3&mode=play&side=both");
  await widget.click(4, 6);
  await expect(widget.detail).toHaveText("Red took 6.");
  await widget.click(8, 1, 9);
  await expect(widget.detail).toHaveText("Blue took 9, which cost 4 nodes.");
  await expect(widget.element.locator(".scores")).toHaveText(
    /Now\s+Red 3 Blue 3\s+With best play\s+Red 8 Blue 3/,
  );
});

test("undo, redo, restart and play it out", async ({ open }) => {
  const widget = await open("x=3&mode=play");
  await widget.click(8, 4);
  const steps = [
    ["Undo", { y: 8, moves: [1] }],
    ["Undo", { y: null, moves: [] }],
    ["Redo", { y: 8, moves: [1] }],
    ["Redo", { y: 8, moves: [1, 4, 2] }],
  ];
  for (const [button, state] of steps) {
    await widget.press(button);
    expect(await widget.state()).toMatchObject(state);
  }
  await widget.press("Play it out");
  await expect(widget.verdict).toHaveText("Red wins, 8 to 3.");
  await widget.press("Restart");
  expect(await widget.state()).toMatchObject({ x: 3, y: null, moves: [] });
});

test("a hint gives the idea first, and then the node", async ({ open }) => {
  const widget = await open("x=3&mode=play");
  await widget.press("Hint");
  await expect(widget.detail).toHaveText(/stand next to x in the largest\.\s*$/);
  await widget.press("Show me");
  await expect(widget.detail).toContainText("Take 1.");
});

test("a prediction hides every count until it is made", async ({ open }) => {
  const widget = await open("x=3&predict=true");
  const everything = await widget.element.evaluate(({ shadowRoot }) => {
    const labels = Array.from(shadowRoot.querySelectorAll("[aria-label]"), (it) =>
      it.getAttribute("aria-label"),
    );
    return shadowRoot.textContent + labels.join();
  });
  expect(everything).not.toMatch(/side: \d|Blue wins|true|best y|half/);

  await widget.click(5);
  await expect(widget.verdict).toContainText("Right! Blue wins, 7 to 4");
  await widget.press("Try again");
  await widget.click(8);
  await expect(widget.verdict).toHaveText(/^No, y\s=\s8 gets only 3 of 11\. But y\s=\s1 wins\./);
  expect(await widget.valuesWith("aria-label", "Blue's")).toEqual([4, 8, 9]);
  await widget.press("Try again", "No y wins");
  await expect(widget.verdict).toContainText("No, there is one.");
  await widget.press("Another puzzle");
  await expect(widget.verdict).toContainText("Can Blue win?");
});

test("ending a quiz brings the reader's tree back", async ({ open }) => {
  const widget = await open("tree=[4,5,6]&x=5");
  await widget.press("Quiz me", "Another puzzle", "End quiz");
  expect(await widget.state()).toMatchObject({ tree: "[4,5,6]", x: 5, predict: false });
});

test("a tree pasted during a quiz stays when the quiz ends", async ({ open }) => {
  const widget = await open("tree=[4,5,6]&x=5");
  await widget.press("Quiz me");
  await widget.paste("[7,8,9]\n3\n8");
  await widget.press("End quiz");
  expect(await widget.state()).toMatchObject({ tree: "[7,8,9]", x: 8, predict: false });
});

test("brute force plays every game and agrees", async ({ open }) => {
  const widget = await open(`tree=${treeText("complete", 15)}&x=3&mode=brute-force`);
  await widget.press("Start");
  await expect(widget.verdict).toContainText("Brute force agrees with counting. Blue wins, 8 to 7.");
  await expect(widget.element.locator(".tallies")).toHaveText(/1,964,800 games.*15 nodes visited/s);
  await expect(widget.element.getByRole("img")).toHaveAttribute("aria-label", /4,096 games at n = 11/);
});

test("a tree that is too big says so first, and a stopped search has no verdict", async ({ open }) => {
  const widget = await open(`tree=${treeText("complete", 99)}&x=3&mode=brute-force`);
  await expect(widget.verdict).toContainText("too big");
  await widget.press("Start anyway");
  await expect(widget.element.locator(".tallies b").first()).not.toHaveText("0");
  await widget.press("Stop");
  await expect(widget.button("Resume")).toBeVisible();
  await expect(widget.verdict).not.toContainText(/wins|true|false/);
});

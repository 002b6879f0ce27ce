// The Wizard's workshop.

import { expect, test } from "../support/index.js";

const rounds = async (page) => Number.parseFloat(await page.locator("[data-rounds]").textContent());
const heat = (game) =>
  game.page
    .locator("[data-space]")
    .evaluateAll((all) => all.map((s) => s.getAttribute("fill-opacity")));
const die = (page, name) => page.getByRole("group", { name }).getByRole("button");

async function place(game, tool, space) {
  await game.page.getByRole("group", { name: "Tools" }).getByText(tool).click();
  await game.space(space).click();
}

test.beforeEach(({ game }) => game.open("#/race/workshop?layout=4--pit3-open3"));

test("a tap places a piece, a second takes it away, and Undo puts it back", async ({ game }) => {
  for (const [tool, space] of Object.entries({ Chest: 3, Slime: 9, Pit: 23, Door: 4 })) {
    await place(game, tool, space);
    await expect(game.space(space)).toHaveAttribute("data-kind", tool.toLowerCase());
  }
  await expect(game.space(23)).toHaveAttribute("data-to", "7");
  await expect(game.space(18)).toHaveAttribute("data-to", "4");
  const built = await game.spaces();

  await game.space(4).click();
  await expect(game.space(18)).toHaveAttribute("data-kind", "floor");
  await game.button("Undo").click();
  await expect.poll(() => game.spaces()).toEqual(built);
  await game.reload();
  expect(await game.spaces()).toEqual(built);
});

test("a placing that breaks the rules is refused with the reason", async ({ game }) => {
  await place(game, "Chest", 7);
  const before = await game.spaces();
  await place(game, "Pit", 5);
  await expect(game.alerts).toContainText("deepest level");
  expect(await game.spaces()).toEqual(before);
});

test("the length and the heat map follow each edit", async ({ game, page }) => {
  const [bare, even] = [await rounds(page), await heat(game)];
  await place(game, "Pit", 82);
  await expect.poll(() => rounds(page)).toBeGreaterThan(bare);
  const [withPit, hot] = [await rounds(page), await heat(game)];
  expect(Number.parseFloat(hot[50])).toBeGreaterThan(Number.parseFloat(hot[48]));
  expect(hot).not.toEqual(even);

  await die(page, "Pit Dice").nth(4).click();
  await expect(die(page, "Pit Dice").and(game.button("Pit"))).toHaveCount(4);
  await expect(die(page, "Pit Dice").nth(4)).toHaveAccessibleName("Pit");
  await expect.poll(() => rounds(page)).toBeGreaterThan(withPit);
  await page.getByLabel("Heat map").uncheck();
  await expect.poll(async () => new Set(await heat(game))).toEqual(new Set(["0%"]));
});

test("a board is saved under a name, and never over another", async ({ game, page }) => {
  const boards = [];
  await page.getByLabel("Name of the board").fill("<b>Den");
  for (const spaces of [[3, 4], [5]]) {
    await game.button("Clear all").click();
    // Saving the same board again, after more work on it, makes no second copy.
    for (const space of spaces) {
      await place(game, "Slime", space);
      await game.button("Save").click();
    }
    boards.push(await game.spaces());
  }
  await game.openMore();
  await game.link("Workshop").click();
  for (const [index, name] of ["<b>Den", "<b>Den 2"].entries()) {
    await game.button(name).click();
    await expect.poll(() => game.spaces()).toEqual(boards[index]);
  }
  await game.button("Take <b>Den off the shelf").dblclick();
  await expect(game.button("<b>Den 2")).toBeVisible();
  await expect(game.button("<b>Den")).toHaveCount(0);
  expect(await game.spaces()).toEqual(boards[1]);
  await game.button("Undo").click();
  await expect(game.button("<b>Den")).toBeVisible();
  expect(await game.spaces()).toEqual(boards[1]);
});

test("an unsaved board outlasts a trip home, and a link in another tab", async ({
  game,
  newTab,
}) => {
  await place(game, "Slime", 3);
  const built = await game.spaces();
  await game.leaving(() => game.link("Home").click());
  await game.more();
  await game.leaving(() => game.link("Workshop").click());
  expect(await game.spaces()).toEqual(built);

  const other = await newTab();
  await other.open("#/race/workshop?layout=3-c2-pit3-open3");
  await expect(other.page.locator(".workshop-news")).toContainText("making is saved as “My board”");
  await expect(game.button("My board")).toBeVisible();
  await place(other, "Chest", 4);
  await other.reload();
  await other.button("My board").click();
  await expect.poll(() => other.spaces()).toEqual(built);
});

test("a board that storage refuses is not called saved", async ({ game, page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await game.button("Save").click();
  await expect(page.locator(".workshop-news")).toContainText("The board is not saved");
  await expect(page.locator(".shelf + ul li")).toContainText("Not saved");
});

test("a friend opens the board's link, and plays it", async ({ game, page, friend }) => {
  await page.getByLabel("Short").check();
  await game.button("Surprise me").click();
  await expect(page.locator("[data-kind=pit]").first()).toBeAttached();
  const built = await game.spaces();
  await friend.follow(await page.getByLabel("Link", { exact: true }).inputValue());
  expect(await friend.spaces()).toEqual(built);

  await friend.link("Play this board").click();
  await expect(friend.page.getByLabel("Short")).toBeChecked();
  await friend.page.getByLabel("Instant").check();
  await friend.start();
  expect(await friend.spaces()).toEqual(built);
  const { pawns, winner } = await friend.finish();
  expect(pawns[winner]).toBe(built.length);
});

test("the board is edited by keyboard", async ({ game, page }) => {
  await page.getByRole("application").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(game.space(3)).toHaveAttribute("data-kind", "chest");
  await expect(page.locator(".workshop-news")).toHaveText("Now space 3, a chest on level 1.");
});

test("a wrong board in the address is named, and the standard one opens", async ({ game }) => {
  await game.open("#/race/workshop?layout=4-p5-pit3-open3");
  await expect(game.alerts).toContainText("deepest level");
  await expect(game.space(2)).toHaveAttribute("data-kind", "chest");
});

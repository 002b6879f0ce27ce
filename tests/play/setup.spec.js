// The setup screen and its addresses.

import { expect, forBothGames, test } from "../support/index.js";

const seatRows = (page) => page.locator(".seat");
const preview = (page) => page.getByRole("img", { name: "The board" }).innerHTML();

forBothGames(({ kind, twoPeople, fullTable }) => {
  test("an address fills in the table", async ({ game, page }) => {
    await game.setUp(kind, { seats: twoPeople, dice: "own", speed: "slow", seed: 9 });
    await expect(seatRows(page)).toHaveCount(2);
    await expect(page.getByLabel("Own dice")).toBeChecked();
    await expect(page.getByLabel("Slow")).toBeChecked();
    await expect(game.alerts).toHaveCount(0);
    await game.start();
    expect(await game.save()).toMatchObject({
      seed: "9",
      party: { players: [{ bot: null }, { bot: null }], own_dice: true, speed: "slow" },
    });
  });

  test("seats are changed, added and removed, and a reload keeps them", async ({ game, page }) => {
    await game.setUp(kind, { seats: twoPeople });
    await seatRows(page).nth(1).getByLabel("Bot", { exact: true }).check();
    await game.button("Add a player").click();
    await game.button("Add a player").click();
    await seatRows(page).nth(3).getByLabel("Here").check();
    await game.button("Remove seat 3").click();
    await game.reload();
    await game.name("Mia", "Robo", "Ben");
    await page.getByRole("button", { name: /^Seat 1 is red/ }).click();
    await game.start();
    expect((await game.save()).party.players).toEqual([
      { name: "Mia", bot: null, token: 1 },
      { name: "Robo", bot: "normal", token: 0 },
      { name: "Ben", bot: null, token: 3 },
    ]);

    await game.setUp(kind, { seats: twoPeople });
    await expect(page.getByLabel("Name for seat 1")).toHaveValue("Mia");
    await expect(page.getByLabel("Name for seat 2")).toHaveValue("Ben");
  });

  test("a full table takes no more seats, and the last cannot go", async ({ game, page }) => {
    await game.setUp(kind, { seats: fullTable });
    await expect(game.button("Add a player")).toBeHidden();
    const fewest = kind === "race" ? 2 : 1;
    for (let seats = fullTable.split(",").length; seats > fewest; seats--) {
      await game.button("Remove seat 1").click();
      await expect(seatRows(page)).toHaveCount(seats - 1);
    }
    await expect(game.button("Remove seat 1")).toBeHidden();
  });

  test("a double click on Start makes one game", async ({ game }) => {
    await game.setUp(kind, { seats: twoPeople });
    await game.startButton.dblclick();
    await game.settled();
    expect(Object.keys(await game.saves())).toHaveLength(1);
  });

  test("a number always gives the same board, and “Another one” a new one", async ({
    game,
    page,
  }) => {
    await game.setUp(kind, { seats: twoPeople });
    const standard = await preview(page);
    await game.setUp(kind, { seats: twoPeople, board: 1234567 });
    const numbered = await preview(page);
    expect(numbered).not.toBe(standard);

    await game.button("Another one").click();
    await expect(page).not.toHaveURL(/board=1234567/);
    const number = page.url().match(/board=(\d+)/)[1];
    await expect(page.getByRole("heading", { name: `Board number ${number}` })).toBeVisible();
    const another = await preview(page);
    expect(another).not.toBe(numbered);
    await game.reload();
    expect(await preview(page)).toBe(another);

    await game.button("Standard board").click();
    await expect.poll(() => preview(page)).toBe(standard);
  });

  test("a generated board is saved with its game", async ({ game }) => {
    await game.start(kind, { seats: twoPeople });
    const standard = await game.spaces();
    await game.start(kind, { seats: twoPeople, board: 77 });
    const generated = await game.spaces();
    expect(generated).not.toEqual(standard);
    await game.reload();
    expect(await game.spaces()).toEqual(generated);
  });
});

test("only a bot has a level, and a new seat is like the last", async ({ game, page }) => {
  await game.setUp("crawl", { seats: "elf:human,monk:easy" });
  const levels = page.getByRole("combobox", { name: /^Level of the bot/ });
  await expect(levels).toHaveValue("easy");
  await levels.selectOption("Hard");
  await game.button("Add a player").click();
  await expect(page).toHaveURL(/seats=elf:human,monk:hard,hero:hard&/);
  await page.getByLabel("On their own phone").last().check();
  await game.button("Add a player").click();
  await expect(page).toHaveURL(/seats=elf:human,monk:hard,hero:friend,superhero:friend&/);
  await expect(levels).toHaveCount(1);
});

test("the wrong parts of an address are named, and the rest is kept", async ({ game, page }) => {
  await game.open("#/crawl/new?seats=&board=%3Cb%3Ebig&dice=own");
  await expect(game.alerts).toContainText(/asks for 0.*“<b>big”/);
  await expect(seatRows(page)).toHaveCount(4);
  await expect(page.getByLabel("Own dice")).toBeChecked();
  await game.start();
  await expect(game.alerts).toHaveCount(0);
});

test("an own target that cannot be read stops Start, and is shown", async ({ game, page }) => {
  await game.setUp("crawl");
  const field = page.getByLabel("Gold target for seat 2");
  await field.fill("19.5");
  await page.locator(".details > summary").click();
  await game.startButton.click();
  await expect(field).toBeFocused();
  expect(await game.saves()).toEqual({});
});

test("an address that names no page opens home, and says so", async ({ game, page }) => {
  await game.open("#/race/nowhere");
  await expect(game.alerts).toContainText("There is no page at “#/race/nowhere”");
  await expect(page.locator("[data-quick-start=race]")).toBeVisible();
  await game.open("#/race/game/00000000000000ff");
  await expect(game.alerts).toContainText("not saved in this browser");
  await game.button("Dismiss").click();
  await expect(game.alerts).toHaveCount(0);
});

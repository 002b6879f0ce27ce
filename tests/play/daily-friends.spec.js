// Friends' results in the daily dungeon.

import { linkIn, sharedResult } from "../support/daily.js";
import { fillStorage } from "../support/in-page.js";
import { expect, test } from "../support/index.js";

const THURSDAY = new Date(2031, 4, 15, 12);
const WEDNESDAY = new Date(2031, 4, 14, 23);

test.beforeEach(async ({ game, friend }) => {
  for (const each of [game, friend]) await each.page.clock.setFixedTime(THURSDAY);
});

test("a friend's result stays sealed until the game is over, and then shows their route", async ({
  game,
  friend,
  page,
}) => {
  const message = await sharedResult(friend, "crawl", "<b>Zoë</b>");
  expect(message).toMatch(/^Dungeon Race daily, 2031-05-15\. The Crawl\. Ambushes\.\n/);
  const theirs = await friend.page.locator(".own .score").textContent();
  const route = await friend.page.locator("[data-footprints] .casing").getAttribute("d");

  await game.openMore();
  await page.locator("[data-paste]").fill(`${message}!`);
  await game.leaving(() => page.keyboard.press("Enter"));
  await game.follow(linkIn(message));
  await expect(page.locator("[data-finisher]")).toHaveText(["<b>Zoë</b>"]);
  await expect(page.locator("[data-footprints], bdi *")).toHaveCount(0);
  expect(Object.keys(await game.stored())).toEqual(["dungeon-race:scorecards"]);

  await page.getByLabel("What is your name?").fill("Ben");
  await game.start();
  await game.inMenu((menu) => menu.getByLabel("Instant").check());
  await game.finish(2);
  const row = page.locator("[data-finisher]", { hasText: "<b>Zoë</b>" });
  await expect(row.locator(".score")).toHaveText(theirs);
  await expect(page.locator("[data-footprints]")).toHaveCount(2);
  const drawn = page.locator('[data-footprints="1"] .casing');
  await expect(drawn).toHaveAttribute("d", route);
  await row.getByRole("checkbox").uncheck();
  await expect(drawn).toBeHidden();
  await game.open("#/fame");
  await expect(page.locator(".honour")).toHaveText([/^Ben /]);
});

test("a link reaches the result in another tab, and one's own adds nobody", async ({
  game,
  friend,
  newTab,
  page,
}) => {
  const own = linkIn(await sharedResult(game, "race", "Mia"));
  const tab = await newTab();
  await tab.follow(own);
  await expect(tab.page.locator(".news")).toContainText("played on this device");
  await tab.follow(linkIn(await sharedResult(friend, "race", "Mia", 2)));
  for (const each of [page, tab.page]) await expect(each.locator("[data-finisher]")).toHaveCount(2);
  await expect(page.locator(".finishers .own")).toHaveText(/Mia \(you\)/);
});

test("a damaged link is refused, and tomorrow's waits for its day", async ({
  game,
  friend,
  page,
}) => {
  const link = linkIn(await sharedResult(friend, "race", "Mia"));
  await game.follow(link.slice(0, -20));
  await expect(game.alerts).toContainText("it has been cut short");
  expect(await game.stored()).toEqual({});

  await page.clock.setFixedTime(WEDNESDAY);
  await game.follow(link);
  await expect(page.locator("main")).toContainText("has not begun where you are");
  await expect(game.startButton).toHaveCount(0);
  await page.clock.setFixedTime(THURSDAY);
  await expect(page.locator("[data-finisher]")).toHaveText(["Mia"]);
});

test("a friend's result that does not fit is shown, under an alert", async ({
  game,
  friend,
  page,
}) => {
  const link = linkIn(await sharedResult(friend, "race", "Mia"));
  await game.open("#/");
  await page.evaluate(fillStorage);
  await game.follow(link);
  await expect(page.locator("[data-finisher]")).toHaveText(["Mia"]);
  await expect(game.alerts).toContainText("full");
});

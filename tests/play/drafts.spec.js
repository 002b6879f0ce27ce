// What is typed in setup outlasts the screen.

import { expect, test } from "../support/index.js";

const names = (page) =>
  page.getByLabel(/^Name for seat/).evaluateAll((fields) => fields.map(({ value }) => value));

const TRIPS = {
  "a reload": (game) => game.reload(),
  "Home and Back": async (game) => {
    await game.leaving(() => game.link("Home").click());
    await game.leaving(() => game.page.goBack());
  },
  "the workshop": async (game) => {
    await game.leaving(() => game.page.locator("a[href^='#/race/workshop']").click());
    await game.leaving(() => game.page.locator("a[href^='#/race/new']").click());
  },
  "Start and Back": async (game) => {
    await game.start();
    await game.leaving(() => game.page.goBack());
  },
};

test("names and colours outlast every trip away from setup", async ({ game, page }) => {
  await game.setUp("race", { seats: "human,human,bot" });
  await game.name("Mia", "Ben", "Robo");
  await page.getByRole("button", { name: /^Seat 1 is red/ }).click();
  for (const [trip, take] of Object.entries(TRIPS)) {
    await take(game);
    expect(await names(page), trip).toEqual(["Mia", "Ben", "Robo"]);
    await expect(page.getByRole("button", { name: /^Seat 2 is red/ }), trip).toBeVisible();
  }
});

test("a family's names are still there after leaving setup by Back", async ({ game, page }) => {
  const chooseFamily = async () => {
    await game.more();
    await game.link("Choose players").first().click();
    await page.getByRole("button", { name: /^Family/ }).click();
  };
  await game.open("#/");
  await chooseFamily();
  await game.name("Mia", "Ben", "Ada", "Kit");
  await game.leaving(() => page.goBack());
  await chooseFamily();
  expect(await names(page)).toEqual(["Mia", "Ben", "Ada", "Kit"]);
});

test("a name given in a one-tap game leaves the second player's", async ({ game, page }) => {
  await game.setUp("race", { seats: "human,human" });
  await game.name("", "Ben");
  await game.start();
  await game.open("#/");
  await page.locator("[data-quick-start=race]").click();
  await page.getByLabel("What is your name?").fill("Mia");
  await page.keyboard.press("Enter");
  await game.setUp("race", { seats: "human,human" });
  expect(await names(page)).toEqual(["Mia", "Ben"]);
});

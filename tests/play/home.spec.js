// The way into a first game, and back into the last one.

import { expect, forBothGames, test } from "../support/index.js";

forBothGames(({ kind }) => {
  test("one tap begins a game, which asks a name once", async ({ game, page }) => {
    await game.open("#/");
    await page.locator(`[data-quick-start="${kind}"]`).click();
    await page.getByLabel("What is your name?").fill("Zoë");
    await page.keyboard.press("Enter");
    await expect(page.locator(".player").first()).toContainText("Zoë");

    await game.open("#/");
    await page.locator(`[data-quick-start="${kind}"]`).click();
    await expect(page.locator(".player").first()).toContainText("Zoë");
    await expect(page.getByLabel("What is your name?")).toHaveCount(0);
  });
});

test("a Crawl chosen from Home has Even targets, and a bare address has not", async ({
  game,
  page,
}) => {
  await game.open("#/");
  await page.locator('[data-quick-start="crawl"]').click();
  await expect(page.locator(".player")).toHaveCount(4);
  expect((await game.save()).setup.options.even_targets).toBe(true);
  await game.start("crawl", {});
  expect((await game.save()).setup.options.even_targets).toBe(false);
});

test("the published targets are one tap from a table that Home has set up", async ({
  game,
  page,
}) => {
  await game.openMore();
  await game.link("Choose players").last().click();
  await expect(page.getByLabel("Even targets")).toBeChecked();
  await page.getByLabel("As published").check();
  await game.start();
  expect((await game.save()).setup.options.even_targets).toBe(false);
});

test("Home leads with a few controls, and Continue skips a finished game", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.start("race", { seats: "human,bot", seed: 3 });
  await game.take("roll");
  const before = await game.snapshot();
  await game.start("race", { seats: "bot,bot" });
  await game.settled();
  await game.open("#/");
  const controls = page.locator("main :is(a, button, summary, input, select):visible");
  const leads = [
    /^Continue/,
    /Play/,
    /young/,
    /Play/,
    /Deal/,
    /night.+Race/s,
    /night.+Crawl/s,
    /Daily/,
  ];
  await expect(controls).toHaveText([...leads, "More"]);
  for (const index of leads.keys()) await expect(controls.nth(index)).toBeInViewport({ ratio: 1 });
  await controls.first().click();
  expect(await game.snapshot()).toEqual(before);
});

test("a saved game that cannot be opened is told of on the first screen", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("#/credits");
  await game.store("00000000000000aa", '{"format":1,');
  await game.open("#/");
  await expect(game.alerts).toBeInViewport({ ratio: 1 });
  await game.button("Delete the game that cannot be opened").click();
  await expect(game.button("Undo")).toBeInViewport();
});

test("Play offers setup's ten cards, and one begins a Crawl against other classes", async ({
  game,
  page,
}) => {
  const faces = (cards) =>
    cards.map((card) => [
      card.dataset.class,
      card.querySelector("use").getAttribute("href"),
      ...[...card.querySelectorAll("b, b + span")].map((part) => part.textContent),
    ]);
  await game.setUp("crawl");
  await page.locator(".seat .class").first().click();
  await expect(page.locator(".class-card")).toHaveCount(10);
  const inSetup = await page.locator(".class-card").evaluateAll(faces);

  await game.open("#/");
  await page.getByRole("button", { name: "choose your class" }).dblclick();
  expect(await page.locator(".class-card:visible").evaluateAll(faces)).toEqual(inSetup);
  await page.getByRole("link", { name: /^Monk/ }).click();
  await expect(page.locator(".player")).toHaveCount(4);
  const { classes } = (await game.save()).setup;
  expect([classes[0], new Set(classes).size]).toEqual(["monk", 4]);
  await game.leaving(() => page.goBack());
  await expect(page.locator(".home")).toBeVisible();
  expect(Object.keys(await game.saves())).toHaveLength(1);
});

test("Game night with no relays says so, and leads to a table round this device", async ({
  game,
  page,
}) => {
  await game.open("#/");
  await page.getByRole("link", { name: "Game night The Crawl" }).click();
  await expect(game.alerts).toContainText("phones cannot join just now");
  await page.locator(".parchment a").click();
  await expect(game.startButton).toHaveText("Start the game");
});

test("a class that cannot be played is named, and begins no game", async ({ game }) => {
  await game.open("#/crawl/start?class=hero.moves-12");
  await expect(game.alerts).toContainText("A class moves 3 to 8 spaces");
  expect(await game.saves()).toEqual({});
});

test("what is folded away still answers to its attribute", async ({ game, page }) => {
  await game.open("#/");
  const download = page.waitForEvent("download");
  await page.locator("[data-backup]").dispatchEvent("click");
  expect((await download).suggestedFilename()).toMatch(/\.json$/);

  await page.locator("select[data-language]").selectOption("de", { force: true });
  await expect(page.getByRole("heading", { name: "Das Rennen" }).first()).toBeVisible();
  await expect(page.locator("select[data-language]")).toBeFocused();

  await game.reload();
  const paste = page.locator("input[data-paste]");
  await paste.evaluate((field) => Object.assign(field, { value: "#/fame" }));
  await paste.dispatchEvent("keydown", { key: "Enter" });
  await expect(page).toHaveURL(/#\/fame$/);
});

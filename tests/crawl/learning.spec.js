// The Crawl for a newcomer, and for someone with only a keyboard and a screen reader.

import { expectNoAxeViolations, followMainButton, spacesOf } from "../support/crawl.js";
import { expect, test } from "../support/index.js";

// A small window has less to paint.
test.use({ viewport: { width: 360, height: 640 } });

/** Opens the lesson from the home screen, and turns its pauses off. */
async function openLesson(game, page) {
  await game.openMore();
  await page.getByRole("link", { name: "Learn to play" }).click();
  await game.settled();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByLabel("Instant").check();
  await page.keyboard.press("Escape");
}

test("the lesson teaches five things in order, across reloads", async ({ game, page }) => {
  await openLesson(game, page);
  const topics = [];
  for (let press = 0; (await game.settled()).state !== "over"; press++) {
    expect(press).toBeLessThan(20);
    const coaching = await page.locator(".coach").innerText();
    await game.reload();
    await expect(page.locator(".coach")).toHaveText(coaching);
    topics.push(coaching.match(/^\d of 5: (.+?)\./)?.[1]);
    const { steps } = await game.settled();
    await page.locator(".main-button").dispatchEvent("click");
    await expect(game.status).not.toHaveAttribute("data-steps", String(steps));
  }
  expect([...new Set(topics.filter(Boolean))]).toEqual([
    "moving",
    "fighting",
    "secret doors",
    "another fight",
    "losing",
    "going home",
  ]);
  await expect(page.getByRole("log")).toContainText("on the losing table, is beaten, drops");
  await expect(page.locator(".coach")).toContainText("You know the Crawl");

  await game.leaving(() => game.mainButton.dispatchEvent("click"));
  await game.start();
  expect((await game.save()).party).toMatchObject({ occasion: "casual", players: { length: 4 } });
});

test("the lesson brings home a pupil who wanders off", async ({ game, page }) => {
  await openLesson(game, page);
  const [deep] = await spacesOf(game, "chamber", 5);
  for (let turn = 0; turn < 5; turn++) {
    await game.space(deep).dispatchEvent("click");
    await game.settled();
  }
  await game.play({ seed: 4, actions: 25 });
  await followMainButton(game);
  await expect(page.getByRole("log")).toContainText("to Start and wins");
});

test("a whole game is played by keys, with destinations that say what and how far", async ({
  game,
  page,
}) => {
  await game.start("crawl", { seats: "elf:human", size: "quick", seed: 1 });
  await game.settled();
  await expect(page.locator(".main-button")).toBeFocused();
  await page.keyboard.press("d");
  const list = page.getByRole("dialog", { name: "Where to?" });
  await expect(list.getByRole("heading", { level: 3 })).toContainText([
    "This turn",
    "Further off",
    "Chambers",
  ]);
  await expect(list).toContainText(/The [\w' ]+, \d+ spaces level 6, [a-z-]+: 1 face-down card/);
  await expect(list.locator("[data-action]")).toHaveCount(0);
  const listed = await list
    .locator("[data-goal]")
    .evaluateAll((all) => all.map((it) => `go-${it.dataset.goal}`));
  expect(listed).toEqual(
    expect.arrayContaining((await game.actions()).filter((it) => it !== "stay")),
  );

  await page.keyboard.press("Tab");
  await expect(page.locator(":focus")).toContainText("The Main Gallery, 1 space");
  await page.keyboard.press("Enter");
  await expect(game.pawn(0)).toHaveAttribute("data-at", "1");
  await page.keyboard.press("i");
  await expect(page.locator(".notes")).toContainText("The Main Gallery");

  for (let now = await game.settled(); now.state !== "over"; now = await game.settled()) {
    await expect(page.locator(".main-button")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(game.status).not.toHaveAttribute("data-steps", String(now.steps));
  }
});

test("the guide has every monster with the engine's numbers, and marks our rulings", async ({
  game,
  page,
}) => {
  await game.open("#/crawl/rules");
  await expect(page.locator(".numbers")).toHaveCount(40);
  const dragon = page.locator(".cards > li", { hasText: "Red Dragon" });
  await expect(dragon.locator("dd")).toHaveText(["–", "–", "11", "12", "–", "8"]);
  await expect(page.locator(".ruling").first()).toContainText("round 300");
  await expect(page.locator(".guide")).not.toContainText("$");
  await expectNoAxeViolations(page);
});

test("axe-core finds nothing in class cards, a mix, a move, the list or a fight", async ({
  game,
  page,
}) => {
  await game.setUp("crawl", { seats: "wizard:human,thief:human", seed: 1 });
  await page.locator(".seat .class").first().click();
  await expectNoAxeViolations(page);
  await page.keyboard.press("Escape");
  await game.start();
  for (const scene of [".mix", ".losing", "[data-action^=go-]"]) {
    expect(await followMainButton(game, scene)).toBe(true);
    await expectNoAxeViolations(page);
  }
  await page.keyboard.press("d");
  await expect(page.locator("[data-goal]").first()).toBeVisible();
  await expectNoAxeViolations(page);
});

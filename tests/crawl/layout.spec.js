// What is in view while a move is chosen: the map, the pawn, its plans and the hand.

import { CLASSES, followMainButton, gazed, spacesOf } from "../support/crawl.js";
import { expect, test } from "../support/index.js";
import { SIZES } from "../support/screens.js";

const MOVE = "[data-action^=go-]";
const FOUR = "wizard:human,cleric:human,elf:easy,bard:easy";
const TEN = CLASSES.map((name, seat) => `${name}:${seat === 3 ? "human" : "easy"}`);

/** Runs in the page: lists what is wrong with the screen, once the view has settled. */
async function faults() {
  for (const _ of ["laid out", "framed"]) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const map = box("[data-map]");
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const isOnMap = ([x, y]) => x > map.left && x < map.right && y > map.top && y < map.bottom;
  const found = map.height < 0.6 * innerHeight ? [`the map is ${map.height} high`] : [];

  for (const space of all("[data-space][data-action]")) {
    const point = middle(space.getBoundingClientRect());
    const cover = isOnMap(point) && document.elementFromPoint(...point).closest("button, .marker");
    if (cover) found.push(`${cover.className} covers ${space.dataset.space}`);
  }
  const goals = all("[data-plan], .lesson [data-route]").map(
    ({ dataset }) => `[data-space="${dataset.plan ?? dataset.route}"]`,
  );
  for (const each of [`[data-pawn="${all("[data-turn]")[0].dataset.turn}"]`, ...goals]) {
    if (!isOnMap(middle(box(each)))) found.push(`${each} is out of view`);
  }
  for (const part of all(".controls button, .in-hand, .note, .coach")) {
    const { top, bottom, left, right, height } = part.getBoundingClientRect();
    const isOverMap = bottom > map.top && top < map.bottom && left < map.right && right > map.left;
    if (height && (bottom > innerHeight || isOverMap)) found.push(`${part.className} is astray`);
  }
  return found;
}

test.use({ hasTouch: true, viewport: SIZES.phone });

for (const [name, viewport, options] of [
  ["plans", SIZES.phone, { seats: FOUR, suggest: "plans" }],
  ["suggested moves", SIZES.phone, { seats: FOUR }],
  ["ten seats, in German", SIZES.phone, { seats: TEN, suggest: "plans", lang: "de" }],
  ["ten seats on a taller phone", { width: 390, height: 750 }, { seats: TEN, suggest: "plans" }],
  ["a desktop", SIZES.desktop, { seats: FOUR, suggest: "plans" }],
]) {
  test(`the map fills the screen, and nothing covers a move: ${name}`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await game.start("crawl", { ...options, seed: 4 });
    let tips = 0;
    for (let move = 1; move <= 12; move++) {
      await game.play({ until: MOVE, seed: move });
      expect.soft(await page.evaluate(faults), `move ${move}`).toEqual([]);
      tips += await game.note.count();
      await game.play({ actions: 1, seed: move * 7919 });
    }
    expect((await game.state()).state).toBe("waiting");
    expect(tips).toBeGreaterThan(1);
  });
}

test("a move that is asked as the game opens is framed too", async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 550 });
  await game.start("crawl", { seats: "hero:human" });
  await game.settled();
  expect(await page.evaluate(faults)).toEqual([]);
});

for (const lang of ["en", "de"]) {
  test(`a hint and a route's card leave the map its share: ${lang}`, async ({ game, page }) => {
    const height = async () => (await page.locator("[data-map]").boundingBox()).height;
    await game.start("crawl", { seats: FOUR, suggest: "plans", seed: 4, lang });
    await game.play({ until: "[data-plan]" });
    await page.keyboard.press("h");
    await expect(page.locator(".note:not(.tip)")).toBeInViewport({ ratio: 1 });
    expect.soft(await height(), "with a hint").toBeGreaterThanOrEqual(0.6 * SIZES.phone.height);
    await page.keyboard.press("Escape");
    await game.space((await spacesOf(game, "room", 6)).at(-1)).dispatchEvent("click");
    await expect(page.locator(".route-card")).toBeInViewport({ ratio: 1 });
    expect(await height(), "with a route").toBeGreaterThanOrEqual(0.6 * SIZES.phone.height);
  });
}

for (const lang of ["en", "de"]) {
  test(`a tip that is cut short shows that there is more: ${lang}`, async ({ game, page }) => {
    const hasArrow = () =>
      game.note.evaluate((note) => getComputedStyle(note, "::after").content !== "none");
    await game.start("crawl", { seats: "hero:human,elf:easy", suggest: "plans", seed: 4, lang });
    await game.play({ until: "[data-plan]" });
    await page.setViewportSize({ width: 360, height: 560 });
    await expect(game.note).toBeVisible();
    await expect(game.note.locator("p")).not.toBeInViewport({ ratio: 1 });
    await expect.poll(hasArrow).toBe(true);
    await game.note.evaluate((note) => note.scrollTo(0, note.scrollHeight));
    await expect.poll(hasArrow).toBe(false);
    await game.note.evaluate((note) => note.scrollTo(0, 0));
    await expect.poll(hasArrow).toBe(true);
    await page.setViewportSize({ width: 360, height: 900 });
    await expect(game.note.locator("p")).toBeInViewport({ ratio: 1 });
    await expect.poll(hasArrow).toBe(false);

    // A note that takes another's place is measured too.
    await page.keyboard.press("h");
    await expect(page.locator(".note:not(.tip)")).toBeVisible();
    await game.note.evaluate((note) => note.style.setProperty("max-height", "20px"));
    await expect.poll(hasArrow).toBe(true);
  });
}

test("a newcomer to the daily can read its line above the question of their name", async ({
  game,
  page,
}) => {
  await game.open("#/crawl/daily");
  await expect(page.locator(".naming")).toBeInViewport({ ratio: 1 });
  await expect(game.note.locator("p")).toBeInViewport({ ratio: 1 });
});

test("the lesson shows the card that it speaks of, and its closing words", async ({
  game,
  page,
}) => {
  await game.open("#/crawl/lesson");
  await game.inMenu((menu) => menu.getByLabel("Instant").check());
  await expect(page.locator(".marks .next")).toBeInViewport({ ratio: 0.5 });
  while (await followMainButton(game, MOVE)) {
    expect.soft(await page.evaluate(faults)).toEqual([]);
    await game.mainButton.dispatchEvent("click");
  }
  await expect(page.getByText("You know the Crawl.")).toBeInViewport({ ratio: 1 });
});

test("the buttons of a gaze keep off the map, whatever the names", async ({ game, page }) => {
  await gazed(game);
  await game.inMenu(async (menu) => {
    for (const field of await menu.locator(".table-seats input[type=text]").all()) {
      await field.fill("W".repeat(40));
      await field.blur();
    }
  });
  const map = await page.locator("[data-map]").boundingBox();
  await expect(page.locator(".extras > div > button")).toHaveCount(2);
  for (const button of await page.locator(".extras > div > button").all()) {
    expect((await button.boundingBox()).y).toBeGreaterThanOrEqual(map.y + map.height);
    await expect(button).toBeInViewport({ ratio: 1 });
  }
});

test("the view stops at the dungeon's edge", async ({ game, page }) => {
  await page.setViewportSize(SIZES.desktop);
  await game.start("crawl", { seats: "hero:human" });
  await game.settled();
  for (let press = 0; press < 8; press++) {
    for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  }
  const { x, y } = await page.locator(".world").boundingBox();
  expect(Math.hypot(x, y)).toBeLessThan(1.5);
});

test("the hand is that of the person in play, and rivals' panels have theirs in brief", async ({
  game,
  page,
}) => {
  const hand = () =>
    page
      .locator("[data-supply]")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.count} ${dataset.supply}`));
  await game.start("crawl", { seats: "wizard:human,hobbit:human", dice: "own" });
  await game.take("die-6", "die-6", "die-1", "die-1", "die-4", "equip-7-3-0");
  expect(await hand()).toEqual(["7 fire-ball", "3 lightning", "0 teleport"]);
  await expect(page.locator(".in-hand")).toContainText("0 of 30,000");
  await expect(page.locator("[data-supply]").last()).toBeInViewport({ ratio: 1 });

  await game.take("stay");
  expect(await hand()).toEqual(["7 missile"]);
  const rival = page.locator("[data-player='0']");
  await expect(rival.locator(".gear")).toHaveText(["7", "3"]);
  await expect(rival.getByRole("img", { name: "3 × Lightning" })).toBeInViewport({ ratio: 1 });
  await page.locator(".in-hand").click();
  await expect(page.getByRole("dialog")).toContainText("Hobbit");
});

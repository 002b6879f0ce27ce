// Cards on the table, the players' panels and sheets, and waiting for bots.

import { CLASSES, litSpace, playUntil } from "../support/crawl.js";
import { expect, test } from "../support/index.js";

test.use({ viewport: { width: 390, height: 750 } });

const overlaps = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

test("a monster is a large card, the dice land beside it, and its prize flies to the winner", async ({
  game,
  page,
}) => {
  await game.start("crawl", { seats: "hero:human", dice: "own", speed: "normal", seed: 1 });
  await game.take(`go-${await litSpace(game, "room")}`, "die-6");
  const card = page.locator(".stage .playing-card");
  await expect(card.locator(".medal")).toHaveText(/^\d\+$/);
  const name = await card.locator("strong").textContent();
  const spelt = name.toLowerCase().replaceAll(" ", "-");
  await expect(page.locator("[data-card]")).toHaveAttribute("data-card", spelt);
  await expect(card.getByRole("img", { name: "Level 1" })).toBeVisible();
  await expect(card.getByRole("img", { name: "Danger: 1 of 5" })).toBeVisible();
  await expect(card.locator(".marked dt")).toHaveText("Hero");
  const [face, tray] = [await card.boundingBox(), await page.locator(".dice-tray").boundingBox()];
  expect(face.height).toBeGreaterThan(200);
  expect(tray.x).toBeGreaterThan(face.x + face.width);
  await expect(page.locator(".dice-tray .die")).toHaveCount(1);

  const landing = page.waitForFunction(() => {
    const prize = document.querySelector(".flying");
    prize?.getAnimations()[0].finish();
    return prize && { ...prize.getBoundingClientRect().toJSON(), words: prize.textContent };
  });
  await game.take("die-6");
  const prize = await (await landing).jsonValue();
  expect(overlaps(prize, await page.locator(".player").boundingBox())).toBe(true);
  await expect(page.locator(".score")).toContainText(prize.words.match(/([\d,]+) gold/)[1]);
  await expect(card).toHaveCount(0);
  await expect(page.locator(".round-tab")).toHaveText("Round 2");
});

test("an added monster is drawn, fought, told of and listed in the rules by its own card", async ({
  game,
  page,
}) => {
  const others = [
    "giant-rats",
    "goblins",
    "hobgoblins",
    "skeleton",
    "giant-lizard",
    "orc",
    "zombie",
  ];
  const bear =
    "bear.elf-8.hero-11.superhero-5.wizard-9.fireball-4.lightning-13.level1-1.name-~3cb~3eBear";
  const deck = [...others.map((it) => `${it}.level1-0`), bear].join();
  await game.start("crawl", { seats: "hero:human", dice: "own", seed: 1, deck });
  await game.take(`go-${await litSpace(game, "room")}`, "die-6");
  await game.reload();
  const card = page.locator("[data-card=b-bear]");
  await expect(card.locator("strong")).toHaveText("<b>Bear");
  await expect(card.locator("dd")).toHaveText(["8", "11", "5", "9", "4", "–"]);
  await expect(card.locator(".medal")).toHaveText("11+");
  await game.take("die-5");
  await expect(page.locator("body")).toContainText("kills the monster “<b>Bear”");

  await game.button("Menu").click();
  await game.button("Rules and keys").click();
  const guide = page.locator(".guide");
  await expect(guide.locator(".cards > li", { hasText: "<b>Bear" })).toContainText("On level 1.");
  await expect(guide).not.toContainText("Giant Rats");
});

test("a tap on a player finds their pawn and lays out their cards", async ({ game, page }) => {
  await playUntil(game, { seats: "elf:human,wizard:bot" }, "[data-player='1'] .crown .chip");
  await page.locator(".player").last().click();
  const sheet = page.getByRole("dialog", { name: "Character sheet" });
  await expect(sheet).toContainText(/Wizard.*of 30,000 gold/);
  await expect(sheet.locator(".suit-treasure, .suit-magic").first()).toContainText("gold");
  await sheet.locator(".suit-supply").first().click();
  await expect(sheet.locator(".card-rule")).toHaveText(/\w+ .*\.$/);

  const pawn = await game.pawn(1).boundingBox();
  expect(overlaps(pawn, await page.locator("[data-map]").boundingBox())).toBe(true);
  expect(overlaps(pawn, await sheet.boundingBox())).toBe(false);
  await game.button("Next player").click();
  await expect(sheet).toContainText(/Elf.*of 10,000 gold/);
  await page.keyboard.press("Escape");
  await expect(page.locator(".player").last()).toBeFocused();
});

test("ten players' gold and bars all show on a phone, and the round is summed up", async ({
  game,
  page,
}) => {
  const seats = CLASSES.map((name, seat) => `${name}:${seat ? "bot" : "human"}`);
  await playUntil(game, { seats }, ".round-summary b:not(:empty)");
  for (const part of await page.locator(".player :is(.short-score, .track)").all()) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator(".player .track")).toHaveCount(10);
  await expect(page.locator(".round-summary")).toContainText(/\w+ killed the [\w ]+ \+\d/);
});

test("bots' pace changes only the wait, and is remembered", async ({ game, page }) => {
  await game.stopClock();
  const table = { seats: "hero:human,elf:bot,dwarf:bot,thief:bot", seed: 2, speed: "normal" };
  const [waits, histories] = [[], new Set()];
  for (const pace of ["Brief", "In full", "Skipped"]) {
    await game.start("crawl", table);
    await game.runClock(undefined, 1000);
    await expect(page.getByLabel(waits.length < 2 ? "Brief" : "In full")).toBeChecked();
    await game.inMenu((menu) => menu.getByLabel(pace).check());
    let wait = 0;
    for (let press = 0; press < 5; press++) {
      await game.mainButton.dispatchEvent("click");
      wait += await game.runClock(undefined, 250);
    }
    waits.push(wait);
    histories.add((await game.save()).history);
  }
  const [brief, full, skipped] = waits;
  expect(skipped).toBeLessThan(brief);
  expect(brief).toBeLessThan(full);
  expect(histories.size).toBe(1);
  await game.reload();
  await expect(page.getByLabel("Skipped")).toBeChecked();
});

test("the rules in a game give that table's targets, and the table for ambushes", async ({
  game,
  page,
}) => {
  await game.start("crawl", { seats: "wizard:human", size: "quick", seed: 1 });
  const target = (await page.locator(".score").textContent()).split("/")[1];
  expect(target).not.toBe("30,000");
  await game.button("Menu").click();
  await game.button("Rules and keys").click();
  const wizard = page.locator(".cards > li", { hasText: /^\s*Wizard/ });
  await expect(wizard).toContainText(`Needs ${target} gold.`);
  const rows = page.locator(".ambushes tr");
  await expect(rows.nth(3).locator("th, td")).toHaveText(["Superhero", "5", "6", "8", "5"]);
  await expect(rows.last().locator("td")).toHaveText(["6", "6", "6", "6"]);
});

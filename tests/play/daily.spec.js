// The daily dungeon.

import { readFileSync } from "node:fs";
import { expect, forBothGames, test } from "../support/index.js";

// The 15th is a Thursday.
const at = (day, hour) => new Date(2031, 4, day, hour).getTime();

async function openDaily(game, kind, time, name) {
  await game.page.clock.setFixedTime(time);
  await game.open("#/");
  await game.page.getByRole("button", { name: "Daily dungeon" }).click();
  await game.page.locator(`a[href="#/${kind}/daily"]`).click();
  if (name) await game.button(`${name} Play`).click();
  await game.inMenu((menu) => menu.getByLabel("Instant").check());
  await game.settled();
}

forBothGames(({ kind }) => {
  test("everyone has the same board and dice on one date", async ({ game, friend }) => {
    await openDaily(game, kind, at(15, 1));
    await openDaily(friend, kind, at(15, 23));
    const par = await game.page.locator("[data-par]").getAttribute("data-par");
    await expect(game.note).toContainText(`Par is a win in ${par} rounds.`);
    for (const each of [game, friend]) await each.play({ actions: 8 });
    await expect(friend.page.locator(".round-tab")).toHaveText(
      new RegExp(`^Round \\d+ Par ${par}$`),
    );
    const { setup, history, id } = await game.save();
    expect(await friend.save()).toMatchObject({ setup, history });

    await openDaily(game, kind, at(15, 9));
    expect(await game.save()).toMatchObject({ id, history });
    await openDaily(game, kind, at(16, 9));
    expect((await game.save()).setup).not.toEqual(setup);
    expect(Object.keys(await game.saves())).toHaveLength(2);
  });
});

test("the daily asks who is playing, and counts once for each of them", async ({ game, page }) => {
  await page.clock.setFixedTime(at(15, 12));
  await game.setUp("race");
  await game.name("Mia");
  await game.start();
  await page.evaluate(() => localStorage.setItem("dungeon-race:speed", "instant"));
  for (const name of ["Ben", "ben"]) {
    await game.open("#/race/daily");
    await expect(game.button("Mia Play")).toBeVisible();
    await page.getByLabel("Someone else’s name").fill(name);
    await game.start();
    await game.finish();
    await game.openMore();
    await game.savedGames.getByRole("button").click();
  }
  await game.open("#/fame");
  await expect(page.locator(".honour")).toHaveText([/^Ben Wins: [01] of 1/]);
});

forBothGames(({ kind }) => {
  test("the result is held against par, and a streak grows", async ({ game, page }) => {
    for (const [day, name] of [[15], [16, "Player 1"]]) {
      await openDaily(game, kind, at(day, 12), name);
      await game.finish();
    }
    await expect(page.locator(".daily-result h3")).toHaveText(
      /(Better than|Equal to|Short of) par/,
    );
    await expect(page.locator(".result")).toHaveText(/\n[🟩🟨🟥]{10}\n.* No hints\. Streak 2\.$/u);
  });
});

test("a past day is played from the calendar, and is marked as late", async ({ game, page }) => {
  await page.clock.setFixedTime(at(15, 12));
  await game.open("#/race/calendar");
  await expect(page.locator(".days a")).toHaveCount(15);
  await page.getByRole("link", { name: "2031-05-03: Not played" }).click();
  await game.inMenu((menu) => menu.getByLabel("Instant").check());
  await game.finish();
  await expect(page.locator(".result")).toHaveText(/2031-05-03.*Played late\.$/s);
  await page.getByRole("link", { name: "Calendar" }).click();
  await expect(page.locator(".days .late")).toHaveText(/2031-05-03: .*, late/);
  await expect(page.locator(".facts > div").first()).toHaveText("Streak0 days");
});

test("with no other name typed, the daily goes to the last who played", async ({ game, page }) => {
  await game.setUp("race");
  await game.name("Sam");
  await game.start();
  await game.open("#/race/daily");
  await game.start();
  await expect(page.locator(".player").first()).toContainText("Sam");
});

test("a day that has not come is refused", async ({ game, page }) => {
  await page.clock.setFixedTime(at(15, 12));
  await game.open("#/race/daily?date=2031-05-16");
  await expect(game.alerts).toContainText("no daily dungeon for “2031-05-16”");
  expect(await game.saves()).toEqual({});
});

test("the daily Crawl suggests no destination, and counts each hint", async ({ game, page }) => {
  await openDaily(game, "crawl", at(15, 12));
  await game.play({ until: "[data-action^=go-]" });
  await expect(page.locator('.main-button[data-action^="go-"]')).toHaveCount(0);
  for (let press = 0; press < 2; press++) {
    await game.button("Hint").click();
    await expect(page.locator(".hinted").first()).toBeVisible();
  }
  await game.finish();
  await expect(page.locator(".result")).toContainText("1 hint.");
});

test("the daily Race counts a hint", async ({ game, page }) => {
  await openDaily(game, "race", at(15, 12));
  await game.play({ until: "[data-action=try-door]" });
  await game.button("Hint").click();
  await expect(page.locator(".hinted").first()).toBeVisible();
  await game.finish();
  await expect(page.locator(".result")).toContainText("1 hint.");
});

test("a try after one that was given up earns no fame, in any language", async ({ game, page }) => {
  await openDaily(game, "race", at(15, 12));
  await game.play({ actions: 3 });
  await game.openMore();
  await game.savedGames.getByRole("button").click();
  await game.open("#/race/daily?lang=es");
  await game.finish();
  await expect(page.locator(".player").first()).toContainText("Persona 1");
  await game.open("#/fame?lang=en");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hall of fame");
  await expect(page.locator(".honour")).toHaveCount(0);
});

test("a bot may be renamed, and a change that makes the daily practice asks first", async ({
  game,
  page,
}) => {
  const players = async () => (await game.save()).party.players;
  const toPerson = page.locator('[data-seat="1"][data-occupant=human]');
  await openDaily(game, "race", at(15, 12));
  await game.inMenu(async (menu) => {
    await menu.getByLabel("Rename seat 2").fill("Rex");
    await toPerson.click();
    await expect(page.locator(".daily-guard")).toBeFocused();
    await game.button("Leave it as it is").click();
  });
  expect((await players())[1]).toMatchObject({ name: "Rex", bot: "normal" });
  await game.finish();
  await expect(page.locator(".result")).toContainText("Streak 1.");

  await openDaily(game, "race", at(16, 12), "Player 1");
  await game.inMenu(async () => {
    await toPerson.click();
    await game.button("Change it anyway").click();
  });
  await game.finish();
  await expect(page.locator(".result")).toContainText("Practice, not counted.");
});

test("a tab that still asks who is playing joins the try that another has begun", async ({
  game,
  newTab,
}) => {
  await game.setUp("race", { seats: "human,bot" });
  await game.name("Mia");
  await game.start();
  const tab = await newTab();
  for (const each of [game, tab]) await each.open("#/race/daily");
  await expect(tab.button("Mia Play")).toBeVisible();
  await game.button("Mia Play").click();
  await expect(game.status).toBeAttached();
  await expect.poll(async () => Object.keys(await tab.saves())).toContain(game.id());
  await tab.button("Mia Play").click();
  await expect(tab.status).toBeAttached();
  expect(tab.id()).toBe(game.id());
});

test("the calendar opens on the person whose result led to it", async ({ game, page }) => {
  await openDaily(game, "race", at(15, 12));
  const first = page.url();
  await game.finish();
  await game.open("#/race/daily");
  await page.getByLabel("Someone else’s name").fill("Ben");
  await game.start();
  await game.play({ actions: 1 });
  await game.inMenu(async (menu) => {
    await menu.getByLabel("Rename seat 1").fill("player 1");
    await page.keyboard.press("Tab");
    await expect(page.locator(".daily-guard")).toContainText("has already tried this daily");
  });

  await game.open("#/race/calendar");
  await expect(page.getByLabel("Ben")).toBeChecked();
  await game.follow(first);
  await game.link("Calendar").click();
  await expect(page.getByLabel("Player 1")).toBeChecked();
});

test("a calendar that is left open overnight offers the new day", async ({ game, page }) => {
  await page.clock.setFixedTime(at(31, 23));
  await game.open("#/race/calendar");
  await expect(page.locator(".days a")).toHaveCount(31);
  await page.clock.setFixedTime(at(32, 7));
  await expect(page.locator(".days a")).toHaveText([/2031-06-01: Not played/]);
  await game.button("Earlier month").click();
  await expect(page.locator(".days a").last()).toHaveAttribute("href", /date=2031-05-31/);

  await page.evaluate(() => localStorage.setItem("dungeon-race:names", "Mia"));
  await game.open("#/race/daily");
  await page.clock.setFixedTime(at(33, 7));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("2031-06-02");
});

test("the name box of a first daily has room for a name beside the map", async ({ game, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openDaily(game, "crawl", at(15, 12));
  expect((await page.getByLabel("What is your name?").boundingBox()).width).toBeGreaterThan(120);
});

test("a solo day is scored, keeps a streak, and counts once", async ({ game, page }) => {
  await openDaily(game, "crawl", at(13, 12));
  await expect(page.locator(".round-tab")).toHaveText(/Round 1 of \d+ Par \d+/);
  await game.finish();
  await expect(page.locator(".result")).toHaveText(
    /The clock\.\n[🟩🟨🟥]{9}🟥\nLost, \d+% of the way\. Short of par\. No hints\. Streak 1\.$/u,
  );
  const solos = async () => (await game.stored())["dungeon-race:solos"];
  const first = await solos();
  await game.openMore();
  await game.savedGames.getByRole("button").click();
  await game.open("#/crawl/daily");
  await game.button("Player 1 Play again, uncounted").click();
  await game.finish(2);
  await expect(page.locator(".result")).toContainText("Practice, not counted.");
  expect(await solos()).toBe(first);
});

test("dailies from an earlier release keep their games, results and par", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 11, 31, 12));
  await game.openMore();
  await game.import(readFileSync(new URL("../fixtures/dailies-format-2.json", import.meta.url)));
  await expect(page.locator(".merged")).toBeVisible();
  await game.open("#/crawl/daily?date=2026-12-30");
  await game.button("Mia Result").click();
  await expect(page.locator(".finishers .score")).toHaveText([
    "3rd, 30% of the way",
    "4th, 15% of the way",
  ]);

  await game.open("#/crawl/daily");
  await expect(game.button("Mia Resume")).toBeVisible();
  await page.getByLabel("Someone else’s name").fill("Ben");
  await game.start();
  expect((await game.save()).seed).toBe("20261231");
});

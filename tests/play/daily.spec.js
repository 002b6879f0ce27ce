// The daily dungeon.

import { expect, forBothGames, test } from "../support/index.js";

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

forBothGames(({ kind, title }) => {
  test("everyone has the same board and dice on one date", async ({ game, friend }) => {
    await openDaily(game, kind, at(17, 1));
    await openDaily(friend, kind, at(17, 23));
    for (const each of [game, friend]) await each.play({ actions: 8 });
    const { setup, history, id } = await game.save();
    expect(await friend.save()).toMatchObject({ setup, history });

    await openDaily(game, kind, at(17, 9));
    expect(await game.save()).toMatchObject({ id, history });
    await openDaily(game, kind, at(18, 9));
    expect((await game.save()).setup).not.toEqual(setup);
    expect(Object.keys(await game.saves())).toHaveLength(2);
  });

  test("the result can be shared", async ({ game, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openDaily(game, kind, at(17, 12));
    await game.finish();
    await game.button("Copy result").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    const result = await page.evaluate(() => navigator.clipboard.readText());
    expect(result).toMatch(new RegExp(`2031-05-17\\. ${title}: [1-4]\\w\\w of 4\\. .*Turns \\d+`));
    expect(result.split(" ").at(-1)).toBe(`${game.base}#/${kind}/daily`);
  });
});

test("the daily asks who is playing, and counts once for each of them", async ({ game, page }) => {
  await page.clock.setFixedTime(at(17, 12));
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
    for (const [day, name] of [[17], [18, "Player 1"]]) {
      await openDaily(game, kind, at(day, 12), name);
      await game.finish();
    }
    await expect(page.locator(".daily-result h3")).toHaveText(
      /(Better than|Level with|Short of) par/,
    );
    await expect(page.locator(".result")).toHaveText(/\n[🟩🟨🟥]{10}\n.* No hints\. Streak 2\.$/u);
  });
});

test("a past day is played from the calendar, and is marked as late", async ({ game, page }) => {
  await page.clock.setFixedTime(at(17, 12));
  await game.open("#/race/calendar");
  await expect(page.locator(".days a")).toHaveCount(17);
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
  await page.clock.setFixedTime(at(17, 12));
  await game.open("#/race/daily?date=2031-05-18");
  await expect(game.alerts).toContainText("no daily dungeon for “2031-05-18”");
  expect(await game.saves()).toEqual({});
});

test("the daily Crawl suggests no destination, and counts each hint", async ({ game, page }) => {
  await openDaily(game, "crawl", at(17, 12));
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
  await openDaily(game, "race", at(17, 12));
  await game.play({ until: "[data-action=try-door]" });
  await game.button("Hint").click();
  await expect(page.locator(".hinted").first()).toBeVisible();
  await game.finish();
  await expect(page.locator(".result")).toContainText("1 hint.");
});

test("a try after one that was given up earns no fame, in any language", async ({ game, page }) => {
  await openDaily(game, "race", at(17, 12));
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
  await openDaily(game, "race", at(17, 12));
  await game.inMenu(async (menu) => {
    await menu.getByLabel("Rename seat 2").fill("Rex");
    await toPerson.click();
    await expect(page.locator(".daily-guard")).toBeFocused();
    await game.button("Leave it as it is").click();
  });
  expect((await players())[1]).toMatchObject({ name: "Rex", bot: "normal" });
  await game.finish();
  await expect(page.locator(".result")).toContainText("Streak 1.");

  await openDaily(game, "race", at(18, 12), "Player 1");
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
  await openDaily(game, "race", at(17, 12));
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

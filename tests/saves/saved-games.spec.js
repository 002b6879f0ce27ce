// The home screen's list of saved games.

import { expect, forBothGames, test } from "../support/index.js";

forBothGames(({ kind, title, twoPeople, onlyBots }) => {
  test("a saved game shows its players, progress and time, and resumes", async ({ game, page }) => {
    await game.stopClock();
    await game.setUp(kind, { seats: twoPeople, seed: 2 });
    await game.name("Mia", "Ben");
    await game.start();
    await game.play({ actions: 8 });
    const before = await game.snapshot();
    await page.clock.fastForward("03:00:00");
    await game.link("Home").click();
    await expect(game.savedGames).toContainText(title);
    await expect(game.savedGames).toContainText(`Step ${before.steps}, played 3 hours ago`);
    await expect(game.savedGames).toContainText(/Mia \d+%\s*Ben \d+%/);
    await game.more();
    await game.savedGames.getByText("Resume").click();
    expect(await game.snapshot()).toEqual(before);
  });

  test("a finished game shows who won", async ({ game }) => {
    await game.start(kind, { seats: onlyBots, seed: 2 });
    const { winner } = await game.settled();
    const { name } = (await game.save()).party.players[winner];
    await game.open("#/");
    await expect(game.savedGames).toContainText(`${name} won`);
  });

  test("starting the same table again overwrites nothing", async ({ game, page }) => {
    // Even a browser whose random numbers repeat must give each game its own place.
    await page.addInitScript(() => {
      crypto.getRandomValues = (bytes) => bytes.fill(7);
    });
    await game.start(kind, { seats: twoPeople, seed: 2 });
    await game.play({ actions: 4 });
    const first = await game.saves();
    await game.start(kind, { seats: twoPeople, seed: 2 });
    await game.play({ actions: 1 });
    expect(await game.saves()).toMatchObject(first);
    expect(Object.keys(await game.saves())).toHaveLength(2);
  });

  test("a double click deletes one game, and each can be undone", async ({ game }) => {
    for (const seed of [1, 2]) {
      await game.start(kind, { seats: twoPeople, seed });
      await game.play({ actions: 1 });
    }
    await game.settled();
    const saves = await game.saves();
    await game.openMore();
    for (const left of [1, 0]) {
      await game.savedGames
        .getByRole("button", { name: `Delete ${title} with` })
        .first()
        .dblclick();
      await expect(game.savedGames).toHaveCount(left);
      expect(Object.keys(await game.saves())).toHaveLength(left);
    }
    for (const back of [1, 2]) {
      await game.button("Undo").click();
      await expect(game.savedGames).toHaveCount(back);
    }
    expect(await game.saves()).toEqual(saves);
  });

  test("the browser is asked to keep the storage once there is a game", async ({ game, page }) => {
    await page.addInitScript(() => {
      window.requests = 0;
      navigator.storage.persist = async () => ++window.requests < 0;
    });
    await game.setUp(kind);
    expect(await page.evaluate("window.requests")).toBe(0);
    await game.start();
    expect(await page.evaluate("window.requests")).toBe(1);
  });
});

test("the latest games come first, and the rest on request", async ({ game, page }) => {
  await game.stopClock();
  for (const name of ["Ann", "Bea", "Cal", "Dot", "Eve"]) {
    await game.setUp("race");
    await game.name(name);
    await game.start();
    await game.play({ actions: 1 });
    await page.clock.fastForward("01:00");
  }
  await game.openMore();
  await expect(game.savedGames).toHaveText([/Eve/, /Dot/, /Cal/]);
  await game.button("Show all").click();
  await expect(game.savedGames).toHaveText([/Eve/, /Dot/, /Cal/, /Bea/, /Ann/]);
});

test("the list follows another tab once it has played, and keeps the focus", async ({
  game,
  newTab,
}) => {
  await game.openMore();
  const other = await newTab();
  await other.start("race", { seats: "human,human" });
  await other.settled();
  await expect(game.savedGames).toHaveCount(0);
  await other.play({ actions: 1 });
  await expect(game.savedGames).toContainText("Step 1,");
  await game.savedGames.getByRole("link").focus();
  await other.play({ actions: 1 });
  await expect(game.savedGames).toContainText("Step 2,");
  await expect(game.savedGames.getByRole("link")).toBeFocused();
});

test("finished games are cleared together, and can be brought back", async ({ game }) => {
  for (const seats of ["bot,bot", "human,human", "bot,bot"]) {
    await game.start("race", { seats });
    await game.play({ actions: 1 });
    await game.settled();
  }
  const saves = await game.saves();
  await game.openMore();
  await game.button("Clear finished games").click();
  await expect(game.savedGames).toHaveText([/Resume/]);
  await game.button("Undo").click();
  await expect(game.savedGames).toHaveCount(3);
  expect(await game.saves()).toEqual(saves);
});

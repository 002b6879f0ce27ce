// The ending's figures and the hall of fame.

import { expect, forBothGames, test } from "../support/index.js";
import { EXIT, placeTokens } from "../support/race.js";

/** Each place in the hall, as its name, wins and games. */
async function rows(page) {
  const places = await page.locator(".honour").allTextContents();
  return places.map((words) =>
    words
      .match(/(.*) Wins: (\d+) of (\d+)/)
      .slice(1)
      .join(),
  );
}

forBothGames(({ kind, withBots }) => {
  test("a finished game has figures, and counts once in the hall", async ({ game, page }) => {
    await game.setUp(kind, { seats: withBots, seed: 2 });
    await game.name("Mia");
    await game.start();
    const { winner } = await game.finish();
    const figures = await page.locator(".places .chips").allTextContents();
    expect(figures).toEqual(Array(3).fill(expect.stringMatching(/Turns \d+/)));
    await game.reload();
    await expect(page.locator(".places .chips")).toHaveText(figures);

    await game.leaving(() => game.link("Hall of fame").click());
    const wins = +(winner === 0);
    expect(await rows(page)).toEqual([`Mia,${wins},1`]);
    await expect(page.locator(".honour li")).toHaveText(
      kind === "crawl" ? [`Hero: ${wins} of 1`] : [],
    );
    const emblem = kind === "crawl" ? "#icon-visored-helm" : "#icon-cat";
    await expect(page.locator(".crest use").last()).toHaveAttribute("href", emblem);
  });
});

test("the Race's figures count what happened", async ({ game, page }) => {
  const layout = "3-c2s8d18p23-pit3-open3";
  await game.start("race", { seats: "human,human", dice: "own", layout });
  const turns = [
    "die-6 die-1",
    "die-2 die-2 try-door open",
    "die-1",
    "die-5 pit",
    "die-5",
    "die-1",
    "die-6 step",
    ...Array(2).fill("die-5 die-1"),
    ...Array(6).fill("die-6 die-1"),
    "die-6",
  ];
  await game.take(...turns.join(" ").split(" "));
  expect(await game.state()).toMatchObject({ state: "over", winner: 1 });
  const [, loser] = await page.locator(".places .chips").all();
  for (const figure of ["Chests 1", "Doors 1", "Falls 1", "Slimed 1"]) {
    await expect(loser).toContainText(figure);
  }
});

test("the hall ranks players by wins", async ({ game, page }) => {
  for (const [tokens, dice] of [
    [[EXIT, 5], ["die-1"]],
    [
      [5, EXIT],
      ["die-1", "die-1"],
    ],
    [
      [5, EXIT, 20],
      ["die-1", "die-1"],
    ],
  ]) {
    await placeTokens(game, { tokens });
    await game.take(...dice);
  }
  await game.open("#/fame");
  expect(await rows(page)).toEqual(["Ben,2,3", "Mia,1,3", "Ada,0,1"]);
  await expect(page.locator(".foremost .trophies .art")).toHaveCount(2);
});

test("a last tap that is undone leaves no fame and no solo score", async ({ game, page }) => {
  const undoAndLook = async () => {
    const address = page.url();
    await game.open("#/fame");
    expect(await rows(page)).not.toEqual([]);
    await game.follow(address);
    await game.button("Undo").click();
    expect((await game.settled()).state).toBe("waiting");
    await game.open("#/fame");
    expect(await rows(page)).toEqual([]);
    await game.follow(address);
  };
  await game.start("crawl", { seats: "hero:human", solo: "clock", size: "quick", dice: "own" });
  while ((await game.settled()).state !== "over") await game.take("stay");
  await undoAndLook();

  await placeTokens(game, { tokens: [EXIT - 1, EXIT - 2] });
  await game.take("die-6");
  await undoAndLook();
  await game.take("die-1", "die-6");
  await game.open("#/fame");
  expect(await rows(page)).toEqual(["Ben,1,1", "Mia,0,1"]);
});

test("undoing a slip in a backup's copy leaves the fame of the true ending", async ({
  game,
  page,
}) => {
  await placeTokens(game, { tokens: [EXIT - 1, EXIT - 2] });
  await game.take("die-6");
  const [address, id] = [page.url(), game.id()];
  await game.open("#/");
  const backup = await game.backUp();
  await game.follow(address);
  await game.button("Undo").click();
  await game.take("die-1", "die-6");

  await game.open("#/");
  await game.import(backup);
  await expect(game.savedGames).toHaveCount(2);
  await game.open(`#/race/game/${Object.keys(await game.saves()).find((it) => it !== id)}`);
  await game.button("Undo").click();
  await expect(game.status).toHaveAttribute("data-state", "waiting");
  await game.open("#/fame");
  expect(await rows(page)).toEqual(["Ben,1,1", "Mia,0,1"]);
});

test("a damaged hall is kept, and takes new names", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => localStorage.setItem("dungeon-race:fame", "[{"));

  await placeTokens(game, { tokens: [EXIT, 5] });
  await game.take("die-1");
  await game.open("#/fame");
  expect(await rows(page)).toEqual(["Mia,1,1", "Ben,0,1"]);
  expect((await game.stored())["dungeon-race:fame"]).toContain("[{");
});

test("the winner keeps their fame when a bot has their seat while others play on", async ({
  game,
  page,
}) => {
  const table = { seats: "human,human,human", layout: "4--pit3-open3", dice: "own" };
  await game.setUp("race", { ...table, finish: "all", ahead: "92,60,50" });
  await game.name("Mia", "Ben", "Ada");
  await game.start();
  await game.take("die-6", "die-1", "die-2", "die-5");
  await game.inMenu((menu) => menu.locator('[data-seat="0"][data-occupant=bot]').click());
  expect(await game.finish()).toMatchObject({ winner: 0 });
  await game.open("#/fame");
  expect(await rows(page)).toEqual(["Mia,1,1", "Ben,0,1", "Ada,0,1"]);
});

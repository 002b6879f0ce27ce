// Storage that is full, blocked, damaged or from a later release.

import { readFileSync } from "node:fs";
import { fillStorage } from "../support/in-page.js";
import { expect, forBothGames, test } from "../support/index.js";

const BLOCKS = {
  "throws when it is asked for": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  "is null": () => Object.defineProperty(window, "localStorage", { value: null }),
  "throws when it is read": () => {
    Storage.prototype.getItem = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  },
};

function moveOffTheBoard(text) {
  const save = JSON.parse(text);
  if (save.game === "race") save.position.tokens[0] = 200;
  else save.position.players[0].at = 60_000;
  return JSON.stringify(save);
}

const edit = (change) => (text) => JSON.stringify({ ...JSON.parse(text), ...change });
const DAMAGE = [
  [() => "", /it is empty/],
  [(text) => text.slice(0, text.length / 2), /cut short/],
  [() => "[1, 2]", /not a Dungeon Race game/],
  [edit({ position: "lost" }), /damaged/],
  [moveOffTheBoard, /impossible game/],
  [edit({ format: 3, position: "in a new shape" }), /newer release/],
];

forBothGames(({ kind, withBots }) => {
  const table = { seats: withBots, seed: 2 };

  test("full storage keeps the last save, and offers the game as a file", async ({
    game,
    page,
    friend,
  }) => {
    await game.start(kind, table);
    await game.play({ actions: 2 });
    await page.evaluate(fillStorage);
    await game.play({ actions: 6 });
    const kept = await game.saves();
    expect(await game.play({ actions: 4 })).toHaveLength(4);
    await expect(game.alerts).toContainText("not saved");
    await expect(game.alerts).toContainText("full");
    expect(await game.saves()).toEqual(kept);
    expect((await game.save()).game).toBe(kind);

    await friend.open();
    await friend.import(await game.download(game.button("Download the game")));
    expect(await friend.snapshot()).toEqual(await game.snapshot());

    await page.evaluate(() => localStorage.removeItem("padding"));
    await game.play({ actions: 1 });
    await expect(game.alerts).toHaveCount(0);
    const latest = await game.snapshot();
    await game.reload();
    expect(await game.snapshot()).toEqual(latest);
  });

  for (const [fault, block] of Object.entries(BLOCKS)) {
    test(`a whole game is played when storage ${fault}`, async ({ game, page }) => {
      await page.addInitScript(block);
      await game.open();
      await expect(game.alerts).toContainText("blocks storage");
      await game.start(kind, table);
      expect((await game.finish()).state).toBe("over");
      await expect(game.alerts).toContainText("not saved");
    });
  }

  test("an unreadable save is explained and kept, and others open", async ({ game }) => {
    await game.start(kind, table);
    await game.play({ actions: 4 });
    const [sound, id] = [await game.snapshot(), "00000000000000aa"];
    const text = (await game.saves())[game.id()];
    for (const [damage, cause] of DAMAGE) {
      await game.store(id, damage(text));
      await game.open("#/");
      await expect(game.alerts).toHaveText(cause);
      expect(await game.download(game.button("Download"))).toBe(damage(text));
      await game.open(`#/${kind}/game/${id}`);
      await expect(game.alerts.first()).toHaveText(cause);
      expect((await game.saves())[id]).toBe(damage(text));
    }
    await game.savedGames.getByRole("link").click();
    expect(await game.snapshot()).toEqual(sound);
  });

  test("a save whose history no longer replays goes on from its position", async ({ game }) => {
    await game.start(kind, table);
    await game.play({ actions: 6 });
    const before = await game.snapshot();
    const save = await game.save();
    const history = save.history.replace(/^\S+/, "a-step-of-old");
    await game.store(save.id, JSON.stringify({ ...save, history }));
    await game.reload();
    expect(await game.snapshot()).toEqual(before);
    expect(await game.play({ actions: 3 })).toHaveLength(3);
  });
});

test("a backup is opened where storage is blocked, and is not called saved", async ({
  game,
  page,
}) => {
  await page.addInitScript(BLOCKS["is null"]);
  await game.open();
  await game.import(readFileSync(new URL("../fixtures/backup-format-2.json", import.meta.url)));
  await expect(page.locator(".merged")).toContainText("only until this tab closes");
  await expect(game.savedGames).toContainText(Array(3).fill("Not saved"));
});

test("a game and a win that did not fit are kept once room is made", async ({ game, page }) => {
  await game.start("race", { seats: "bot,bot" });
  await game.settled();
  await game.start("race", { seats: "human,bot", seed: 2 });
  await page.evaluate(fillStorage);
  const [end, id] = [await game.finish(), game.id()];
  await expect(game.alerts).toContainText("not saved");
  const wouldWarn = () => !window.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  expect(await page.evaluate(wouldWarn)).toBe(true);

  await game.open("#/");
  await game.button("Dismiss").click();
  await expect(game.alerts).toHaveCount(0);
  await expect(game.savedGames.filter({ hasText: "Not saved" })).toHaveCount(1);
  await expect(page.locator(".saves")).toContainText("storage is full");
  await game.savedGames.filter({ hasNotText: "Not saved" }).getByRole("button").click();
  await expect(game.savedGames).not.toContainText("Not saved");
  expect(await page.evaluate(wouldWarn)).toBe(false);

  await game.reload();
  expect((await game.stored())["dungeon-race:fame"]).toContain(id);
  await game.more();
  await game.savedGames.getByRole("link").click();
  expect(await game.snapshot()).toEqual(end);
});

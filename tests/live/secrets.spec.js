// What one player has seen in private stays on their own device.

import { readFile } from "node:fs/promises";
import { followMainButton } from "../support/crawl.js";
import { begun, expect, invite, join, leave, level, test } from "../support/live.js";

const LOOK = "[data-action^=look-]";

async function expectLook(device, isShown) {
  await device.page.keyboard.press("v");
  for (const sign of ["[data-private]", ".piles .seen", ".note:has-text('For your eyes only')"]) {
    await expect(device.page.locator(sign)).toHaveCount(isShown ? 1 : 0);
  }
}

test("a private look shows on its owner's device, and to no friend, watcher, file, link or later copy", async ({
  game,
  newDevice,
  relay,
}) => {
  const seats = "superhero:human,superhero:friend";
  const invitation = await invite(game, "crawl", { seats, seed: 8, relay: relay.address });
  const [friend, watcher] = [await newDevice(), await newDevice()];
  await join(friend, invitation, "Ben");
  await begun(game, friend);
  await watcher.follow(invitation);
  await begun(watcher);

  // The other player goes on by the main button, whenever they are asked.
  const players = [game, friend];
  const owner = await Promise.any(players.map((it) => followMainButton(it, LOOK).then(() => it)));
  await owner.take(await owner.page.locator(LOOK).first().getAttribute("data-action"));
  const { steps } = await owner.state();
  await owner.action("stay").dispatchEvent("click");
  await expect.poll(async () => (await watcher.state()).steps).toBeGreaterThan(steps);
  await expect.poll(async () => (await level([...players, watcher])) === owner).toBe(true);

  for (const device of [...players, watcher]) {
    await expect(device.page.getByRole("log")).toContainText("looks in private");
    await expectLook(device, device === owner);
  }

  // In each of these copies the owner's seat is a person's, and it is their turn.
  const [rival, stranger] = [players.find((it) => it !== owner), watcher];
  await leave(watcher);
  await expect(watcher.savedGames).toHaveCount(0);
  await stranger.import(await owner.export());
  await stranger.settled();
  await expectLook(stranger, false);
  await stranger.page.evaluate(() => localStorage.clear());
  await stranger.follow(await owner.shareLink());
  await stranger.settled();
  await expectLook(stranger, false);
  for (const device of [rival, owner]) {
    await leave(device);
    await device.more();
    await device.savedGames.getByRole("link").click();
    await device.settled();
    await expectLook(device, device === owner);
  }
});

test("a replay of a game that an earlier release stored shows a look only to its owner", async ({
  game,
}) => {
  const read = (name) => readFile(`crates/live/tests/fixtures/format-1/${name}`, "utf8");
  const save = await read("watcher.json");
  const { id } = JSON.parse(save);
  for (const [who, stamps] of [
    ["friend", 1],
    ["host", 0],
    ["watcher", 0],
  ]) {
    await game.open("#/credits");
    await game.store(id, save);
    const stored = [`dungeon-race:live:crawl:${id}`, await read(`${who}.membership`)];
    await game.page.evaluate(([key, text]) => localStorage.setItem(key, text), stored);
    await game.open(`#/crawl/replay/${id}`);
    await game.page.getByRole("slider").fill("96");
    await expect(game.page.getByRole("log")).toContainText("looks in private");
    await expect(game.page.locator(".piles .seen")).toHaveCount(stamps);
  }
});

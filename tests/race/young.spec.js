// The Race for a child who cannot read.

import { expect, test } from "../support/index.js";
import { EXIT, placeTokens } from "../support/race.js";

const colourOf = (control) => control.evaluate((it) => getComputedStyle(it).backgroundColor);

test("the main button wears the colour and the chosen character of its player", async ({
  game,
  page,
}) => {
  await game.setUp("race", { seats: "human,human", seed: 1 });
  await page.getByRole("button", { name: /^Character of seat 2: Frog/ }).click();
  await game.button("Panda").click();
  await game.start();
  await game.reload();
  await expect(game.mainButton.locator("use[href='#icon-cat']")).toBeAttached();
  const first = await colourOf(game.mainButton);
  await game.take("roll");
  for (const wearer of [game.mainButton, game.pawn(1)]) {
    await expect(wearer.locator("use[href='#icon-panda']")).toBeAttached();
  }
  expect(await colourOf(game.mainButton)).not.toBe(first);
});

test("the address for young players opens their options, on a table that is ready", async ({
  game,
  page,
}) => {
  await game.open("#/race/new?young=on");
  await page.getByLabel("Head start for seat 2").fill("4");
  await expect(page).toHaveURL(/seats=human,human&.*size=short&ahead=0,4&finish=all&young=on/);
  await page.getByLabel("Play on until everyone is out").uncheck();
  await expect(page).not.toHaveURL(/finish/);
  await game.reload();
  await expect(page.getByLabel("Read aloud")).toBeInViewport();
  await expect(page.getByLabel("Play on until everyone is out")).not.toBeChecked();
  await game.start();
  expect((await game.snapshot()).pawns).toEqual([0, 4]);
});

test("one press settles who goes first, with the dice that each would have rolled", async ({
  game,
}) => {
  const table = { seats: "human,human,bot,human", seed: 3 };
  await game.start("race", table);
  await game.button("Roll for everyone").click();
  await expect(game.sentence).toContainText("roll to move");
  await expect(game.button("Roll for everyone")).toHaveCount(0);
  const [{ steps }, { history }] = [await game.state(), await game.save()];

  await game.start("race", table);
  while ((await game.settled()).steps < steps) await game.take("roll");
  expect((await game.save()).history).toBe(history);
});

test("with head starts and playing on, everyone gets out and wins an award", async ({
  game,
  page,
  friend,
}) => {
  const ahead = `8,${EXIT},${EXIT - 1}`;
  await game.setUp("race", { seats: "human,human,human", dice: "own", ahead, finish: "all" });
  await game.name("Mia", "Ben", "Ada");
  await game.start();
  expect((await game.snapshot()).pawns).toEqual([8, EXIT, EXIT - 1]);
  // Space 8 is slime, which does not hold a token that begins there.
  await game.take("die-6", "die-1", "die-1", "die-3", "die-1", "die-2");
  await expect(game.lines.last()).toHaveText("Ada rolls 2 and escapes in 2nd place.");

  await friend.follow(await game.shareLink());
  expect(await friend.snapshot()).toMatchObject({ pawns: [11, EXIT + 1, EXIT + 1], turn: 0 });
  expect(await game.finish()).toMatchObject({ pawns: Array(3).fill(EXIT + 1), winner: 1 });
  await expect(page.locator(".award")).toHaveCount(3);
  await expect(page.locator(".award").first()).toContainText("First out of the dungeon");
});

test("a special die says which numbers stand for it, and a slip is undone", async ({
  game,
  page,
}) => {
  await placeTokens(game, { tokens: [23, 0], prompt: "pit-die", board: "4-p23-pit2-open3" });
  await expect(game.action("stone")).toHaveText("Stone 1 to 4 on a die");
  await expect(game.action("pit")).toHaveText("Pit 5 to 6 on a die");
  await game.take("pit");
  await game.button("Undo").click();
  await expect(game.pawn(0)).toHaveAttribute("data-at", "23");
  await page.keyboard.press("2");
  await expect(game.pawn(0)).toHaveAttribute("data-at", "24");
});

test("the title is whole beside the board of a small tablet", async ({ game, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await placeTokens(game, { tokens: [0, 0] });
  expect(await page.locator("h1").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

// Leaving a game that has begun.

import { Game } from "../support/index.js";
import { begun, expect, leave, playTurn, test, twoInARace, untilTurnOf } from "../support/live.js";

test("the table is offered a bot, and stays left though a second tab had it open", async ({
  game,
  newDevice,
  relay,
}) => {
  const [, friend] = await twoInARace({ game, newDevice, relay });
  await untilTurnOf(friend, [game, friend]);
  await untilTurnOf(game, [game, friend]);
  const tab = new Game(await friend.page.context().newPage(), game.base);
  await tab.follow(friend.page.url());
  await begun(tab);

  await leave(friend);
  await expect(game.alerts).toContainText("Ben has left the table.");
  await playTurn(game);
  await game.alerts.getByRole("button", { name: "Give to a bot" }).click();
  await expect(game.status).toHaveAttribute("data-state", "waiting");
  await expect(game.alerts).toHaveCount(0);

  await expect(tab.page.locator(".home")).toBeVisible();
  await expect.poll(async () => Object.keys(await tab.stored()).join()).not.toContain(":live:");
  await friend.reload();
  await expect(friend.page.locator(".live-tables")).toHaveCount(0);
  await expect(friend.savedGames).toHaveCount(1);
});

// The Race's turns on the page. Every kind of turn is in the driver's unit tests.

import { expect, test } from "../support/index.js";
import { placeTokens } from "../support/race.js";

test("a turn with own dice moves the pawn, is told, and offers the next die", async ({ game }) => {
  await placeTokens(game, { tokens: [20, 7] });
  await game.take("die-3");
  expect(await game.snapshot()).toMatchObject({
    pawns: [23, 7],
    turn: 0,
    actions: ["pit", "stone"],
  });
  await game.take("pit");
  const actions = [1, 2, 3, 4, 5, 6].map((pips) => `die-${pips}`);
  expect(await game.snapshot()).toMatchObject({ pawns: [8, 7], turn: 1, actions });
  await expect(game.lines.last()).toHaveText(/^Mia rolls a pit, .* lands on slime and is stuck.$/);
});

for (const [way, from, to, question, main] of [
  ["up", 1, 18, "up to level 2, 14 spaces ahead", "try-door"],
  ["down", 15, 4, "down to level 1, 14 spaces back", "leave-door"],
]) {
  test(`a door ${way} shows where it leads`, async ({ game, page }) => {
    await placeTokens(game, { tokens: [from, 0] });
    await game.take("die-3");
    await expect(game.sentence).toHaveText(`Mia, this door leads ${question}. Try it?`);
    await expect(game.mainButton).toHaveAttribute("data-action", main);
    const outline = await game.space(to).getAttribute("d");
    await expect(page.locator(".destination")).toHaveAttribute("d", outline);
    await game.take("leave-door");
    await expect(page.locator(".destination")).toBeHidden();
  });
}

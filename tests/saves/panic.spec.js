// What a player sees if the app itself fails.

import { breakEntropy } from "../support/in-page.js";
import { expect, forBothGames, test } from "../support/index.js";

test("the apology is not left behind an open dialog", async ({ game, page, problems }) => {
  problems.allow(/no random numbers|unreachable/);
  await game.start("race");
  await game.button("Menu").click();
  await page.evaluate(breakEntropy);
  await game.mainButton.dispatchEvent("click");
  await expect(game.button("Reload")).toBeFocused();
});

forBothGames(({ kind, withBots }) => {
  test("a panic offers a reload and the saved game", async ({ game, page, problems }) => {
    await game.start(kind, { seats: withBots });
    await game.play({ actions: 3 });
    problems.allow(/the browser gave no random numbers/);
    problems.expect(/unreachable/);
    await page.evaluate(breakEntropy);
    await expect(async () => {
      await page.evaluate(() => document.querySelector(".main-button.primary")?.click());
      await expect(game.alerts).toContainText("Something went wrong", { timeout: 200 });
    }).toPass({ timeout: 60_000 });

    const saved = (await game.saves())[game.id()];
    expect(await game.download(game.link("Download the saved game"))).toBe(saved);
    await game.leaving(() => game.button("Reload").click());
    expect(await game.play({ actions: 2 })).toHaveLength(2);
    expect((await game.save()).history).toContain(JSON.parse(saved).history);
    await expect(game.alerts).toHaveCount(0);
  });
});

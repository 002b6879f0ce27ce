import { followMainButton, playUntil } from "../support/crawl.js";
import { expect, test } from "../support/index.js";
import { Relay } from "../support/relay.js";

const ending = (game) => game.page.getByRole("region", { name: "Result" });

const idle = (game) => game.take("stay");

test("setup writes each house rule into its address, and the game explains them", async ({
  game,
  page,
}) => {
  await game.setUp("crawl", { seats: "elf:human,monk:bot" });
  await page.getByLabel("Move by a die").check();
  await page.getByLabel("No race home").check();
  await page.getByLabel("Gold target for seat 2").pressSequentially("2,500");
  await expect(page).toHaveURL(
    /elf:human,monk\.target-2500:bot&speed=instant&seed=1&move=die&home=off$/,
  );
  await game.reload();
  await expect(page.getByLabel("Gold target for seat 2")).toHaveValue("2500");
  await game.start();
  await game.settled();
  await expect(page.locator(".player").last()).toContainText("/2,500");
  await game.button("Rules and keys").click();
  await expect(page.locator(".guide .cards").first().locator("strong")).toHaveText([
    "Move by a die",
    "No race home",
    "Own targets",
  ]);
});

for (const [title, options] of [
  ["Move by a die", { seats: "hero:human", move: "die" }],
  ["No race home", { seats: "hero:human", home: "off" }],
  ["Own targets", { seats: "hero.target-20000:human" }],
  ["Made classes", { seats: "hero.moves-7:human" }],
  ["The clock", { seats: "hero:human", solo: "clock" }],
  ["The chase", { seats: "hero:human", solo: "chase" }],
]) {
  test(`a tip explains “${title}” as the game begins`, async ({ game }) => {
    await game.start("crawl", { ...options, seed: 4 });
    await game.settled();
    await expect(game.note).toContainText(title);
  });
}

test("a die sets how far a pawn may walk", async ({ game }) => {
  await game.start("crawl", { seats: "hero:human", move: "die", dice: "own" });
  await game.take("die-1");
  await expect(game.sentence).toContainText("up to 3 spaces");
});

test("with no race home, the target wins where it is found", async ({ game }) => {
  await game.start("crawl", { seats: "hero.target-250:human,elf:bot", home: "off", seed: 4 });
  await followMainButton(game);
  expect((await game.state()).winner).toBe(0);
  await expect(game.pawn(0)).not.toHaveAttribute("data-at", "0");
});

test("a solo rule needs a table of one", async ({ game, page }) => {
  await game.setUp("crawl", { seats: "elf:human,hero:bot", solo: "clock" });
  await expect(game.alerts).toContainText("should have one seat");
  await page.getByRole("button", { name: /^Solo/ }).click();
  await page.getByLabel("The chase").check();
  await expect(page).toHaveURL(/seats=elf:human&speed=instant&seed=1&solo=chase/);
});

test("the clock runs out: a defeat, with no winner and no trophy", async ({ game, page }) => {
  await game.setUp("crawl", { seats: "hero:human", solo: "clock" });
  const rounds = Number((await page.locator(".alone b").textContent()).match(/\d+/)[0]);
  await game.start();
  await expect(page.locator(".round-tab")).toHaveText(`Round 1 of ${rounds}`);
  for (let round = 1; round < rounds; round++) await idle(game);
  await expect(page.locator(".round-tab.late")).toHaveText(`Round ${rounds} of ${rounds}`);
  await idle(game);
  await game.reload();
  await expect(game.status).toHaveAttribute("data-state", "over");
  await expect(game.status).not.toHaveAttribute("data-winner");
  await expect(ending(game)).toContainText(/Defeat\s*Time has run out/);
  await expect(ending(game)).not.toContainText("1st");
  await expect(ending(game).locator("[href*=trophy], [href*=laurels]")).toHaveCount(0);
  await game.open("#/fame");
  await expect(page.locator(".honour")).toHaveText([/as the Hero.*0 of 1.*Not won yet/]);
});

test("the pursuer walks the map, and a second death loses", async ({ game, page }) => {
  await playUntil(game, { seats: "hero:human", solo: "chase" }, ".pursuer.resting");
  await expect(game.lines.filter({ hasText: "The pursuer catches" })).not.toHaveCount(0);

  await game.start("crawl", { seats: "hero:human", solo: "chase", dice: "own" });
  const pursuer = page.locator("[data-pursuer]");
  const lair = await pursuer.getAttribute("data-pursuer");
  await expect(page.locator("[data-marker=pursuer]")).toBeVisible();
  await idle(game);
  await expect(pursuer).not.toHaveAttribute("data-pursuer", lair);
  // Waits in a corridor, and rolls only ones.
  while ((await game.settled()).state !== "over") {
    const { actions, pawns } = await game.glimpse();
    const corridor = page.locator("[data-kind=corridor][data-action^=go-]").first();
    if (actions.includes("die-1")) await game.take("die-1");
    else if (pawns[0] === 0) await game.take(await corridor.getAttribute("data-action"));
    else await idle(game);
  }
  await expect(game.status).not.toHaveAttribute("data-winner");
  await expect(ending(game)).toContainText("has died a second time");
});

test("a win is scored, and the best of each class is kept", async ({ game, page }) => {
  const scores = [];
  for (const seed of [3, 4, 5]) {
    await game.start("crawl", { seats: "elf.target-1000:human", solo: "chase", seed });
    await followMainButton(game);
    const score = Number(await page.locator("[data-score]").getAttribute("data-score"));
    const best = Math.min(...scores);
    await expect(ending(game)).toContainText(
      score < best ? "A new personal best!" : `Personal best: Won in ${best} rounds.`,
    );
    scores.push(score);
  }
  const best = `Won in ${Math.min(...scores)} rounds`;
  await game.open("#/fame");
  await expect(page.locator(".honour")).toHaveText([
    new RegExp(`Elf Wins: 3 of 3 Best: ${best}1,000 gold`),
  ]);
  await game.setUp("crawl", { seats: "elf.target-1000:human", solo: "chase" });
  await expect(page.locator(".alone")).toContainText(best);
});

test("a solo game in which a bot took a turn sets no personal best", async ({ game, page }) => {
  await game.start("crawl", { seats: "elf.target-1000:human", solo: "chase", seed: 3 });
  await followMainButton(game, ".encounter");
  const occupant = (word) => page.locator(`[data-seat="0"][data-occupant=${word}]`);
  await game.stopClock(Date.now() + 600_000);
  await page.getByLabel("Slow").dispatchEvent("click");
  await occupant("hard").dispatchEvent("click");
  await page.clock.runFor(1000);
  await occupant("human").dispatchEvent("click");
  await page.getByLabel("Instant").dispatchEvent("click");
  await page.clock.resume();
  await followMainButton(game);
  expect((await game.state()).winner).toBe(0);
  await game.open("#/fame");
  await expect(page.locator(".honour")).toHaveCount(0);
});

test("a plain solo game is practice, and earns no fame", async ({ game, page }) => {
  await game.start("crawl", { seats: "elf.target-1000:human", seed: 3 });
  await followMainButton(game);
  await expect(ending(game)).toContainText("Practice is over");
  await expect(ending(game)).not.toContainText("1st");
  await game.open("#/fame");
  await expect(page.locator(".honour")).toHaveCount(0);
});

test("a friend's choice of class leaves a made class and the house rules whole", async ({
  game,
  friend,
}) => {
  const relay = await Relay.start();
  game.page.on("close", () => relay.close());
  const made = "hero.moves-7.target-4000.name-Zo~c3~ab";
  await game.start("crawl", {
    seats: `${made}:human,elf:friend`,
    home: "off",
    relay: relay.address,
  });
  await friend.follow(await game.page.locator("input[data-invite]").inputValue());
  await expect(friend.page.locator(".seats")).toContainText("Zoë, needing 4,000 gold");
  await friend.page.locator(".seat .class").click();
  await friend.page.getByRole("button", { name: /^Monk/ }).click();
  await friend.page.locator("[data-join]").click();
  for (const device of [game, friend]) {
    await expect(device.page.locator(".player")).toHaveText([/Zoë.*4,000/, /Monk/]);
    expect(JSON.stringify(await device.save())).toMatch(new RegExp(`${made}.*nohome`));
  }
});

// Whole games between three browsers, through a real relay that is restarted half way.

import {
  begun,
  connection,
  expect,
  invite,
  join,
  level,
  playTurns,
  test,
} from "../support/live.js";

const NAMES = ["Adalind", "<b>Bertil</b>", "Zoë 李"];

/** Runs in the page: takes the main button's step, or else the first, whenever this device is asked. */
function playOn(ownSeat) {
  const { dataset } = document.querySelector("[data-state]");
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      if (dataset.state === "over") resolve(clearInterval(timer));
      if (dataset.state !== "waiting") return;
      if (Number(dataset.turn) !== ownSeat) reject(new Error(`asked for seat ${dataset.turn}`));
      const main = document.querySelector(".main-button:not([hidden])");
      const click = new MouseEvent("click", { bubbles: true });
      (main ?? document.querySelector("[data-action]")).dispatchEvent(click);
    }, 10);
  });
}

for (const [kind, options] of [
  ["race", { seats: "human,friend,friend,bot", board: 3, size: "short" }],
  ["crawl", { seats: "hero:human,elf:friend,dwarf:friend,monk:hard", size: "quick", ambush: "on" }],
]) {
  test(`three browsers play a whole ${kind}, and a rematch begins`, async ({
    game,
    newDevice,
    relay,
  }) => {
    const invitation = await invite(
      game,
      kind,
      { ...options, seed: 4, relay: relay.address },
      NAMES[0],
    );
    const games = [game, await newDevice(), await newDevice()];
    await join(games[1], invitation, NAMES[1]);
    await expect(game.page.locator(".live-seat bdi")).toContainText(NAMES.slice(0, 2));
    await games[2].follow(invitation);
    if (kind === "crawl") {
      await games[2].page.locator(".seat .class").click();
      await games[2].page.locator(".class-card", { hasText: /^Wizard/ }).click();
    }
    await join(games[2], invitation, NAMES[2]);
    await begun(...games);
    await expect(games[1].page.locator(".player bdi")).toContainText(NAMES);
    if (kind === "crawl") await expect(game.page.locator(".player").nth(2)).toContainText("Wizard");

    const asked = await playTurns(games, 4);
    await expect(asked.page).toHaveTitle(/^Your turn!/);
    await relay.stop();
    await expect(connection(asked)).toHaveAttribute("data-live", "offline");
    const playing = Promise.all(games.map(({ page }, seat) => page.evaluate(playOn, seat)));
    await expect(asked.status).toHaveAttribute("data-state", "busy");
    await relay.resume();
    await playing;

    await level(games);
    const [first, ...others] = await Promise.all(games.map((each) => each.save()));
    for (const other of others) {
      expect([other.history, other.position]).toEqual([first.history, first.position]);
    }
    for (const each of games) await expect(each.alerts).toHaveCount(0);
    const seenByRelay = JSON.stringify(relay.posts);
    for (const secret of [...NAMES, first.id, "/link/"]) expect(seenByRelay).not.toContain(secret);
    const tags = new Set(
      relay.posts.map(({ event }) => `${event.kind} ${event.tags.map(([name]) => name)}`),
    );
    expect([...tags]).toEqual(["35873 d,expiration"]);

    await games[1].leaving(() => games[1].mainButton.dispatchEvent("click"));
    for (const each of [games[0], games[2]]) {
      await each.leaving(() => each.button("Join the rematch").dispatchEvent("click"));
      expect(each.id()).toBe(games[1].id());
    }
    await playTurns(games, 2);
  });
}

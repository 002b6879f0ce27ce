// What the tests of live play import: a relay, more browsers, and ways to seat them.

import { test as base, expect, Game } from "./index.js";
import { paintOnRequest } from "./painting.js";
import { Relay } from "./relay.js";

export { expect };

/** @param {string[]} siteList */
const serveList = (context, siteList) =>
  context.route("**/relays.txt", (route) => route.fulfill({ body: siteList.join("\n") }));

export const test = base.extend({
  /** The site's list of relays. It starts empty. */
  siteList: [
    async ({ context }, use) => {
      const siteList = [];
      await serveList(context, siteList);
      await use(siteList);
    },
    { auto: true },
  ],

  newRelay: async ({ browser }, use) => {
    const relays = [];
    await use(async () => {
      relays.push(await Relay.start());
      return relays.at(-1);
    });
    // An open page would try to connect again, and report that it could not.
    for (const page of browser.contexts().flatMap((context) => context.pages())) await page.close();
    for (const relay of relays) await relay.close();
  },

  relay: async ({ newRelay }, use) => use(await newRelay()),

  /** Gives a `Game` in a new browser of its own. */
  newDevice: async ({ browser, game, headless, problems, server, siteList }, use) => {
    const contexts = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      problems.watch(context, server.origin);
      await serveList(context, siteList);
      if (headless) await paintOnRequest(context);
      return new Game(await context.newPage(), game.base);
    });
    for (const context of contexts) await context.close();
  },
});

export const connection = (game) => game.page.locator("[data-live]");

/** Opens a lobby, and gives its invitation. `options` or `siteList` must name a relay. */
export async function invite(host, kind, options, ...names) {
  await host.setUp(kind, options);
  for (const [seat, name] of names.entries())
    await host.page.locator(".seat > input").nth(seat).fill(name);
  await host.startButton.click();
  return host.page.locator("input[data-invite]").inputValue();
}

/** Takes the first free seat. */
export async function join(friend, invitation, name) {
  if (friend.page.url() !== invitation) await friend.follow(invitation);
  await friend.page.locator(".seat.free > input").first().fill(name);
  await friend.page.locator("[data-join]").first().click();
}

export async function begun(...games) {
  for (const game of games) {
    await expect(game.pawn(0)).toBeAttached();
    await expect(connection(game)).toHaveAttribute("data-live", "live");
  }
}

export async function twoInARace({ game, newDevice, relay }, options = {}) {
  const invitation = await invite(game, "race", {
    seats: "human,friend",
    ...(relay && { relay: relay.address }),
    ...options,
  });
  const friend = await newDevice();
  await join(friend, invitation, "Ben");
  await begun(game, friend);
  return [game, friend];
}

/**
 * Begins a game with `game` as its shared screen, and a new phone for each name. `options` must list
 * a seat for each of them.
 */
export async function gameNight({ game, newDevice, relay }, kind, options, names) {
  const invitation = await invite(game, kind, { screen: "on", relay: relay.address, ...options });
  const phones = [];
  for (const name of names) {
    phones.push(await arrive(newDevice, invitation, name));
    // Each is seated before the next comes, so that the seats are in the order of the names.
    await expect(game.page.locator("main")).toContainText(name);
  }
  await begun(game, ...phones);
  return { screen: game, phones, invitation };
}

/** Gives a new phone, whose player has joined. */
export async function arrive(newDevice, invitation, name) {
  const phone = await newDevice();
  await phone.page.setViewportSize({ width: 360, height: 640 });
  await join(phone, invitation, name);
  return phone;
}

/** Waits until all show one step, with exactly one of them asked. Gives that one, or none at the end. */
export async function level(games, timeout = 60_000) {
  let states = [];
  await expect(async () => {
    states = await Promise.all(games.map((game) => game.state()));
    expect(new Set(states.map(({ steps }) => steps)).size).toBe(1);
    const count = (word) => states.filter(({ state }) => state === word).length;
    expect(count("waiting") === 1 || count("over") === games.length).toBe(true);
  }).toPass({ timeout, intervals: [20, 50, 100, 250] });
  return games[states.findIndex(({ state }) => state === "waiting")];
}

/** Takes steps on one device until another must act. */
export async function playTurn(game) {
  const { turn } = await game.state();
  for (
    let now = await game.state();
    now.state === "waiting" && now.turn === turn;
    now = await game.state()
  ) {
    await game.page.locator("[data-action]").first().dispatchEvent("click");
    await expect(game.status).not.toHaveAttribute("data-steps", String(now.steps));
  }
}

export async function playTurns(games, count) {
  for (let turn = 0; turn < count; turn++) await playTurn(await level(games));
  return level(games);
}

/** Plays turns until this device is the one that is asked. */
export async function untilTurnOf(game, games) {
  for (let asked = await level(games); asked !== game; asked = await level(games))
    await playTurn(asked);
}

export async function leave(game) {
  game.page.once("dialog", (question) => question.accept());
  await game.leaving(() => game.page.locator("[data-leave]").dispatchEvent("click"));
}

export async function inLiveTable(game, act) {
  await connection(game).click();
  await act(game.page.getByRole("dialog", { name: "Live table" }));
  await game.page.keyboard.press("Escape");
}

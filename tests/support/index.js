// What every browser test imports.

import { setTimeout } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { FileServer } from "../../scripts/file-server.js";
import { isIsolated, withoutPeerConnections } from "../../scripts/isolation.js";
import { DIST } from "../../scripts/paths.js";
import { Game } from "./game.js";
import { GAMES } from "./games.js";
import { painted, paintOnRequest } from "./painting.js";
import { Problems } from "./problems.js";

export { setupAddress } from "./game.js";
export { expect, Game };

export const SUB_FOLDER = "/a/b/";

export const test = base.extend({
  /** Where `game` finds the site. `test.use({ folder: "/" })` moves it to the top. */
  folder: [SUB_FOLDER, { option: true }],
  /** The files that are served. */
  site: [DIST, { option: true }],
  /** Installing the offline copy would slow every test. Those that are about it allow it. */
  serviceWorkers: ["block", { option: true }],

  browser: [
    ({ browser }, use) => use(isIsolated() ? browser : withoutPeerConnections(browser)),
    { scope: "worker" },
  ],

  server: async ({ site }, use) => {
    const server = await new FileServer(site, { mounts: [SUB_FOLDER, "/"] }).listen();
    // No test may dial a public relay.
    server.replaced.set("relays.txt", Buffer.alloc(0));
    await use(server);
    server.close();
  },

  context: async ({ context, headless }, use, info) => {
    if (headless) await paintOnRequest(context);
    await use(context);
    if (info.status === info.expectedStatus) return;
    for (const [tab, page] of context.pages().entries()) {
      const path = info.outputPath(`failure-${tab}.png`);
      // A page that is stuck has no picture to give.
      const picture = painted(page, () => page.screenshot({ path })).catch(() => {});
      await Promise.race([picture, setTimeout(5000)]);
    }
  },

  problems: [
    async ({ context, server }, use) => {
      const problems = new Problems();
      problems.watch(context, server.origin);
      await use(problems);
      expect(problems.surprises(), "problems in the browser").toEqual([]);
    },
    { auto: true },
  ],

  game: async ({ page, server, folder }, use) => {
    await use(new Game(page, server.origin + folder));
  },

  /** Opens another tab that shares the first one's storage, and gives its `Game`. */
  newTab: async ({ context, game }, use) => {
    await use(async () => new Game(await context.newPage(), game.base));
  },

  /** A `Game` in a browser of its own, which shares nothing with the first. */
  friend: async ({ browser, game, headless, problems, server }, use) => {
    const context = await browser.newContext();
    problems.watch(context, server.origin);
    if (headless) await paintOnRequest(context);
    await use(new Game(await context.newPage(), game.base));
    await context.close();
  },
});

/** Declares the same tests for each game. `declare` gets the game's entry in `GAMES`. */
export function forBothGames(declare) {
  for (const each of GAMES) test.describe(`${each.title}:`, () => declare(each));
}

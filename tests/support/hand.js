// Ways to play on phones at a table with a shared screen.

import { expect } from "@playwright/test";
import { Game } from "./game.js";
import { begun, invite, join } from "./live.js";
import { Relay } from "./relay.js";

/**
 * Makes `game` a phone for each of `names`, and plays until it shows `until`. A seat that is left
 * is taken from another phone.
 */
export async function handUntil(game, kind, options, names, until) {
  const relay = await Relay.start();
  game.page.on("close", () => relay.close());
  const browser = game.page.context().browser();
  const screen = new Game(await browser.newPage(), game.base);
  const invitation = await invite(screen, kind, { screen: "on", relay: relay.address, ...options });
  for (const name of names) {
    await join(game, invitation, name);
    await expect(screen.page.locator("main")).toContainText(name);
  }
  const others = [];
  if (options.seats.split("friend").length > names.length + 1) {
    others.push(new Game(await browser.newPage(), game.base));
    await join(others[0], invitation, "Cy");
  }
  await begun(game, ...others);
  await screen.page.close();
  await pressUntil([game, ...others], game.page.locator(until));
  for (const other of others) await other.page.close();
}

/** Each phone that is asked takes its main button or first card, until `sign` is on its page. */
async function pressUntil(phones, sign) {
  await expect(async () => {
    for (const phone of phones) {
      const { state, steps } = await phone.state();
      if (state !== "waiting" || (await sign.count()) > 0) continue;
      const choice = ".controls .plans > div > button, .main-button:not([hidden])";
      await phone.page.locator(choice).first().dispatchEvent("click");
      await expect(phone.status).not.toHaveAttribute("data-steps", String(steps));
    }
    expect(await sign.count()).toBeGreaterThan(0);
  }).toPass({ timeout: 60_000, intervals: [50] });
}

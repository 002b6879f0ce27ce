// What the tests of the shared screen in play ask of it.

import { followMainButton } from "./crawl.js";
import { expect, Game } from "./index.js";
import { gameNight } from "./live.js";
import { Relay } from "./relay.js";

export const TELEVISION = { width: 1920, height: 1080 };

/** Every phone follows its main button until one waits with `until` on its page. Gives that one. */
export async function followUntil(phones, until) {
  for (;;) {
    const found = await Promise.any(
      phones.map(async (phone) => {
        await phone.page.locator("[data-state=waiting], [data-state=over]").waitFor();
        return phone;
      }),
    );
    const { state, steps } = await found.state();
    if (state === "over" || (await found.page.locator(until).count()) > 0) return found;
    await found.mainButton.dispatchEvent("click");
    await expect(found.status).not.toHaveAttribute("data-steps", String(steps));
  }
}

export const playOut = (phones) => Promise.all(phones.map((phone) => followMainButton(phone)));

/** Waits until the screen shows the same step and pawns as a phone. */
export async function caughtUp(screen, phone) {
  const shown = async (game) => {
    const { steps, turn, pawns, winner } = await game.glimpse();
    return { steps, turn, pawns, winner };
  };
  await expect(async () => expect(await shown(screen)).toEqual(await shown(phone))).toPass({
    timeout: 30_000,
  });
}

/** Makes `screen` the television of a game whose one phone has come to `until`, or to the end. */
export async function watchUntil(screen, kind, options, until) {
  const relay = await Relay.start();
  screen.page.on("close", () => relay.close());
  const newDevice = async () =>
    new Game(await screen.page.context().browser().newPage(), screen.base);
  const { phones } = await gameNight({ game: screen, newDevice, relay }, kind, options, ["Ann"]);
  await followMainButton(phones[0], until);
  await caughtUp(screen, phones[0]);
  await phones[0].page.close();
}

/** Runs in the page. Lists the words that are too small for the sofa, or lie outside the window. */
export function unreadableWords() {
  const least = (27.5 * innerHeight) / 1080;
  const faults = [];
  const range = new Range();
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const parent = text.parentElement;
    const isSeen = parent.checkVisibility() && !parent.closest(".spoken");
    if (!text.data.trim() || !isSeen) continue;
    const scale = parent.getScreenCTM?.().a ?? 1;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize) * scale;
    range.selectNode(text);
    const { bottom } = range.getBoundingClientRect();
    if (size < least) faults.push(`${size.toFixed(1)} px: ${text.data}`);
    if (bottom > innerHeight) faults.push(`below the edge: ${text.data}`);
  }
  return faults;
}

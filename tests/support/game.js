import { expect } from "@playwright/test";
import { playAtRandom, readSnapshot, readState } from "./in-page.js";

/** The app in one tab, seen through the addresses and attributes that it promises to keep. */
export class Game {
  /** `base` is the address of the site's folder. */
  constructor(page, base) {
    this.page = page;
    this.base = base;
    this.status = page.locator("[data-state]");
    this.alerts = page.locator("[role=alert]");
    this.startButton = page.locator("[data-start]");
  }

  action(name) {
    return this.page.locator(`[data-action="${name}"]`);
  }

  pawn(seat) {
    return this.page.locator(`[data-pawn="${seat}"]`);
  }

  space(number) {
    return this.page.locator(`[data-space="${number}"]`);
  }

  /** Goes to an address such as `#/race/new`, or to the home screen. */
  async open(address = "") {
    await this.page.goto(this.base + address);
    await this.mounted();
  }

  async mounted() {
    await expect(this.page.locator("#splash")).toHaveCount(0);
  }

  /** Opens setup for `race` or `crawl`, at instant speed unless `options` has another. */
  async setUp(kind, options = {}) {
    await this.open(setupAddress(kind, options));
  }

  /** Presses the start button, after opening setup if `kind` is given. */
  async start(kind, options) {
    if (kind) await this.setUp(kind, options);
    await this.startButton.click();
    await expect(this.status).toBeAttached();
  }

  async reload() {
    await this.page.reload();
    await this.mounted();
  }

  /** `{state, turn, steps, winner}` as they are now. */
  state() {
    return this.page.evaluate(readState);
  }

  /** Waits until a person must act or the game is over, and gives the state. */
  async settled() {
    await expect(this.status).toHaveAttribute("data-state", /waiting|over/, { timeout: 120_000 });
    return this.state();
  }

  /** The state with `pawns` and `actions`, once settled. */
  async snapshot() {
    await this.settled();
    return this.page.evaluate(readSnapshot);
  }

  async actions() {
    return (await this.snapshot()).actions;
  }

  /** Takes each named step in turn, and gives the state once it has settled. */
  async take(...names) {
    for (const name of names) {
      const { steps } = await this.settled();
      await this.action(name).dispatchEvent("click");
      await expect(this.status).not.toHaveAttribute("data-steps", String(steps));
    }
    return this.settled();
  }

  /** Plays at random, with the options of `playAtRandom`, and gives the actions taken. */
  play(options = {}) {
    return this.page.evaluate(playAtRandom, options);
  }

  /** Plays at random to the end, and gives the last snapshot. */
  async finish(seed = 1) {
    await this.play({ seed });
    return this.snapshot();
  }

  /** Every space as `{space, kind, level, to}`, in order of number. */
  async spaces() {
    const spaces = await this.page.locator("[data-space]").evaluateAll((elements) =>
      elements.map(({ dataset: { space, kind, level, to } }) => ({
        space: Number(space),
        kind,
        level: Number(level),
        to: to ? Number(to) : null,
      })),
    );
    return spaces.sort((a, b) => a.space - b.space);
  }

  /** Everything in `localStorage`. */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

export function setupAddress(kind, options = {}) {
  const pairs = Object.entries({ speed: "instant", ...options }).map((pair) => pair.join("="));
  return `#/${kind}/new?${pairs.join("&")}`;
}

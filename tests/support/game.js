import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { playAtRandom, readSnapshot, readState } from "./in-page.js";

const SAVE_PREFIX = "dungeon-race:game:";

/** The app in one tab, seen through the addresses and attributes that it promises to keep. */
export class Game {
  /** `base` is the address of the site's folder. */
  constructor(page, base) {
    this.page = page;
    this.base = base;
    this.status = page.locator("[data-state]");
    this.alerts = page.locator("[role=alert]");
    this.startButton = page.locator("[data-start]");
    this.mainButton = page.locator(".controls .main-button");
    this.sentence = page.locator(".controls [role=status]");
    this.lines = page.getByRole("log").locator("button");
    this.note = page.locator(".note");
    this.savedGames = page.locator(".saves li");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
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
    await this.follow(this.base + address);
  }

  /** Goes to a whole address, and waits until its screen has replaced the last. */
  async follow(url) {
    if (url === this.page.url()) return this.reload();
    await this.leaving(() => this.page.goto(url));
    await this.mounted();
  }

  /** Does something that leads to another screen, and waits for that screen. */
  async leaving(act) {
    await this.page.evaluate(() => document.querySelector("main")?.setAttribute("data-left", ""));
    await act();
    await expect(this.page.locator("main:not([data-left])")).toBeAttached();
  }

  /** Unfolds the rest of Home, which has the saved games. */
  async more() {
    const fold = this.page.locator(".more");
    if ((await fold.getAttribute("open")) === null) await fold.locator("> summary").click();
  }

  /** Goes to Home, and unfolds it. */
  async openMore() {
    await this.open("#/");
    await this.more();
  }

  /** Downloads a backup from Home, and gives its text. */
  async backUp() {
    await this.more();
    return this.download(this.page.locator("[data-backup]"));
  }

  async mounted() {
    await expect(this.page.locator("#splash")).toHaveCount(0);
  }

  /** Opens setup for `race` or `crawl`, at instant speed and on seed 1 unless `options` has others. */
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
    return this.glimpse();
  }

  /** The same at once, even in the middle of an animation. */
  glimpse() {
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

  /** The id in the address of a game or its replay. */
  id() {
    return this.page.url().split("/").at(-1);
  }

  /** The text of each stored game, by id. */
  async saves() {
    const saves = Object.entries(await this.stored()).filter(([key]) =>
      key.startsWith(SAVE_PREFIX),
    );
    return Object.fromEntries(saves.map(([key, text]) => [key.slice(SAVE_PREFIX.length), text]));
  }

  /** The stored copy of the game on screen, parsed. */
  async save() {
    return JSON.parse((await this.saves())[this.id()]);
  }

  /** Puts text in storage as the game with this id. */
  store(id, text) {
    const write = ([key, text]) => localStorage.setItem(key, text);
    return this.page.evaluate(write, [SAVE_PREFIX + id, text]);
  }

  /** Types a name for each seat in turn, on the setup screen. */
  async name(...names) {
    for (const [seat, name] of names.entries()) {
      await this.page.getByLabel(`Name for seat ${seat + 1}`).fill(name);
    }
  }

  /** Opens the menu, does something with it, and closes it. */
  async inMenu(act) {
    await this.button("Menu").click();
    const result = await act(this.page.getByRole("dialog", { name: "Menu" }));
    await this.button("Close").click();
    return result;
  }

  /** Clicks something that downloads a file, and gives the file's text. */
  async download(control) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), control.click()]);
    return readFile(await download.path(), "utf8");
  }

  export() {
    return this.inMenu(() => this.download(this.page.locator("[data-export]")));
  }

  /** Picks a file on the home screen. */
  async import(contents, name = "game.json") {
    const file = { name, mimeType: "application/json", buffer: Buffer.from(contents) };
    await this.page.locator("input[data-import]").setInputFiles(file);
  }

  /** The link to the game as it stands. */
  async shareLink() {
    await this.settled();
    return this.page.locator("input[data-link]").inputValue();
  }

  /** Stops the clock of every tab, so that only `page.clock` moves it. Call it before `open`. */
  async stopClock(time = Date.now()) {
    await this.page.clock.install({ time: time - 600_000 });
    await this.page.clock.pauseAt(time);
  }

  /** Runs a stopped clock until `isDone` holds, and gives the milliseconds that it ran for. */
  async runClock(isDone = async () => (await this.state()).state !== "busy", stride = 100) {
    for (let elapsed = 0; elapsed < 300_000; elapsed += stride) {
      if (await isDone()) return elapsed;
      await this.page.clock.runFor(stride);
    }
    throw new Error("Five minutes passed on the page's clock");
  }
}

/** The dice are fixed, so that a test meets the same game on every run. `seed: null` frees them. */
export function setupAddress(kind, options = {}) {
  const given = Object.entries({ speed: "instant", seed: 1, ...options });
  const pairs = given.filter(([, value]) => value !== null).map((pair) => pair.join("="));
  return `#/${kind}/new?${pairs.join("&")}`;
}

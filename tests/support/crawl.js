// Ways to play the Crawl, and to set a scene in it.

import { expect } from "@playwright/test";
import { axeFindings } from "./axe.js";

export { CLASSES } from "../../scripts/title.js";

/** Presses the main button until the game is over, or it waits with `until` on the page. */
export function followMainButton(game, until = "nothing") {
  return game.page.evaluate(async (until) => {
    const data = () => document.querySelector("[data-state]").dataset;
    const tick = () => new Promise((resolve) => setTimeout(resolve));
    for (;;) {
      do await tick();
      while (data().state === "busy");
      if (data().state === "over") return false;
      if (document.querySelector(until)) return true;
      const { steps } = data();
      document.querySelector(".main-button").click();
      while (data().steps === steps) await tick();
    }
  }, until);
}

/** Plays one seed after another until a person is offered `selector`. */
export async function playUntil(game, options, selector) {
  for (let seed = 1; seed <= 12; seed++) {
    await game.start("crawl", { ...options, seed });
    if (await followMainButton(game, selector)) return;
  }
  throw new Error(`twelve games never came to ${selector}`);
}

/** Two people share a device. One has looked in private, and the other has just gazed. */
export async function gazed(game) {
  const seats = Array(2).fill("superhero.target-60000:human");
  await game.start("crawl", { seats, size: "quick", seed: 2, ambush: "on" });
  expect(await followMainButton(game, "[data-action^=look-]")).toBe(true);
  await game.take(
    (await game.actions()).find((action) => action.startsWith("look-")),
    "stay",
  );
  expect(await followMainButton(game, "[data-action^=gaze-]")).toBe(true);
  await game.take((await game.actions()).find((action) => action.startsWith("gaze-")));
}

/** The numbers of the spaces of a kind and level. */
export async function spacesOf(game, kind, level) {
  const spaces = await game.spaces();
  return spaces.filter((it) => it.kind === kind && it.level === level).map((it) => it.space);
}

/** A space in reach of this kind, as its number. */
export async function litSpace(game, kind) {
  await game.settled();
  const lit = game.page.locator(`[data-space][data-kind=${kind}][data-action]`);
  return Number(await lit.first().getAttribute("data-space"));
}

/** The nearest unexplored room of a level that is out of reach, as its number. */
export async function farRoom(game, level) {
  await game.settled();
  await game.page.keyboard.press("d");
  const name = new RegExp(`spaces level ${level}, [a-z-]+: 1 face-down card`);
  const far = game.page.getByRole("button", { name });
  const goal = Number(await far.last().getAttribute("data-goal"));
  await game.page.keyboard.press("Escape");
  return goal;
}

export async function expectNoAxeViolations(page) {
  expect(await axeFindings(page)).toEqual([]);
}

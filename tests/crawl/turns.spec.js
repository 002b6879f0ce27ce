// Whole games of the Crawl, and its choices.

import { CLASSES, followMainButton, gazed, litSpace, playUntil } from "../support/crawl.js";
import { expect, test } from "../support/index.js";

// A small window has less to paint.
test.use({ viewport: { width: 360, height: 640 } });

const log = (page) => page.getByRole("log");
const undo = (page) => page.locator("[data-undo]");

test("a person plays a whole game by the main button, with reloads on the way", async ({
  game,
  page,
}) => {
  await game.start("crawl", { seats: "thief:human,elf:bot,wizard:easy", size: "quick", seed: 2 });
  for (const scene of ["[data-action^=go-]", ".encounter", ".chip"]) {
    expect(await followMainButton(game, scene)).toBe(true);
    const before = await game.snapshot();
    await game.reload();
    expect(await game.snapshot()).toEqual(before);
  }
  await followMainButton(game);
  const { state, winner, actions } = await game.snapshot();
  expect({ state, actions }).toEqual({ state: "over", actions: [] });
  expect(winner).not.toBeNull();
  await expect(page.locator(".ending")).toContainText("Monsters");
  const haul = await page.locator(".haul [aria-hidden]").allTextContents();
  const gold = haul.reduce((sum, prize) => sum + Number(prize.replaceAll(",", "")), 0);
  await expect(page.locator(".places li").first()).toContainText(gold.toLocaleString("en"));
});

test("ten bots finish a game, and a reload on the way changes nothing", async ({ game }) => {
  const table = {
    seats: CLASSES.map((name) => `${name}:bot`),
    size: "quick",
    ambush: "on",
    seed: 5,
  };
  await game.start("crawl", table);
  const undisturbed = await game.snapshot();
  expect(undisturbed.state).toBe("over");

  await game.start("crawl", { ...table, speed: "fast" });
  await expect(game.status).toHaveAttribute("data-steps", /^([3-9]|\d\d+)$/);
  await game.reload();
  await expect(game.status).toHaveAttribute("data-state", "busy");
  await expect(game.page.locator("[data-action]")).toHaveCount(0);
  await game.page.getByRole("button", { name: "Skip ahead" }).click();
  expect(await game.snapshot()).toEqual(undisturbed);
});

test("every class always has a step, and each step has one element", async ({ game }) => {
  const seats = CLASSES.map((name) => `${name}:human`);
  await game.start("crawl", { seats, size: "quick", ambush: "on", seed: 3 });
  const taken = [];
  for (let seed = 1; seed <= 20; seed++) {
    taken.push(...(await game.play({ seed, actions: 10 })));
    const { state, actions } = await game.snapshot();
    if (state === "over") break;
    expect(actions.length).toBeGreaterThan(0);
    expect(new Set(actions).size).toBe(actions.length);
    for (const action of actions) expect(action).toMatch(/^[a-z0-9-]+$/);
  }
  for (const kind of ["roll", "equip-", "go-"]) {
    expect(
      taken.some((action) => action.startsWith(kind)),
      kind,
    ).toBe(true);
  }
});

test("own dice decide a fight, and the losing table marks its row", async ({ game, page }) => {
  await game.start("crawl", { seats: "hero:human", dice: "own", speed: "fast", seed: 1 });
  await game.take(`go-${await litSpace(game, "room")}`);
  expect(await game.actions()).toEqual([1, 2, 3, 4, 5, 6].map((pips) => `die-${pips}`));
  await expect(page.locator(".encounter")).toContainText(/Hero’s number \(\d\)/);
  await expect(page.locator(".encounter")).toContainText(/\d or more: \d+%/);
  await game.take("die-1", "die-1", "die-6");
  const marked = page.waitForFunction(() => document.querySelector(".losing .marked")?.textContent);
  await game.take("die-6");
  expect(await (await marked).jsonValue()).toMatch(/^3, 12 Drop all/);
  await expect(log(page)).toContainText("is seriously wounded");
  await expect(game.pawn(0)).toHaveAttribute("data-at", "0");
});

test("undo while a bot pauses leaves no stray move, and the bot plays on", async ({
  game,
  page,
}) => {
  await game.start("crawl", { seats: "hero:human,elf:bot", dice: "own", speed: "slow", seed: 1 });
  await page.clock.install();
  await game.take("die-6", "die-6");
  const start = await game.snapshot();
  expect(start.actions).toContain("go-1");
  await page.evaluate(async () => {
    document
      .querySelector('[data-action="go-1"]')
      .dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const data = document.querySelector("[data-state]").dataset;
    while (data.turn !== "1") await new Promise((resolve) => setTimeout(resolve));
    document.querySelector("[data-undo]").click();
  });
  await page.clock.fastForward(5000);
  expect(await game.snapshot()).toEqual(start);
  await game.take("go-1");
  await expect(game.pawn(1)).not.toHaveAttribute("data-at", "0");
});

test("the game ends when the dungeon is emptied and nobody has the target", async ({
  game,
  page,
}) => {
  await game.start("crawl", { seats: "superhero:human", size: "quick", dice: "own", seed: 1 });
  const address = page.url();
  await game.open();
  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage)) {
      localStorage[key] = text.replace(/"targets":\[\d+\]/, '"targets":[900000]');
    }
  });
  await page.goto(address);
  await expect(page.locator(".player")).toContainText("900,000");

  await page.locator("[data-map]").evaluate((map) => {
    map.hidden = true;
  });
  // Wins every roll, and goes to the first place on the list that still holds anything.
  await page.evaluate(async () => {
    const one = (selector) => document.querySelector(selector);
    const tick = () => new Promise((resolve) => setTimeout(resolve));
    const data = one("[data-state]").dataset;
    for (let lastSteps; data.state !== "over"; await tick()) {
      if (data.state === "busy") continue;
      if (data.steps === lastSteps) throw new Error(`no way on: ${one(".notes").textContent}`);
      lastSteps = data.steps;
      const question = one(".say p").textContent;
      const isLosing = one(".encounter h2")?.textContent === "Losing table";
      const face = isLosing ? 3 + question.includes("second") : question.includes("door") ? 1 : 6;
      const forced = one(`[data-action=die-${face}], [data-action=attack], [data-action^=slide-]`);
      if (forced) {
        forced.click();
      } else if (!one("[data-action^=go-]")) {
        one("[data-action=stay]").click();
      } else {
        one("[data-key=d]").click();
        while (!one("dialog[open] [data-goal]")) await tick();
        const places = [...document.querySelectorAll("[data-goal]")];
        places.find((place) => /face-down|\(\d/.test(place.textContent)).click();
      }
      await tick();
    }
  });
  await expect(log(page)).toContainText("with the dungeon emptied");
  expect((await game.state()).winner).toBe(0);
});

test("a Wizard chooses any mix with steppers", async ({ game, page }) => {
  await game.start("crawl", { seats: "wizard:human", dice: "own" });
  await game.take("die-6");
  expect(await game.actions()).toHaveLength(91);
  for (let press = 0; press < 12; press++) await page.getByLabel("More Teleport").click();
  await page.getByLabel("More Lightning").click();
  await expect(page.getByLabel("More Lightning")).toBeFocused();
  await expect(page.locator(".mix output")).toHaveText(["0", "1", "11"]);
  expect(new Set(await game.actions()).size).toBe(91);
  await expect(game.action("equip-0-1-11")).toBeVisible();
  await page.getByRole("button", { name: "Take 1 × Lightning and 11 × Teleport" }).click();
  await expect(log(page)).toContainText("packs 1 × Lightning and 11 × Teleport");

  await game.take("go-1");
  await page.getByText("Jump to…").click();
  await page.locator("[data-action^=teleport-]").first().click();
  await expect(log(page)).toContainText("uses Teleport and appears in");
});

test("a private look stays covered until its owner taps", async ({ game, page }) => {
  const seats = ["superhero:human", "superhero:human", "superhero:human"];
  await playUntil(game, { seats }, "[data-action^=look-]");
  const told = () => page.locator(".panel, .controls, .notes, .piles").allInnerTexts();
  await game.take((await game.actions()).find((action) => action.startsWith("look-")));
  await page.keyboard.press("Escape");
  const covered = (await told()).join();
  await expect(log(page).getByRole("button").last()).toHaveText(/looks in private into [^,]+\.$/);

  await page.getByRole("button", { name: "Uncover your look" }).click();
  const secret = await page.locator(".note").innerText();
  const card = secret.match(/: ([\w -]+)\./)[1];
  expect(covered).not.toContain(card);
  await expect(undo(page)).toHaveAttribute("aria-disabled", "true");

  await game.reload();
  await game.settled();
  expect((await told()).join()).not.toContain(card);
  await page.keyboard.press("v");
  await expect(page.locator(".note")).toHaveText(secret, { useInnerText: true });
});

test("a gaze is shown to whoever made it, although the turn has passed", async ({ game, page }) => {
  await gazed(game);
  const { turn } = await game.state();
  const [next, gazer] = [turn, 1 - turn].map((seat) => `Player ${seat + 1}`);
  const cover = page.locator("[data-private]");
  await expect(cover).toContainText(gazer);
  await expect(undo(page)).toHaveAttribute("aria-disabled", "true");
  await cover.click();
  // Only the Crystal Ball shows a prize.
  await expect(game.note).toContainText(/For your eyes only.*\([\d,]+/s);
  const secret = await game.note.innerText();

  await game.button("Close the note").click();
  await expect(cover).toContainText(next);
  await cover.click();
  await expect(game.note).toContainText("For your eyes only");
  await expect(game.note).not.toHaveText(secret, { useInnerText: true });
});

test("a hint says why, and marks its step", async ({ game, page }) => {
  await game.start("crawl", { seats: "elf:human", seed: 1 });
  await game.settled();
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".note")).toContainText(/Hint \w.+: .+\./);
  await expect(page.locator("[data-map] .hinted")).toHaveCount(1);
});

test("class cards give the target under the table's options", async ({ game, page }) => {
  await game.setUp("crawl", { seats: "elf:human,elf:bot" });
  await expect(page.getByText("More than one seat plays the Elf")).toBeVisible();
  await page.locator(".seat .class").first().click();
  await expect(page.locator(".class-card")).toHaveCount(10);
  const wizard = page.locator(".class-card", { hasText: /^\s*Wizard/ });
  await expect(wizard).toContainText(/fire and lightning.*Needs 30,000 gold.*Wins 22%/);

  await game.setUp("crawl", { size: "quick" });
  await page.locator(".seat .class").first().click();
  await expect(wizard).toContainText("Needs");
  await expect(wizard).not.toContainText("30,000");
});

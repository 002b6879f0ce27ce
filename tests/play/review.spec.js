// The review of a finished game, its moments in the replay, and playing on from them.

import { expect, forBothGames, test } from "../support/index.js";
import { simulate } from "../support/simulator.js";

/** Plays at random to the end, so that there are poor choices, and opens the review. */
async function review(game, kind, options) {
  if (kind) await game.start(kind, { seed: 4, ...options });
  const end = await game.finish();
  await game.link("Review").click();
  await expect(game.page.locator(".moments")).toBeVisible({ timeout: 60_000 });
  return end;
}

/** Each row's start, luck, mistakes, rest and result. */
function accounts(page) {
  return page.locator(".accounts tbody tr").evaluateAll((rows) => {
    const figure = ({ textContent }) => Number.parseInt(textContent.replace("−", "-"), 10);
    return rows.map((row) => [...row.querySelectorAll("td")].map(figure));
  });
}

/** Holds the page's figures, which are for the first seats, to the simulator's for the same game. */
async function expectSameReview(game, people, winner) {
  const native = JSON.parse(simulate("review", (await game.saves())[game.id()], "--json").stdout);
  const rows = await accounts(game.page);
  expect(rows).toHaveLength(people);
  await expect(game.page.locator(".headlines li")).toHaveCount(people);
  rows.forEach(([start, luck, choices, , result], seat) => {
    for (const [part, points] of Object.entries({ start, luck, choices })) {
      expect(Math.abs(points - 100 * native.seats[seat][part]), part).toBeLessThan(0.51);
    }
    expect(result).toBe(seat === winner ? 100 : 0);
  });
  return native;
}

forBothGames(({ kind, withBots: three, fullTable, twoPeople }) => {
  // At these tables, random play from the seed makes a poor choice.
  const withBots = kind === "race" ? fullTable : three;

  test("a worker splits each result as the simulator does", async ({ game, page }) => {
    const workers = [];
    page.on("worker", (worker) => workers.push(worker));
    const { winner } = await review(game, kind, { seats: withBots });
    expect(workers).toHaveLength(1);
    const { seats, moments } = await expectSameReview(game, 1, winner);
    expect(seats[0].choices).toBeLessThan(0);
    const own = moments.filter(({ seat }) => seat === 0);
    await expect(page.locator(".moments h3 small")).toHaveText(
      own.map(({ turn }) => new RegExp(`, turn ${turn}$`)),
    );

    const reading = page.locator(".reading b");
    await expect(reading).toHaveText(seats.map(({ start }) => `${Math.round(100 * start)}%`));
    await page.getByRole("slider").press("End");
    await expect(reading).toHaveText(seats.map((_, seat) => (seat === winner ? "100%" : "0%")));
  });

  test("with no worker, the page finds the same", async ({ game, page }) => {
    await review(game, kind, { seats: withBots });
    const found = await page.locator("main").textContent();
    await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
    await game.reload();
    await expect(page.locator("main")).toHaveText(found, { timeout: 60_000 });
  });

  test("a poor choice opens in the replay with the better move drawn", async ({ game, page }) => {
    await review(game, kind, { seats: withBots });
    const card = page.locator(".moments .slip").first();
    const better = await card.locator(".better").textContent();
    await card.click({ position: { x: 40, y: 70 } });
    const drawn = page.locator(kind === "race" ? ".advised[d]" : ".advised-walk");
    for (const visit of ["first", "after a reload"]) {
      await expect(game.note, visit).toContainText(better, { timeout: 60_000 });
      await expect(drawn).toBeInViewport();
      if (visit === "first") await game.reload();
    }
    await game.button("Step forward").click();
    await expect(drawn).toHaveCount(0);
    await game.link("Back to the review").click();
    await expect(card).toBeVisible();
  });

  test("the replay goes from each moment to the next", async ({ game, page }) => {
    await review(game, kind, { seats: withBots });
    const titles = await page.locator(".moments h3 a span").allTextContents();
    expect(titles).toHaveLength(3);
    await game.link("See this point").click();
    await expect(game.button("Previous moment")).toBeDisabled();
    for (const title of titles) {
      await game.button("Next moment").click();
      await expect(game.note).toContainText(title);
    }
    await expect(game.button("Next moment")).toBeDisabled();
    await game.button("Previous moment").click();
    await expect(game.note).toContainText(titles.at(-2));
  });

  test("a tap on the chart goes to that point of the game", async ({ game, page }) => {
    const { steps } = await review(game, kind, { seats: withBots });
    await page.locator(".chances > svg > rect").click();
    await expect(game.link("Back to the review")).toBeVisible();
    const share = Number(await page.getByRole("slider").inputValue()) / steps;
    expect(Math.abs(share - 0.5)).toBeLessThan(0.05);
  });

  test("Play from here starts a separate game, which earns no fame", async ({ game, page }) => {
    await review(game, kind, { seats: twoPeople });
    const [id, saves] = [game.id(), await game.saves()];
    const fame = async () =>
      Object.entries(await game.stored()).filter(([key]) => /fame/.test(key));
    const famous = await fame();
    expect(famous).not.toEqual([]);
    const card = page.locator(".moments .slip").first();
    const [, step] = /step=(\d+)/.exec(await card.getByRole("link").getAttribute("href"));
    await card.getByRole("button", { name: "Play from here" }).click();
    expect(await game.settled()).toMatchObject({ state: "waiting", steps: Number(step) });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Practice");
    expect(game.id()).not.toBe(id);
    await game.finish();
    expect((await game.saves())[id]).toBe(saves[id]);
    expect(await fame()).toEqual(famous);
  });

  test("a game in which a seat changed hands is reviewed whole", async ({ game, page }) => {
    await game.start(kind, { seats: twoPeople, seed: 4 });
    await game.play({ actions: 8 });
    const bot = kind === "race" ? "bot" : "hard";
    await page.locator(`[data-seat="1"][data-occupant="${bot}"]`).dispatchEvent("click");
    await game.settled();
    if (kind === "race") await page.locator("[data-newcomer]").first().dispatchEvent("click");
    const { winner } = await review(game);
    await expectSameReview(game, kind === "race" ? 3 : 2, winner);
    await expect(page.locator(".headlines li").nth(1)).toContainText("’s seat");
  });

  test("a game that is not over says so", async ({ game }) => {
    await game.start(kind, { seats: twoPeople });
    await game.open(`#/${kind}/review/${game.id()}`);
    await expect(game.alerts).toContainText("A game can be reviewed once it is over.");
  });
});

for (const solo of ["clock", "chase"]) {
  test(`a lost solo game is reviewed: ${solo}`, async ({ game, page }) => {
    await review(game, "crawl", { seats: "hero:human", solo });
    await expectSameReview(game, 1, null);
    await expect(page.locator(".headlines strong")).toContainText(" lost");
  });
}

test("practice from a game without suggestions has none either", async ({ game, page }) => {
  await review(game, "crawl", { seats: "hero:human,elf:bot", size: "quick", suggest: "off" });
  const card = page.locator(".moments .slip").first();
  await card.getByRole("button", { name: "Play from here" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Practice");
  await game.play({ until: "[data-action^=go-]" });
  await game.mainButton.click();
  await expect(page.getByRole("dialog", { name: "Where to?" })).toBeVisible();
});

test("practice meets the monster that was met", async ({ game, page }) => {
  await review(game, "crawl", { seats: "hero:human,elf:bot", size: "quick" });
  const steps = async () => JSON.parse((await game.saves())[game.id()]).history.split(" ");
  const played = await steps();
  const draw = played.findIndex((step) => step.startsWith("monster-"));
  await game.open(`#/crawl/replay/${game.id()}?step=${draw}`);
  await page.locator("[data-practise]").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Practice");
  await game.settled();
  expect((await steps())[draw]).toBe(played[draw]);
});

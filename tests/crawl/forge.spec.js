import { readFile } from "node:fs/promises";
import { followMainButton } from "../support/crawl.js";
import { expect, test } from "../support/index.js";

const SCOUT = "elf.moves-7.target-9000.emblem-0.name-Scout";

const card = (game) => game.page.locator(".forged-card");
const shelf = (game) => game.page.locator(".class-shelf li");
const tile = (game, name) => game.page.getByRole("button", { name: new RegExp(`^${name}`) });
const onBench = (game) => new URLSearchParams(game.page.url().split("?")[1]).get("class");

async function choose(game, group, option) {
  await game.page.getByRole("group", { name: group }).getByLabel(option, { exact: true }).check();
}

async function shelve(game, ...classes) {
  for (const made of classes) {
    await game.open(`#/crawl/forge?class=${made}`);
    await game.button("Save").click();
    await expect(game.button("Saved")).toBeVisible();
  }
}

test("the card and the address follow every change, and a reload keeps them", async ({ game }) => {
  await game.openMore();
  await game.link("Forge").click();
  await game.button("Dwarf").click();
  await game.page.getByLabel("Name of the class").pressSequentially("Sir <b>Kay");
  await game.button("Owl").click();
  await choose(game, "Spaces in a turn", "8");
  await choose(game, "Fights with", "Superhero");
  await choose(game, "Opens a secret door", "5");
  await tile(game, "Two blows").click();
  await game.button("Cage").click();
  await tile(game, "Missile").click();
  await game.button("Carry more").click();
  const made =
    "dwarf.moves-8.doors-5.supplies-5.column-superhero.missile-on.cageproof-off.twice-on.emblem-10.name-Sir_~3cb~3eKay";
  await expect.poll(() => onBench(game)).toBe(made);
  await game.reload();
  await expect(card(game).getByRole("heading")).toHaveText("Sir <b>Kay");
  await expect(card(game).locator("dd")).toHaveText(["8", "Superhero", "1 to 5", /\d/]);
  await expect(card(game)).toContainText(/Strikes twice.*Carries 5: Missile/);
  await game.button("Monk").click();
  await game.button("Undo").click();
  await expect.poll(() => onBench(game)).toBe(made);
});

test("a target that cannot be read stops Play, and the saved one stays", async ({ game, page }) => {
  const fair = "elf.moves-7.target-9000.levels-2-3";
  await shelve(game, fair);
  const field = page.getByLabel("Gold target");
  await field.clear();
  await field.pressSequentially("19.5");
  await game.button("Play it").click();
  await expect(field).toBeFocused();
  await expect(game.alerts).toHaveText(/whole number from 1 to 1,000,000/);
  expect(onBench(game)).toBe(fair);
  expect((await game.stored())["dungeon-race:class:elf"]).toBe(fair);
});

test("what cannot work is refused with its reason", async ({ game }) => {
  await game.open("#/crawl/forge?class=wizard");
  await tile(game, "Hold").click();
  await expect(game.alerts).toHaveText(/room for only 3 kinds/);
  await expect(tile(game, "Hold")).toHaveAttribute("aria-pressed", "false");
  await tile(game, "Lightning").click();
  await expect(game.alerts).toHaveCount(0);

  await game.open("#/crawl/forge?class=hero.moves-12");
  await expect(game.alerts).toHaveText(/cannot be played\. A class moves 3 to 8 spaces/);
});

test("a worker finds a fair target, can be stopped, and is dropped when a trait changes", async ({
  game,
  page,
}) => {
  await game.open("#/crawl/forge?class=hero.moves-7");
  const trial = page.locator("[data-trial]");
  await game.button("Find a fair target").dblclick();
  await expect(trial).toContainText(/Fair target: [\d,]+ ± [\d,]+ gold.*Best on level/, {
    timeout: 60_000,
  });
  expect(page.workers()).toHaveLength(1);
  const played = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  const before = await played();
  await page.getByLabel("Name of the class").fill("Scout");
  await expect.poll(played, { timeout: 30_000 }).toBeGreaterThan(before);

  await game.button("Stop").click();
  await expect.poll(() => page.workers().length).toBe(0);
  const target = Number(await trial.getAttribute("data-fair"));
  expect(target).toBeGreaterThan(6_000);
  expect(target).toBeLessThan(20_000);
  expect(onBench(game)).toMatch(`.target-${target}.levels-`);

  await game.button("Find a fair target").click();
  await choose(game, "Spaces in a turn", "4");
  await expect(trial).toHaveAttribute("data-trial", "idle");
  await expect.poll(() => page.workers().length).toBe(0);
  expect(onBench(game)).toBe("hero.moves-4.name-Scout");
});

test("where no target is fair, the forge says so and takes none", async ({ game, page }) => {
  // No class is known that fails so, and so the worker's report is staged.
  await page.addInitScript(() => {
    const report = { games: 3200, target: 250, gold_margin: 250, share_margin: 0.02 };
    window.Worker = class {
      postMessage() {
        const data = JSON.stringify({ ...report, levels: [1, 1], unfair_share: 0.12 });
        setTimeout(() => this.onmessage(new MessageEvent("message", { data })));
      }
      terminate() {}
    };
  });
  await game.open("#/crawl/forge?class=hero.moves-3");
  await game.button("Find a fair target").click();
  await expect(page.locator("[data-trial]")).toContainText(/No target is fair.*250 gold.*12%/);
  expect(onBench(game)).toBe("hero.moves-3");
});

test("a browser that refuses a worker is told of", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.Worker = undefined;
  });
  await game.open("#/crawl/forge");
  await game.button("Find a fair target").click();
  await expect(page.locator("[data-trial=failed]")).toContainText("could not run");
});

test("a class replaces its earlier self, and a double click removes only one", async ({ game }) => {
  await shelve(game, SCOUT, "bard.name-Skald");
  await choose(game, "Spaces in a turn", "8");
  await game.button("Save").click();
  await expect(shelf(game)).toHaveCount(2);
  expect((await game.stored())["dungeon-race:class:Skald"]).toBe("bard.moves-8.name-Skald");

  await game.button("Take Scout off the shelf").dblclick();
  await expect(shelf(game)).toHaveCount(1);
  await game.button("Put it back").click();
  await shelf(game).getByRole("button", { name: "Scout Needs 9,000" }).click();
  await expect.poll(() => onBench(game)).toBe(SCOUT);
});

test("a backup carries the shelf, and a damaged class is named and kept", async ({
  game,
  friend,
}) => {
  await shelve(game, SCOUT);
  await game.page.evaluate(() => localStorage.setItem("dungeon-race:class:Imp", "elf.wings-on"));
  await game.open();
  const downloading = game.page.waitForEvent("download");
  await game.page.locator("[data-backup]").dispatchEvent("click");
  const backup = await readFile(await (await downloading).path());

  await shelve(friend, "monk.name-Scout");
  await friend.open();
  await friend.leaving(() => friend.import(backup));
  await friend.open("#/crawl/forge");
  await expect(shelf(friend)).toHaveText([/no.* trait called “wings”/i, /Scout/, /Scout.*9,000/]);
});

test("the picker leads to the forge and back to the same seat", async ({ game, page }) => {
  await game.setUp("crawl", { seats: "elf:human,monk:hard", move: "die" });
  await game.name("Mia");
  await page.locator(".seat .class").last().click();
  await page.getByRole("link", { name: "Forge a class" }).click();
  await choose(game, "Spaces in a turn", "3");
  await game.button("Play it").click();
  await expect(page).toHaveURL(/seats=elf:human,monk\.moves-3:hard&speed=instant&seed=1&move=die$/);
  await expect(page.getByLabel("Name for seat 1")).toHaveValue("Mia");
});

test("the forge plays with the deck of the table that it leads back to", async ({ game, page }) => {
  const classes = "elf hero superhero wizard dwarf cleric hobbit thief monk bard".split(" ");
  const rich = ["silver-cup", "silver-ring", "gold-cup"].map((prize) => `${prize}.gold-20000`);
  const deck = [...rich, `targets${classes.map((it) => `.${it}-70000`).join("")}`].join();
  await shelve(game, "bard.name-Skald");
  await game.setUp("crawl", { seats: "hero:human,monk:bot", deck });
  await page.locator(".seat .class").first().click();
  await page.getByRole("link", { name: "Forge a class" }).click();
  await expect(card(game)).toContainText("70,000");
  await game.reload();
  await expect(page.getByText("for your table’s deck")).toBeVisible();
  await expect(shelf(game)).toContainText("70,000");
  await expect(page.getByLabel("Gold target")).toHaveAttribute("placeholder", "70,000");
  await choose(game, "Spaces in a turn", "6");
  await expect(card(game)).toContainText("70,000");
  await game.button("Find a fair target").click();
  const target = await page.locator("[data-fair]").getAttribute("data-fair", { timeout: 60_000 });
  // With the standard cards it is under 20,000.
  expect(Number(target)).toBeGreaterThan(35_000);

  await game.open("#/crawl/forge?class=hero");
  await expect(page.getByText("for your table’s deck")).toBeHidden();
  await expect(card(game)).not.toContainText("70,000");
});

test("a shelved class is seated like any other, with less to find in a quick dungeon", async ({
  game,
  page,
}) => {
  await shelve(game, SCOUT);
  await game.setUp("crawl", { seats: "hero:human,monk:bot", size: "quick" });
  await page.locator(".seat .class").first().click();
  await page.getByRole("button", { name: /^Scout .*Needs 3,750/ }).click();
  await choose(game, "Size", "Standard");
  await expect(page).toHaveURL(new RegExp(`seats=${SCOUT}:human`));
});

test("a made class is whole in play, in a link, in a rematch and in the hall of fame", async ({
  game,
  friend,
}) => {
  const made = "elf.moves-7.column-superhero.twice-on.target-1500.name-Scout";
  await game.start("crawl", { seats: `${made}:human,hero:easy`, seed: 4 });
  await friend.follow(await game.shareLink());
  await friend.settled();
  await friend.page.locator(".player").first().click();
  const sheet = friend.page.getByRole("dialog");
  await expect(sheet).toContainText(/Scout.*0 of 1,500 gold.*7.*Superhero.*Strikes twice/s);
  await friend.page.keyboard.press("Escape");
  await friend.button("Rules and keys").click();
  await expect(friend.page.locator(".guide li", { hasText: /^Scout/ })).toContainText(
    /Strikes twice.*Needs 1,500 gold.*Moves 7/s,
  );

  await followMainButton(game);
  const first = game.id();
  await expect(async () => {
    await game.mainButton.click();
    await expect.poll(() => game.id(), { timeout: 500 }).not.toBe(first);
  }).toPass({ intervals: [2_000] });
  expect(JSON.stringify(await game.save())).toContain(made);
  await game.open("#/fame");
  await expect(game.page.locator(".honour")).toContainText(/Player 1.*Scout: \d of 1/);
});

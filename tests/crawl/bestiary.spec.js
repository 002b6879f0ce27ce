import { followMainButton } from "../support/crawl.js";
import { begun, expect, invite, join, test } from "../support/live.js";

const inAddress = (game) => new URLSearchParams(game.page.url().split("?")[1]).get("deck");
const field = (game, name) => game.page.getByRole("textbox", { name, exact: true });
const chance = (game, name) =>
  game.page.locator(".chances-against li", { hasText: new RegExp(`^${name} `) }).locator("b");
const trial = (game) => game.page.locator("[data-trial]");

const NUMBERS = ["elf", "hero", "superhero", "wizard", "fireball", "lightning"];
/** Level 1 holds only a monster that is no match for anyone. */
const FLUFF = [
  ...["giant-rats", "goblins", "hobgoblins", "skeleton", "giant-lizard", "orc", "zombie"].map(
    (name) => `${name}.level1-0`,
  ),
  `fluff${NUMBERS.map((column) => `.${column}-2`).join("")}.level1-3`,
].join();

test("a card is amended, a monster made and a prize changed, and each can be taken back", async ({
  game,
  page,
}) => {
  await game.openMore();
  await game.link("Bestiary").click();
  const card = (name) =>
    page.locator(".specimens li", { has: page.getByText(name, { exact: true }) });
  await expect(card("Goblins")).toContainText("Published");
  await expect(card("Orc")).toContainText("Ours");

  await game.button("Change Goblins").click();
  await expect(chance(game, "Hero")).toHaveText("92%");
  await field(game, "Hero").click();
  await page.keyboard.type("11");
  await expect(chance(game, "Hero")).toHaveText("8%");
  await page.keyboard.type("\n77");
  await expect(game.alerts).toHaveText(/Goblins, Superhero: type a number from 2 to 12/);
  await field(game, "Fire Ball").fill("-");
  await expect(chance(game, "Fire Ball")).toHaveText("0%");
  await game.button("Done").click();
  await expect(game.button("Change Goblins")).toBeFocused();
  await expect(card("Goblins")).toContainText("Amended");
  expect(inAddress(game)).toBe("goblins.hero-11.fireball-13");

  await game.button("Add a monster").click();
  await field(game, "Name").fill("<b>Snap");
  await page.getByText("Choose a picture").click();
  await game.button("Crab").click();
  await page.getByRole("switch", { name: "Undead or evil" }).check();
  await field(game, "Copies on level 2").fill("3");
  await game.button("Done").click();
  await page.getByRole("radio", { name: "2" }).check();
  await expect(card("<b>Snap")).toContainText("×3");
  await expect(card("<b>Snap").locator("use").first()).toHaveAttribute("href", "#icon-sad-crab");
  await game.button("Change Silver Ring (2,000)").click();
  await field(game, "Gold").fill("4,500");
  await game.button("Done").click();
  const made = inAddress(game);
  expect(made).toMatch(/unholy-on.*silver-ring\.gold-4500$/);

  await game.reload();
  await game.button("Change <b>Snap").click();
  await game.button("Remove this monster").click();
  await expect(card("<b>Snap")).toHaveCount(0);
  await game.button("Change Goblins").click();
  await game.button("Put back to standard").click();
  await page.keyboard.press("Escape");
  await expect.poll(() => inAddress(game)).toBe("silver-ring.gold-4500");
  await game.button("Undo").click();
  await game.button("Undo").click();
  await expect.poll(() => inAddress(game)).toBe(made);
});

test("a new monster is shown with the focus, on whichever level it lies", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("#/crawl/bestiary");
  for (const [name, copies] of [
    ["Here", {}],
    ["Deeper", { 4: "1", 1: "0" }],
    ["Nowhere", { 4: "0" }],
  ]) {
    await game.button("Add a monster").click();
    await expect(page.getByRole("dialog", { name: "Add a monster" })).toBeVisible();
    await field(game, "Name").fill(name);
    for (const [level, count] of Object.entries(copies)) {
      await field(game, `Copies on level ${level}`).fill(count);
    }
    await game.button("Done").click();
    await expect(game.button(`Change ${name}`)).toBeFocused();
    await expect(game.button(`Change ${name}`)).toBeInViewport({ ratio: 0.99 });
  }
  await game.button("Add a monster").click();
  await game.button("Remove this monster").click();
  await expect(game.button("Add a monster")).toBeFocused();
});

test("a field that keeps the focus through a press follows what the press did", async ({
  game,
  page,
}) => {
  // An iPhone moves no focus to a button.
  const tap = (name) =>
    page.getByRole("dialog").getByRole("button", { name }).dispatchEvent("click");
  await game.open("#/crawl/bestiary");
  await game.button("Change Goblins").click();
  for (const button of ["Undo", "Put back to standard"]) {
    await field(game, "Hero").fill("11");
    await tap(button);
    await expect(field(game, "Hero")).toHaveValue("4");
  }
  await game.button("Done").click();
  await game.button("Add a monster").click();
  await field(game, "Name").fill("Snap");
  await tap("Remove this monster");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("No card is amended.")).toBeVisible();
});

test("the magazine's numbers are typed in, saved, backed up and chosen in setup", async ({
  game,
  friend,
  page,
}) => {
  await game.setUp("crawl", { seats: "elf:human,monk:friend", even: "on" });
  await game.link("Amend the cards").click();
  await game.button("Type in numbers").click();
  await field(game, "Orc, Lightning").click();
  await page.keyboard.type("13\n12\n11\n10\n9\n8\n7\n");
  await game.button("Done").click();
  await field(game, "Name of the deck").fill("Magazine");
  await game.button("Play it").click();
  const typed =
    "orc.elf-8.hero-9.superhero-10.wizard-11.fireball-12.lightning-13,zombie.lightning-7";
  await expect(page).toHaveURL(/new\?seats=elf:human,monk:friend/);
  expect(inAddress(game)).toBe(typed);
  await expect(page.locator(".targets")).toContainText("not for this deck");

  await game.open();
  const backup = await game.backUp();
  await friend.open("#/crawl/bestiary?deck=troll.elf-2");
  await field(friend, "Name of the deck").fill("Magazine");
  await friend.button("Save").click();
  await expect(friend.button("Saved")).toBeVisible();
  await friend.open();
  await friend.leaving(() => friend.import(backup));
  await friend.setUp("crawl", { deck: "ogre.hero-99" });
  await expect(friend.alerts).toHaveText(/deck cannot be played/);
  await friend.page.getByRole("combobox", { name: "Deck" }).selectOption("Magazine 2");
  await expect.poll(() => inAddress(friend)).toBe(typed);
});

test("a deck is whole in a live game, a rematch and the hall of fame", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "hero:human,elf:friend", deck: FLUFF, relay: relay.address };
  const [invitation, friend] = [await invite(game, "crawl", options), await newDevice()];
  await friend.follow(invitation);
  await expect(friend.page.locator(".lobby")).toContainText("Amended: Giant Rats, Goblins and 6");
  await join(friend, invitation, "Ben");
  await begun(game, friend);
  await friend.button("Rules and keys").click();
  await expect(friend.page.locator(".guide")).toContainText("Fluff");

  await game.start("crawl", { seats: "hero.target-1500:human,elf:easy", deck: FLUFF });
  await followMainButton(game, "[data-card=fluff]");
  await expect(game.page.locator("[data-card=fluff]")).toBeAttached();
  await followMainButton(game);
  const [first, { terms }] = [game.id(), await game.save()];
  await expect(async () => {
    await game.page.locator("[data-rematch]").dispatchEvent("click");
    await expect.poll(() => game.id(), { timeout: 500 }).not.toBe(first);
  }).toPass({ intervals: [2_000] });
  expect((await game.save()).terms).toEqual(terms);
  await game.open("#/fame");
  const hall = game.page.locator(".fame section", { has: game.page.locator(".honour") });
  await expect(hall.locator("h2")).toHaveText(/The Crawl, with deck no\. \d{4}/);
});

test("a worker retunes the targets, and they go as soon as a card plays otherwise", async ({
  game,
  page,
}) => {
  await game.open("#/crawl/bestiary?deck=goblins.hero-11");
  await game.button("Retune the targets").click();
  await expect(trial(game)).toHaveAttribute("data-fair", /^(\d+,){9}\d+$/, { timeout: 60_000 });
  await game.button("Stop").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(trial(game)).toContainText("not tuned");

  // The whole search takes minutes, so its last report is staged.
  await page.evaluate(() => {
    const [targets, shares] = [7_000, 0.25].map((figure) => Array(10).fill(figure));
    const report = { games: 16_000, progress: 1, is_done: true, targets, shares, uneven: [] };
    window.Worker = class {
      postMessage() {
        const data = JSON.stringify(report);
        setTimeout(() => this.onmessage(new MessageEvent("message", { data })));
      }
      terminate() {}
    };
  });
  await game.button("Retune the targets").click();
  await expect(trial(game)).toContainText("are tuned for these cards");
  await game.button("Change Goblins").click();
  await field(game, "Elf").fill("9");
  await game.button("Done").click();
  await expect(trial(game)).toContainText("not tuned");
  await game.button("Undo").click();
  await game.button("Play it").click();
  await expect(page.locator(".targets")).toContainText("tuned for this deck");
  await game.start();
  expect((await game.save()).setup.targets).toEqual(Array(4).fill(7_000));
});

test("a class that has no way to win is named in the bestiary and in setup", async ({ game }) => {
  await game.open("#/crawl/bestiary");
  await game.button("Type in numbers").click();
  await game.page.getByRole("textbox", { name: /, Hero$/ }).evaluateAll((fields) => {
    for (const field of fields) {
      field.value = "-";
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  await game.button("Done").click();
  await expect(game.page.locator(".trial")).toContainText(/no way to win for: Hero\b/);
  await game.button("Play it").click();
  await expect(game.page.locator(".deck-note")).toContainText(/no way to win for: Hero\b/);
});

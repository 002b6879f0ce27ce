// A series round one device, and how long setup says that a game will take.

import { expect, test } from "../support/index.js";

const score = (game) => game.page.locator("[data-series]");
const rematch = (game) => game.leaving(() => game.page.locator("[data-rematch]").click());

test("a series of the Race keeps its score to a champion, whatever befalls its saves", async ({
  game,
  page,
  friend,
  newTab,
}) => {
  await game.setUp("race", { seats: "human,bot", size: "short" });
  await page.getByRole("group", { name: "Wins that take a series" }).getByLabel("2").check();
  await expect(page).toHaveURL(/series=2/);
  const length = await page.locator(".length").textContent();
  await game.start();
  await expect(score(game)).toHaveAttribute("data-series", "0,0");
  const [wins, boards, first] = [[0, 0], new Set(), game.id()];
  const finish = async (device) => {
    boards.add(JSON.stringify(await device.spaces()));
    wins[(await device.finish()).winner] += 1;
    await expect(score(device)).toHaveAttribute("data-series", wins.join());
  };
  await finish(game);
  await expect(page.locator(".series-lead")).toContainText("needs 1 more win");
  await expect(page.locator(".ending .length")).toHaveText(length);
  await expect(page.locator(".awards")).not.toContainText("Champion");

  const tab = await newTab();
  await tab.follow(page.url());
  await rematch(tab);
  const second = tab.id();
  await tab.page.close();
  await rematch(game);
  expect(Object.keys(await game.saves()).sort()).toEqual([first, second].sort());
  await game.play({ actions: 3 });
  await page.evaluate((id) => localStorage.removeItem(`dungeon-race:game:${id}`), first);
  await game.reload();
  await expect(score(game)).toHaveAttribute("data-series", wins.join());

  await game.open("#/");
  await friend.open();
  await friend.import(await game.backUp());
  await expect.poll(async () => Object.keys(await friend.saves())).toEqual([second]);
  await friend.open(`#/race/game/${second}`);
  await finish(friend);
  if (!wins.includes(2)) await rematch(friend).then(() => finish(friend));
  expect(boards.size).toBe(wins[0] + wins[1]);

  const { name } = (await friend.save()).party.players[wins.indexOf(2)];
  await expect(friend.page.locator(".ending h2")).toHaveText(`${name} takes the series!`);
  await expect(friend.page.locator(".best-moments")).toContainText("Longest dash");
  await expect(friend.mainButton).toHaveText("New series");
  await rematch(friend);
  await expect(score(friend)).toHaveAttribute("data-series", "0,0");
});

test("round one tablet, whoever is behind drafts first for a new dungeon", async ({
  game,
  page,
  friend,
}) => {
  const seats = "dwarf.target-500:bot,hero:human,elf:human";
  await game.setUp("crawl", { seats, size: "quick", home: "off", series: 3 });
  await game.name("Moss", "Mia", "Ben");
  await game.start();
  expect((await game.finish()).winner).toBe(0);
  const before = await game.save();
  await friend.follow(await game.shareLink());

  await game.mainButton.click();
  const draft = page.locator(".draft");
  await expect(draft.locator("li")).toHaveText([/Mia|Ben/, /Mia|Ben/, /Moss/]);
  const picked = [];
  for (const name of await draft.locator("li bdi").allTextContents()) {
    if (name === "Moss") break;
    await expect(draft.locator("h2")).toHaveText(`${name}, pick your class`);
    await expect(draft.locator("h2")).toBeInViewport();
    const card = draft.locator("[data-class][aria-disabled=false]").nth(7);
    picked[["Mia", "Ben"].indexOf(name)] = await card.getAttribute("data-class");
    await card.click();
  }
  await expect(score(game)).toContainText("Game 2");
  await expect(score(game)).toHaveAttribute("data-series", "1,0,0");
  const { setup } = await game.save();
  expect(setup.classes.slice(1)).toEqual(picked);
  expect(setup.map).not.toEqual(before.setup.map);

  // The link has the score too, and the draft can be passed over.
  await rematch(friend);
  await expect(score(friend)).toHaveAttribute("data-series", "1,0,0");
  expect((await friend.save()).setup).toMatchObject({ classes: before.setup.classes });
});

test("a draft round one tablet goes on after a reload, in another tab and from a backup", async ({
  game,
  page,
  friend,
  newTab,
}) => {
  const seats = "dwarf.target-500:bot,hero:human,elf:human,monk:human";
  await game.start("crawl", { seats, size: "quick", home: "off", series: 3 });
  expect((await game.finish()).winner).toBe(0);
  const card = ({ page }, word) => page.locator(`.draft [data-class=${word}]`).first();
  const taken = ({ page }) => page.locator(".draft [data-class][aria-pressed=true]");
  const ending = page.url();

  // Closing it puts the cards back for good.
  await game.mainButton.click();
  await card(game, "wizard").click();
  await expect(taken(game)).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect.poll(async () => JSON.stringify(await game.save())).not.toContain('"picks"');
  await game.reload();
  await game.mainButton.click();
  await expect(card(game, "wizard")).toHaveAttribute("aria-pressed", "false");

  await card(game, "bard").click();
  const next = await page.locator(".draft li bdi").nth(1).textContent();
  await game.reload();
  await expect(page.locator(".draft h2")).toHaveText(`${next}, pick your class`);
  const tab = await newTab();
  await tab.follow(ending);
  await card(tab, "thief").click();
  await expect(taken(game)).toHaveText([/Thief|Bard/, /Thief|Bard/]);

  await game.open("#/");
  await friend.open();
  await friend.import(await game.backUp());
  await expect.poll(async () => Object.keys(await friend.saves())).toHaveLength(1);
  await friend.open(new URL(ending).hash);
  await expect(taken(friend)).toHaveCount(2);

  await game.follow(ending);
  await game.leaving(() => card(game, "cleric").click());
  await expect(score(game)).toContainText("Game 2");
  expect((await game.save()).setup.classes.slice(1).sort()).toEqual(["bard", "cleric", "thief"]);
  await expect(tab.page.locator(".draft")).toBeHidden();
});

test("setup says that a lone player has no series", async ({ game, page }) => {
  await game.setUp("crawl", { seats: "hero:human", series: 3 });
  const warning = page.getByText("A series needs a rival").filter({ visible: true });
  await expect(warning).toBeVisible();
  await game.button("Add a player").click();
  await expect(warning).toHaveCount(0);
});

test("setup from Home keeps a game to half an hour, until a size is chosen", async ({
  game,
  page,
}) => {
  const minutes = async () => Number((await page.locator(".length").innerText()).match(/\d+/));
  await game.openMore();
  await game.link("Choose players").and(page.locator("[href*=crawl]")).click();
  await page.getByRole("button", { name: /^Family/ }).click();
  await expect.poll(minutes).toBe(25);
  await expect(page).not.toHaveURL(/size=quick/);
  for (let added = 0; added < 3; added++) await game.button("Add a player").click();
  await expect(page).toHaveURL(/size=quick/);
  await expect.poll(minutes).toBe(20);
  await page.locator(".details summary").click();
  await page.getByRole("group", { name: "Size" }).getByLabel("Standard").check();
  await expect.poll(minutes).toBe(45);
  await game.reload();
  await expect.poll(minutes).toBe(45);
});

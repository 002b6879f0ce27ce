// Backups, several files at once, pasted links, and what the browser may delete.

import { expect, test } from "../support/index.js";

const TABLE = { seats: "human,bot", seed: 2 };
const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

/** Stores each text under its key, without the site's prefix. */
function keep(game, entries) {
  return game.page.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(`dungeon-race:${key}`, text);
  }, Object.entries(entries));
}

test("a backup merges into another browser, and loses nothing on either side", async ({
  game,
  friend,
}) => {
  await game.start("race", TABLE);
  await game.play({ actions: 2 });
  const id = game.id();
  await friend.open();
  await friend.import(await game.export());
  await friend.settled();
  await game.play({ actions: 2 });
  const later = await game.snapshot();
  await friend.start("race", TABLE);
  await friend.play({ actions: 1 });
  const won = (id, name) => `\n${id.repeat(16)}\trace\t${name}\t\twon`;
  await keep(game, {
    fame: won("a", "Mia"),
    "board:Den": "4--pit3-open3",
    sound: "off",
    "pet:Rex": "a dog",
  });
  await keep(friend, { fame: won("b", "mia"), "board:Den": "3--pit3-open3" });

  await game.open("#/");
  const backup = await game.backUp();
  await friend.open("#/");
  await friend.import(backup);
  await expect(friend.page.locator(".merged")).toContainText(
    "1 game was added or brought up to date",
  );
  await expect(friend.savedGames).toHaveCount(2);
  const merged = await friend.stored();
  expect(merged).toMatchObject({
    "dungeon-race:board:Den": "3--pit3-open3",
    "dungeon-race:board:Den 2": "4--pit3-open3",
    "dungeon-race:pet:Rex": "a dog",
    "dungeon-race:sound": "off",
  });
  await friend.import(backup);
  await expect(friend.page.locator(".merged")).toContainText("already here");
  expect(await friend.stored()).toEqual(merged);

  await game.import(await friend.backUp());
  await expect(game.page.locator(".merged")).toContainText("1 game was added");
  expect(Object.keys(await game.stored()).filter((key) => key.includes("Den"))).toHaveLength(2);

  await friend.open("#/fame");
  await expect(friend.page.locator(".honour")).toHaveText(["mia Wins: 2 of 2"]);
  await friend.open(`#/race/game/${id}`);
  expect(await friend.snapshot()).toEqual(later);
});

test("a backup that half fits keeps its records, says what is left, and adds that later", async ({
  game,
  page,
}) => {
  const solos = "\n00000000000000ff\tMia\tclock\telf\t\t7".repeat(2_000);
  const entries = { solos };
  await game.start("race", TABLE);
  await game.play({ actions: 1 });
  const played = await game.save();
  for (const id of ["1", "2", "3"]) {
    const save = { ...played, id, played_at: Number(id) };
    entries[`game:${id.padStart(16, "0")}`] = JSON.stringify(save) + " ".repeat(500_000);
  }
  const backup = JSON.stringify({ format: 2, game: "backup", entries });
  await game.open("#/");
  await page.evaluate(() => localStorage.clear());
  await page.evaluate(() => localStorage.setItem("padding", "x".repeat(4_000_000)));
  await game.import(backup);
  await expect(page.locator(".merged")).toContainText(/2 games were added.*1 game was left out/);
  expect((await game.stored())["dungeon-race:solos"]).toBe(solos);
  expect(
    Object.keys(await game.saves())
      .map(Number)
      .sort(),
  ).toEqual([2, 3]);
  await expect(game.savedGames).toHaveCount(2);

  await page.evaluate(() => localStorage.removeItem("padding"));
  await game.import(backup);
  await expect(page.locator(".merged")).toContainText(/^1 game was added.*is kept/);
});

test("a backup past the limit is refused unread, with that limit", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    const file = new File([new Uint8Array(33 << 20)], "big.json");
    file.arrayBuffer = file.slice = () => console.error("the file was read");
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(file);
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(game.alerts).toContainText("over 32 MB");
});

test("several files open at once, and a wrong one among them is named", async ({
  game,
  friend,
}) => {
  const files = [file("list.txt", "milk")];
  for (const kind of ["race", "crawl"]) {
    await game.start(kind);
    await game.play({ actions: 2 });
    files.push(file(`${kind}.json`, await game.export()));
  }
  await friend.open();
  await friend.page.locator("input[data-import]").setInputFiles(files);
  await expect(friend.savedGames).toHaveCount(2);
  await expect(friend.alerts).toContainText("“list.txt” cannot be opened");
});

test("a pasted link opens, and Home leads out of the question about a file", async ({
  game,
  friend,
}) => {
  await game.start("race", TABLE);
  await game.play({ actions: 2 });
  const older = await game.export();
  await game.play({ actions: 2 });
  await friend.openMore();
  const field = friend.page.locator("input[data-paste]");
  await field.fill("hello");
  await field.press("Enter");
  await expect(friend.alerts).toContainText("not a link");
  await field.fill(`Your turn! ${await game.shareLink()}`);
  await field.press("Enter");
  expect((await friend.snapshot()).pawns).toEqual((await game.snapshot()).pawns);

  await friend.open("#/");
  await friend.import(older);
  await expect(friend.alerts).toContainText("This file is older");
  await friend.link("Home").click();
  await expect(friend.savedGames).toHaveCount(1);
});

/** Passes for another browser, whose promise to keep storage is counted in `window.requests`. */
function passFor(userAgent) {
  Object.defineProperty(navigator, "userAgent", { value: userAgent });
  window.requests = 0;
  navigator.storage.persist = async () => ++window.requests > 0 && userAgent.includes("Firefox");
}

test("Safari's players are told of its seven days", async ({ game, page }) => {
  await page.addInitScript(
    passFor,
    "Mozilla/5.0 AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15",
  );
  await game.start("race", TABLE);
  await game.open("#/");
  await expect(page.locator(".storage-risk")).toContainText("seven days");
  await expect(page.locator(".storage-risk")).toBeVisible();
});

test("Firefox's prompt comes only after it is explained", async ({ game, page }) => {
  await page.addInitScript(passFor, "Mozilla/5.0 Gecko/20100101 Firefox/124.0");
  await game.start("race", TABLE);
  await game.open("#/");
  await expect(page.locator(".storage-risk")).toContainText("Firefox will ask");
  expect(await page.evaluate("window.requests")).toBe(0);
  await game.button("Keep my games").click();
  await expect(page.locator(".storage-risk")).toContainText("will keep your games");
});

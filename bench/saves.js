// What many saves, large backups and years of results cost, against the usual size.

import assert from "node:assert";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { percentile } from "./figures.js";
import { phone, startGame } from "./lab.js";

const PREFIX = "dungeon-race:game:";
const TABLES = [
  "#/race/new?seats=bot,bot,bot,bot",
  "#/crawl/new?seats=elf:easy,hero:easy,wizard:easy&size=quick",
];
const TRIES = 7;

/** Runs in the page: leaves only `count` copies of these saves, each an hour older than the last. */
function fill(
  /** @type {{prefix: string, saves: string[], count: number}} */ { prefix, saves, count },
) {
  localStorage.clear();
  for (let number = 0; number < count; number++) {
    const id = (number + 1).toString(16).padStart(16, "0");
    const save = JSON.parse(saves[number % saves.length]);
    const played_at = save.played_at - number * 3_600;
    localStorage.setItem(prefix + id, JSON.stringify({ ...save, id, played_at }));
  }
}

/** A finished game of each kind. @param {import("./lab.js").Lab} lab */
async function finishedGames(lab) {
  const { page } = await phone(lab);
  for (const table of TABLES) {
    await startGame(page, `${table}&speed=instant&seed=1`);
    await page.locator("[data-state=over]").waitFor({ state: "attached", timeout: 180_000 });
  }
  const stored = Object.entries(await page.evaluate(() => ({ ...localStorage })));
  await page.close();
  return stored
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([, text]) => String(text))
    .sort();
}

/** A page that is ready to be timed. @param {import("./lab.js").Lab} lab */
async function timedPage(lab) {
  const { page, devtools } = await phone(lab);
  await page.goto("/#/credits");
  await page.locator("main.sheet").waitFor();
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  /** @param {string} address @param {string} sign what is there once the screen is */
  const go = async (address, sign) => {
    await page.evaluate((address) => location.assign(address), address);
    await page.waitForFunction((sign) => document.querySelector(sign), sign);
  };
  /** The milliseconds of the page's own CPU time. @param {() => Promise<unknown>} act */
  const cost = async (act) => {
    const before = await busy();
    await act();
    return (await busy()) - before;
  };
  /** @param {() => Promise<unknown>} act @param {() => Promise<unknown>} reset */
  const median = async (act, reset) => {
    const times = [];
    while (times.length < TRIES) {
      times.push(await cost(act));
      await reset();
    }
    return percentile(times, 0.5);
  };
  const leave = () => go("#/credits", "main.sheet:not(.home, .calendar, .fame)");
  return { page, go, leave, cost, median };
}

/** @param {import("./lab.js").Lab} lab @param {string[]} saves @param {number} count */
async function costs(lab, saves, count) {
  const { page, go, leave, median } = await timedPage(lab);
  await page.evaluate(fill, { prefix: PREFIX, saves, count });
  /** @param {string} selector */
  const press = (selector) =>
    page.evaluate(
      (it) => document.querySelector(it)?.dispatchEvent(new MouseEvent("click", { bubbles: true })),
      selector,
    );
  const home = () => go("#/", ".saves li");
  const Home = await median(home, leave);
  const daily = await median(() => go("#/race/daily", "[data-state]"), leave);
  await home();
  await press(".more > summary");
  const deletion = await median(
    () => press(".saves li > button.round"),
    async () => {
      await page.locator(".saves .deleted button").waitFor();
      await press(".saves .deleted button");
    },
  );
  await page.close();
  return { Home, "The daily": daily, "A deletion": deletion };
}

/** @type {import("./lab.js").Measurement} */
export async function* manySaves(lab) {
  const saves = await finishedGames(lab);
  const few = await costs(lab, saves, 10);
  const many = await costs(lab, saves, 1_000);
  for (const name of /** @type {(keyof typeof few)[]} */ (Object.keys(few))) {
    yield { name: `${name} with 10 saves`, value: few[name], unit: "ms" };
    yield { name: `${name} with 1,000`, value: many[name] / few[name], unit: "times", at_most: 2 };
  }
}

/** The journals of someone who played both dailies on each of so many days. @param {number} days */
function journals(days) {
  const [dailies, fame] = [[""], [""]];
  for (let number = 0; number < 2 * days; number++) {
    const day = new Date(Date.now() - (days - (number >> 1)) * 86_400_000);
    const date = day.toISOString().slice(0, 10).replaceAll("-", "");
    const game = `d${number.toString(16).padStart(15, "0")}\t${number % 2 ? "race" : "crawl"}`;
    const begun = `${game}\t${date}\t${date}\tMia`;
    dailies.push(begun, `${begun}\t1\t20\t100`);
    fame.push(`${game}\tMia\t${number % 2 ? "" : "hero"}\twon\t${date}`);
  }
  return { dailies: dailies.join("\n"), fame: fame.join("\n") };
}

/** @param {import("./lab.js").Lab} lab @param {number} years */
async function resultCosts(lab, years) {
  const { page, go, leave, median } = await timedPage(lab);
  await page.evaluate(
    (entries) => {
      for (const [key, text] of entries) localStorage.setItem(`dungeon-race:${key}`, text);
    },
    Object.entries(journals(365 * years)),
  );
  const calendar = await median(() => go("#/race/calendar", ".days a"), leave);
  const hall = await median(() => go("#/fame", ".fame .honour"), leave);
  await page.close();
  return { "The calendar": calendar, "The hall of fame": hall };
}

/** @type {import("./lab.js").Measurement} */
export async function* yearsOfResults(lab) {
  const [one, ten] = [await resultCosts(lab, 1), await resultCosts(lab, 10)];
  for (const name of /** @type {(keyof typeof one)[]} */ (Object.keys(one))) {
    yield { name: `${name} with one year`, value: one[name], unit: "ms" };
    yield { name: `${name} with ten`, value: ten[name], unit: "ms", at_most: 10 * one[name] };
  }
}

/** A backup of a year's results and copies of these saves. @param {string[]} saves @param {number} bytes */
function backup(saves, bytes) {
  /** @type {Record<string, string>} */
  const entries = journals(365);
  for (let number = 1, size = JSON.stringify(entries).length; size < bytes; number++) {
    const id = `b${number.toString(16).padStart(15, "0")}`;
    const save = JSON.stringify({ ...JSON.parse(saves[number % saves.length]), id });
    entries[`game:${id}`] = save;
    size += JSON.stringify({ [`game:${id}`]: save }).length;
  }
  return JSON.stringify({ format: 2, game: "backup", entries });
}

/** @type {import("./lab.js").Measurement} */
export async function* largeBackups(lab) {
  const saves = await finishedGames(lab);
  const folder = await mkdtemp(join(tmpdir(), "dungeon-backup-"));
  /** Storage takes about 5 MB. @param {number} megabytes @param {string} sign */
  const opening = async (megabytes, sign, isFull = false) => {
    const file = join(folder, `${megabytes}.json`);
    await writeFile(file, backup(saves, megabytes * 2 ** 20));
    const { page, go, cost } = await timedPage(lab);
    if (isFull) {
      const filling = page.evaluate(fill, { prefix: PREFIX, saves, count: 100_000 });
      await filling.catch((error) => assert.match(error.message, /quota/i));
    }
    await go("#/", "[data-import]");
    const time = await cost(async () => {
      await page.locator("[data-import]").setInputFiles(file, { timeout: 0 });
      await page.locator(sign).waitFor({ timeout: 600_000 });
    });
    await page.close();
    return time;
  };
  try {
    const usual = await opening(3.1, ".merged");
    yield { name: "A backup of 3.1 MB, which fits", value: usual, unit: "ms" };
    const value = await opening(31, ".merged");
    yield { name: "One of 31 MB, which fills storage", value, unit: "ms", at_most: 10 * usual };
    const full = await opening(31, ".merged", true);
    yield { name: "The same into full storage", value: full, unit: "ms", at_most: 10 * usual };
    const refusal = await opening(33, ".alert");
    yield { name: "Refusing one of 33 MB", value: refusal, unit: "ms", at_most: 100 };
  } finally {
    await rm(folder, { recursive: true });
  }
}

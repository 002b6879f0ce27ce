// The built site on a plain file server: sub-folders, offline play and new releases.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { plainName } from "../../public/content-names.js";
import { launchOptions } from "../../scripts/chromium.js";
import { FileServer } from "../../scripts/file-server.js";
import { removePeerConnections } from "../../scripts/isolation.js";
import { POLICY } from "../../scripts/policy.js";
import { isKeptOnceUsed } from "../../scripts/release.js";
import { expect, Game, SUB_FOLDER, test } from "../support/index.js";
import { cacheNames, cutOff, keptFiles, keptForOffline } from "../support/offline.js";
import { writeNextRelease } from "../support/releases.js";

const RACE = { seats: "human,bot", seed: 3 };
const CRAWL = { seats: "hero:human,wizard:bot,elf:bot", seed: 3 };

test.use({ serviceWorkers: "allow" });

const isNextRelease = (page) => page.evaluate(() => window.isNext === true);

for (const folder of ["/", SUB_FOLDER]) {
  test.describe(`served at ${folder}`, () => {
    test.use({ folder, serviceWorkers: "block" });

    test("every screen reloads, and asks only for files in its folder", async ({
      game,
      server,
    }) => {
      server.mounts = [folder];
      await game.open();
      const links = await game.page
        .locator("a[href^='#/']")
        .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
      for (const address of new Set(["", ...links])) {
        await game.open(address);
        await game.reload();
        await expect(game.page.getByRole("heading").first()).toBeAttached();
      }
      for (const [kind, table] of Object.entries({ race: RACE, crawl: CRAWL })) {
        await game.setUp(kind, table);
        await game.reload();
        await game.start();
        const before = await game.snapshot();
        await game.reload();
        expect(await game.snapshot()).toEqual(before);
      }
      expect(server.log.filter(({ status }) => status !== 200)).toEqual([]);
    });
  });
}

test.describe("offline", () => {
  test("a first visit keeps every file and downloads none twice", async ({
    game,
    server,
    site,
  }) => {
    await game.open();
    await keptForOffline(game);
    // Only a browser that installs the game fetches its large icon. The notices, the relays,
    // other languages and some scripts wait until they are asked for.
    const expected = readdirSync(site)
      .filter(
        (name) => !["icon-512.png", "notices.txt", "preview.jpg", "relays.txt"].includes(name),
      )
      .filter((name) => name.startsWith("words-en") || !isKeptOnceUsed(plainName(name)))
      .map((name) => SUB_FOLDER + name.replace("index.html", ""));
    expect(server.log.map(({ path }) => path).sort()).toEqual(expected.sort());
  });

  test("after one visit, a game is finished and the other kind started", async ({
    game,
    context,
    server,
    problems,
  }) => {
    await game.start("race", RACE);
    await keptForOffline(game);
    const before = await game.snapshot();
    const session = await context.newCDPSession(game.page);
    await session.send("Network.clearBrowserCache");
    cutOff({ server, problems, game });
    await context.setOffline(true);

    await game.reload();
    expect(await game.snapshot()).toEqual(before);
    expect((await game.finish()).state).toBe("over");
    await game.start("crawl", CRAWL);
    expect(await game.play({ actions: 5 })).toHaveLength(5);
    await expect(game.alerts).toHaveCount(0);
  });

  test("the game opens when the network is up but the host is gone", async ({
    game,
    server,
    problems,
  }) => {
    await game.open();
    await keptForOffline(game);
    cutOff({ server, problems, game });
    await game.reload();
    await game.start("race", RACE);
    expect((await game.settled()).state).toBe("waiting");
  });

  test("a copy that another app deleted is made again on the next visit", async ({
    game,
    page,
    server,
    problems,
  }) => {
    await game.open();
    await keptForOffline(game);
    const whole = await keptFiles(page);
    await page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });

    await game.reload();
    await expect.poll(() => keptFiles(page)).toEqual(whole);
    cutOff({ server, problems, game });
    await game.reload();
    await game.start("race", RACE);
    expect((await game.settled()).state).toBe("waiting");
  });

  test("copies in two folders each keep their own files", async ({ game, server }) => {
    for (const copy of [new Game(game.page, `${server.origin}/`), game]) {
      await copy.open();
      await keptForOffline(copy);
    }
    expect(await cacheNames(game.page)).toHaveLength(2);
  });
});

test.describe("a new release", () => {
  test.beforeEach(async ({ game, server }) => {
    // The worst host: it lets browsers keep every file for a year.
    server.headers["Cache-Control"] = "max-age=31536000";
    await game.start("race", RACE);
    await game.play({ actions: 3 });
    await keptForOffline(game);
  });

  test("runs after one reload, with the saved game", async ({
    game,
    page,
    server,
    site,
    problems,
  }) => {
    const before = await game.snapshot();
    const [oldCache] = await cacheNames(page);
    server.folder = writeNextRelease(site, test.info().outputPath("next"));

    await game.reload();
    expect(await isNextRelease(page)).toBe(true);
    expect(await game.snapshot()).toEqual(before);

    await expect.poll(() => cacheNames(page)).not.toContain(oldCache);
    cutOff({ server, problems, game });
    await game.reload();
    expect(await isNextRelease(page)).toBe(true);
    expect(await game.snapshot()).toEqual(before);
  });

  test("leaves the game in hand to be played out", async ({ game, page, newTab, server, site }) => {
    const [oldCache] = await cacheNames(page);
    server.folder = writeNextRelease(site, test.info().outputPath("next"));
    const other = await newTab();
    await other.open();
    await expect.poll(() => cacheNames(page)).not.toContain(oldCache);

    await page.bringToFront();
    expect((await game.finish()).state).toBe("over");
    expect(await isNextRelease(page)).toBe(false);
  });

  test("leaves an open page the files of its own release", async ({
    page,
    newTab,
    server,
    site,
  }) => {
    const [oldCache] = await cacheNames(page);
    const { source } = await page.evaluate(() => globalThis.dungeonWords);
    server.folder = writeNextRelease(site, test.info().outputPath("next"));
    await (await newTab()).open();
    await expect.poll(() => cacheNames(page)).not.toContain(oldCache);
    const session = await page.context().newCDPSession(page);
    await session.send("Network.clearBrowserCache");

    expect(await page.evaluate(() => globalThis.dungeonWords.load("en"))).toBe(source);
  });

  test("is not kept while it is half uploaded", async ({ game, page, server, site, problems }) => {
    const before = await game.snapshot();
    server.folder = writeNextRelease(site, test.info().outputPath("next"));
    const script = readdirSync(server.folder).find((name) => /^app-.*js$/.test(name));
    rmSync(join(server.folder, script));
    problems.allow(new RegExp(script));
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
    expect(outcome).toBe("redundant");

    cutOff({ server, problems, game });
    await game.reload();
    expect(await isNextRelease(page)).toBe(false);
    expect(await game.snapshot()).toEqual(before);
  });
});

test("a player of a site that has moved takes their games to the new address", async ({
  game,
  page,
  problems,
  server,
  site,
}) => {
  await game.start("race", RACE);
  await game.take("roll");
  const saves = Object.keys(await game.saves());
  await keptForOffline(game);
  const moved = await new FileServer(site, { mounts: [SUB_FOLDER] }).listen();
  server.movedTo = moved.origin;
  // Both are this test's own servers. The old one's redirects fail the worker's own requests.
  problems.allow(new RegExp(`${moved.origin}|${game.base}|redirect`));

  await game.reload();
  await expect(game.alerts).toContainText("has moved");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.alerts.getByRole("button", { name: "Back up everything" }).click(),
  ]);
  await game.alerts.getByRole("link").click();
  await expect(page).toHaveURL(new RegExp(`^${moved.origin}`));
  await page.locator("input[data-import]").setInputFiles(await download.path());
  await expect.poll(async () => Object.keys(await game.saves())).toEqual(saves);
  moved.close();
});

test("Chromium finds nothing against installing the app", async ({ game }) => {
  // The usual test profile is a private one, in which nothing can be installed.
  const profile = test.info().outputPath("profile");
  const context = await chromium.launchPersistentContext(profile, launchOptions);
  try {
    await context.addInitScript(removePeerConnections);
    const page = await context.newPage();
    await new Game(page, game.base).open();
    const session = await context.newCDPSession(page);
    const { errors, manifest } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: "Dungeon Race", startUrl: game.base, scope: game.base });
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors).toEqual([]);
  } finally {
    await context.close();
  }
});

test("the page has nothing inline, and lets players zoom", ({ site }) => {
  const html = readFileSync(join(site, "index.html"), "utf8");
  expect(html).not.toMatch(/<style|<script(?![^>]* src=)| style=| on\w+=|(src|href)="https?:/);
  expect(html).not.toMatch(/user-scalable|maximum-scale/);
});

test("the policy is strict, and in force on a host that sends no header", async ({
  game,
  page,
  problems,
  server,
}) => {
  expect(POLICY).toContain("default-src 'none'");
  // An invitation names its own relays, so any WebSocket is allowed, and nothing else.
  expect(POLICY.replace("connect-src 'self' wss: ws:;", "")).not.toMatch(
    /'unsafe-|\*|(http|ws)s?:/,
  );
  server.headers = {};
  await game.open();

  problems.expect(/Content Security Policy/);
  await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "window.inlineRan = true";
    document.head.append(script);
  });
  expect(await page.evaluate(() => window.inlineRan)).toBeUndefined();
});

// What shows before the game has loaded, and when it cannot.

import { OLDEST_BROWSERS } from "../../public/oldest-browsers.js";
import { axeFindings } from "../support/axe.js";
import { expect, test } from "../support/index.js";

/** Opens an address with the wasm held back, and gives a function that lets the app load. */
async function whileLoading({ page, base }, address = "") {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(base + address, { waitUntil: "domcontentloaded" });
  return async () => {
    await (await held).continue();
    await expect(page.locator("#splash")).toHaveCount(0);
  };
}

test("a link to a game waits on a styled title screen", async ({ game, page }) => {
  const load = await whileLoading(game, "#/race/new");
  await expect(page.getByRole("heading")).toHaveText(["Dungeon Race"]);
  await expect(page.locator("#splash")).toHaveCSS("background-color", "rgb(23, 17, 13)");
  await expect(page.getByRole("link").or(game.alerts)).toHaveCount(0);
  await load();
  await expect(game.startButton).toBeVisible();
  await expect(page.locator(".home")).toHaveCount(0);
});

test("a class is chosen by keyboard, and chosen again, while the game loads", async ({
  game,
  page,
}) => {
  const load = await whileLoading(game, "?lang=de");
  for (const name of ["Dieb", "Barde"]) {
    if (name === "Barde") await game.link("Neu wählen").press("Enter");
    await page.getByRole("button", { name: "Klasse wählen" }).press("Enter");
    await page.getByRole("link", { name }).press("Enter");
    await expect(page.getByRole("main")).toContainText(new RegExp(`${name}.*Fackeln`, "s"));
    await expect(page.getByRole("heading")).toBeFocused();
  }
  expect(await axeFindings(page)).toEqual([]);
  await load();
  await expect(page.locator(".player").first()).toBeVisible();
  expect((await game.save()).setup.classes[0]).toBe("bard");
  expect(Object.keys(await game.saves())).toHaveLength(1);
});

test("the app moves nothing as it takes over, and a press under way counts", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 500 });
  const load = await whileLoading(game);
  await page.getByRole("button", { name: "Daily dungeon" }).scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: "choose your class" }).click();
  await page.getByRole("link", { name: /^Hero/ }).hover();
  await page.mouse.down();
  await page.evaluate(() => document.fonts.ready);
  const places = () =>
    page
      .locator(".games > section, .occasions > button, .class-card")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const before = await places();
  await load();
  await expect(page.locator(".more")).toBeAttached();
  expect(await places()).toEqual(before);
  await page.mouse.up();
  await expect(page.locator(".player")).toHaveCount(4);
  expect((await game.save()).setup.classes[0]).toBe("hero");
});

test("a returning player's Home comes whole", async ({ game, page }) => {
  await game.start("race");
  await game.play({ actions: 1 });
  await page.goto("about:blank");
  const load = await whileLoading(game);
  await expect(page.getByRole("progressbar", { name: "Lighting the torches…" })).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  await load();
  await expect(page.getByRole("link", { name: /^Continue/ })).toBeVisible();
});

test("a choice outlasts a failed load", async ({ game, page, problems }) => {
  problems.expect(/^console: /);
  problems.allow(/^request failed: .*\.wasm$/);
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(game.base, { waitUntil: "domcontentloaded" });
  await page.locator("[data-quick-start=race]").click();
  await (await held).abort();
  await game.button("Try again").click();
  await expect(page).toHaveURL(/#\/race\/game\//);
});

for (const [fault, answer] of Object.entries({
  "cannot be reached": (route) => route.abort(),
  "is missing": (route) => route.fulfill({ status: 404 }),
  "is damaged": (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm" }),
})) {
  test(`a wasm file that ${fault} gives a message`, async ({ game, page, problems }) => {
    problems.expect(/^console: /);
    problems.allow(/^request failed: .*\.wasm$/);
    await page.route("**/*.wasm", answer);
    await page.goto(game.base);
    await expect(game.alerts).toBeVisible();
    await expect(game.alerts).toContainText("could not be loaded");
    await expect(page.getByRole("button")).toHaveText(["Try again"]);

    await page.unroute("**/*.wasm");
    await page.getByRole("button", { name: "Try again" }).click();
    await game.mounted();
  });
}

test("a script that never arrives gives a message in time", async ({ game, page, problems }) => {
  problems.expect(/app-\w+\.js$/);
  await page.route("**/app-*.js", (route) => route.abort());
  await page.goto(game.base);
  const message = page.locator(".splash-slow");
  await expect(message).toHaveCSS("animation-delay", "10s");
  await message.evaluate((element) => element.getAnimations()[0].finish());
  await expect(page.getByText("check your connection")).toBeVisible();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ game, page, problems }) => {
    problems.allow(/^request failed: .*app-\w+\.js$/);
    await page.goto(game.base);
    await expect(game.alerts).toBeVisible();
    expect(await game.alerts.textContent()).toContain("needs JavaScript");
  });
});

test("the bar follows a gzipped download, which is compiled as it comes", async ({
  game,
  page,
  server,
}) => {
  server.gzip = true;
  const sendTheRest = server.pauseHalfway(".wasm");
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...parts) => {
      window.isStreaming = true;
      return instantiateStreaming(...parts);
    };
  });
  await page.goto(game.base, { waitUntil: "domcontentloaded" });
  const bar = page.getByRole("progressbar", { name: "Lighting the torches…" });
  const share = () => bar.evaluate(({ position }) => position);
  await expect.poll(share).toBeGreaterThan(0.25);
  await expect.poll(() => page.evaluate(() => window.isStreaming)).toBe(true);
  expect(await axeFindings(page)).toEqual([]);
  expect(await share()).toBeLessThan(0.9);
  sendTheRest();
  await game.mounted();
});

test("an old browser is told that it is too old, and which ones work", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (feature) => !feature.includes(":has(") && supports(feature);
  });
  await page.goto(game.base);
  await expect(game.alerts).toContainText("too old");
  await expect(game.alerts.getByRole("listitem")).toHaveText(OLDEST_BROWSERS);
  await expect(page.locator(".splash-slow")).toHaveCSS("display", "none");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a browser with WebAssembly turned off is told so", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.base);
  await expect(game.alerts).toContainText("needs WebAssembly");
});

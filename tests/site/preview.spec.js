// What a chat app finds when a link to the site is pasted: it reads the page and runs no script.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { catalogues } from "../../scripts/catalogues.js";
import { page as finishPage } from "../../scripts/page.js";
import { ROOT } from "../../scripts/paths.js";
import { expect, test } from "../support/index.js";

const property = (html, name) => html.match(new RegExp(`"og:${name}" content="(.*?)"`))[1];

test("the page has a title, a line and a picture of the size that it states", async ({
  game,
  page,
  server,
  site,
}) => {
  const html = readFileSync(join(site, "index.html"), "utf8");
  expect(property(html, "title")).toBe("Dungeon Race");
  expect(property(html, "description")).toMatch(/^Two dungeon board games/);
  // The browser shows a bare picture in a page of its own, with inline styles.
  server.headers = {};
  await page.goto(game.base + property(html, "image").split("/").at(-1));
  const size = await page.locator("img").evaluate((it) => [it.naturalWidth, it.naturalHeight]);
  expect(size.map(String)).toEqual([property(html, "image:width"), property(html, "image:height")]);
});

test("the picture has a whole address when the build is told the site's", () => {
  const parts = { languages: catalogues(join(ROOT, "locales")), tabIcon: "", sprite: "" };
  const source = readFileSync(join(ROOT, "index.html"), "utf8");
  const picture = (address) => property(finishPage(source, { ...parts, address }), "image");
  for (const ending of ["", "/", "/index.html", "/#/race/new"]) {
    expect(picture(`https://example.org/game${ending}`)).toBe(
      "https://example.org/game/preview.jpg",
    );
  }
  expect(picture("")).toBe("preview.jpg");
  expect(() => picture("example.org")).toThrow(/DUNGEON_ADDRESS must be like/);
});

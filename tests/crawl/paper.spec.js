// A deck's rows and its export, and the Crawl as the PDF that the browser makes of it.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "../support/index.js";
import { pageCount } from "../support/pdf.js";

const ROWS = "Our monsters\n\nName;Elf;Hero;Superhero;Wizard;Fire Ball;Lightning\n";
const deckIn = (url) => new URLSearchParams(url.split("?")[1]).get("deck");

test("rows change a deck only once agreed to, and its export opens as the same deck", async ({
  game,
  page,
}) => {
  const dialog = page.getByRole("dialog");
  const printed = async () => deckIn(await game.link("Print and play").getAttribute("href"));
  await game.open("#/crawl/bestiary");
  await game.button("Paste or open rows").click();
  await dialog.getByRole("textbox").fill(`${ROWS}OGRE;—;5;6;8;4`);
  await expect(dialog.getByRole("status")).toContainText(
    "Row 4: “OGRE, —, 5, 6, 8, 4” lacks a number",
  );
  await expect(game.button("Change the deck")).toBeHidden();

  await dialog.getByRole("textbox").fill(`${ROWS}OGRE;—;5;6;8;4;5\n=1+1;5;4;3;6;2;7`);
  await expect(dialog.getByRole("listitem")).toContainText([/Hero: 9 → 5/, /=1\+1 A new monster/]);
  expect(await printed()).toBeNull();
  await game.button("Change the deck").click();
  await expect.poll(printed).toMatch(/^ogre\.elf-13\.hero-5,/);
  const deck = await printed();

  const download = page.waitForEvent("download");
  await game.button("Export CSV").click();
  const buffer = readFileSync(await (await download).path());
  expect(buffer.toString()).toContain(`"'=1+1",7,2,6,3,4,5,`);
  await game.button("Undo").click();
  await expect.poll(printed).toBeNull();
  await game.button("Paste or open rows").click();
  await dialog
    .locator("[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await game.button("Change the deck").click();
  await expect.poll(printed).toBe(deck);
});

async function pages(page, name, format) {
  const pdf = await page.pdf({ format });
  writeFileSync(test.info().outputPath(`${name}.pdf`), pdf);
  return pageCount(pdf);
}

/** Runs in the page: the level of each card of a sheet, by its place from one edge or the other. */
function cardPlaces(sheet, edge) {
  const paper = sheet.getBoundingClientRect();
  return [...sheet.querySelectorAll("[data-tint]")].map((card) => {
    const box = card.getBoundingClientRect();
    const place = [Math.abs(box[edge] - paper[edge]), box.top - paper.top, box.width, box.height];
    return `${card.dataset.tint} at ${place.map(Math.round)}`;
  });
}

test("the whole game prints with each back behind its front, or just the changed cards", async ({
  game,
  page,
}) => {
  await game.open("#/crawl/print?deck=ogre.hero-5,gold-cup.gold-750&seats=hero.moves-7:human");
  await expect(page.getByRole("status")).toContainText("pages 1 to 8 on both sides");
  await expect(page.locator(".class-sheet li")).toHaveCount(11);
  // Four sheets of cards, the rules, two pages of classes and the map.
  expect(await pages(page, "all", "Letter")).toBe(8 + 1 + 2 + 12);
  await page.emulateMedia({ media: "print" });
  // Anything above the first sheet would shift it against its backs.
  expect((await page.locator(".paper").first().boundingBox()).y).toBe(0);
  const [fronts, backs] = (await page.locator(".cut-outs").all()).slice(-2);
  expect(await backs.evaluate(cardPlaces, "right")).toEqual(
    await fronts.evaluate(cardPlaces, "left"),
  );
  await page.emulateMedia({ media: null });

  await page.getByLabel("Changed cards only").check();
  await game.reload();
  await expect(page.getByRole("status")).toContainText("2 × Ogre on level 3");
  await expect(page.locator(".playing-card")).toHaveCount(2 + 7);
  expect(await pages(page, "changed", "A4")).toBe(2);
});

test("the longest rules fit one page in every language, and the ten classes another", async ({
  game,
  page,
}) => {
  for (const language of ["en", "de", "es", "fr"]) {
    await game.open(`#/crawl/print?part=rules&ambush=on&move=die&home=off&lang=${language}`);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(await pages(page, language, "Letter"), language).toBe(2);
  }
});

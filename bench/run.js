// `cargo xtask bench`: runs the named parts, and prints each figure beside its target.
// A missed target is a result. Only a measurement that breaks makes this fail.

import { availableParallelism, cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { FileServer } from "../scripts/file-server.js";
import { withoutPeerConnections } from "../scripts/isolation.js";
import { DIST } from "../scripts/paths.js";
import { directLink } from "./direct.js";
import { engineSpeed } from "./engine.js";
import { panning, tapsAndWalks } from "./feel.js";
import { cause, isMissed, line } from "./figures.js";
import { fairTarget, retuning } from "./forge.js";
import { livePlay } from "./live.js";
import { downloadSize, timeToPlay } from "./loading.js";
import { hardAnswers, reviewTime } from "./review.js";
import { largeBackups, manySaves, yearsOfResults } from "./saves.js";
import { waitForBots } from "./waiting.js";
import { boardGeneration, hardBots, memory } from "./work.js";

/** @type {Record<string, Record<string, import("./lab.js").Measurement>>} */
const PARTS = {
  engine: { "Engine: random legal steps on one thread": engineSpeed },
  size: { "First visit, gzipped": downloadSize },
  browser: {
    "Loading at 1.6 Mbit/s, 150 ms round trips, CPU slowed four times": timeToPlay,
    "Ten-seat Crawl on a phone's screen, CPU slowed four times": tapsAndWalks,
    "Panning that Crawl's map": panning,
    "A person's wait for the Crawl's bots, at normal speed": waitForBots,
    "Twenty games without a reload": memory,
    "CPU time with 1,000 saved games, against ten": manySaves,
    "CPU time with ten years of dailies, against one": yearsOfResults,
    "CPU time to open a backup": largeBackups,
    "Four hard bots in the Crawl": hardBots,
    "The forge's fair target, on a desktop": fairTarget,
    "The bestiary's retuning, on a desktop": retuning,
    "Ten hard bots in the Crawl, CPU slowed four times": hardAnswers,
    "Reviewing a four-seat Crawl on a desktop": reviewTime,
    "Generating a board in setup": boardGeneration,
    "Live games between three browsers, through a relay on loopback": livePlay,
    "A game night's screen and three phones, linked directly on loopback": directLink,
  },
};

const server = await new FileServer(DIST, { gzip: true }).listen();
const browser = withoutPeerConnections(await chromium.launch(launchOptions));
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores; Chromium ${browser.version()}`);

const missed = [];
for (const part of process.argv.slice(2)) {
  for (const [title, measure] of Object.entries(PARTS[part])) {
    console.log(`\n${title}`);
    try {
      for await (const figure of measure({ browser, server })) {
        console.log(line(figure));
        if (isMissed(figure)) missed.push(figure.name);
      }
    } catch (error) {
      console.log(`  FAILED: ${cause(error)}`);
      missed.push(title);
      process.exitCode = 1;
    }
    for (const context of browser.contexts()) await context.close();
  }
}
await browser.close();
server.close();
console.log(
  missed.length ? `\nMissed or not measured: ${missed.join("; ")}` : "\nEvery target is met.",
);

// The native simulator, as a second opinion on what the page has played or worked out.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { TARGET } from "../../scripts/paths.js";

/**
 * Runs a command on a save.
 * @param {string} command
 * @param {string} save
 * @param {string} option
 */
export function simulate(command, save, option) {
  const file = test.info().outputPath("game.json");
  writeFileSync(file, save);
  const program = join(TARGET, "debug", "dungeon-sim");
  const outcome = spawnSync(program, [command, file, option], { encoding: "utf8" });
  expect(outcome.error, "run `cargo build -p dungeon-sim` first").toBeUndefined();
  return outcome;
}

// Installs the peers into the tool cache, and runs each one's script there.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/paths.js";
import { percentile } from "./figures.js";

const LIMIT_MS = 10 * 60_000;
const isWindows = process.platform === "win32";

/** @param {string} folder @param {string[]} words */
function run(folder, [program, ...words]) {
  return execFileSync(program, words, {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, NODE_ENV: "production" },
    shell: isWindows && program === "npm",
    stdio: ["ignore", "pipe", "inherit"],
    timeout: LIMIT_MS,
  });
}

/**
 * @param {string} name with its version, so that a new version gets a new folder
 * @param {string} needs
 * @param {string[][]} commands
 */
function installed(name, needs, commands) {
  if (!process.env.DUNGEON_CACHE) throw new Error("run this as `cargo xtask bench`");
  const folder = join(process.env.DUNGEON_CACHE, "peers", name);
  const mark = join(folder, "installed");
  if (existsSync(mark)) return folder;
  console.log(`  (installing ${name} into ${folder})`);
  mkdirSync(folder, { recursive: true });
  try {
    for (const command of commands) run(folder, command);
  } catch {
    throw new Error(`${name} could not be installed; it needs ${needs}`);
  }
  writeFileSync(mark, "");
  return folder;
}

/** Steps a second, by the faster of OpenSpiel's two ways to play at random. */
export function openSpiel() {
  const python = isWindows ? "venv/Scripts/python.exe" : "venv/bin/python";
  const folder = installed("open_spiel-2.0.2", "Python 3.11 or later, with venv and pip", [
    [isWindows ? "python" : "python3", "-m", "venv", "venv"],
    [python, "-m", "pip", "install", "--only-binary=:all:", "open_spiel==2.0.2"],
  ]);
  /** @type {number[][]} */
  const ways = JSON.parse(run(folder, [python, join(ROOT, "bench/peers/maedn.py")]));
  return Math.max(...ways.map((rates) => percentile(rates, 0.5)));
}

/** Moves a second. */
export function boardgameIo() {
  const folder = installed("boardgame.io-0.50.2", "npm and its registry", [
    ["npm", "install", "--prefix=.", "--ignore-scripts", "--loglevel=error", "boardgame.io@0.50.2"],
  ]);
  const script = join(ROOT, "bench/peers/boardgame-io.js");
  return percentile(JSON.parse(run(folder, [process.execPath, script])), 0.5);
}

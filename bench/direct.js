// How soon the shared screen shows a step that was pressed on a phone.

import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { canIsolate, isolated, NO_NAMESPACE } from "../scripts/isolation.js";
import { percentile } from "./figures.js";

const ROOM = fileURLToPath(new URL("room.js", import.meta.url));

/** @type {import("./lab.js").Measurement} */
export async function* directLink() {
  for (const kind of ["Race", "Crawl"]) {
    const name = `${kind}: a press shows on the screen`;
    if (!canIsolate()) {
      yield { name, problem: NO_NAMESPACE, at_most: 100 };
      continue;
    }
    const { stdout } = await promisify(execFile)(...isolated(process.execPath, ROOM, kind));
    const delays = JSON.parse(stdout);
    yield {
      name: `${name}, median of ${delays.length}`,
      value: percentile(delays, 0.5),
      unit: "ms",
    };
    yield {
      name: `${name}, 95th percentile`,
      value: percentile(delays, 0.95),
      unit: "ms",
      at_most: 100,
    };
  }
}

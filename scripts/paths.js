import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The top of the checkout. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The built site. DUNGEON_DIST points the tests and the benchmark at another build. */
export const DIST = process.env.DUNGEON_DIST ?? join(ROOT, "dist");

/** Where cargo puts what it builds. */
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR || "target");

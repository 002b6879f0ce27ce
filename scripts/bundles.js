// The site's scripts and its one stylesheet.

import { readdirSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./paths.js";

/**
 * Modules that the app loads only when it needs them, by name, through `dungeonScripts`. The
 * offline copy fetches each either on the first visit or once it has been used.
 * @type {{name: string, entry: string, offline: "up-front" | "once-used"}[]}
 */
const LATER_SCRIPTS = [
  { name: "worker", entry: "public/worker.js", offline: "up-front" },
  { name: "live", entry: "public/live/index.js", offline: "once-used" },
];

export const LATER_FILES = LATER_SCRIPTS.map((it) => ({ ...it, file: `script-${it.name}.js` }));

/** The oldest browsers that newer syntax, such as nested CSS, is rewritten for. */
const BROWSERS = ["chrome100", "firefox100", "safari15.4"];

/**
 * A bundle's text, and the folders of the npm packages that went into it.
 * @param {import("esbuild").BuildOptions} options
 */
export function minified(options) {
  const { outputFiles, metafile } = buildSync({
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    // The libraries' notices are in notices.txt.
    legalComments: "none",
    ...options,
    absWorkingDir: ROOT,
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return { text: outputFiles[0].text, packages: folders.map((folder) => resolve(ROOT, folder)) };
}

/**
 * A module of the site.
 * @param {string} glue the path of wasm-bindgen's script
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export function script(glue, entry, options) {
  const entryPoints = [join(ROOT, entry)];
  return minified({ entryPoints, format: "esm", alias: { "wasm-glue": glue }, ...options });
}

/**
 * The script that starts the game.
 * @param {string} glue
 * @param {Record<string, unknown>} constants those of public/build.d.ts
 */
export function bootScript(glue, constants) {
  return script(glue, "public/boot.js", {
    define: defined(constants),
    // A browser that is too old must still get far enough to say so.
    target: "es2017",
    supported: { "dynamic-import": true, "import-meta": true },
  });
}

/** @param {Record<string, unknown>} constants */
export const defined = (constants) =>
  Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );

/** What `--only: spoken` stands for. A class could not do this under a media or container query. */
const SPOKEN =
  "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap";

/**
 * Every stylesheet in the folder by name, but `theme.css` first, and last those in `access/`,
 * which adapt the others to the player's settings.
 * @param {string} folder
 */
export function stylesheet(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".css"))
    .map((name) => name.replaceAll(sep, "/"));
  /** @param {string} name */
  const rank = (name) => Number(name.startsWith("access/")) - Number(name === "theme.css");
  names.sort().sort((a, b) => rank(a) - rank(b));
  const contents = names.map((name) => `@import "./${name}";`).join("");
  return minified({
    stdin: { contents, resolveDir: folder, loader: "css" },
    external: ["*.woff2", "*.svg"],
  }).text.replace(/--only: ?spoken/g, SPOKEN);
}

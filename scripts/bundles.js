// The site's one script and one stylesheet.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./paths.js";

/** The oldest browsers that newer syntax, such as nested CSS, is rewritten for. */
const BROWSERS = ["chrome100", "firefox100", "safari15.4"];

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {string}
 */
export function minified(options) {
  const { outputFiles } = buildSync({
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * @param {string} glue the path of wasm-bindgen's script
 * @param {boolean} isRelease only a release installs the service worker
 */
export function script(glue, isRelease) {
  return minified({
    entryPoints: [join(ROOT, "public/boot.js")],
    format: "esm",
    alias: { "wasm-glue": glue },
    define: { RELEASE_BUILD: String(isRelease) },
  });
}

/**
 * Every stylesheet in the folder: `theme.css` first, and the rest by name.
 * @param {string} folder
 */
export function stylesheet(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".css"));
  names.sort().sort((a, b) => Number(b === "theme.css") - Number(a === "theme.css"));
  const contents = names.map((name) => `@import "./${name}";`).join("");
  return minified({
    stdin: { contents, resolveDir: folder, loader: "css" },
    external: ["*.woff2", "*.svg"],
  });
}

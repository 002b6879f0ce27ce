// Makes the wasm and its script smaller once gzipped.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { Module } from "./binary.js";
import { placesByLikeness } from "./order.js";
import { quietenPanics } from "./panics.js";

const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** @param {string} path @param {string[]} passes */
function wasmOpt(path, passes) {
  const flags = [...passes, "--strip-debug", ...FEATURES.map((feature) => `--enable-${feature}`)];
  // On Windows, npm installs wasm-opt as a batch file.
  const shell = process.platform === "win32";
  const name = basename(path);
  const options = { cwd: dirname(path), shell };
  execFileSync("wasm-opt", [...flags, name, "-o", name], { ...options, stdio: "inherit" });
}

/** @param {string} path @param {(module: Module) => void} change */
function edit(path, change) {
  const module = new Module(readFileSync(path));
  change(module);
  writeFileSync(path, module.toBytes());
}

/**
 * wasm-bindgen ends each import's name with a hash, which both files carry and gzip cannot shrink.
 * @param {Module} module
 * @param {string} glue
 */
function shortenImports(module, glue) {
  const imports = module.imports();
  const short = new Map(imports.map(({ name }, index) => [name, `_${index}`]));
  module.setImports(imports.map((each) => ({ ...each, name: short.get(each.name) ?? each.name })));
  return glue.replace(/\b__wb\w+/g, (name) => short.get(name) ?? name);
}

/** @param {string} wasm @param {string} glue the paths of the files to rewrite */
export function shrink(wasm, glue) {
  console.log("Shrinking the wasm (DUNGEON_QUICK=1 skips this)");
  edit(wasm, quietenPanics);
  // Rust's stack comes first and grows down, so only an overflow would reach low memory.
  const rebuild = ["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"];
  wasmOpt(wasm, ["--low-memory-unused", ...rebuild, "--strip-producers"]);
  edit(wasm, (module) => {
    writeFileSync(glue, shortenImports(module, readFileSync(glue, "utf8")));
    // wasm-opt can renumber functions, but only into the order of their names.
    const places = placesByLikeness(module.functionBodies());
    module.addFunctionNames(places.map((place) => String(place).padStart(6, "0")));
  });
  wasmOpt(wasm, ["--reorder-functions-by-name"]);
}

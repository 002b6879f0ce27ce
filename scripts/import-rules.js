// The two rules for imports between Rust modules: never round, and in the app only down.

/** @typedef {Map<string, Set<string>>} Imports */

/** The app's top modules. Each may import only from those on later lines. */
export const LAYERS = [
  ["app"],
  ["screens"],
  ["race", "crawl"],
  ["play"],
  ["live"],
  ["plan", "workbench"],
  ["widgets"],
  ["memory"],
  ["browser"],
  ["text", "route"],
];

/** @param {string} outer @param {string} inner */
const contains = (outer, inner) => outer === "" || inner.startsWith(`${outer}::`);

/**
 * A module is part of its parent, so using what the parent defines closes no circle.
 * @param {Imports} imports
 */
export function circles(imports) {
  /** @type {string[]} */
  const faults = [];
  const done = new Set();
  /** @param {string} name @param {string[]} trail */
  function visit(name, trail) {
    if (trail.includes(name)) {
      faults.push(`a circle: ${[...trail.slice(trail.indexOf(name)), name].join(" > ")}`);
    } else if (!done.has(name)) {
      for (const target of imports.get(name) ?? []) {
        if (!contains(target, name)) visit(target, [...trail, name]);
      }
      done.add(name);
    }
  }
  for (const name of imports.keys()) visit(name, []);
  return faults;
}

/** @param {Imports} imports @param {string[][]} layers */
export function importsNotDown(imports, layers) {
  const top = (/** @type {string} */ name) => name.split("::")[0];
  const depth = (/** @type {string} */ name) => layers.findIndex((row) => row.includes(top(name)));
  const faults = new Set();
  for (const [name, targets] of imports) {
    if (name === "") continue;
    if (depth(name) < 0) faults.add(`${top(name)} has no place in LAYERS`);
    for (const target of targets) {
      const isPlaced = depth(name) >= 0 && depth(target) >= 0;
      if (isPlaced && top(target) !== top(name) && depth(target) <= depth(name)) {
        faults.add(`${name} imports ${target}, which is not below it`);
      }
    }
  }
  return [...faults];
}

// An order for functions that puts alike ones together, since gzip looks back only 32 KB.

/** Functions are alike if they share runs of this many bytes. */
const RUN = 4;
/** A run that is in more functions than this is always in gzip's window anyway. */
const COMMON = 200;
/** How much of a function's pull is left after each 1,000 bytes that follow it. */
const FADE = 0.9;
/** A run that few functions share pulls harder: its pull is over their number to this power. */
const RARITY = 0.7;
/** Keeps the smallest functions from looking alike on one shared run. */
const SIZE_FLOOR = 20;

/** @param {Buffer} body */
function runsOf(body) {
  const starts = Array.from({ length: body.length - RUN + 1 }, (_, start) => start);
  return new Set(starts.map((start) => body.toString("latin1", start, start + RUN)));
}

/**
 * @param {Buffer[]} bodies
 * @returns {number[]} each function's place in the new order
 */
export function placesByLikeness(bodies) {
  const runs = bodies.map(runsOf);
  /** @type {Map<string, number[]>} */
  const holders = new Map();
  for (const [index, own] of runs.entries()) {
    for (const run of own) {
      if (!holders.get(run)?.push(index)) holders.set(run, [index]);
    }
  }

  const places = bodies.map(() => 0);
  const pulls = new Map(bodies.map((_, index) => [index, 0]));
  for (let latest = 0, place = 0; pulls.delete(latest); place++) {
    places[latest] = place;
    const fade = FADE ** (bodies[latest].length / 1000);
    for (const [index, pull] of pulls) pulls.set(index, pull * fade);
    for (const run of runs[latest]) {
      const sharers = holders.get(run) ?? [];
      for (const index of sharers.length < COMMON ? sharers : []) {
        const pull = pulls.get(index);
        const share = sharers.length ** -RARITY / (runs[index].size + SIZE_FLOOR);
        if (pull !== undefined) pulls.set(index, pull + share);
      }
    }
    let strongest = -1;
    for (const [index, pull] of pulls) {
      if (pull > strongest) [latest, strongest] = [index, pull];
    }
  }
  return places;
}

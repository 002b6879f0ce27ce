// Functions that run inside the page, in any browser. Each is sent as text, so each stands alone.

/** The `[data-state]` element's values, or null outside a game. */
export function readState() {
  const data = document.querySelector("[data-state]")?.dataset;
  if (!data) return null;
  const number = (text) => (text ? Number(text) : null);
  return {
    state: data.state,
    turn: number(data.turn),
    steps: number(data.steps),
    winner: number(data.winner),
  };
}

/** All that must be the same after a reload. `pawns` is by seat. */
export function readSnapshot() {
  const all = (selector) => [...document.querySelectorAll(selector)].map((each) => each.dataset);
  const { state, turn, steps, winner } = document.querySelector("[data-state]").dataset;
  const pawns = [];
  for (const { pawn, at } of all("[data-pawn]")) pawns[pawn] = Number(at);
  return {
    state,
    turn: turn ? Number(turn) : null,
    steps: Number(steps),
    winner: winner ? Number(winner) : null,
    pawns,
    actions: all("[data-action]")
      .map(({ action }) => action)
      .sort(),
  };
}

/**
 * Takes people's steps at random until the game is over, or `actions` have been taken and it
 * waits again, or it waits with `until` (a selector) on the page. Returns the actions taken.
 */
export async function playAtRandom({ seed = 1, actions = Infinity, until, stuckAfterMs = 30_000 }) {
  const data = () => document.querySelector("[data-state]")?.dataset ?? {};
  const waitFor = (condition, what) =>
    new Promise((resolve, reject) => {
      let timer;
      const check = () => {
        clearTimeout(timer);
        if (condition()) {
          observer.disconnect();
          resolve();
        } else {
          const stuck = () => reject(new Error(`Stuck ${what}: ${JSON.stringify({ ...data() })}`));
          timer = setTimeout(stuck, stuckAfterMs);
        }
      };
      const observer = new MutationObserver(check);
      const attributeFilter = ["data-state", "data-steps"];
      observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
      check();
    });
  // A turn of the event loop, which unlike a timer is never slowed down.
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });

  const taken = [];
  for (let random = seed; ; ) {
    await nextTask();
    await waitFor(() => ["waiting", "over"].includes(data().state), "while busy");
    await nextTask();
    if (data().state === "busy") continue;
    if (data().state === "over" || taken.length >= actions) return taken;
    if (until && document.querySelector(until)) return taken;

    const offered = [...document.querySelectorAll("[data-action]")];
    if (offered.length === 0) throw new Error(`Waiting at step ${data().steps} with no action`);
    offered.sort((a, b) => (a.dataset.action < b.dataset.action ? -1 : 1));
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
    const chosen = offered[Math.floor((random / 2 ** 32) * offered.length)];
    const { steps } = data();
    taken.push(chosen.dataset.action);
    chosen.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    await waitFor(() => data().steps !== steps, `after a click on ${taken.at(-1)}`);
  }
}

/** Makes the app panic when it next needs a random number. */
export function breakEntropy() {
  crypto.getRandomValues = () => {
    delete crypto.getRandomValues;
    throw new Error("No entropy");
  };
}

/** Counts in `window.notes` every note that is sounded from now on. */
export function countNotes() {
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (...when) {
    window.notes++;
    start.apply(this, when);
  };
}

/** Uses up the browser's real quota. */
export function fillStorage() {
  let padding = "";
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("padding", padding + "x".repeat(size));
      padding += "x".repeat(size);
    } catch {}
  }
}

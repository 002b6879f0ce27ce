// A real Nostr relay on loopback, behind a proxy that watches it and can make it misbehave.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebSocket, WebSocketServer } from "ws";
import { findProgram } from "../../scripts/chromium.js";

/** `cargo xtask` installs it, and puts it on `PATH`. */
const PROGRAM = findProgram({ names: ["dungeon-test-relay", "dungeon-test-relay.exe"] });

export class Relay {
  /** Every event that a browser has posted, and the size of its frame. */
  posts = /** @type {{event: import("nostr-tools/pure").Event, bytes: number}[]} */ ([]);
  /** Gives the reason to refuse a post, or nothing to pass it on. */
  refuse = /** @type {(event: import("nostr-tools/pure").Event) => string | undefined} */ (
    () => undefined
  );
  /** Whether to answer a post with OK and throw it away. */
  swallows = false;
  /** A kind that is served only after signing in: asking for it ends the subscription. */
  guardedKind = /** @type {number | undefined} */ (undefined);
  /** Recorded events, which are served whatever their age to whoever asks for their kind. */
  recorded = /** @type {import("nostr-tools/pure").Event[]} */ ([]);
  /** Gives the delay of each copy of an event on its way to a browser: `[]` drops it. */
  deliver = /** @type {() => number[]} */ (() => [0]);

  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;
  /** @type {(() => void)[] | undefined} */
  #held;
  #realAddress = "";
  #proxy = new WebSocketServer({ host: "127.0.0.1", port: 0 });

  static async start() {
    const relay = new Relay();
    relay.#proxy.on("connection", (browser) => relay.#join(browser));
    await once(relay.#proxy, "listening");
    await relay.resume();
    return relay;
  }

  /** For `relay=`. It stays the same when the relay is started again. */
  get address() {
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#proxy.address());
    return `ws://127.0.0.1:${port}`;
  }

  /** How many sockets browsers have open to it. */
  get sockets() {
    return this.#proxy.clients.size;
  }

  /** Closes every browser's socket. */
  hangUp() {
    for (const browser of this.#proxy.clients) browser.terminate();
  }

  /** Starts the relay, with no event in it. */
  async resume() {
    if (!PROGRAM) throw new Error("There is no test relay: run `cargo xtask test browser`");
    const child = spawn(PROGRAM, { stdio: ["pipe", "pipe", "inherit"] });
    const failure = once(child, "exit").then(() => [""]);
    const [line] = await Promise.race([once(child.stdout, "data"), failure]);
    if (!line) throw new Error("the test relay did not start");
    this.#process = child;
    this.#realAddress = String(line).trim();
  }

  /** Ends the relay's process. */
  async stop() {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill()) await once(child, "exit");
  }

  async close() {
    await this.stop();
    this.hangUp();
    this.#proxy.close();
  }

  /** Keeps every event from the browsers until the result is called. Posts are still answered. */
  hold() {
    /** @type {(() => void)[]} */
    const held = [];
    this.#held = held;
    return () => {
      this.#held = undefined;
      for (const send of held) send();
    };
  }

  /** Sends every browser a frame that the relay never sent.
   * @param {string} frame */
  inject(frame) {
    for (const browser of this.#proxy.clients) browser.send(frame);
  }

  /** @param {WebSocket} browser */
  #join(browser) {
    browser.on("error", () => browser.terminate());
    if (!this.#process) return browser.close();
    const relay = new WebSocket(this.#realAddress);
    const opened = new Promise((resolve) => relay.on("open", resolve));
    relay.on("error", () => browser.close()).on("close", () => browser.close());
    browser.on("close", () => relay.terminate());

    browser.on("message", async (data) => {
      const frame = String(data);
      const [type, subject, filter] = JSON.parse(frame);
      /** @param {unknown[]} answer */
      const reply = (...answer) => browser.send(JSON.stringify(answer));
      if (type === "EVENT") {
        this.posts.push({ event: subject, bytes: Buffer.byteLength(frame) });
        const reason = this.refuse(subject);
        if (reason || this.swallows) return reply("OK", subject.id, !reason, reason ?? "");
      } else if (type === "REQ" && filter.kinds.includes(this.guardedKind)) {
        reply("AUTH", "challenge");
        return reply("CLOSED", subject, "auth-required: only its author may read this");
      } else if (type === "REQ") {
        for (const event of this.recorded)
          if (filter.kinds.includes(event.kind)) reply("EVENT", subject, event);
      }
      await opened;
      relay.send(frame);
    });
    relay.on("message", (data) => {
      const frame = String(data);
      if (!frame.startsWith('["EVENT"')) return browser.send(frame);
      for (const delay of this.deliver()) {
        if (this.#held) this.#held.push(() => browser.send(frame));
        else if (delay === 0) browser.send(frame);
        else setTimeout(() => browser.send(frame), delay).unref();
      }
    });
  }
}

// The sockets to the relays, which all tables share, speaking NIP-01. It decides nothing:
// `crates/live` gives the orders, and hears every report.

import { Envelope, kindOf } from "./envelope.js";

/** No relay need accept an event that is longer, and none of ours is. */
const LONGEST_FRAME = 65_536;

/**
 * A table is named by `device`, this browser's number there.
 * @typedef {"opened" | "closed" | "message" | "all-read" | "ask-refused" | "accepted" | "post-refused"} What
 * @typedef {(relay: number, what: What, device: string, isFormer: boolean, text: string, ownStamp?: number) => void} Listener
 * @typedef {{name: string, isFormer: boolean, devices: string[]}} Subscription
 * @typedef {{id: string, device: string, isFormer: boolean}} Post
 * @typedef {{socket: WebSocket, asks: number, subscriptions: Subscription[], posts: Post[]}} Line
 */

export class Transport {
  #report;
  /** @type {Map<string, Envelope>} */
  #envelopes = new Map();
  /** @type {Map<number, Line>} */
  #lines = new Map();

  /** @param {Listener} report */
  constructor(report) {
    this.#report = report;
  }

  /** @param {string} device @param {Uint8Array} secret */
  learnTable(device, secret) {
    if (!this.#envelopes.has(device)) this.#envelopes.set(device, new Envelope(secret, device));
  }

  /** @param {number} relay @param {string} address */
  connect(relay, address) {
    this.close(relay);
    /** @param {What} what */
    const tell = (what) => () => this.#report(relay, what, "", false, "");
    try {
      const line = { socket: new WebSocket(address), asks: 0, subscriptions: [], posts: [] };
      line.socket.onopen = tell("opened");
      line.socket.onclose = tell("closed");
      line.socket.onmessage = ({ data }) => this.#hear(relay, line, data);
      this.#lines.set(relay, line);
    } catch {
      // As when a page on HTTPS names a relay without it.
      queueMicrotask(tell("closed"));
    }
  }

  /** @param {number} relay */
  close(relay) {
    const socket = this.#lines.get(relay)?.socket;
    if (!socket) return;
    this.#lines.delete(relay);
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
  }

  /**
   * Each reading has names of its own, so that nothing of one is taken for another's. The former
   * kind is asked for apart, since a relay that refuses it ends the whole subscription.
   * @param {number} relay @param {string[]} current @param {string[]} former
   */
  ask(relay, current, former) {
    const line = this.#lines.get(relay);
    if (!line) return;
    for (const { name } of line.subscriptions) send(line, ["CLOSE", name]);
    line.asks++;
    line.subscriptions = [
      { name: `${line.asks}-former`, isFormer: true, devices: former },
      { name: `${line.asks}`, isFormer: false, devices: current },
    ].filter(({ devices }) => devices.length > 0);
    for (const { name, isFormer, devices } of line.subscriptions) {
      const tags = devices.map((device) => this.#envelopes.get(device)?.tag);
      send(line, ["REQ", name, { kinds: [kindOf(isFormer)], "#d": tags }]);
    }
  }

  /**
   * @param {number} relay @param {string} device @param {boolean} isFormer
   * @param {string} text @param {number} stamp
   */
  post(relay, device, isFormer, text, stamp) {
    const line = this.#lines.get(relay);
    const event = this.#envelopes.get(device)?.seal(kindOf(isFormer), text, stamp);
    if (!line || !event) return;
    line.posts = line.posts.filter((post) => post.device !== device || post.isFormer !== isFormer);
    line.posts.push({ id: event.id, device, isFormer });
    send(line, ["EVENT", event]);
  }

  /** @param {number} relay @param {Line} line @param {unknown} data */
  #hear(relay, line, data) {
    const [type, subject, detail, reason] = parse(data);
    const post = line.posts.find(({ id }) => id === subject);
    if (type === "OK" && post) {
      line.posts = line.posts.filter((other) => other !== post);
      const what = detail === true ? "accepted" : "post-refused";
      this.#report(relay, what, post.device, post.isFormer, textOf(reason));
    }
    const subscription = line.subscriptions.find(({ name }) => name === subject);
    if (type === "EVENT") {
      for (const asked of subscription ? [subscription] : line.subscriptions)
        this.#deliver(relay, asked, detail, asked === subscription);
    } else if (subscription && (type === "EOSE" || type === "CLOSED")) {
      const what = type === "EOSE" ? "all-read" : "ask-refused";
      this.#report(relay, what, "", subscription.isFormer, textOf(detail));
    }
  }

  /**
   * A friend's event is welcome from an earlier reading too. This device's own may be a mere echo.
   * @param {number} relay @param {Subscription} subscription
   * @param {import("nostr-tools/pure").Event} event @param {boolean} isOfThisReading
   */
  #deliver(relay, { devices, isFormer }, event, isOfThisReading) {
    for (const device of devices) {
      const message = this.#envelopes.get(device)?.open(kindOf(isFormer), event);
      if (message && (isOfThisReading || message.ownStamp === undefined))
        this.#report(relay, "message", device, isFormer, message.text, message.ownStamp);
    }
  }
}

/** @param {unknown} value */
const textOf = (value) => (typeof value === "string" ? value : "");

/** @param {Line} line @param {unknown[]} frame */
function send({ socket }, frame) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(frame));
}

/** @param {unknown} data */
function parse(data) {
  if (typeof data !== "string" || data.length > LONGEST_FRAME) return [];
  try {
    const frame = JSON.parse(data);
    return Array.isArray(frame) ? frame : [];
  } catch {
    return [];
  }
}

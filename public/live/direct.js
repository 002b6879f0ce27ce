// WebRTC data channels to the other devices at a table. It decides nothing: `crates/live` gives the
// orders, and hears every report. With no STUN or TURN server, no third party is contacted.

/**
 * A link is named by `device`, this browser's number at the table, and by a number of its own.
 * @typedef {"described" | "opened" | "message" | "closed"} What
 * @typedef {(device: string, link: number, what: What, text: string) => void} Listener
 * @typedef {{connection: RTCPeerConnection, channel: RTCDataChannel}} Link
 */

/** Some browsers never say that they have found their last address. */
const GATHERING_MS = 1_000;

export class DirectLinks {
  #report;
  /** @type {Map<string, Link>} */
  #links = new Map();

  /** @param {Listener} report */
  constructor(report) {
    this.#report = report;
  }

  /**
   * It is `async` so that a report of its failure never interrupts the caller.
   * @param {string} device @param {number} number
   * @param {"offer" | "answer" | "accept" | "send" | "close"} order @param {string} text
   */
  async obey(device, number, order, text) {
    const name = `${device}/${number}`;
    try {
      if (order === "offer" || order === "answer") this.#make(device, number);
      const link = this.#links.get(name);
      if (!link) return;
      const { connection, channel } = link;
      if (order === "send") return channel.send(text);
      if (order === "close") return this.#close(name);
      if (order === "accept")
        return await connection.setRemoteDescription({ type: "answer", sdp: text });
      if (order === "answer") await connection.setRemoteDescription({ type: "offer", sdp: text });
      await connection.setLocalDescription();
    } catch {
      queueMicrotask(() => this.#report(device, number, "closed", ""));
    }
  }

  /** Closes all of a table's links, with no report.
   * @param {string} device */
  forget(device) {
    for (const name of this.#links.keys()) if (name.startsWith(`${device}/`)) this.#close(name);
  }

  /** @param {string} device @param {number} number */
  #make(device, number) {
    const name = `${device}/${number}`;
    const connection = new RTCPeerConnection({ iceServers: [] });
    const channel = connection.createDataChannel("table", { negotiated: true, id: 0 });
    const link = { connection, channel };
    this.#links.set(name, link);
    /** @param {What} what */
    const tell = (what, text = "") => {
      if (this.#links.get(name) === link) this.#report(device, number, what, text);
    };
    // One description with every address in it costs one post, where trickling would cost several.
    const describe = () => tell("described", connection.localDescription?.sdp);
    connection.onicecandidate = ({ candidate }) =>
      candidate ? setTimeout(describe, GATHERING_MS) : describe();
    connection.oniceconnectionstatechange = connection.onconnectionstatechange = () => {
      if ([connection.iceConnectionState, connection.connectionState].includes("failed"))
        tell("closed");
    };
    channel.onopen = () => tell("opened");
    channel.onmessage = ({ data }) => typeof data === "string" && tell("message", data);
    channel.onclose = () => tell("closed");
  }

  /** @param {string} name */
  #close(name) {
    this.#links.get(name)?.connection.close();
    this.#links.delete(name);
  }
}

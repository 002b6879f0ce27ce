// A table's messages as Nostr events: encrypted (NIP-44), addressable (NIP-01), expiring (NIP-40).

import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex } from "nostr-tools/utils";

/** The game's own kind, which no NIP assigns. */
const KIND = 35873;
/** Tables with an invitation of format 1 began under this one, which NIP-78 keeps for its author. */
const FORMER_KIND = 30078;
const LIFETIME_SECONDS = 30 * 24 * 60 * 60;

/** @param {boolean} isFormer */
export const kindOf = (isFormer) => (isFormer ? FORMER_KIND : KIND);

/** Seals and opens one device's events at one table. */
export class Envelope {
  #tag;
  #contentKey;
  #signingKey;
  #author;

  /**
   * @param {Uint8Array} secret the invitation's
   * @param {string} device what tells this device from the table's others
   */
  constructor(secret, device) {
    /** @param {string} purpose */
    const derive = (purpose) =>
      hkdf(sha256, secret, undefined, new TextEncoder().encode(`dungeon-race ${purpose}`), 32);
    this.#tag = bytesToHex(derive("tag"));
    this.#contentKey = derive("content");
    this.#signingKey = derive(`device ${device}`);
    this.#author = getPublicKey(this.#signingKey);
  }

  /** The `d` tag by which the table's events are found. */
  get tag() {
    return this.#tag;
  }

  /** @param {number} kind @param {string} text @param {number} stamp seconds since 1970 */
  seal(kind, text, stamp) {
    const tags = [
      ["d", this.#tag],
      ["expiration", String(stamp + LIFETIME_SECONDS)],
    ];
    const content = encrypt(text, this.#contentKey);
    return finalizeEvent({ kind, created_at: stamp, tags, content }, this.#signingKey);
  }

  /**
   * The text of an event from someone who holds the secret, with its date if it is this device's.
   * @param {number} kind the one that was asked for
   * @param {import("nostr-tools/pure").Event} event from a relay, so it may be anything
   */
  open(kind, event) {
    try {
      const isOfThisTable = event.tags.some(([name, tag]) => name === "d" && tag === this.#tag);
      if (event.kind !== kind || !isOfThisTable) return undefined;
      // Decrypting is the cheaper check, and turns away all that strangers send.
      const text = decrypt(event.content, this.#contentKey);
      if (!verifyEvent(event)) return undefined;
      return { text, ownStamp: event.pubkey === this.#author ? event.created_at : undefined };
    } catch {
      return undefined;
    }
  }
}

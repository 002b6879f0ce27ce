// The screen that shows until the app removes it.

import { drawHome, showHome } from "./home.js";
import { fromStorage } from "./languages.js";

/** The keys of saved games and live tables. */
const GAME_KEY = /^dungeon-race:(game|live):/;
const HOME_ADDRESS = /^#?\/?(\?|$)/;

/** @param {string} tag @param {string} text */
const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

export class TitleScreen {
  /** @param {string} language */
  constructor(language) {
    this.language = language;
    this.words = TITLE_WORDS[language];
    this.screen = /** @type {HTMLElement} */ (document.getElementById("splash"));
    /** @type {HTMLElement | undefined} */
    this.home = undefined;
    document.documentElement.lang = language;
    for (const place of document.querySelectorAll("#splash [data-words]")) {
      place.textContent = this.words[place.getAttribute("data-words") ?? ""];
    }
  }

  /** Lets a newcomer choose while the game loads. Anyone else's Home would jump as its games came. */
  offerHome() {
    if (fromStorage(() => Object.keys(localStorage).find((key) => GAME_KEY.test(key)))) return;
    this.home = drawHome(this.language);
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  /** Shows Home, or else waits, with the class that was chosen there. The app will read the address. */
  followAddress() {
    const { home, screen } = this;
    if (!home) return;
    const isAtHome = HOME_ADDRESS.test(location.hash);
    screen.classList.toggle("under-home", isAtHome);
    screen.classList.toggle("chosen", home.isConnected && !isAtHome);
    screen.setAttribute("role", isAtHome ? "contentinfo" : "main");
    screen.querySelector(".class-card")?.remove();
    if (isAtHome) return showHome(home);

    for (const dialog of home.querySelectorAll("dialog")) dialog.close();
    home.remove();
    const cards = [...home.querySelectorAll(".class-card")];
    const card = cards.find((card) => card.getAttribute("href") === location.hash);
    const title = screen.querySelector("h1");
    if (card) {
      const copy = element("div", "");
      Object.assign(copy, { className: card.className, innerHTML: card.innerHTML });
      copy.dataset.class = card.getAttribute("data-class") ?? "";
      title?.after(copy);
    }
    title?.focus();
  }

  /** The one on show is handed over untouched, with its focus, its dialog and any press under way. */
  takeHome() {
    const { home, language } = this;
    const { lang } = document.documentElement;
    if (home?.isConnected && language === lang) {
      this.home = undefined;
      return home;
    }
    const fresh = drawHome(lang);
    showHome(fresh);
    return fresh;
  }

  /** Takes Home away, unless the app has taken it. */
  end() {
    this.home?.remove();
    this.home = undefined;
  }

  /**
   * @param {Response} response
   * @param {number} size its bytes once unpacked, which no header gives under gzip
   */
  async followDownload({ body }, size) {
    const bar = document.querySelector("progress");
    if (!bar || !body) return;
    const reader = body.getReader();
    let received = 0;
    try {
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        received += part.value.length;
        bar.value = Math.floor((bar.max * received) / size);
      }
    } catch {
      // The compiler reads the same stream, and reports its failure.
    }
  }

  /**
   * Says why this browser cannot run the game.
   * @param {string} id a message of title.ftl
   * @param {string[]} list shown under it
   */
  refuse(id, list = []) {
    const message = element("div", this.words[id]);
    message.className = "splash-problem";
    message.setAttribute("role", "alert");
    if (list.length > 0) {
      const items = list.map((item) => element("li", item));
      message.appendChild(element("ul", "")).append(...items);
    }
    this.end();
    this.screen.className = "stopped";
    this.screen.setAttribute("role", "main");
    this.screen.append(message);
    return message;
  }

  /** @param {unknown} error */
  fail(error) {
    const retry = element("button", this.words["title-try-again"]);
    retry.onclick = () => location.reload();
    this.refuse("title-failed").append(retry);
    console.error(error);
  }
}

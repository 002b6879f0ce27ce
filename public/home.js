// Home's first screen. It needs no wasm, since each choice on it is an address, so the title screen
// shows it at once. The app keeps that very element, and fills its slots.

/** @param {string} symbol a picture's id in the sprite */
const art = (symbol) =>
  `<svg class="art" viewBox="0 0 100 100" aria-hidden="true"><use href="#${symbol}"/></svg>`;

/** The build puts each picture that is named this way into the sprite. @param {string} name */
const icon = (name) => art(`icon-${name}`);

/** @param {string} word */
const emblem = (word) => art(`icon-${CLASS_EMBLEMS[word]}`);

/** What each game's lid shows until its board is drawn. */
const BACKDROPS = { race: icon("open-treasure-chest"), crawl: icon("dungeon-gate") };
/** Those who stand on each game's lid. */
const TROUPES = {
  race: [icon("frog"), icon("unicorn"), icon("cat")],
  crawl: ["thief", "wizard", "dwarf"].map(emblem),
};
const KINDS = /** @type {const} */ (["race", "crawl"]);

/** @param {string} language */
function markup(language) {
  /** @param {string} id */
  const words = (id) =>
    `<span data-words="${id}">${new Option(TITLE_WORDS[language][id]).innerHTML}</span>`;

  /** @param {string} id @param {string} detail */
  const label = (id, detail) => `<span>${words(id)} <small>${words(detail)}</small></span>`;

  /** @param {string} name */
  const opens = (name) => `aria-haspopup="dialog" data-opens="${name}"`;

  /** @param {"race" | "crawl"} kind */
  const cover = (kind) => `
    <span class="cover ${kind}-cover" aria-hidden="true">
      ${BACKDROPS[kind]}<span data-slot="${kind}"></span>
      <span class="troupe">${TROUPES[kind].join("")}</span>
    </span>`;

  /** @param {"race" | "crawl"} kind @param {string} action @param {string} detail @param {string} other */
  const game = (kind, action, detail, other) => `
    <section class="game-card parchment" aria-labelledby="${kind}-name">
      ${cover(kind)}
      <h2 id="${kind}-name">${words(`game-${kind}`)}</h2>
      <p>${words(`title-${kind}-blurb`)}</p>
      <p class="facts">${words(`title-${kind}-facts`)}</p>
      <button class="main-button primary" aria-describedby="${kind}-name" ${action}>
        ${icon("play-button")}${label("title-play", detail)}
      </button>
      ${other}
    </section>`;

  /** @param {string} name @param {string} title @param {string} contents */
  const dialog = (name, title, contents) => `
    <dialog id="${name}" class="lids" aria-labelledby="${name}-title">
      <div class="parchment">
        <div class="dialog-head">
          <h2 id="${name}-title">${words(title)}</h2>
          <button class="round" data-closes>
            ${icon("cancel")}<span class="spoken">${words("close")}</span>
          </button>
        </div>
        <div class="dialog-body">${contents}</div>
      </div>
    </dialog>`;

  /** As `ClassCard` in the app. @param {string} word */
  const classCard = (word) => `
    <a class="button class-card" data-class="${word}" href="#/crawl/start?class=${word}">
      <span class="portrait">${emblem(word)}</span>
      <b>${words(`class-${word}`)}</b> <span>${words(`plays-${word}`)}</span>
    </a>`;

  /** A button, and the dialog in which it asks for the game. @param {string} page @param {string} picture */
  const occasion = (page, picture) => {
    const lid = (/** @type {"race" | "crawl"} */ kind) => `
      <a class="button lid" href="#/${kind}/${page}">
        ${cover(kind)}<b>${words(`game-${kind}`)}</b> <small>${words(`title-${kind}-facts`)}</small>
        <span data-slot="${kind}-${page}"></span>
      </a>`;
    const choice = `<p>${words(`title-${page}-text`)}</p><div class="games">${KINDS.map(lid).join("")}</div>`;
    return `
      <button ${opens(page)}>${picture}${label(`title-${page}`, `title-${page}-detail`)}</button>
      ${dialog(page, `title-${page}`, choice)}`;
  };

  /** @param {"race" | "crawl"} kind */
  const night = (kind) => `
    <a class="button" href="#/${kind}/night">
      <span class="spoken">${words("title-night")}</span> ${words(`game-${kind}`)}
    </a>`;

  const young = `<a class="button" href="#/race/new?young=on">${icon("rabbit")}${words("young-title")}</a>`;
  const anyClass = `<button data-quick-start="crawl">${icon("rolling-dices")}${words("title-any-class")}</button>`;
  const classes = `
    <div class="class-cards">
      ${Object.keys(CLASS_EMBLEMS).map(classCard).join("")}
      <a class="button beside-cards" href="#/crawl/lesson">
        ${icon("graduate-cap")}${label("home-lesson", "title-lesson-detail")}
      </a>
    </div>`;
  return `
    <header class="masthead">
      ${icon("torch")}<h1 tabindex="-1">${words("site-name")}</h1>${icon("torch")}
    </header>
    <div data-slot="above"></div>
    <div class="games">
      ${game("race", 'data-quick-start="race"', "title-against-bots", young)}
      ${game("crawl", opens("classes"), "title-pick-class", anyClass)}
      ${dialog("classes", "setup-choose-class", classes)}
    </div>
    <div class="occasions">
      <div class="nights">
        <p>${icon("three-friends")}${label("title-night", "title-night-detail")}</p>
        ${KINDS.map(night).join("")}
      </div>
      ${occasion("daily", icon("sunrise"))}
    </div>
    <div data-slot="below"></div>`;
}

/** @param {MouseEvent} click */
function press(click) {
  const target = /** @type {Element} */ (click.target);
  if (target.closest("[data-slot=above], [data-slot=below]")) return;
  // The second half of a double click would land in the dialog that the first half opened.
  if (click.detail > 1) return click.preventDefault();
  const { opens, quickStart } = target.closest("button")?.dataset ?? {};
  if (quickStart) location.hash = `#/${quickStart}/start`;
  else if (opens) /** @type {HTMLDialogElement} */ (document.getElementById(opens)).showModal();
  else if (target.matches("dialog, [data-closes], [data-closes] *")) {
    target.closest("dialog")?.close();
  }
}

/** @param {string} language */
export function drawHome(language) {
  const home = document.createElement("main");
  home.className = "sheet home";
  home.innerHTML = markup(language);
  home.addEventListener("click", press);
  return home;
}

/** Puts it in the page, and starts a screen reader at its top. @param {HTMLElement} home */
export function showHome(home) {
  document.body.append(home);
  home.querySelector("h1")?.focus({ preventScroll: true });
}

// What goes wrong on a screen under the player's own settings: large text and forced colours.

const WINDOW = { width: 390, height: 750 };

/** Runs in the page. Gives a function that lists the text that has not grown since. */
function noteTextSizes() {
  const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const hasWords = ({ childNodes }) => [...childNodes].some(({ data }) => data?.trim());
  const before = [...document.querySelectorAll("body :not(svg, svg *)")]
    .filter((element) => hasWords(element) && element.checkVisibility())
    .map((element) => [element, sizeOf(element)]);
  return () =>
    before
      .filter(([element, size]) => element.isConnected && sizeOf(element) < 1.4 * size)
      .map(([element]) => `does not grow: ${element.outerHTML.slice(0, 90)}`);
}

/** Runs in the page. */
function crampedParts() {
  const SLIVER = 120;
  const faults = [];
  const { clientWidth, scrollWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} wide`);
  for (const part of document.querySelectorAll("body :not(svg *, .spoken, .spoken *, .on-focus)")) {
    if (!part.checkVisibility({ visibilityProperty: true })) continue;
    const { overflowX, overflowY } = getComputedStyle(part);
    const note = (fault) => faults.push(`${fault}: ${part.outerHTML.slice(0, 90)}`);
    if (overflowX === "auto" && part.scrollWidth > part.clientWidth + 1) note("scrolls sideways");
    const isCut = overflowY === "auto" && part.scrollHeight > part.clientHeight + 1;
    if (isCut && part.clientHeight < Math.min(SLIVER, innerHeight / 6)) note("is a sliver");
    if (part.matches(".board") && Math.min(part.clientWidth, part.clientHeight) < SLIVER) {
      note("is a sliver");
    }
    const isControl = part.matches("button, a, input, select") && !part.closest(".board");
    if (isControl && part.getBoundingClientRect().right > clientWidth + 1) note("is out of reach");
  }
  return faults;
}

/** Runs in the page. A column that cannot hold a short word is a sliver too. */
function brokenWords() {
  const faults = [];
  const range = new Range();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    if (text.parentElement.closest("svg, .spoken")) continue;
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)\p{L}{2,7}(?!\S)/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1)
        faults.push(`is broken: ${word}, in ${text.parentElement.outerHTML.slice(0, 70)}`);
    }
  }
  return faults;
}

/** Doubles the browser's font size on a phone, and leaves it so. */
export async function largeTextFindings(page) {
  await page.setViewportSize(WINDOW);
  const notGrown = await page.evaluateHandle(noteTextSizes);
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  await page.waitForFunction(() => matchMedia("(max-width: 13em)").matches);
  return [
    ...(await notGrown.evaluate((list) => list())),
    ...(await page.evaluate(crampedParts)),
    ...(await page.evaluate(brokenWords)),
  ];
}

/** The window of a 1280×1024 screen at 400% zoom. */
export async function zoomedFindings(page) {
  await page.setViewportSize({ width: 320, height: 256 });
  return page.evaluate(crampedParts);
}

/** Runs in the page: flips each thing that can be chosen, and lists those that look no different. */
function statesUnseen() {
  const SEEN = ["backgroundImage", "color", "outlineStyle", "borderTopWidth", "visibility"];
  const look = (control) => {
    const whole = control.closest("label") ?? control;
    return [whole, ...whole.querySelectorAll("*")]
      .flatMap((part) => SEEN.map((property) => getComputedStyle(part)[property]))
      .join();
  };
  const isDrawnByBrowser = (control) => getComputedStyle(control).appearance === "auto";
  const chosen = "input:checked, [aria-pressed=true], [aria-current]:not([aria-current=false])";
  return [...document.querySelectorAll(chosen)]
    .filter((control) => control instanceof HTMLElement && control.checkVisibility())
    .filter((control) => !(control.checked && isDrawnByBrowser(control)))
    .filter((control) => {
      const before = look(control);
      const mark =
        control.getAttributeNode("aria-pressed") ?? control.getAttributeNode("aria-current");
      if (mark) control.removeAttributeNode(mark);
      else control.checked = false;
      for (const animation of control.getAnimations({ subtree: true })) animation.cancel();
      const isSame = look(control) === before;
      if (mark) control.setAttributeNode(mark);
      else control.checked = true;
      return isSame;
    })
    .map((control) => control.outerHTML.slice(0, 90));
}

export async function forcedColourFindings(page) {
  await page.emulateMedia({ forcedColors: "active" });
  const findings = await page.evaluate(statesUnseen);
  await page.emulateMedia({ forcedColors: null });
  return findings;
}

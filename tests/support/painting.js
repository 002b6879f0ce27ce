// Filling in pixels takes a quarter of a test's time on a machine with no GPU. So pages are laid out,
// animated and pressed as ever, but are clear until something looks at their colours.

/** Runs in the page. */
function stayClear() {
  window.clearSheet = new CSSStyleSheet({ media: "screen" });
  window.clearSheet.replaceSync("body { opacity: 0 }");
  document.adoptedStyleSheets = [window.clearSheet];
}

export const paintOnRequest = (context) => context.addInitScript(stayClear);

/** Gives what `look` finds while the page is painted. */
export async function painted(page, look) {
  const paint = (disabled) => void Object.assign(window.clearSheet ?? {}, { disabled });
  await page.evaluate(paint, true);
  const found = await look();
  await page.evaluate(paint, false);
  return found;
}

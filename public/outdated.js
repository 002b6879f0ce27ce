// A release takes the last one's files off the host, while a page of that one may still be open.

let isReplaced = false;

export const isOutdated = () => isReplaced;

/** @param {Document} page */
const releaseOf = (page) => page.querySelector("meta[name=release]")?.getAttribute("content");

/** Tells the app if the host's page is now of another release. */
export async function lookForRelease() {
  try {
    const html = await (await fetch("./", { cache: "no-store" })).text();
    const release = releaseOf(new DOMParser().parseFromString(html, "text/html"));
    if (!release || release === releaseOf(document)) return;
    isReplaced = true;
    dispatchEvent(new Event("outdated"));
  } catch {
    // With no connection, whatever failed has said so.
  }
}

/**
 * Looks for a release before it passes on a failure to load.
 * @template Loaded
 * @param {Promise<Loaded>} loading
 */
export function unlessOutdated(loading) {
  return loading.catch(async (error) => {
    if (!isReplaced && navigator.onLine) await lookForRelease();
    throw error;
  });
}

// The system's notification that it is a player's turn.

/** Says whether the player allows notifications, asking them if they have not yet said. */
export async function askToNotify() {
  return "Notification" in globalThis && (await Notification.requestPermission()) === "granted";
}

/** @param {string} address */
function goTo(address) {
  if (location.href !== address) location.assign(address);
}

/**
 * Replaces the last notification, unless the player is looking at the game. A press on it
 * leads back to this screen.
 * @param {string} title
 * @param {string} body
 */
export async function notify(title, body) {
  if (document.hasFocus() || globalThis.Notification?.permission !== "granted") return;
  const address = location.href;
  const options = { body, tag: "turn", renotify: true, icon: "icon-192.png" };
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => {
      goTo(address);
      window.focus();
      notification.close();
    };
  } catch {
    // Phones allow them only through a service worker.
    const worker = (await navigator.serviceWorker?.getRegistration())?.active;
    if (!worker) return;
    navigator.serviceWorker.onmessage = ({ data }) => goTo(data.address);
    worker.postMessage({ notification: { title, options, address } });
  }
}

// Starts the game, or says why it cannot start. The build joins this to wasm-bindgen's script.

import init from "wasm-glue";

/** Asks for the wasm in the one way that every browser matches with the page's preload. */
async function fetchWasm() {
  const response = await fetch("app.wasm", { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** @param {unknown} error */
function explain(error) {
  const message = document.createElement("p");
  message.className = "splash-problem";
  message.setAttribute("role", "alert");
  message.textContent =
    typeof WebAssembly === "object"
      ? "The game could not be loaded. Check your connection and try again. Your saved games are safe."
      : "Dungeon Race needs WebAssembly, which this browser lacks or has turned off.";
  const retry = document.createElement("button");
  retry.textContent = "Try again";
  retry.onclick = () => location.reload();
  message.append(retry);
  document.getElementById("splash")?.append(message);
  console.error(error);
}

/** The game plays without a worker, so a browser that refuses one is no fault. */
async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    if (registration.active && navigator.onLine) await registration.update();
  } catch {}
}

/** Waits for the page's other files, so that the worker finds them in the browser's cache. */
function whenLoaded() {
  if (!RELEASE_BUILD) return;
  if (document.readyState === "complete") keepForOffline();
  else addEventListener("load", keepForOffline);
}

init({ module_or_path: fetchWasm() }).then(whenLoaded, explain);

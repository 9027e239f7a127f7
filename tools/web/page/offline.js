// Keeps the site for use offline, and offers to install it as an app.

import { element, onClick } from "./elements.js";

/**
 * Where site data is blocked, this fails.
 * @param {() => boolean} mayReload Whether a newer site may take over at once.
 */
export async function keepOffline(mayReload) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  if (workers.controller) {
    workers.addEventListener("controllerchange", () => mayReload() && location.reload());
  }
  workers.onmessage = () => element("offline").removeAttribute("hidden");
  workers.register("service-worker.js").catch(console.warn);
  // Any page on the host can delete the cache, so the worker checks it and answers if it is whole.
  (await workers.ready).active?.postMessage("fill");
}

// Only some browsers have this event. The others have the command in their own menu.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  const button = element("install");
  button.hidden = false;
  onClick(button, () => {
    button.hidden = true;
    /** @type {Event & { prompt(): unknown }} */ (event).prompt();
  });
});

// Keeps the site for use offline, and offers to install it as an app.

import { element, onClick } from "./elements.js";

/** Resolves when a newer site has taken this one's place, which may be never. */
export function replacement() {
  return new Promise((resolve) => {
    try {
      const workers = navigator.serviceWorker;
      if (workers.controller) workers.addEventListener("controllerchange", resolve);
    } catch {
      // There are no workers over HTTP, or where site data is blocked.
    }
  });
}

/** Where site data is blocked, this fails. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  workers.onmessage = () => element("offline").removeAttribute("hidden");
  // Left to itself, a browser may put off looking for a newer site.
  workers
    .register("service-worker.js")
    .then((registration) => registration.update())
    .catch(console.warn);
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

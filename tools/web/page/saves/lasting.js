// Asks the browser never to delete the saves by itself, and says when it still may.

import { element, notify } from "../elements.js";
import { recall, remember } from "../storage.js";

/** Say in the sheet how safe the saves are. Returns the risk, or nothing. */
export async function showRisk() {
  const lasts = await navigator.storage?.persisted().catch(() => false);
  // Every browser on an iPhone has Safari's engine. It spares apps on the Home Screen.
  const inSafari =
    navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  let risk = "";
  if (inSafari) risk = "Safari deletes the saves after seven days of use without a visit here.";
  else if (!lasts) risk = "This browser may delete the saves if space runs low.";
  element("risk").textContent = risk || "This browser keeps them until you clear the site's data.";
  element("safari").hidden = !inSafari;
  return risk;
}

/** Firefox answers this with a question, so it is for a moment outside play. */
export async function askForLastingStorage() {
  await navigator.storage?.persist().catch(() => false);
  const risk = await showRisk();
  // Where nothing can be stored, another notice has said so.
  if (risk && recall("told") !== risk && remember("told", risk)) {
    notify("risk", `${risk} You can download them under ☰.`);
  }
}

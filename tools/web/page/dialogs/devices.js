// "Put it on a handheld": the player chooses a device and its board, and is offered their file.

import { element, fromTemplate } from "../elements.js";

/**
 * @typedef {object} Device As devices.py lists it.
 * @property {string} name
 * @property {string} title
 * @property {Record<string, string>} boards The title of each, by its id.
 * @property {string} bootButton What is held at power-on to show the bootloader's drive.
 * @property {string[]} rivals The titles of other devices that are made with the same boards.
 * @typedef {object} Downloads As `pocketwell release` lists them, relative to FOLDER.
 * @property {string} version
 * @property {string} circuitpython
 * @property {string} licences
 * @property {string} checksums
 * @property {Record<string, { zip: string, uf2: Record<string, string> }>} devices
 */

const FOLDER = "downloads/";
const form = /** @type {HTMLFormElement} */ (element("choice"));
/** @type {Device[]} */
let devices = [];
/** @type {Downloads | "none" | "unreachable"} */
let downloads = "unreachable";

export async function showDevices() {
  const listed = fetch(`${FOLDER}index.json`, { cache: "no-cache" })
    .then((answer) => (answer.status < 500 ? answer.json().catch(() => "none") : "unreachable"))
    .catch(() => "unreachable");
  if (!devices.length) {
    devices = await fetch("devices.json")
      .then((answer) => answer.json())
      .catch(() => []);
    element("device-cards").replaceChildren(...devices.map(card));
  }
  const answer = await listed;
  downloads = answer.devices || answer === "unreachable" ? answer : "none";
  showChoice();
}

/** @param {string} name Of a device. */
function picture(name) {
  return `devices/${name}.svg`;
}

/** @param {Device} device */
function card({ name, title }) {
  const label = option("device", name, title);
  label.prepend(Object.assign(new Image(), { src: picture(name), alt: "" }));
  return label;
}

/** @param {string} name @param {string} value @param {string} title */
function option(name, value, title) {
  const label = fromTemplate("option");
  Object.assign(label.children[0], { name, value });
  label.children[1].textContent = title;
  return label;
}

function chosen() {
  const choice = new FormData(form);
  const device = devices.find(({ name }) => name === choice.get("device"));
  const boards = Object.keys(device?.boards ?? {});
  // Nothing is chosen for the player, as a wrong file does not start, or drives the wrong pins.
  return { device, board: boards.length === 1 ? boards[0] : String(choice.get("board") ?? "") };
}

function showChoice() {
  const { device, board } = chosen();
  const release = typeof downloads === "string" ? undefined : downloads;
  const files = release?.devices[device?.name ?? ""];
  const uf2 = files?.uf2[board];
  element("unreachable").hidden = downloads !== "unreachable";
  element("board-choice").hidden = Object.keys(device?.boards ?? {}).length < 2;
  element("steps").hidden = !board;
  if (!device || !board) return;
  element("rivals-warning").hidden = !device.rivals.length;
  element("chosen-picture").setAttribute("src", picture(device.name));
  element("rivals").textContent = device.rivals.join("” and “");
  element("boot-button").textContent = device.bootButton;
  element("command").textContent =
    `pocketwell uf2 pocketwell.uf2 --device ${device.name} --board ${board}`;
  element("no-download").hidden = Boolean(uf2);
  element("no-files").hidden = downloads === "unreachable";
  element("get-uf2").hidden = element("extras").hidden = !uf2;
  if (!release || !files || !uf2) return;
  const links = { uf2, zip: files.zip, checksums: release.checksums, licences: release.licences };
  for (const [kind, name] of Object.entries(links)) {
    element(`get-${kind}`).setAttribute("href", FOLDER + name);
  }
  element("get-uf2").textContent = `Download ${uf2}`;
  element("versions").textContent =
    `Pocketwell ${release.version} with CircuitPython ${release.circuitpython}`;
}

form.addEventListener("change", ({ target }) => {
  if (/** @type {HTMLInputElement} */ (target).name === "device") {
    const boards = Object.entries(chosen().device?.boards ?? {});
    element("boards").replaceChildren(...boards.map(([id, title]) => option("board", id, title)));
  }
  showChoice();
  element(chosen().board ? "steps" : "board-choice").scrollIntoView({ block: "nearest" });
});

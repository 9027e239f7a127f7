// Downloads and uploads the save memory, as the file that `pocketwell saves` takes.

import { shortened } from "../elements.js";
import { SAVES_SIZE } from "./store.js";

/** @param {Uint8Array<ArrayBuffer>} saves */
export function download(saves) {
  const href = URL.createObjectURL(new Blob([saves], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: "pocketwell-saves.bin" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The bytes of a save file. Any other file is refused with an error that names it.
 * @param {File} file
 * @param {(saves: Uint8Array) => string} faultOf
 */
export async function readSaveFile(file, faultOf) {
  /** @param {string} fault */
  const refusal = (fault) =>
    new Error(`${shortened(file.name)} ${fault}. Your saves are unchanged.`);
  if (file.size !== SAVES_SIZE) {
    const [found, wanted] = [file.size, SAVES_SIZE].map((size) => size.toLocaleString("en"));
    throw refusal(`has ${found} bytes, and a save file has ${wanted}`);
  }
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(refusal("cannot be read")));
  const saves = new Uint8Array(buffer);
  const fault = faultOf(saves);
  if (fault) throw refusal(fault);
  return saves;
}

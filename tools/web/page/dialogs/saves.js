// The sheet's buttons that download, upload, swap and delete saves.

import { element, fromTemplate, notify, onClick, shortened } from "../elements.js";
import { download, readSaveFile } from "../saves/files.js";

/** @param {import("../handheld/runner.js").Runner} runner */
export function listenToSaveButtons(runner) {
  const { store } = runner;
  const sheet = /** @type {HTMLDialogElement} */ (element("sheet"));
  const chooser = /** @type {HTMLInputElement} */ (element("file"));

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {string} done What to say afterwards.
   * @param {string} [name] Of earlier saves.
   */
  function replace(bytes, done, name) {
    let replaced = false;
    runner.restart(() => {
      replaced = store.replace(bytes, name);
    });
    sheet.close();
    const aside = store.earlier.length ? " Earlier saves are listed under ☰." : "";
    notify("saves", replaced ? done + aside : "Your saves are unchanged.");
  }

  /** @param {File} file */
  async function upload(file) {
    try {
      const bytes = await readSaveFile(file, (saves) => runner.faultOf(saves));
      replace(bytes, `Loaded ${shortened(file.name)}.`);
    } catch (error) {
      sheet.close();
      notify("saves", /** @type {Error} */ (error).message, { stays: true });
    }
  }

  function listEarlier() {
    const rows = store.earlier.map(({ name, time, bytes }) => {
      const row = fromTemplate("earlier-row");
      const when = new Date(time).toLocaleString("en-GB", {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const title = time ? `set aside on ${when}` : "set aside by an upload";
      const [label, swap, save, remove] = /** @type {Iterable<HTMLElement>} */ (row.children);
      label.textContent = `Saves ${title}`;
      onClick(swap, () => replace(bytes, `The saves that were ${title} are back.`, name));
      onClick(save, () => download(bytes));
      onClick(remove, () => {
        if (confirm(`Delete the runs, records and settings that were ${title}?`))
          store.delete(name);
        listEarlier();
      });
      return row;
    });
    element("earlier").replaceChildren(...rows);
  }

  onClick(element("download"), () => download(store.latest));
  onClick(element("upload"), () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) upload(chooser.files[0]);
    chooser.value = "";
  });
  element("open-sheet").addEventListener("click", listEarlier);
  addEventListener("storage", () => sheet.open && listEarlier());
}

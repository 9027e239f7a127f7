// Starts the page, or says why it cannot. This is a plain script, so that old browsers can read it.

(() => {
  /** @param {string} text */
  function halt(text) {
    /** @type {HTMLElement} */ (document.getElementById("halt-text")).textContent = text;
    document.body.classList.add("halted");
  }

  // The last two are the newest features that the page needs.
  if (!window.WebAssembly) halt("This browser has no WebAssembly, or has it switched off.");
  else if (
    !(
      window.DecompressionStream &&
      "toWellFormed" in String.prototype &&
      CSS.supports("selector(:has(a))")
    )
  ) {
    halt("This browser is too old for Pocketwell.");
  } else {
    import("./main.js").catch((error) => {
      console.warn(error);
      halt("Pocketwell could not be loaded. Check the connection, and reload the page.");
    });
  }
})();

// Finds the page's elements, and shows its messages. Every message is set as plain text.

const NOTICE_MS = 10_000;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id Of a template that holds one element. */
export function fromTemplate(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (element(id));
  return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
}

/**
 * A button that was clicked gives up the focus, so that Space reaches the handheld again.
 * @param {HTMLElement} button
 * @param {() => unknown} action
 */
export function onClick(button, action) {
  button.onclick = (event) => {
    if (event.detail) button.blur();
    action();
  };
}

/**
 * Show a message in place of the last one on its topic.
 * @param {string} topic
 * @param {string} text
 * @param {{ stays?: boolean }} options One that stays waits to be closed.
 */
export function notify(topic, text, { stays = false } = {}) {
  document.getElementById(`notice-${topic}`)?.remove();
  const notice = Object.assign(fromTemplate("notice"), { id: `notice-${topic}` });
  const [words, close] = /** @type {Iterable<HTMLElement>} */ (notice.children);
  words.textContent = text;
  onClick(close, () => notice.remove());
  element("notices").prepend(notice);
  notice.classList.toggle("passing", !stays);
  if (!stays) setTimeout(() => notice.remove(), NOTICE_MS);
}

/** Notices take room from the screen, so those that would pass anyway go as play begins. */
export function clearPassingNotices() {
  for (const notice of document.querySelectorAll("#notices .passing")) notice.remove();
}

/**
 * Cover the screen with the reason why nothing runs, and a button that leads on.
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} action
 */
export function showHalt(text, label, action) {
  element("halt-text").textContent = text;
  element("halt-hint").hidden = true;
  Object.assign(element("halt-action"), { textContent: label, hidden: false });
  onClick(element("halt-action"), action);
  element("halt").hidden = false;
}

/**
 * A text from outside, cut to a length that suits a message.
 * @param {string} text
 */
export function shortened(text) {
  const letters = Array.from(text.slice(0, 200).toWellFormed());
  return letters.length > 60 ? `${letters.slice(0, 59).join("")}…` : letters.join("");
}

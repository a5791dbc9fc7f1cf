// The keyboard and the clipboard. A canvas cannot call up a soft keyboard or an input method, so an unseen field does.

import * as app from "./transform-lab.js";

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("lab"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("egui_text_agent"));

/** The app's shortcuts. The browser keeps the others, and the function keys but for help and full screen. */
const COMMAND_KEYS = /^([acdfkorsxyz0=+-]|Arrow\w+|Backspace|Delete|Home|End)$/i;
const BROWSER_KEYS = /^F([2-9]|10|12)$/;

let isTyping = false;

/** @param {boolean} isWanted @param {number} x @param {number} y */
export function setTyping(isWanted, x, y) {
  if (isWanted) Object.assign(field.style, { left: `${x}px`, top: `${y}px` });
  if (isWanted === isTyping) return;
  isTyping = isWanted;
  // Focus sends events to the app, which is still in its frame.
  queueMicrotask(focusAgain);
}

function focusAgain() {
  field.hidden = false;
  if (document.hasFocus()) (isTyping ? field : canvas).focus({ preventScroll: true });
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page from a plain HTTP server, or in a frame, may copy only the old way.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }
}

/** @param {KeyboardEvent} event */
function routeKey(event) {
  if (!event.isTrusted) return;
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isPaste = isCommand && event.key.toLowerCase() === "v";
  // These arrive as text instead.
  if (isPaste || event.isComposing || event.keyCode === 229 || (event.key === "Dead" && event.target === field)) {
    return event.stopPropagation();
  }
  const isCopyLink = event.shiftKey && event.key.toLowerCase() === "l";
  if (isCommand ? COMMAND_KEYS.test(event.key) || isCopyLink : !BROWSER_KEYS.test(event.key)) event.preventDefault();
  if (event.target === field) canvas.dispatchEvent(new KeyboardEvent(event.type, event));
}

function passTextOn() {
  if (field.value) app.text_typed(field.value);
  field.value = "";
}

export function listenForInput() {
  addEventListener("keydown", routeKey, true);
  addEventListener("keyup", routeKey, true);
  addEventListener("paste", (event) => {
    event.preventDefault();
    app.text_pasted(event.clipboardData?.getData("text/plain") ?? "");
  });
  field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || passTextOn());
  field.addEventListener("compositionend", passTextOn);
  // To the app, the field's focus is the canvas's.
  addEventListener("blur", (event) => event.relatedTarget === field && event.stopPropagation(), true);
  field.addEventListener("focus", () => canvas.dispatchEvent(new FocusEvent("focus")));
  field.addEventListener(
    "blur",
    (event) => event.relatedTarget === canvas || canvas.dispatchEvent(new FocusEvent("blur")),
  );
  // Safari opens its keyboard only during a tap.
  canvas.addEventListener("click", focusAgain);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
}

// What the page says for itself: while the app loads, while it is busy, and if it stops.

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));

let hasFailed = false;
document.documentElement.lang = navigator.language;

/** @param {string} tag */
export function setLanguage(tag) {
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
}

/** @param {string} english @param {string} chinese */
export function words(english, chinese) {
  return document.documentElement.lang.startsWith("zh") ? chinese : english;
}

/** @param {string} text @param {number} share */
export function showProgress(text, share) {
  if (hasFailed) return;
  cover.hidden = false;
  message.textContent = text;
  progress.value = share;
}

export function hideProgress() {
  if (hasFailed) return;
  cover.hidden = true;
  cover.className = "busy";
}

/** @param {string} cause */
export function fail(cause) {
  console.error(cause);
  showProgress(
    words("Transform Lab has stopped. Reload the page to carry on.", "Transform Lab 已停止。请刷新页面以继续。"),
    0,
  );
  progress.hidden = hasFailed = true;
}

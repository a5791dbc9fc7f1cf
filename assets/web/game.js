// Requests to a running game. `src/game/post/browser.rs` is the other side.

import { wakeAfter } from "./page.js";

/** @typedef {{ bytes: Uint8Array, failure: string }} Outcome */
/** @type {Map<number, { controller: AbortController, done?: Outcome & { arrived: number } }>} */
const exchanges = new Map();
let lastId = 0;

export const now = () => performance.now() / 1000;

/** @param {number} seconds */
export const wakeIn = (seconds) => wakeAfter(seconds * 1000);

/** @param {string} failure @returns {Outcome} */
const failed = (failure) => ({ bytes: new Uint8Array(), failure });

/** @param {string} url @param {string} body @param {AbortSignal} signal @param {number} mostBytes */
async function exchange(url, body, signal, mostBytes) {
  // Plain text needs no preflight request, and Bevy reads the body as JSON whatever its type is.
  const response = await fetch(url, { method: "POST", body, signal, credentials: "omit", redirect: "error" });
  if (!response.ok || !response.body) return failed(String(response.status));
  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    length += read.value.length;
    if (length > mostBytes) return failed("large");
    chunks.push(read.value);
  }
  return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()), failure: "" };
}

/** @param {string} url @param {string} body @param {number} seconds @param {number} mostBytes */
export function post(url, body, seconds, mostBytes) {
  const id = ++lastId;
  const controller = new AbortController();
  exchanges.set(id, { controller });
  const timer = setTimeout(() => controller.abort(), seconds * 1000);
  exchange(url, body, controller.signal, mostBytes)
    .catch(() => failed(controller.signal.aborted ? "slow" : "none"))
    .then((outcome) => {
      clearTimeout(timer);
      // What is left of a refused answer is not wanted.
      if (outcome.failure) controller.abort();
      if (exchanges.has(id)) exchanges.set(id, { controller, done: { ...outcome, arrived: now() } });
      wakeAfter(0);
    });
  return id;
}

/** Nothing, until the exchange has ended. @param {number} id */
export function takeExchange(id) {
  const done = exchanges.get(id)?.done;
  if (done) exchanges.delete(id);
  return done;
}

/** @param {number} id */
export function cancel(id) {
  exchanges.get(id)?.controller.abort();
  exchanges.delete(id);
}

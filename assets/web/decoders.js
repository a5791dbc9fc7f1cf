// The second module, which reads FBX, Draco, meshopt, WebP and KTX2. It is fetched when a file needs it.

import * as module from "./decoders-module.js";
import { fetchModule } from "./modules.js";

const PATIENCE_MILLISECONDS = 120_000;

let isFetched = false;
/** Whether the app has asked for it in vain. */
let wasMissed = false;
/** @type {Promise<void> | undefined} */
let fetching;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let tidying;

async function fetchDecoders() {
  try {
    const response = await fetchModule("decoders.bin", { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
    await module.default({ module_or_path: response });
    isFetched = true;
  } catch {
    // The app says what it cannot read, and the next file makes another try.
  }
  fetching = undefined;
}

/** The app reads a file in one go, so the module has to be there before. @param {boolean} areNeeded */
export async function prepareDecoders(areNeeded) {
  if (isFetched || !(areNeeded || wasMissed)) return;
  wasMissed = false;
  await (fetching ??= fetchDecoders());
}

/** `src/formats/decoders/fetched.rs` calls this. @param {string} job @param {Uint8Array} bytes */
export function decode(job, bytes) {
  if (!isFetched) {
    wasMissed = true;
    throw JSON.stringify("NotFetched");
  }
  // A module's memory never shrinks, so it starts afresh once the file has been read.
  clearTimeout(tidying);
  tidying = setTimeout(module.__wbg_reset_state);
  try {
    return module.decode(job, bytes);
  } catch (thrown) {
    // After a crash, its memory cannot be trusted.
    if (typeof thrown !== "string") module.__wbg_reset_state();
    throw thrown;
  }
}

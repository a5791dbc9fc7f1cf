// The files that the page has been given. Those that arrive together are a batch, under a top folder of its own.

import { resultOf, within } from "./database.js";
import { prepareDecoders } from "./decoders.js";
import * as app from "./transform-lab.js";

/** @typedef {{ path: string, file: File }} Held */
/** @typedef {{ given: string, place: string }} Placement A file that came later, and where a scene looks for it. */
/** @typedef {{ folders: string[], placements?: Placement[] }} Needs The files that a draft needs. */

/** By their top folder. @type {Map<string, Held[]>} */
const batches = new Map();
/** @type {Placement[]} */
const placements = [];
/** The batches that the browser has refused to store. @type {Set<string>} */
const refused = new Set();
let writesInFlight = 0;

export function freshId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export const isStoringFiles = () => writesInFlight > 0;

/** @param {string} folder @param {Held[]} batch */
export async function hold(folder, batch) {
  let needsDecoders = false;
  for (const { path, file } of batch) {
    if (app.hold_file(`/${folder}/${path}`, new Uint8Array(await file.arrayBuffer()))) needsDecoders = true;
  }
  batches.set(folder, batch);
  await prepareDecoders(needsDecoders);
}

/** @param {string} given @param {string} place */
export function rememberPlacement(given, place) {
  placements.push({ given, place });
}

/** @param {string} path */
const topFolder = (path) => path.split("/")[1];

/** A draft needs each batch whose folder it names, and the files placed in such a folder. @param {string} text */
export function needsOf(text) {
  const known = new Set([...batches.keys(), ...placements.map(({ place }) => topFolder(place))]);
  const named = [...known].filter((folder) => text.includes(folder));
  const placed = placements.filter(({ place }) => named.includes(topFolder(place)));
  const folders = new Set([...named, ...placed.map(({ given }) => topFolder(given))]);
  return { folders: [...folders], placements: placed };
}

/** Stores a batch unless it is there already. Another tab may have cleared it away. @param {string} folder */
export async function storeBatch(folder) {
  if (!batches.has(folder) || refused.has(folder)) return;
  try {
    if (await within("files", (files) => resultOf(files.count(folder)))) return;
    writesInFlight += 1;
    await within("files", (files) => files.put(batches.get(folder), folder)).finally(() => (writesInFlight -= 1));
  } catch {
    // Without room for a model, the draft still has its nodes, and the app names the file that it lacks.
    refused.add(folder);
  }
}

/** Hands the app a draft's files again, under the paths that they had. @param {Needs} needs */
export async function holdStored(needs) {
  for (const folder of needs.folders) {
    try {
      const batch = await within("files", (files) => resultOf(files.get(folder)));
      if (batch) await hold(folder, batch);
    } catch {
      // The app names each file that it lacks, and the user can drop it again.
    }
  }
  for (const { given, place } of needs.placements ?? []) {
    app.place_file(given, place);
    rememberPlacement(given, place);
  }
}

/** @param {Needs[]} drafts */
export function removeBatchesNotNeededBy(drafts) {
  const needed = new Set(drafts.flatMap((draft) => draft.folders));
  return within("files", async (files) => {
    for (const folder of await resultOf(files.getAllKeys())) {
      if (!needed.has(String(folder))) files.delete(folder);
    }
  });
}

// What outlasts a reload. Each page that loads has an id of its own, and writes no draft but the one under that id.

import { words } from "./cover.js";
import { batches, freshId, hold } from "./files.js";
import * as app from "./transform-lab.js";

/** @typedef {{ id: string, link: string, text: string, isUnsaved: boolean, folders: string[], time: number }} Draft */

const NAME = "transform-lab";
/** How long other tabs have to say that they are still open. */
const ROLL_CALL_MILLISECONDS = 300;

const id = freshId();
const channel = new BroadcastChannel(NAME);
const openPages = rollCall();
const database = openDatabase().catch(() => null);
/** The folders whose files are stored. @type {string[]} */
let storedFolders = [];
/** Drafts that this page has taken over. They go once its own is stored. @type {string[]} */
const inherited = [];
/** @type {Draft | undefined} */
let offered;
let [isAtRisk, writesInFlight, isStoreLacking, hasWarned] = [false, 0, false, false];

/** Frames of one tab share its storage, so each has a key for its place among them. */
function placeKey() {
  let key = `${NAME} ${location.pathname}`;
  for (let frame = /** @type {Window} */ (window); frame !== frame.parent; frame = frame.parent) {
    const { parent } = frame;
    key += ` ${Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(frame)}`;
  }
  return window.parent === window ? key : `${key} ${location.hash.slice(-64)}`;
}

async function rollCall() {
  const present = new Set([id]);
  channel.onmessage = ({ data }) => {
    present.add(data.id);
    if (data.isAsking) channel.postMessage({ id });
  };
  channel.postMessage({ id, isAsking: true });
  await new Promise((done) => setTimeout(done, ROLL_CALL_MILLISECONDS));
  return present;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answer(request) {
  return new Promise((done, failed) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => ["drafts", "files"].forEach((store) => request.result.createObjectStore(store));
  return answer(request);
}

/** @template T @param {string} name @param {(store: IDBObjectStore) => T} work @returns {Promise<T>} */
async function within(name, work) {
  const transaction = (await database)?.transaction(name, "readwrite");
  if (!transaction) throw new Error("no storage");
  const result = work(transaction.objectStore(name));
  await new Promise((done, failed) => Object.assign(transaction, { oncomplete: done, onabort: failed }));
  return result;
}

function warnOnce() {
  // An embedded page is often refused storage, and is there to be looked at.
  if (hasWarned || window.parent !== window) return;
  hasWarned = true;
  app.refuse(
    words(
      "This browser keeps nothing for this page, so save your work before you reload.",
      "此浏览器不为本页面保存任何数据，请在刷新前保存你的工作。",
    ),
  );
}

export function readSettings() {
  try {
    return localStorage.getItem(NAME) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} text */
export function writeSettings(text) {
  try {
    localStorage.setItem(NAME, text);
  } catch {
    queueMicrotask(warnOnce);
  }
}

/** @param {boolean} isNow */
export function setAtRisk(isNow) {
  isAtRisk = isNow;
}

/** @param {string} text @param {boolean} isUnsaved */
export async function storeDraft(text, isUnsaved) {
  const folders = [...batches.keys()].filter((folder) => text.includes(folder));
  /** @type {Draft} */
  const draft = { id, link: location.hash, text, isUnsaved, folders, time: Date.now() };
  const replaced = inherited.splice(0);
  writesInFlight += Number(isUnsaved);
  try {
    await within("drafts", (drafts) => {
      drafts.put(draft, id);
      replaced.forEach((old) => drafts.delete(old));
    });
    sessionStorage.setItem(placeKey(), id);
    isStoreLacking = false;
  } catch {
    isStoreLacking = isUnsaved;
    if (isUnsaved) warnOnce();
  }
  writesInFlight -= Number(isUnsaved);
  const fresh = folders.filter((folder) => !storedFolders.includes(folder));
  storedFolders = folders;
  for (const folder of fresh) {
    // Without room for a model, the draft still has its nodes, and the app names the file that it lacks.
    within("files", (files) => files.put(batches.get(folder), folder)).catch(() => {});
  }
}

export function dropOfferedDraft() {
  if (offered) inherited.push(offered.id);
}

/** @param {Draft} draft */
async function holdFilesOf(draft) {
  for (const folder of draft.folders) {
    const batch = await within("files", (files) => answer(files.get(folder)));
    if (batch)
      await hold(folder, batch).then(
        () => storedFolders.push(folder),
        () => {},
      );
  }
}

/** This tab's own draft, and those of closed tabs with unsaved work. Whatever else is stored for closed tabs goes. */
async function findDrafts() {
  const present = await openPages;
  /** @type {Draft[]} */
  const drafts = await within("drafts", (store) => answer(store.getAll()));
  // Unsaved work comes back under a new link too, so that the link asks before replacing it.
  const isOfUse = (/** @type {Draft} */ draft) => draft.link === location.hash || draft.isUnsaved;
  const own = drafts.find((draft) => draft.id === sessionStorage.getItem(placeKey()) && isOfUse(draft));
  const closed = drafts.filter((draft) => !present.has(draft.id) && draft !== own);
  // A tab that is loading, or asleep, does not answer. So a draft with nothing to lose still stays for a day.
  const spent = closed.filter((draft) => !draft.isUnsaved && Date.now() - draft.time > 86_400_000);
  const needed = new Set(drafts.filter((draft) => !spent.includes(draft)).flatMap((draft) => draft.folders));
  await within("drafts", (store) => spent.forEach((draft) => store.delete(draft.id)));
  await within("files", async (store) => {
    for (const folder of await answer(store.getAllKeys())) if (!needed.has(String(folder))) store.delete(folder);
  });
  // A duplicated tab starts from a copy, and the first tab keeps its draft.
  if (own && !present.has(own.id)) inherited.push(own.id);
  return { own, left: closed.filter((draft) => draft.isUnsaved).sort((a, b) => b.time - a.time) };
}

export async function resume() {
  addEventListener("hashchange", () => location.hash.length > 1 && app.open_link(location.hash));
  addEventListener(
    "beforeunload",
    (event) => (isAtRisk || writesInFlight > 0 || isStoreLacking) && event.preventDefault(),
  );
  const { own, left } = await findDrafts().catch(() => ({ own: undefined, left: [] }));
  const link = location.hash.length > 1 && location.hash !== own?.link ? location.hash : undefined;
  if (own) {
    await holdFilesOf(own);
    return app.resume(own.text, link, undefined);
  }
  // A link to something else, or an embedded page, is not the place to ask.
  offered = left.find((draft) => window.parent === window && (!location.hash || draft.link === location.hash));
  if (offered) await holdFilesOf(offered);
  app.resume(undefined, link, offered?.text);
}

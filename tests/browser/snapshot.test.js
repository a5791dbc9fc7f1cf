// Another engine's snapshot, on the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as lab from "./support.js";

/** @param {number} x */
const movedBy = (x) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, 0, 1];

/** @param {number} x */
const snapshot = (x) =>
  JSON.stringify({
    convention: "three",
    nodes: [{ id: "1", name: "Cart", parent: null, local: movedBy(x), world: movedBy(x) }],
  });

test("a snapshot opens from a file or the clipboard, and survives a reload", async (t) => {
  const page = await lab.open(await lab.user(t));
  await lab.pick(page, [lab.scratchFile("cart.json", snapshot(3))]);
  await lab.titled(page, /^cart\.json/);
  assert.deepEqual(await lab.position(page), [3, 0, 0]);
  await lab.paste(page, snapshot(5));
  await lab.titled(page, /^(?!cart\.json)/);
  await lab.reload(page);
  assert.deepEqual(await lab.position(page), [5, 0, 0]);
});

// The web page in real headless Chromium. It needs `dist/`, so `.ci/run` runs it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";

import * as lab from "./support.js";

const {
  ADDRESS,
  TABS,
  VIEW_MENU,
  YAW_SLIDER,
  click,
  copied,
  dragYaw,
  eventually,
  frames,
  matrix,
  open,
  press,
  started,
  titled,
  user,
  yawOf,
} = lab;

/** An unlit green triangle, whose corners are in a second file. */
function triangleFiles() {
  const model = {
    asset: { version: "2.0" },
    nodes: [{ name: "<img src=x onerror=alert(1)>", mesh: 0, translation: [1, 2, 3] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [
      {
        doubleSided: true,
        pbrMetallicRoughness: { baseColorFactor: [0, 1, 0, 1] },
        extensions: { KHR_materials_unlit: {} },
      },
    ],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [0, 0, 0], max: [1, 1, 0] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: "data/corner%20list.bin", byteLength: 36 }],
  };
  const corners = new Uint8Array(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]).buffer);
  return [lab.scratchFile("Triangle.GLTF", JSON.stringify(model)), lab.scratchFile("corner list.bin", corners)];
}

/** @param {lab.Page} page @param {string[]} files */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  }
}

/** @param {lab.Page} page */
const showsTriangle = (page) => eventually("the triangle", async () => (await lab.greenPixels(page)) > 1000);

/** @param {lab.Page} page */
const hasChineseFont = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").some((entry) => entry.name.endsWith("chinese.otf")));

test("the download is at most 6 MB without the Chinese font", () => {
  const files = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter(
    (name) => !name.endsWith("chinese.otf"),
  );
  assert.ok(files.reduce((sum, name) => sum + statSync(`dist/${name}`).size, 0) <= 6e6);
});

test("a moved slider travels in a link, and edits to the linked scene survive a reload", async (t) => {
  const teacher = await open(await user(t));
  assert.equal(yawOf(await matrix(teacher)), -60);
  await dragYaw(teacher, YAW_SLIDER.left);
  const moved = await matrix(teacher);
  assert.equal(Math.abs(yawOf(moved)), 180);
  const link = await copied(teacher, "Control+Shift+L");
  assert.ok(link.startsWith(`${ADDRESS}#v1.`));

  const student = await open(await user(t), link);
  assert.deepEqual(await matrix(student), moved);
  assert.equal(await copied(student, "Control+Shift+L"), link);
  await dragYaw(student, YAW_SLIDER.x + 40);
  const edited = await matrix(student);
  assert.notDeepEqual(edited, moved);
  await lab.stored(student);
  await student.reload();
  await started(student);
  assert.deepEqual(await matrix(student), edited);
  await titled(student, /^•/);

  // Another link asks first, and Escape keeps the work.
  await student.goto(`${link}&again`);
  await frames(student);
  await press(student, "Escape");
  assert.deepEqual(await matrix(student), edited);
  await lab.stored(student);
  await student.goto("about:blank");
  await student.goto(`${link}&from-elsewhere`);
  await started(student);
  await press(student, "Escape");
  assert.deepEqual(await matrix(student), edited);
});

test("every workspace opens, keys fly the craft, and the Chinese font waits until that language is chosen", async (t) => {
  const page = await open(await user(t));
  const links = new Set();
  for (const x of [TABS.rotation, TABS.anchors, TABS.debug, TABS.lessons, TABS.hierarchy, TABS.flight]) {
    await click(page, x, 20);
    links.add(await copied(page, "Control+Shift+L"));
  }
  assert.equal(links.size, 6);
  const start = await matrix(page);
  for (const key of ["d", "f"]) {
    await page.keyboard.down(key);
    await frames(page, 3);
    await page.keyboard.up(key);
    await frames(page);
  }
  const flown = await matrix(page);
  assert.ok(flown[1][0] < -0.01, "rolling right lowers the right wing");
  assert.ok(flown[2][3] < start[2][3] - 0.01, "forward is −Z");

  await click(page, VIEW_MENU.x, VIEW_MENU.y);
  assert.ok(!(await hasChineseFont(page)));
  await click(page, VIEW_MENU.itemX, VIEW_MENU.chineseY);
  await eventually("the font", () => hasChineseFont(page));
  await page.reload();
  await started(page);
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
});

test("a picked model with its buffer is drawn, survives a reload, and is saved by download", async (t) => {
  const page = await open(await user(t));
  await lab.pick(page, triangleFiles());
  await titled(page, /^Triangle\.GLTF/);
  await showsTriangle(page);
  await page.evaluate(() => navigator.clipboard.writeText("1 0 0 1.25\r\n0 1 0 2\r\n0 0 1 3\r\n0 0 0 1"));
  await press(page, "Control+v");
  await titled(page, /^•/);
  await lab.stored(page);
  await page.reload();
  await started(page);
  await showsTriangle(page);

  await press(page, "Control+s");
  await press(page, "Control+a");
  await page.keyboard.type("my ");
  await frames(page);
  // An input method or a soft keyboard sends text without keys.
  await page.keyboard.insertText("场景");
  await frames(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  await titled(page, /^my 场景\.toml/);
  const saved = readFileSync(await download.path(), "utf8");
  assert.match(saved, /position = \[1\.25, 2, 3\]/);
  assert.match(saved, /"Triangle\.GLTF"/);
});

test("a dropped model gets its mesh when the missing buffer is dropped too", async (t) => {
  const [page, [model, buffer]] = [await open(await user(t)), triangleFiles()];
  await drop(page, [model]);
  await titled(page, /^Triangle\.GLTF/);
  assert.equal(await lab.greenPixels(page), 0);
  await drop(page, [buffer]);
  await showsTriangle(page);
});

test("two tabs keep their own work, and a closed tab's is offered back", async (t) => {
  const context = await user(t);
  const tabs = [];
  for (const to of [YAW_SLIDER.x - 30, YAW_SLIDER.x + 50]) {
    const page = await open(context);
    await dragYaw(page, to);
    await lab.stored(page);
    tabs.push({ page, work: await matrix(page) });
  }
  assert.notDeepEqual(tabs[0].work, tabs[1].work);
  for (const { page, work } of tabs) {
    await page.reload();
    await started(page);
    assert.deepEqual(await matrix(page), work);
    await lab.stored(page);
  }
  await tabs[0].page.close();
  const later = await open(context);
  await press(later, "Enter");
  assert.deepEqual(await matrix(later), tabs[0].work);
});

test("on a dense tablet in Chinese it fills the window, fetches the font, and follows a finger", async (t) => {
  const page = await open(await user(t, { hasTouch: true, locale: "zh-CN", deviceScaleFactor: 2 }));
  assert.ok(await hasChineseFont(page));
  const session = await page.context().newCDPSession(page);
  const { x, y, left } = YAW_SLIDER;
  for (const [type, to] of /** @type {const} */ ([
    ["touchStart", x],
    ["touchMove", x - 30],
    ["touchMove", left],
    ["touchEnd", 0],
  ])) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: to ? [{ x: to, y }] : [] });
    await frames(page, 2);
  }
  assert.equal(Math.abs(yawOf(await matrix(page))), 180);
  await page.setViewportSize({ width: 820, height: 1100 });
  const size = () =>
    page.locator("#lab").evaluate((/** @type {HTMLCanvasElement} */ canvas) => `${canvas.width}x${canvas.height}`);
  await eventually("a canvas of two pixels to the point", async () => (await size()) === "1640x2200");
  await frames(page, 8);
  const unprompted = await page.screenshot();
  await press(page, "Shift");
  assert.ok(unprompted.equals(await page.screenshot()), "the new layout came without further input");
});

test("two embedded pages on a slide keep their own edits, and a picture downloads", async (t) => {
  const context = await user(t);
  const page = await open(context);
  const link = await copied(page, "Control+Shift+L");
  await click(page, VIEW_MENU.x, VIEW_MENU.y);
  await click(page, VIEW_MENU.itemX, VIEW_MENU.pictureY);
  await page.locator("#egui_text_agent:focus").waitFor({ state: "attached" });
  const [picture] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  assert.equal(readFileSync(await picture.path()).readUInt32BE(16), 1280, "the width in the PNG's header");

  const frame = `<iframe src="${link}&embed" width=480 height=270></iframe>`;
  await page.goto(`${lab.ORIGIN}/slides?body=${encodeURIComponent(frame + frame)}`);
  const bothStarted = async () => {
    for (const frame of page.frames().slice(1)) await started(frame);
    return page.frames().slice(1);
  };
  const [first] = await bothStarted();
  await click(page, 30, 150);
  await page.evaluate(() => navigator.clipboard.writeText("euler 10 20 30"));
  await press(page, "Control+v");
  await eventually("the edit", async () => (await first.title()).startsWith("•"));
  await lab.stored(first);
  await page.reload();
  const titles = await Promise.all((await bothStarted()).map((frame) => frame.title()));
  assert.deepEqual(
    titles.map((title) => title.startsWith("•")),
    [true, false],
  );
});

test("a damaged link gives the default scene", async (t) => {
  const page = await open(await user(t), `${ADDRESS}#v1.eJzLSM3JyQcA`);
  assert.equal(yawOf(await matrix(page)), -60);
});

test("a browser without WebGL 2 gets a sentence", async (t) => {
  const context = await user(t);
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(ADDRESS);
  assert.match((await page.locator("#message").textContent()) ?? "", /needs WebGL 2/);
});

// Prints the errors that Khronos's validator finds in a glTF file, and where three.js puts its vertices.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { AnimationMixer, Mesh, Vector3 } from "three";
import { MeshoptDecoder } from "three/examples/jsm/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/examples/jsm/loaders/GLTFLoader.js";

const path = process.argv[2];
const bytes = readFileSync(path);

/** @param {string} uri */
const beside = (uri) => readFileSync(join(dirname(path), decodeURIComponent(uri)));

/** @returns {Promise<string[]>} */
async function errors() {
  const validator = createRequire(import.meta.url)("gltf-validator");
  const externalResourceFunction = async (/** @type {string} */ uri) => new Uint8Array(beside(uri));
  const report = await validator.validateBytes(new Uint8Array(bytes), { externalResourceFunction, maxIssues: 0 });
  /** @type {{ severity: number, code: string }[]} */
  const messages = report.issues.messages;
  return [...new Set(messages.filter((message) => message.severity === 0).map((message) => message.code))];
}

/** Node can neither fetch a file's buffers nor decode its images, so the loader is given the first and spared the second. */
function load() {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  loader.register((parser) => {
    const loadBuffer = parser.loadBuffer.bind(parser);
    parser.loadBuffer = async (index) => {
      /** @type {string | undefined} */
      const uri = parser.json.buffers[index].uri;
      if (uri === undefined) return loadBuffer(index);
      return new Uint8Array(uri.startsWith("data:") ? Buffer.from(uri.split(",")[1], "base64") : beside(uri)).buffer;
    };
    parser.assignTexture = async () => null;
    return { name: "files" };
  });
  return loader.parseAsync(new Uint8Array(bytes).buffer, "");
}

/** @param {import("three").Object3D} scene */
function vertices(scene) {
  /** @type {number[][]} */
  const all = [];
  scene.updateMatrixWorld(true);
  scene.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    for (let index = 0; index < object.geometry.attributes.position.count; index++) {
      all.push(object.getVertexPosition(index, new Vector3()).applyMatrix4(object.matrixWorld).toArray());
    }
  });
  return all;
}

async function poses() {
  const { scene, animations } = await load();
  const all = [vertices(scene)];
  for (const clip of animations.slice(0, 9)) {
    const mixer = new AnimationMixer(scene);
    mixer.clipAction(clip).play();
    mixer.setTime(0.37 * clip.duration);
    all.push(vertices(scene));
    mixer.stopAllAction();
  }
  return all;
}

console.log(JSON.stringify({ errors: await errors(), poses: await poses().catch(() => null) }));

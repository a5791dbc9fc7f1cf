// Prints the world matrices of a glTF file's nodes as JSON: the three.js peer of `transform-lab world --json`.

import { readFile } from 'node:fs/promises';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const { scene } = await new GLTFLoader().parseAsync(await readFile(process.argv[2], 'utf8'), '');
scene.updateMatrixWorld();

/** @type {{ name: string, world: number[] }[]} */
const nodes = [];
for (const root of scene.children) {
  root.traverse((node) => nodes.push({ name: node.name, world: node.matrixWorld.elements }));
}
console.log(JSON.stringify({ nodes }));

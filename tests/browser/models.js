// Small glTF files whose pictures can be found on the screen by their colour.

import { readFileSync } from "node:fs";

import { scratchFile } from "./support.js";

/** @typedef {[number, number, number]} Colour */
/** @type {Colour} */
export const GREEN = [0, 1, 0];
/** @type {Colour} */
export const MAGENTA = [1, 0, 1];

const CORNERS = [0, 0, 0, 1, 0, 0, 0, 1, 0];
/** The clip's two times, and the node's position at each. */
const KEYS = [0, 100, 1, 2, 3, 1, 2, 103];
const DATA = new Uint8Array(new Float32Array([...CORNERS, ...KEYS]).buffer);

/**
 * An unlit triangle, with a clip that moves it along z by one unit a second.
 * @param {string} name @param {Colour} colour @param {number[]} translation @param {string} uri
 */
function triangle(name, colour, translation, uri) {
  const floats = { bufferView: 0, componentType: 5126 };
  return JSON.stringify({
    asset: { version: "2.0" },
    nodes: [{ name, mesh: 0, translation }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [
      {
        doubleSided: true,
        pbrMetallicRoughness: { baseColorFactor: [...colour, 1] },
        extensions: { KHR_materials_unlit: {} },
      },
    ],
    animations: [
      {
        name: "Slide",
        samplers: [{ input: 1, output: 2 }],
        channels: [{ sampler: 0, target: { node: 0, path: "translation" } }],
      },
    ],
    accessors: [
      { ...floats, count: 3, type: "VEC3", min: [0, 0, 0], max: [1, 1, 0] },
      { ...floats, byteOffset: 36, count: 2, type: "SCALAR", min: [0], max: [100] },
      { ...floats, byteOffset: 44, count: 2, type: "VEC3" },
    ],
    bufferViews: [{ buffer: 0, byteLength: DATA.length }],
    buffers: [{ uri, byteLength: DATA.length }],
  });
}

/** A green triangle at (1, 2, 3), whose data is in a second file. */
export function triangleAndBuffer() {
  const model = triangle("<img src=x onerror=alert(1)>", GREEN, [1, 2, 3], "data/corner%20list.bin");
  return [scratchFile("Triangle.GLTF", model), scratchFile("corner list.bin", DATA)];
}

const EMBEDDED = `data:application/octet-stream;base64,${Buffer.from(DATA).toString("base64")}`;

/** A file that `tests/fixtures/packed/make.cjs` has made. Its horns are green. @param {string} name */
export const packed = (name) => scratchFile(name, readFileSync(`tests/fixtures/packed/${name}`));

/** A white triangle whose texture, a file beside it, is magenta on the left. @param {string} image */
export function triangleAndImage(image) {
  const model = JSON.parse(triangle("Flag", [1, 1, 1], [1, 2, 3], EMBEDDED));
  model.accessors.push({ bufferView: 1, componentType: 5126, count: 3, type: "VEC2" });
  model.bufferViews.push({ buffer: 1, byteLength: 24 });
  const uvs = Buffer.from(Float32Array.of(0, 0, 1, 0, 0, 1).buffer).toString("base64");
  model.buffers.push({ uri: `data:application/octet-stream;base64,${uvs}`, byteLength: 24 });
  model.meshes[0].primitives[0].attributes.TEXCOORD_0 = 3;
  model.materials[0].pbrMetallicRoughness.baseColorTexture = { index: 0 };
  model.textures = [{ extensions: { [image.endsWith("webp") ? "EXT_texture_webp" : "KHR_texture_basisu"]: { source: 0 } } }];
  model.images = [{ uri: image }];
  return [scratchFile(`${image}.gltf`, JSON.stringify(model)), packed(image)];
}

/** A green triangle at (1, 2, 3). */
export const greenModel = () => scratchFile("green/model.gltf", triangle("Leaf", GREEN, [1, 2, 3], EMBEDDED));

/** Another file of the same name. Under the green one's node, its triangle lies beside that one. */
export const magentaModel = () =>
  scratchFile("magenta/model.gltf", triangle("Petal", MAGENTA, [0.6, 0.6, 0], EMBEDDED));

/** A triangle that glows green, in metres. It is moved by (1, 2, 3), and turned by 90° about z around the pivot (1, 0, 0). */
export const FBX_TEXT = `; FBX 7.4.0 project file
FBXHeaderExtension:  {
  FBXVersion: 7400
}
GlobalSettings:  {
  Properties70:  {
    P: "UnitScaleFactor", "double", "Number", "",100
  }
}
Objects:  {
  Model: 1, "Model::Door", "Mesh" {
    Properties70:  {
      P: "Lcl Translation", "Lcl Translation", "", "A",1,2,3
      P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,90
      P: "RotationPivot", "Vector3D", "Vector", "",1,0,0
    }
  }
  Geometry: 2, "Geometry::Door", "Mesh" {
    Vertices: *9 {
      a: 0,0,0,1,0,0,0,1,0
    }
    PolygonVertexIndex: *6 {
      a: 0,1,-3,0,2,-2
    }
  }
  Material: 3, "Material::Glow", "" {
    ShadingModel: "lambert"
    Properties70:  {
      P: "DiffuseColor", "Color", "", "A",0,0,0
      P: "EmissiveColor", "Color", "", "A",0,1,0
      P: "EmissiveFactor", "Number", "", "A",1
    }
  }
}
Connections:  {
  C: "OO",1,0
  C: "OO",2,1
  C: "OO",3,1
}
`;

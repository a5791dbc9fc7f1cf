//! Posing a glTF file by its specification with glam, and with none of the app's code.

use std::{fs, path::Path};

use bevy::math::{DMat4, DQuat, DVec3, DVec4};
use serde_json::Value;

use crate::models::builder::Gltf;

pub struct Vertex {
    pub position: DVec3,
    /// These two are zero where the mesh has none.
    pub normal: DVec3,
    pub tangent: DVec3,
}

pub fn read_glb(path: &Path) -> Gltf {
    let bytes = fs::read(path).unwrap();
    let end = 20 + u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
    Gltf {
        json: serde_json::from_slice(&bytes[20..end]).unwrap(),
        data: bytes.get(end + 8..).unwrap_or_default().into(),
    }
}

pub fn index(value: &Value) -> Option<usize> {
    value.as_u64().map(|index| index as usize)
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn numbers(value: &Value, default: &[f64]) -> Vec<f64> {
    value.as_array().map_or(default.into(), |list| list.iter().map(|number| number.as_f64().unwrap()).collect())
}

impl Gltf {
    pub fn view_bytes(&self, view: &Value) -> &[u8] {
        let view = &self.json["bufferViews"][index(view).unwrap()];
        &self.data[index(&view["byteOffset"]).unwrap_or(0)..][..index(&view["byteLength"]).unwrap()]
    }

    fn decoded(&self, owner: &Value, component: &Value) -> Vec<f64> {
        let bytes = self.view_bytes(&owner["bufferView"]);
        match component.as_u64().unwrap() {
            5121 => bytes.iter().map(|&byte| byte.into()).collect(),
            5123 => bytes.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes).into()).collect(),
            5125 => bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes).into()).collect(),
            _ => bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes).into()).collect(),
        }
    }

    /// The elements of an accessor that has its buffer view to itself. There are none if `accessor` is absent.
    pub fn elements(&self, accessor: &Value) -> Vec<Vec<f64>> {
        let Some(entry) = index(accessor).map(|index| &self.json["accessors"][index]) else { return Vec::new() };
        let kind = entry["type"].as_str().unwrap();
        let width = ["SCALAR", "VEC2", "VEC3", "VEC4"].iter().position(|own| *own == kind).map_or(16, |at| at + 1);
        let Some(sparse) = entry.get("sparse") else {
            return self.decoded(entry, &entry["componentType"]).chunks(width).map(Vec::from).collect();
        };
        let mut elements = vec![vec![0.0; width]; index(&entry["count"]).unwrap()];
        let places = self.decoded(&sparse["indices"], &sparse["indices"]["componentType"]);
        for (place, values) in places.iter().zip(self.decoded(&sparse["values"], &entry["componentType"]).chunks(width))
        {
            elements[*place as usize] = values.into();
        }
        elements
    }

    fn sample(&self, sampler: &Value, seconds: f64) -> Vec<f64> {
        let times: Vec<f64> = self.elements(&sampler["input"]).concat();
        let padded = |mut numbers: Vec<f64>| {
            numbers.resize(4, 0.0);
            DVec4::from_slice(&numbers)
        };
        let output = self.elements(&sampler["output"]);
        let width = output[0].len();
        let values: Vec<DVec4> = output.into_iter().map(padded).collect();
        let key = times.partition_point(|&time| time <= seconds).clamp(1, times.len() - 1) - 1;
        let span = times[key + 1] - times[key];
        let t = ((seconds - times[key]) / span).clamp(0.0, 1.0);
        let value = if sampler["interpolation"] == "CUBICSPLINE" {
            let [from, leaving, arriving, to] = [1, 2, 3, 4].map(|offset| values[3 * key + offset]);
            from.lerp(to, t * t * (3.0 - 2.0 * t)) + (leaving * (1.0 - t) - arriving * t) * span * t * (1.0 - t)
        } else if width == 4 {
            DQuat::from_vec4(values[key]).slerp(DQuat::from_vec4(values[key + 1]), t).into()
        } else {
            values[key].lerp(values[key + 1], t)
        };
        value.to_array()[..width].into()
    }

    /// Each node's world matrix, at rest or at a time in a clip.
    pub fn worlds(&self, moment: Option<(usize, f64)>) -> Vec<DMat4> {
        let mut nodes = list(&self.json["nodes"]).to_vec();
        if let Some((clip, seconds)) = moment {
            let clip = &self.json["animations"][clip];
            for channel in list(&clip["channels"]) {
                let value = self.sample(&clip["samplers"][index(&channel["sampler"]).unwrap()], seconds);
                nodes[index(&channel["target"]["node"]).unwrap()][channel["target"]["path"].as_str().unwrap()] =
                    value.into();
            }
        }
        let local = |node: &Value| match node.get("matrix") {
            Some(matrix) => DMat4::from_cols_slice(&numbers(matrix, &[])),
            None => DMat4::from_scale_rotation_translation(
                DVec3::from_slice(&numbers(&node["scale"], &[1.0; 3])),
                DQuat::from_slice(&numbers(&node["rotation"], &[0.0, 0.0, 0.0, 1.0])).normalize(),
                DVec3::from_slice(&numbers(&node["translation"], &[0.0; 3])),
            ),
        };
        let parent = |&child: &usize| nodes.iter().position(|node| list(&node["children"]).contains(&child.into()));
        let world = |node: usize| {
            std::iter::successors(Some(node), parent).fold(DMat4::IDENTITY, |below, node| local(&nodes[node]) * below)
        };
        (0..nodes.len()).map(world).collect()
    }

    /// The vertices of every node's mesh in the world, in the order of the nodes.
    pub fn posed(&self, moment: Option<(usize, f64)>) -> Vec<Vertex> {
        let worlds = self.worlds(moment);
        let mut vertices = Vec::new();
        for (node, world) in list(&self.json["nodes"]).iter().zip(&worlds) {
            let Some(mesh) = index(&node["mesh"]).map(|mesh| &self.json["meshes"][mesh]) else { continue };
            for primitive in list(&mesh["primitives"]) {
                let [positions, normals, tangents] =
                    ["POSITION", "NORMAL", "TANGENT"].map(|name| self.morphed(mesh, primitive, name));
                let matrices = match index(&node["skin"]) {
                    Some(skin) => self.blended(&self.json["skins"][skin], primitive, &worlds),
                    None => vec![*world; positions.len()],
                };
                for (at, matrix) in matrices.into_iter().enumerate() {
                    let direction = |matrix: DMat4, list: &[DVec3]| {
                        list.get(at).map_or(DVec3::ZERO, |&vector| matrix.transform_vector3(vector).normalize())
                    };
                    vertices.push(Vertex {
                        position: (matrix * positions[at].extend(1.0)).truncate(),
                        normal: direction(matrix.inverse().transpose(), &normals),
                        tangent: direction(matrix, &tangents),
                    });
                }
            }
        }
        vertices
    }

    fn morphed(&self, mesh: &Value, primitive: &Value, name: &str) -> Vec<DVec3> {
        let vectors = |accessor: &Value| Vec::from_iter(self.elements(accessor).iter().map(|v| DVec3::from_slice(v)));
        let mut sums = vectors(&primitive["attributes"][name]);
        for (target, weight) in list(&primitive["targets"]).iter().zip(numbers(&mesh["weights"], &[])) {
            for (sum, offset) in sums.iter_mut().zip(vectors(&target[name])) {
                *sum += offset * weight;
            }
        }
        sums
    }

    fn blended(&self, skin: &Value, primitive: &Value, worlds: &[DMat4]) -> Vec<DMat4> {
        let binds = self.elements(&skin["inverseBindMatrices"]);
        let joint = |slot: usize| worlds[index(&skin["joints"][slot]).unwrap()] * DMat4::from_cols_slice(&binds[slot]);
        let [joints, weights] = ["JOINTS_0", "WEIGHTS_0"].map(|name| self.elements(&primitive["attributes"][name]));
        let blend = |(joints, weights): (&Vec<f64>, &Vec<f64>)| {
            joints.iter().zip(weights).map(|(&slot, &weight)| joint(slot as usize) * weight).sum()
        };
        joints.iter().zip(&weights).map(blend).collect()
    }

    /// At rest, and at two times in each clip.
    pub fn moments(&self) -> Vec<Option<(usize, f64)>> {
        let clips = 0..list(&self.json["animations"]).len();
        clips.flat_map(|clip| [Some((clip, 0.37)), Some((clip, 0.81))]).chain([None]).collect()
    }
}

/// Asserts that `copy` looks like `original` multiplied by `change`, at rest and in its clips.
#[track_caller]
pub fn assert_looks_like(copy: &Gltf, change: DMat4, original: &Gltf) {
    for moment in original.moments() {
        let [got, wanted] = [copy, original].map(|file| file.posed(moment));
        assert_eq!(got.len(), wanted.len());
        let size = wanted.iter().map(|vertex| change.transform_point3(vertex.position).length()).fold(0.0, f64::max);
        for (at, (got, wanted)) in got.iter().zip(&wanted).enumerate() {
            let normal = change.inverse().transpose().transform_vector3(wanted.normal).normalize_or_zero();
            let tangent = change.transform_vector3(wanted.tangent).normalize_or_zero();
            let gap = got.position.distance(change.transform_point3(wanted.position)) / size;
            assert!(gap < 1e-4, "vertex {at} is off by {gap} at {moment:?}");
            assert!(got.normal.distance(normal) < 1e-3, "normal {at} at {moment:?}");
            assert!(got.tangent.distance(tangent) < 1e-3, "tangent {at} at {moment:?}");
        }
    }
}

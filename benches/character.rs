//! `check` and `fix` on a skinned character with clips, as whole processes.

use std::{f32::consts::TAU, fs, path::Path, process::Command};

use serde_json::{Value, json};

use crate::{
    command_line::{PROGRAM, time_of},
    scenes,
    timing::{medians, milliseconds},
};

const JOINTS: usize = 64;
const CLIPS: usize = 20;
const KEYS: usize = 120;
/// The vertices around the body.
const RING: usize = 100;

pub fn run() {
    let folder = scenes::folder();
    let printed = folder.path().join("printed.txt");
    for vertices in [100_000, 1_000_000] {
        write_snake(folder.path(), vertices);
        let program =
            |arguments: &[&str]| time_of(Command::new(PROGRAM).current_dir(folder.path()).args(arguments), &printed);
        let fix = ["fix", "snake.gltf", "--output", "fixed.glb", "--transform", "euler 90 0 0", "--apply", "--force"];
        let [check, fix] = medians(5, |_| [program(&["check", "snake.gltf"]), program(&fix)]).map(milliseconds);
        println!("character: {vertices} vertices, check {check:.0} ms, fix --apply {fix:.0}");
    }
}

#[derive(Default)]
struct Data {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Data {
    fn add(&mut self, kind: &str, component: u32, count: usize, bytes: Vec<u8>) -> usize {
        self.views.push(json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len()}));
        self.bytes.extend(bytes);
        let index = self.accessors.len();
        self.accessors.push(json!({"bufferView": index, "type": kind, "componentType": component, "count": count}));
        index
    }

    fn floats<const N: usize>(&mut self, kind: &str, elements: impl Iterator<Item = [f32; N]>) -> usize {
        let bytes: Vec<u8> = elements.flatten().flat_map(f32::to_le_bytes).collect();
        self.add(kind, 5126, bytes.len() / (4 * N), bytes)
    }
}

/// A tube along a chain of joints one unit apart, in centimetres, that waves in every clip.
fn write_snake(folder: &Path, vertices: usize) {
    let mut data = Data::default();
    let height = |vertex: usize| (vertex / RING * (JOINTS - 1)) as f32 / (vertices / RING) as f32;
    let outwards = |vertex: usize| (TAU * (vertex % RING) as f32 / RING as f32).sin_cos();
    let joints = (0..vertices).flat_map(|vertex| [height(vertex) as u8, height(vertex) as u8 + 1, 0, 0]);
    let attributes = json!({
        "POSITION": data.floats("VEC3", (0..vertices).map(|at| [outwards(at).0, height(at), outwards(at).1])),
        "NORMAL": data.floats("VEC3", (0..vertices).map(|at| [outwards(at).0, 0.0, outwards(at).1])),
        "JOINTS_0": data.add("VEC4", 5121, vertices, joints.collect()),
        "WEIGHTS_0": data.floats("VEC4", (0..vertices).map(|at| [1.0 - height(at).fract(), height(at).fract(), 0.0, 0.0])),
    });
    let quads = (0..vertices - RING - 1).flat_map(|at| [at, at + 1, at + RING, at + 1, at + RING + 1, at + RING]);
    let corners: Vec<u8> = quads.flat_map(|corner| (corner as u32).to_le_bytes()).collect();
    let indices = data.add("SCALAR", 5125, corners.len() / 4, corners);
    let bind = |joint: usize| bevy::math::Mat4::from_translation([0.0, -(joint as f32), 0.0].into()).to_cols_array();
    let binds = data.floats("MAT4", (0..JOINTS).map(bind));
    let times = data.floats("SCALAR", (0..KEYS).map(|key| [key as f32 / 30.0]));
    let mut clips = Vec::new();
    for clip in 0..CLIPS {
        let mut samplers = Vec::new();
        for joint in 0..JOINTS {
            let half = |key: usize| 0.05 * (TAU * key as f32 / (KEYS - 1) as f32 + (clip + joint) as f32).sin();
            let turns = (0..KEYS).map(|key| [0.0, 0.0, half(key).sin(), half(key).cos()]);
            samplers.push(json!({"input": times, "output": data.floats("VEC4", turns)}));
        }
        let channel = |joint: usize| json!({"sampler": joint, "target": {"node": joint, "path": "rotation"}});
        clips.push(json!({"samplers": samplers, "channels": Vec::from_iter((0..JOINTS).map(channel))}));
    }
    let mut nodes = vec![json!({"children": [1]})];
    nodes.extend((2..JOINTS).map(|child| json!({"translation": [0, 1, 0], "children": [child]})));
    nodes.push(json!({"translation": [0, 1, 0]}));
    nodes.push(json!({"scale": [0.01, 0.01, 0.01], "children": [0]}));
    nodes.push(json!({"mesh": 0, "skin": 0}));
    let file = json!({
        "asset": {"version": "2.0"},
        "nodes": nodes,
        "meshes": [{"primitives": [{"attributes": attributes, "indices": indices}]}],
        "skins": [{"joints": Vec::from_iter(0..JOINTS), "inverseBindMatrices": binds}],
        "animations": clips,
        "buffers": [{"uri": "snake.bin", "byteLength": data.bytes.len()}],
        "bufferViews": data.views,
        "accessors": data.accessors,
    });
    fs::write(folder.join("snake.gltf"), file.to_string()).expect("a writable folder");
    fs::write(folder.join("snake.bin"), data.bytes).expect("a writable folder");
}

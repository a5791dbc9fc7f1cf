//! The example's robot. It is built sound, and then broken in one way of each kind.

use std::f64::consts::TAU;

use bevy::math::{DMat4, DQuat, DVec3};
use serde_json::{Value, json};

use crate::models::builder::Gltf;

/// Each joint's name, its parent, and its place in metres while the robot stands. It faces +z.
const JOINTS: [(&str, &str, [f64; 3]); 19] = [
    ("Hips", "", [0.0, 0.9, 0.0]),
    ("Spine", "Hips", [0.0, 1.05, 0.0]),
    ("Head", "Spine", [0.0, 1.47, 0.0]),
    ("UpperArm.L", "Spine", [0.27, 1.38, 0.0]),
    ("Forearm.L", "UpperArm.L", [0.36, 1.12, 0.0]),
    ("Hand.L", "Forearm.L", [0.42, 0.88, 0.05]),
    ("UpperArm.R", "Spine", [-0.27, 1.38, 0.0]),
    ("Forearm.R", "UpperArm.R", [-0.36, 1.12, 0.0]),
    ("Hand.R", "Forearm.R", [-0.42, 0.88, 0.05]),
    ("Thigh.L", "Hips", [0.12, 0.84, 0.0]),
    ("Shin.L", "Thigh.L", [0.13, 0.48, 0.02]),
    ("Foot.L", "Shin.L", [0.13, 0.1, 0.0]),
    ("Thigh.R", "Hips", [-0.12, 0.84, 0.0]),
    ("Shin.R", "Thigh.R", [-0.13, 0.48, 0.02]),
    ("Foot.R", "Shin.R", [-0.13, 0.1, 0.0]),
    ("Aerial.1", "Head", [0.1, 1.74, -0.03]),
    ("Aerial.2", "Aerial.1", [0.11, 1.8, -0.03]),
    ("Aerial.3", "Aerial.2", [0.14, 1.88, -0.05]),
    ("Aerial.4", "Aerial.3", [0.2, 1.93, -0.08]),
];
/// The joints before this one are the body's skin, and the rest the aerial's.
const AERIAL: usize = 15;
/// Export, Armature, Body and Aerial come before the joints.
const FIRST_JOINT: usize = 4;
const KEYS: usize = 25;

const SHELL: [u8; 4] = [190, 196, 205, 255];
const TRIM: [u8; 4] = [235, 95, 25, 255];
const DARK: [u8; 4] = [22, 28, 40, 255];
const GLOW: [u8; 4] = [60, 220, 255, 255];

pub fn joint(name: &str) -> usize {
    JOINTS.iter().position(|(own, ..)| *own == name).unwrap()
}

fn place(joint: usize) -> DVec3 {
    DVec3::from(JOINTS[joint].2)
}

/// As a rigging program has it: the joint's y axis points along its bone.
fn bind_matrix(index: usize, unit: f64) -> DMat4 {
    let (name, parent, _) = JOINTS[index];
    let along = match JOINTS.iter().position(|(_, above, _)| *above == name) {
        Some(child) => place(child) - place(index),
        None => place(index) - place(joint(parent)),
    };
    DMat4::from_rotation_translation(DQuat::from_rotation_arc(DVec3::Y, along.normalize()), place(index) * unit)
}

#[derive(Clone, Default)]
pub struct Skin {
    pub positions: Vec<DVec3>,
    colors: Vec<[u8; 4]>,
    pub joints: Vec<[u8; 4]>,
    pub weights: Vec<[f32; 4]>,
    indices: Vec<u16>,
    /// Inverse bind matrices.
    pub binds: Vec<DMat4>,
}

/// One square cross-section of a limb: its centre, its half width and depth, and the two joints that it follows equally.
type Ring = (DVec3, [f64; 2], [usize; 2]);

impl Skin {
    /// A closed tube through rings that go downwards.
    fn tube(&mut self, color: [u8; 4], rings: &[Ring]) {
        let first = self.positions.len() as u16;
        for &(centre, [width, depth], [own, other]) in rings {
            for [x, z] in [[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]] {
                self.positions.push(centre + DVec3::new(x * width, 0.0, z * depth));
                self.colors.push(color);
                self.joints.push([own as u8, if own == other { 0 } else { other as u8 }, 0, 0]);
                self.weights.push(if own == other { [1.0, 0.0, 0.0, 0.0] } else { [0.5, 0.5, 0.0, 0.0] });
            }
        }
        let last = first + 4 * (rings.len() as u16 - 1);
        for ring in (first..last).step_by(4) {
            for side in 0..4 {
                let [a, b] = [ring + side, ring + (side + 1) % 4];
                self.indices.extend([a, a + 4, b + 4, a, b + 4, b]);
            }
        }
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        self.indices.extend([0, 2, 1, 0, 3, 2].map(|corner| last + corner));
    }

    fn block(&mut self, color: [u8; 4], joint: usize, centre: [f64; 3], [width, height, depth]: [f64; 3]) {
        let ring = |up: f64| (DVec3::from(centre) + DVec3::Y * up, [width, depth], [joint; 2]);
        self.tube(color, &[ring(height), ring(-height)]);
    }

    /// Two bones, bending where they meet.
    fn limb(&mut self, upper: usize, half: f64) {
        let [lower, end] = [upper + 1, upper + 2];
        let ring = |at: DVec3, half: f64, joints| (at, [half; 2], joints);
        let rings = [
            ring(place(upper), half, [upper; 2]),
            ring(place(upper).lerp(place(lower), 0.8), 0.9 * half, [upper; 2]),
            ring(place(lower), 0.65 * half, [upper, lower]),
            ring(place(lower).lerp(place(end), 0.2), 0.95 * half, [lower; 2]),
            ring(place(end), 0.7 * half, [lower; 2]),
        ];
        self.tube(SHELL, &rings);
    }
}

fn body() -> Skin {
    let mut skin = Skin::default();
    let [hips, spine, head] = ["Hips", "Spine", "Head"].map(joint);
    let at = |y: f64| DVec3::Y * y;
    skin.tube(TRIM, &[(at(1.44), [0.22, 0.13], [spine; 2]), (at(1.14), [0.17, 0.12], [spine; 2])]);
    skin.tube(DARK, &[(at(1.5), [0.05; 2], [head; 2]), (at(1.42), [0.05; 2], [spine; 2])]);
    skin.tube(
        DARK,
        &[
            (at(1.15), [0.1, 0.08], [spine; 2]),
            (at(1.05), [0.09, 0.07], [spine, hips]),
            (at(0.96), [0.1, 0.08], [hips; 2]),
        ],
    );
    skin.block(TRIM, hips, [0.0, 0.9, 0.0], [0.19, 0.07, 0.11]);
    skin.block(GLOW, spine, [0.1, 1.34, 0.13], [0.04, 0.03, 0.012]);
    skin.block(SHELL, head, [0.0, 1.62, 0.01], [0.16, 0.125, 0.14]);
    skin.block(DARK, head, [0.0, 1.63, 0.15], [0.13, 0.06, 0.01]);
    for (side, sign) in [("L", 1.0), ("R", -1.0)] {
        let named = |name: &str| joint(&format!("{name}.{side}"));
        skin.block(GLOW, head, [0.06 * sign, 1.63, 0.16], [0.025, 0.03, 0.008]);
        skin.block(DARK, named("UpperArm"), [0.27 * sign, 1.39, 0.0], [0.07, 0.055, 0.075]);
        skin.limb(named("UpperArm"), 0.055);
        skin.block(DARK, named("Hand"), [0.425 * sign, 0.82, 0.055], [0.04, 0.06, 0.055]);
        skin.limb(named("Thigh"), 0.075);
        skin.block(TRIM, named("Foot"), [0.13 * sign, 0.05, 0.05], [0.075, 0.05, 0.14]);
    }
    skin
}

fn aerial() -> Skin {
    let mut skin = Skin::default();
    let rings: Vec<Ring> = (0..4).rev().map(|slot| (place(AERIAL + slot), [0.01; 2], [slot; 2])).collect();
    skin.tube(DARK, &rings);
    skin.block(TRIM, 3, [0.21, 1.95, -0.085], [0.028; 3]);
    skin
}

/// A joint's rotation keys, as turns from its rest pose.
#[derive(Clone)]
pub struct Curve {
    pub joint: usize,
    pub turns: Vec<DQuat>,
}

/// A swing about the robot's x axis, in degrees, that repeats in one second.
fn swing(name: &str, middle: f64, reach: f64, phase: f64) -> Curve {
    let index = joint(name);
    let axis = bind_matrix(index, 1.0).inverse().transform_vector3(DVec3::X);
    let degrees = |key: usize| middle + reach * (TAU * (key as f64 / (KEYS - 1) as f64 + phase)).sin();
    Curve {
        joint: index,
        turns: (0..KEYS).map(|key| DQuat::from_axis_angle(axis, degrees(key).to_radians())).collect(),
    }
}

#[derive(Clone)]
pub struct Robot {
    pub body: Skin,
    pub aerial: Skin,
    pub walk: Vec<Curve>,
    pub idle: Vec<Curve>,
    /// How far one cycle of the walk carries the hips, in metres.
    pub stride: f64,
    /// Turns of joints in the rest pose, away from the bind pose.
    pub pose: Vec<(usize, DQuat)>,
    /// A metre in the file's numbers.
    pub unit: f64,
    /// What the two nodes at the top hold.
    pub export: Value,
    pub armature: Value,
}

impl Robot {
    pub fn sound() -> Self {
        Self::in_unit(1.0)
    }

    fn in_unit(unit: f64) -> Self {
        let mut walk = vec![swing("Spine", 3.0, 2.5, 0.0), swing("Aerial.2", 0.0, 14.0, 0.3)];
        let mut idle =
            vec![swing("Spine", 0.0, 3.0, 0.0), swing("Head", 0.0, 6.0, 0.2), swing("Aerial.2", 0.0, 10.0, 0.4)];
        for (side, phase) in [("L", 0.0), ("R", 0.5)] {
            let named = |name: &str| format!("{name}.{side}");
            walk.push(swing(&named("Thigh"), -6.0, 24.0, phase));
            walk.push(swing(&named("Shin"), 24.0, 22.0, phase - 0.2));
            walk.push(swing(&named("UpperArm"), 0.0, 24.0, phase + 0.5));
            walk.push(swing(&named("Forearm"), -22.0, 14.0, phase + 0.45));
            idle.push(swing(&named("UpperArm"), 0.0, 5.0, phase));
            idle.push(swing(&named("Forearm"), -12.0, 6.0, phase + 0.1));
        }
        let binds = |joints: std::ops::Range<usize>| joints.map(|joint| bind_matrix(joint, unit).inverse()).collect();
        Self {
            body: Skin { binds: binds(0..AERIAL), ..body() },
            aerial: Skin { binds: binds(AERIAL..JOINTS.len()), ..aerial() },
            walk,
            idle,
            stride: 0.0,
            pose: Vec::new(),
            unit,
            export: json!({}),
            armature: json!({}),
        }
    }

    /// It leans back by a quarter turn, and its tiny numbers are scaled by 100 twice.
    pub fn broken() -> Self {
        let mut robot = Self::in_unit(0.001);
        let back = DQuat::from_rotation_x(-TAU / 4.0);
        robot.export = json!({"scale": [100, 100, 100], "rotation": back.to_array()});
        robot.armature = json!({"scale": [100, 100, 100]});
        let binds = &mut robot.body.binds;
        binds[joint("Forearm.L")] = binds[joint("Forearm.L")].inverse();
        binds[joint("Foot.R")] = binds[joint("Foot.R")].transpose();
        binds[joint("Forearm.R")] *= DMat4::from_translation(DVec3::new(-0.3, 0.1, 0.1) * robot.unit);
        robot.aerial.binds.rotate_right(1);
        for (position, weights) in robot.body.positions.iter().zip(&mut robot.body.weights) {
            if position.y == 1.62 + 0.125 && position.x < 0.0 && position.z < 0.0 {
                *weights = [f32::NAN; 4];
            } else if position.y == 0.48 && position.x > 0.0 {
                *weights = weights.map(|weight| 0.6 * weight);
            }
        }
        robot.curve("Walk", "Thigh.L").turns[9] = DQuat::from_rotation_z(1.4);
        for (key, turn) in robot.curve("Idle", "Head").turns.iter_mut().enumerate() {
            *turn *= DQuat::from_rotation_y(0.6 * key as f64 / (KEYS - 1) as f64);
        }
        robot.stride = 1.1;
        robot
    }

    pub fn curve(&mut self, clip: &str, name: &str) -> &mut Curve {
        let curves = if clip == "Walk" { &mut self.walk } else { &mut self.idle };
        curves.iter_mut().find(|curve| curve.joint == joint(name)).unwrap()
    }

    /// A joint's position and rotation in its parent, in the bind pose.
    fn local(&self, index: usize) -> (DVec3, DQuat) {
        let above = match JOINTS[index].1 {
            "" => DMat4::IDENTITY,
            parent => bind_matrix(joint(parent), self.unit),
        };
        let (_, rotation, position) = (above.inverse() * bind_matrix(index, self.unit)).to_scale_rotation_translation();
        (position, rotation)
    }

    pub fn to_gltf(&self) -> Gltf {
        let with = |transform: &Value, name: &str, children: &[usize]| {
            let mut node = transform.clone();
            node["name"] = name.into();
            node["children"] = children.into();
            node
        };
        let mut file = Gltf::new(json!([
            with(&self.export, "Export", &[1]),
            with(&self.armature, "Armature", &[FIRST_JOINT]),
            {"name": "Body", "mesh": 0, "skin": 0},
            {"name": "Aerial", "mesh": 1, "skin": 1},
        ]));
        file.push("scenes", json!({"nodes": [0, 2, 3]}));
        file.json["scene"] = 0.into();
        file.push(
            "materials",
            json!({"name": "Paint", "pbrMetallicRoughness": {"metallicFactor": 0.1, "roughnessFactor": 0.6}}),
        );
        for (index, (name, ..)) in JOINTS.into_iter().enumerate() {
            let (position, mut rotation) = self.local(index);
            for (_, turn) in self.pose.iter().filter(|(joint, _)| *joint == index) {
                rotation *= *turn;
            }
            let short = |number: f64| format!("{:.6e}", number + 0.0).parse::<f64>().unwrap();
            let tidy = |number: f64| if number.abs() < 1e-12 { 0.0 } else { short(number) };
            let mut node = json!({"name": name, "translation": position.to_array().map(tidy), "rotation": rotation.to_array().map(tidy)});
            let children: Vec<usize> = (0..JOINTS.len()).filter(|&child| JOINTS[child].1 == name).collect();
            if !children.is_empty() {
                node["children"] = children.into_iter().map(|child| FIRST_JOINT + child).collect();
            }
            file.push("nodes", node);
        }
        self.add_skin(&mut file, "Body", &self.body, 0);
        self.add_skin(&mut file, "Aerial", &self.aerial, AERIAL);
        self.add_clip(&mut file, "Walk", &self.walk, self.stride);
        self.add_clip(&mut file, "Idle", &self.idle, 0.0);
        file
    }

    fn add_skin(&self, file: &mut Gltf, name: &str, skin: &Skin, first: usize) {
        let count = skin.positions.len();
        let positions: Vec<f32> = skin.positions.iter().flat_map(|at| (*at * self.unit).as_vec3().to_array()).collect();
        let attributes = json!({
            "POSITION": bounded(file, 3, &positions),
            "COLOR_0": file.accessor("VEC4", 5121, count, skin.colors.as_flattened()),
            "JOINTS_0": file.accessor("VEC4", 5121, count, skin.joints.as_flattened()),
            "WEIGHTS_0": file.floats(4, skin.weights.as_flattened()),
        });
        file.json["accessors"][attributes["COLOR_0"].as_u64().unwrap() as usize]["normalized"] = true.into();
        let indices: Vec<u8> = skin.indices.iter().flat_map(|index| index.to_le_bytes()).collect();
        let indices = file.accessor("SCALAR", 5123, skin.indices.len(), &indices);
        file.push(
            "meshes",
            json!({"name": name, "primitives": [{"attributes": attributes, "indices": indices, "material": 0}]}),
        );
        let binds = file.floats(16, &Vec::from_iter(skin.binds.iter().flat_map(|bind| bind.as_mat4().to_cols_array())));
        let joints: Vec<usize> = (0..skin.binds.len()).map(|slot| FIRST_JOINT + first + slot).collect();
        file.push("skins", json!({"name": name, "joints": joints, "inverseBindMatrices": binds}));
    }

    fn add_clip(&self, file: &mut Gltf, name: &str, curves: &[Curve], stride: f64) {
        let shares: Vec<f64> = (0..KEYS).map(|key| key as f64 / (KEYS - 1) as f64).collect();
        let times = bounded(file, 1, &Vec::from_iter(shares.iter().map(|&share| share as f32)));
        let bob = |&share: &f64| DVec3::new(0.0, 0.012 * (2.0 * TAU * share).cos() - 0.012, stride * share);
        let path = shares.iter().flat_map(|share| ((place(0) + bob(share)) * self.unit).as_vec3().to_array());
        let mut outputs = vec![(0, "translation", file.floats(3, &Vec::from_iter(path)))];
        for curve in curves {
            let (_, rest) = self.local(curve.joint);
            let keys = curve.turns.iter().flat_map(|turn| (rest * *turn).as_quat().to_array());
            outputs.push((curve.joint, "rotation", file.floats(4, &Vec::from_iter(keys))));
        }
        let mut samplers = Vec::new();
        let mut channels = Vec::new();
        for (joint, path, output) in outputs {
            channels.push(json!({"sampler": samplers.len(), "target": {"node": FIRST_JOINT + joint, "path": path}}));
            samplers.push(json!({"input": times, "output": output}));
        }
        file.push("animations", json!({"name": name, "samplers": samplers, "channels": channels}));
    }
}

/// An accessor with the bounds that the specification asks of positions and times.
pub fn bounded(file: &mut Gltf, width: usize, numbers: &[f32]) -> usize {
    let accessor = file.floats(width, numbers);
    for (key, pick) in [("min", f32::min as fn(f32, f32) -> f32), ("max", f32::max)] {
        let extreme = |at: usize| numbers.iter().copied().skip(at).step_by(width).reduce(pick).unwrap();
        file.json["accessors"][accessor][key] = (0..width).map(extreme).collect();
    }
    accessor
}

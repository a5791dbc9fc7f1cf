//! The node tree of a `.gltf` or `.glb` file. [`read_model`] reads the rest.
//!
//! Nodes are read from the JSON directly. That keeps raw `f64` matrices, and a mesh that cannot be drawn costs nothing.

mod accessor;
mod allowance;
mod animation;
mod buffers;
mod container;
mod describe;
mod image;
mod json;
mod material;
mod model;
mod primitive;

pub use buffers::Siblings;
pub use container::read_without_data;
pub use model::{Wanted, read_model};

use std::{marker::PhantomData, sync::Arc};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{ReadError, ReadOptions, decode};
use crate::{
    math::{Mat4, Quat, Vec3},
    scene::{Local, MOST_NODES, Node, NodeId, Parts, Rotation, Scene, TreeError, asset::Link},
    text::number,
    tr,
};

#[derive(Deserialize)]
struct Header {
    asset: Asset,
}

#[derive(Deserialize)]
struct Asset {
    version: Box<RawValue>,
}

#[derive(Deserialize)]
struct Root {
    asset: Asset,
    scene: Option<Index>,
    #[serde(default, deserialize_with = "limited_list")]
    scenes: Vec<RawScene>,
    #[serde(default, deserialize_with = "limited_list")]
    nodes: Vec<RawNode>,
    #[serde(default, deserialize_with = "describe::any_length")]
    animations: usize,
}

#[derive(Deserialize)]
struct RawScene {
    #[serde(default, deserialize_with = "describe::if_fitting")]
    name: Option<String>,
    #[serde(default, deserialize_with = "indices")]
    nodes: Vec<usize>,
}

#[derive(Deserialize)]
struct RawNode {
    name: Option<String>,
    #[serde(default, deserialize_with = "indices")]
    children: Vec<usize>,
    matrix: Option<Box<[f64; 16]>>,
    translation: Option<[f64; 3]>,
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
    #[serde(default, deserialize_with = "describe::any_index")]
    mesh: Option<usize>,
    #[serde(default, deserialize_with = "describe::any_index")]
    skin: Option<usize>,
    #[serde(default, deserialize_with = "describe::any_weights")]
    weights: Option<Vec<f64>>,
}

/// glTF lets a whole number be written as `1.0` or `1e2`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
struct Index(usize);

impl TryFrom<f64> for Index {
    type Error = String;
    fn try_from(value: f64) -> Result<Self, String> {
        let is_index = value >= 0.0 && value.fract() == 0.0;
        is_index.then_some(Self(value as usize)).ok_or_else(|| tr!("error-gltf-index", value = number::exact(value)))
    }
}

fn indices<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<usize>, D::Error> {
    let list = Option::<Vec<Index>>::deserialize(deserializer)?;
    Ok(list.unwrap_or_default().into_iter().map(|Index(index)| index).collect())
}

pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Scene, ReadError> {
    let mut root = parse(&decode(&container::unpack(bytes)?.0)?)?;
    let parents = parents(&root.nodes)?;
    let roots = roots(&root, options, &parents)?;
    let file = root.has_more_than_a_tree().then(|| Arc::new(root.describe()));

    let mut nodes = Vec::new();
    let mut waiting: Vec<_> = roots.into_iter().rev().map(|index| (index, None)).collect();
    while let Some((index, parent)) = waiting.pop() {
        let (raw, id) = (&mut root.nodes[index], NodeId(nodes.len() as u32));
        let local = local(raw).map_err(|cause| ReadError::at(place(index, raw), cause))?;
        let name = raw.name.take().unwrap_or_default();
        let link =
            file.as_ref().map(|file| Link::new(file.clone(), Some(index), file.parts[index].name.clone()).into());
        nodes.push(Node { parent, key: index.to_string(), name, local, link, ..Node::new(id, "") });
        waiting.extend(raw.children.iter().rev().map(|&child| (child, Some(id))));
    }
    Ok(Scene::from_nodes(nodes)?)
}

fn parse(json: &str) -> Result<Root, ReadError> {
    // Some exporters pad a binary file's JSON with zeros instead of spaces.
    let json = json.trim_end_matches('\0');
    let error = match serde_json::from_str::<Root>(json) {
        Ok(root) => return check_version(&root.asset).map(|()| root),
        Err(error) => error,
    };
    if let Ok(header) = serde_json::from_str::<Header>(json) {
        check_version(&header.asset)?;
    }
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    let cause = if error.is_eof() {
        tr!("error-json-cut")
    } else if rest.starts_with("NaN") || rest.starts_with("Infinity") {
        // Python's JSON writer prints these without complaint.
        tr!("error-json-not-finite")
    } else {
        tr!("error-json", cause = cause)
    };
    Err(ReadError::at_line(error.line(), error.column(), cause).or_merge_conflict(json))
}

fn check_version(asset: &Asset) -> Result<(), ReadError> {
    let version = json::shortened(asset.version.get().trim_matches('"'));
    match version.split('.').next() {
        Some("2") => Ok(()),
        _ => Err(tr!("error-gltf-version", version = version).into()),
    }
}

/// Stops at the limit, because three bytes of JSON make a node that takes over a hundred.
fn limited_list<'de, T: Deserialize<'de>, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    struct List<T>(PhantomData<T>);
    impl<'de, T: Deserialize<'de>> serde::de::Visitor<'de> for List<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: serde::de::SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let nodes: Vec<_> = std::iter::from_fn(|| list.next_element().transpose())
                .take(MOST_NODES + 1)
                .collect::<Result<_, _>>()?;
            match nodes.len() > MOST_NODES {
                true => Err(serde::de::Error::custom(ReadError::from(TreeError::TooManyNodes))),
                false => Ok(nodes),
            }
        }
    }
    deserializer.deserialize_seq(List(PhantomData))
}

fn place(index: usize, node: &RawNode) -> String {
    match &node.name {
        Some(name) => format!("nodes[{index}] “{name}”"),
        None => format!("nodes[{index}]"),
    }
}

/// Each node's parent, checking that the nodes form trees.
fn parents(nodes: &[RawNode]) -> Result<Vec<Option<usize>>, ReadError> {
    let mut parents = vec![None; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        for &child in &node.children {
            let cause = match parents.get_mut(child).map(|parent| parent.replace(index)) {
                Some(None) => continue,
                Some(Some(other)) => tr!("error-gltf-two-parents", child = child, other = other),
                None => tr!("error-gltf-no-such-node", index = child.to_string(), count = nodes.len()),
            };
            return Err(ReadError::at(place(index, node), cause));
        }
    }

    let mut is_reached = vec![false; nodes.len()];
    let mut waiting: Vec<usize> = (0..nodes.len()).filter(|&index| parents[index].is_none()).collect();
    while let Some(index) = waiting.pop() {
        is_reached[index] = true;
        waiting.extend(&nodes[index].children);
    }
    // Enough steps up from a node that no root leads to end on the loop itself.
    let unreached = is_reached.iter().position(|reached| !reached);
    match std::iter::successors(unreached, |&index| parents[index]).nth(nodes.len()) {
        Some(index) => Err(ReadError::at(place(index, &nodes[index]), tr!("error-gltf-cycle"))),
        None => Ok(parents),
    }
}

/// The roots of the chosen scene, else the default scene, else the first, else the whole file.
fn roots(root: &Root, options: ReadOptions, parents: &[Option<usize>]) -> Result<Vec<usize>, ReadError> {
    if root.scenes.is_empty() && options.scene.is_none() {
        return Ok((0..parents.len()).filter(|&index| parents[index].is_none()).collect());
    }
    let chosen = options.scene.or(root.scene.map(|Index(scene)| scene)).unwrap_or(0);
    let no_scene = || tr!("error-gltf-no-such-scene", index = chosen.to_string(), count = root.scenes.len());
    let listed = &root.scenes.get(chosen).ok_or_else(no_scene)?.nodes;
    if let Some(index) = listed.iter().find(|&&index| index >= parents.len()) {
        let cause = tr!("error-gltf-no-such-node", index = index.to_string(), count = parents.len());
        return Err(ReadError::at(format!("scenes[{chosen}]"), cause));
    }

    // Old exporters list children among the roots. Each node opens once, under its parent.
    let mut is_taken = vec![false; parents.len()];
    let mut waiting: Vec<usize> = listed.clone();
    while let Some(index) = waiting.pop() {
        let children = root.nodes[index].children.iter();
        waiting.extend(children.filter(|&&child| !std::mem::replace(&mut is_taken[child], true)));
    }
    Ok(listed.iter().copied().filter(|&index| !std::mem::replace(&mut is_taken[index], true)).collect())
}

fn local(node: &RawNode) -> Result<Local, String> {
    let rotation = node.rotation.map_or(Quat::IDENTITY, Quat::from);
    let local = match &node.matrix {
        Some(numbers) => Local::Matrix(Mat4::from_array(**numbers).to_affine().ok_or_else(|| tr!("error-not-affine"))?),
        None if rotation.normalized().is_none() => return Err(tr!("error-zero-quaternion")),
        None => Local::Parts(Parts {
            position: node.translation.map_or(Vec3::ZERO, Vec3::from),
            rotation: Rotation::Quaternion(rotation),
            scale: node.scale.map_or(Vec3::ONE, Vec3::from),
        }),
    };
    if local.is_valid() { Ok(local) } else { Err(tr!("error-out-of-range")) }
}

//! A model as one thing: the nodes that it has in a scene, the box that it fills, and which way its bones point.

use std::collections::HashMap;

use super::{
    Node, Scene,
    asset::{Bounds, Placed},
};
use crate::math::{Affine, Axis, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WholeModel {
    /// The file that was opened, whose roots are the scene's.
    Opened,
    /// A file that was added, with the index of the node that carries it.
    Added(usize),
}

fn is_carrier(node: &Node) -> bool {
    node.link.as_ref().is_some_and(|link| link.part.is_none())
}

impl WholeModel {
    /// The model of the nearest linked node at or above this one, or else the scene's first.
    pub fn around(scene: &Scene, index: Option<usize>) -> Option<Self> {
        if scene.models().is_empty() {
            return None;
        }
        let above = index.into_iter().flat_map(|index| scene.lineage(index));
        let linked = above.chain(0..scene.len()).find(|&index| scene.node(index).link.is_some())?;
        Some(scene.lineage(linked).find(|&index| is_carrier(scene.node(index))).map_or(Self::Opened, Self::Added))
    }

    /// Its own nodes, without those of any model that it holds.
    pub fn nodes(self, scene: &Scene) -> Vec<usize> {
        let range = match self {
            Self::Opened => 0..scene.len(),
            Self::Added(carrier) => carrier + 1..scene.branch(carrier).end,
        };
        let mut nodes = Vec::new();
        let mut index = range.start;
        while index < range.end {
            if is_carrier(scene.node(index)) {
                index = scene.branch(index).end;
                continue;
            }
            if scene.node(index).link.is_some() {
                nodes.push(index);
            }
            index += 1;
        }
        nodes
    }

    /// The point in the world that it is turned and scaled about.
    pub fn origin(self, world: &[Affine]) -> Vec3 {
        match self {
            Self::Opened => Vec3::ZERO,
            Self::Added(carrier) => world[carrier].translation,
        }
    }

    /// The smallest box along the world's axes that holds every vertex.
    pub fn bounds(self, scene: &Scene, world: &[Affine]) -> Option<Bounds> {
        let meshes: Vec<Placed> =
            self.nodes(scene).into_iter().filter_map(|index| Placed::of(scene, world, index)).collect();
        // A few vertices of each mesh give a box that is nearly right. Most meshes then lie wholly inside it.
        let mut bounds = None;
        for placed in &meshes {
            if may_reach_out(placed, bounds) && placed.deformation.is_none() {
                bounds = Bounds::grown(bounds, placed.outposts());
            }
        }
        for placed in &meshes {
            if may_reach_out(placed, bounds) {
                bounds = Bounds::grown(
                    bounds,
                    placed.mesh.primitives.iter().flat_map(|primitive| placed.vertices(primitive)),
                );
            }
        }
        bounds
    }

    /// What the names and places of its joints say about its directions in the world.
    pub fn bearings(self, scene: &Scene, world: &[Affine]) -> Bearings {
        let mut joints = Vec::new();
        for index in self.nodes(scene) {
            if scene.node(index).is_joint() {
                joints.push((words_of(&scene.node(index).name), world[index].translation));
            }
        }
        let up = up_of(&joints);
        let right = right_of(&joints);
        Bearings { up, forward: up.zip(right).and_then(|(up, right)| up.cross(right).normalized()) }
    }
}

fn may_reach_out(placed: &Placed, bounds: Option<Bounds>) -> bool {
    match (placed.reach(), bounds) {
        (Some(reach), Some(bounds)) => !bounds.contains(reach.low) || !bounds.contains(reach.high),
        _ => true,
    }
}

/// Each lies along an axis, and is there only if the bones leave no doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bearings {
    pub up: Option<Vec3>,
    pub forward: Option<Vec3>,
}

/// The words of a joint's name, and its place in the world.
type NamedJoint = (Vec<String>, Vec3);

/// `mixamorig:LeftFoot` and `foot.L` both have the word `foot`. Numbers are left out, since exporters append them.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_small_letter = false;
    for letter in name.chars() {
        if letter.is_uppercase() && follows_small_letter {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        follows_small_letter = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// From the feet to the hips, which holds on two legs and on four.
fn up_of(joints: &[NamedJoint]) -> Option<Vec3> {
    let named = |wanted: [&'static str; 3]| {
        let found = joints.iter().filter(move |(words, _)| words.iter().any(|word| wanted.contains(&word.as_str())));
        found.map(|(_, place)| *place)
    };
    let hips = named(["hips", "hip", "pelvis"]).next()?;
    let feet = Bounds::around(named(["foot", "ankle", "toe"]))?;
    nearest_axis(hips - feet.centre())
}

/// From each left joint to the right one of the same name.
fn right_of(joints: &[NamedJoint]) -> Option<Vec3> {
    let mut pairs: HashMap<Vec<&String>, [Option<Vec3>; 2]> = HashMap::new();
    for (words, place) in joints {
        for (side, names) in [["left", "l"], ["right", "r"]].into_iter().enumerate() {
            let rest: Vec<&String> = words.iter().filter(|word| !names.contains(&word.as_str())).collect();
            if rest.len() < words.len() {
                pairs.entry(rest).or_default()[side].get_or_insert(*place);
            }
        }
    }
    let across = pairs.into_values().filter_map(|[left, right]| Some(right? - left?));
    nearest_axis(across.fold(Vec3::ZERO, |sum, step| sum + step))
}

/// Nothing, for a direction that is more than about 30° from every axis.
fn nearest_axis(direction: Vec3) -> Option<Vec3> {
    let unit = direction.normalized()?;
    let axis = Axis::ALL.into_iter().find(|&axis| unit[axis].abs() > 0.86)?;
    Some(axis.unit() * unit[axis].signum())
}

//! Another file's clips, made to play on a rig by the names of its bones.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::Arc,
};

use crate::{
    diagnose::MatchedNames,
    math::Vec3,
    scene::{
        Node, Scene, Stamp,
        asset::{Channel, Clip, ModelFile, Property},
    },
    text::printable,
    tr,
};

/// Rigs whose bones differ in length by less than this share are of one size.
const SAME_SIZE: f64 = 0.02;

pub struct Loan {
    pub rig: Arc<ModelFile>,
    pub lender: Arc<ModelFile>,
    /// The lender's clips, with their channels moved to the rig's parts.
    pub clips: Vec<Clip>,
    /// How many of the lender's animated nodes have a namesake in the rig.
    pub matched: usize,
    /// The lender's animated nodes that have none.
    pub only_in_lender: Vec<String>,
    /// The rig's joints that have no namesake in the lender.
    pub only_in_rig: Vec<String>,
    /// How many times as long as the rig's the lender's bones are, if that differs and the clips set positions.
    pub size_ratio: Option<f64>,
    /// Whether positions are fitted to the rig's size. Otherwise they play as they are, as in an engine.
    pub fits_positions: bool,
    names_stamp: Stamp,
}

/// A node of the scene that came from the rig's file.
struct Bone<'a> {
    part: usize,
    node: &'a Node,
    /// Whether it is no joint and has joints for children, as an armature does.
    holds_skeleton: bool,
}

impl Loan {
    /// The rig's bones go by their names in `scene`, so that renaming one makes it match.
    pub(super) fn new(scene: &Scene, rig: Arc<ModelFile>, lender: Arc<ModelFile>, fits_positions: bool) -> Self {
        let bones = bones_of(scene, &rig);
        let partners = partners(&bones, &lender);
        let is_animated = |part: &usize| lender.clips.iter().any(|clip| clip.channels.contains_key(part));
        let (matched, unmatched): (Vec<usize>, Vec<usize>) =
            (0..lender.parts.len()).filter(is_animated).partition(|part| partners.contains_key(part));
        let name_in_lender = |part: usize| match lender.parts[part].name.trim() {
            "" => tr!("unnamed-node", id = part.to_string()),
            name => printable(name).into_owned(),
        };
        let taken: HashSet<usize> = partners.values().map(|bone| bone.part).collect();
        let lone_joints = bones.iter().filter(|bone| rig.parts[bone.part].is_joint && !taken.contains(&bone.part));

        let size_ratio = size_ratio(&lender, &partners);
        let fitted_to = if fits_positions { size_ratio } else { None };
        Self {
            clips: lender.clips.iter().map(|clip| moved_to_rig(clip, &lender, &partners, fitted_to)).collect(),
            matched: matched.len(),
            only_in_lender: unmatched.into_iter().map(name_in_lender).collect(),
            only_in_rig: lone_joints.map(|bone| bone.node.label().into_owned()).collect(),
            size_ratio,
            fits_positions,
            names_stamp: scene.names_stamp(),
            rig,
            lender,
        }
    }

    pub(super) fn is_current(&self, scene: &Scene, rig: &Arc<ModelFile>, lender: &Arc<ModelFile>) -> bool {
        self.names_stamp == scene.names_stamp() && Arc::ptr_eq(&self.rig, rig) && Arc::ptr_eq(&self.lender, lender)
    }
}

/// Each part once, however many copies of the rig the scene has.
fn bones_of<'a>(scene: &'a Scene, rig: &ModelFile) -> Vec<Bone<'a>> {
    let parents_of_joints: HashSet<_> =
        scene.nodes().iter().filter(|node| node.is_joint()).map(|node| node.parent).collect();
    let mut seen = HashSet::new();
    let mut bones = Vec::new();
    for node in scene.nodes() {
        if let Some(part) = node.link.as_deref().filter(|link| *link.file == *rig).and_then(|link| link.found())
            && seen.insert(part)
        {
            bones.push(Bone {
                part,
                node,
                holds_skeleton: !node.is_joint() && parents_of_joints.contains(&Some(node.id)),
            });
        }
    }
    bones.sort_by_key(|bone| bone.part);
    bones
}

/// The bone for each of the lender's parts that has one. Namesakes pair up in the order of their files.
fn partners<'a>(bones: &'a [Bone<'a>], lender: &ModelFile) -> HashMap<usize, &'a Bone<'a>> {
    let rig_names = bones.iter().map(|bone| bone.node.name.as_str()).collect();
    let lender_names = lender.parts.iter().map(|part| &*part.name).collect();
    let [rig_stems, lender_stems] = MatchedNames::between([rig_names, lender_names]).stems;
    let mut free: HashMap<&str, VecDeque<&Bone>> = HashMap::new();
    for (stem, bone) in rig_stems.into_iter().zip(bones).filter(|(stem, _)| !stem.is_empty()) {
        free.entry(stem).or_default().push_back(bone);
    }
    let mut partners = HashMap::new();
    for (part, stem) in lender_stems.into_iter().enumerate() {
        if let Some(bone) = free.get_mut(stem).and_then(VecDeque::pop_front) {
            partners.insert(part, bone);
        }
    }
    partners
}

/// The median over the bones that both files have.
fn size_ratio(lender: &ModelFile, partners: &HashMap<usize, &Bone>) -> Option<f64> {
    let mut channels = lender.clips.iter().flat_map(|clip| clip.channels.values().flatten());
    if !channels.any(|channel| channel.property == Property::Position) {
        return None;
    }
    let mut ratios = Vec::new();
    for (&part, bone) in partners {
        let in_lender = lender.parts[part].local.map_or(Vec3::ZERO, |local| local.position()).length();
        let in_rig = bone.node.local.position().length();
        if in_lender > 1e-6 && in_rig > 1e-6 {
            ratios.push(in_lender / in_rig);
        }
    }
    ratios.sort_by(f64::total_cmp);
    ratios.get(ratios.len() / 2).copied().filter(|ratio| (ratio - 1.0).abs() > SAME_SIZE)
}

fn moved_to_rig(clip: &Clip, lender: &ModelFile, partners: &HashMap<usize, &Bone>, size_ratio: Option<f64>) -> Clip {
    let mut moved = HashMap::new();
    for (part, channels) in &clip.channels {
        let Some(bone) = partners.get(part) else { continue };
        let channels = match size_ratio {
            _ if bone.holds_skeleton => {
                let ratio = unit_ratio(lender, *part, bone) * size_ratio.unwrap_or(1.0);
                let is_unit = |channel: &Channel| channel.property == Property::Scale && channel.is_constant();
                channels
                    .iter()
                    .filter(|channel| !is_unit(channel))
                    .filter_map(|channel| fitted(channel, ratio))
                    .collect()
            }
            Some(ratio) => channels.iter().filter_map(|channel| fitted(channel, ratio)).collect(),
            None => channels.clone(),
        };
        moved.insert(bone.part, channels);
    }
    Clip {
        name: clip.name.clone(),
        duration: clip.duration,
        frame_rate: clip.frame_rate,
        channels: moved,
        curves: HashMap::new(),
    }
}

/// An armature's scale is its file's unit, such as the 100 that Blender writes into FBX. The rig keeps its own.
fn unit_ratio(lender: &ModelFile, part: usize, armature: &Bone) -> f64 {
    let scales =
        [lender.parts[part].local.unwrap_or_default(), armature.node.local].map(|local| local.to_parts().scale);
    let ratio = scales[0].largest() / scales[1].largest();
    if ratio.is_normal() { ratio } else { 1.0 }
}

/// A position that never changes is only the lender's length of the bone, so the rig keeps its own.
fn fitted(channel: &Channel, size_ratio: f64) -> Option<Channel> {
    if channel.property != Property::Position {
        return Some(channel.clone());
    }
    if channel.is_constant() {
        return None;
    }
    let values = channel.values.iter().map(|&value| (f64::from(value) / size_ratio) as f32).collect();
    Some(Channel { values, ..channel.clone() })
}

//! Clips: a curve for each animated property of a chain, and for each node's morph weights, with the layers blended.

use std::{
    collections::{BTreeMap, HashMap},
    ops::Range,
};

use ufbx::{AnimCurve, AnimProp, AnimStack, ElementType, ExtrapolationMode, Interpolation, Scene};

use super::{
    morphs,
    nodes::{Tree, is_in_force, property_named},
    triple,
};
use crate::formats::fbx::{
    budget::Budget,
    fit::{Fit, Keys, step_seconds},
    package::{ClipEntry, CurveEntry, Description, Detail, Fault, NodeEntry, PROPERTIES},
};

/// A few times what `f32` can tell apart.
const TOLERANCE: f64 = 2e-6;
/// A curve that repeats has corners where it has no keys, so it is looked at this often.
const LOOKS_A_SECOND: f64 = 30.0;

/// Adds the wanted clips to the description, and gives the section that holds their keys.
pub fn add(scene: &Scene, tree: &Tree, description: &mut Description, detail: Detail, budget: &mut Budget) -> Vec<u8> {
    let mut keys = Vec::new();
    for stack in &scene.anim_stacks {
        let animated = Animated::by(stack, tree);
        // Many exporters write an empty take into every file.
        if animated.properties.is_empty() && animated.channels.is_empty() {
            continue;
        }
        let index = description.clip_count;
        description.clip_count += 1;
        if detail == Detail::Everything || detail == Detail::Clip(index) {
            let mut clip = Clip { stack, range: animated.range(stack), budget, keys: &mut keys };
            let wearers = if detail == Detail::Everything { &description.nodes[..] } else { &[] };
            let curves = clip.curves(&animated, tree, wearers);
            description.clips.push(ClipEntry { index, name: stack.element.name.to_string(), curves });
        }
    }
    keys
}

/// What a clip's layers animate, each with its curves.
#[derive(Default)]
struct Animated<'a> {
    /// By the place of the node and of the property.
    properties: BTreeMap<(usize, usize), Vec<&'a AnimCurve>>,
    /// By ufbx's number for a channel of blend shapes.
    channels: HashMap<u32, Vec<&'a AnimCurve>>,
    layer_weights: Vec<&'a AnimCurve>,
}

impl<'a> Animated<'a> {
    fn by(stack: &'a AnimStack, tree: &Tree) -> Self {
        let mut animated = Self::default();
        for entry in stack.layers.iter().flat_map(|layer| &layer.anim_props) {
            if let Some(curves) = animated.curves_for(entry, tree) {
                curves.extend(entry.anim_value.curves.iter().flatten().map(|curve| &**curve));
            }
        }
        animated
    }

    fn curves_for(&mut self, entry: &AnimProp, tree: &Tree) -> Option<&mut Vec<&'a AnimCurve>> {
        match (entry.element.type_, &*entry.prop_name) {
            (ElementType::Node, name) => {
                let node = tree.place(&entry.element).filter(|&place| place > 0)?;
                // The geometric transform is in the vertices, so it cannot change.
                if name.starts_with("Geometric") || !is_in_force(tree.nodes[node], name) {
                    return None;
                }
                Some(self.properties.entry((node, property_named(name)?)).or_default())
            }
            (ElementType::BlendChannel, "DeformPercent") => {
                Some(self.channels.entry(entry.element.typed_id).or_default())
            }
            (ElementType::AnimLayer, "Weight") => Some(&mut self.layer_weights),
            _ => None,
        }
    }

    /// The clip's own start and end, or else its first and last key.
    fn range(&self, stack: &AnimStack) -> Range<f64> {
        if stack.time_begin < stack.time_end && (stack.time_end - stack.time_begin).is_finite() {
            return stack.time_begin..stack.time_end;
        }
        let curves = self.properties.values().chain(self.channels.values()).flatten();
        let keyed = curves.filter(|curve| !curve.keyframes.is_empty());
        let start = keyed.clone().map(|curve| curve.min_time).reduce(f64::min).unwrap_or(0.0);
        start..keyed.map(|curve| curve.max_time).fold(start, f64::max)
    }
}

struct Clip<'a> {
    stack: &'a AnimStack,
    range: Range<f64>,
    budget: &'a mut Budget,
    keys: &'a mut Vec<u8>,
}

impl Clip<'_> {
    fn curves(&mut self, animated: &Animated, tree: &Tree, wearers: &[NodeEntry]) -> Result<Vec<CurveEntry>, Fault> {
        let anim = &self.stack.anim;
        let mut entries = Vec::new();
        for (&(node, property), curves) in &animated.properties {
            let element = &tree.nodes[node].element;
            let value = |time| {
                triple(ufbx::evaluate_prop(anim, element, PROPERTIES[property], time).value_vec4).to_array().to_vec()
            };
            let keys = self.fit(&value, &[&curves[..], &animated.layer_weights].concat())?;
            entries.push(self.entry(node, Some(property), &keys));
        }
        if animated.channels.is_empty() {
            return Ok(entries);
        }
        for (node, wearer) in wearers.iter().enumerate() {
            let (Some(mesh), Some(_)) = (&tree.nodes[node].mesh, wearer.mesh) else { continue };
            self.budget.spend(1 + morphs::channels(mesh).count(), 8)?;
            let own = morphs::channels(mesh).filter_map(|channel| animated.channels.get(&channel.element.typed_id));
            let mut curves: Vec<&AnimCurve> = own.flatten().copied().collect();
            if !curves.is_empty() {
                curves.extend(&animated.layer_weights);
                let weights = |time| morphs::weights(mesh, |channel| ufbx::evaluate_blend_weight(anim, channel, time));
                let keys = self.fit(&weights, &curves)?;
                entries.push(self.entry(node, None, &keys));
            }
        }
        Ok(entries)
    }

    fn fit(&mut self, function: &dyn Fn(f64) -> Vec<f64>, curves: &[&AnimCurve]) -> Result<Keys, Fault> {
        let times = self.corners(curves)?;
        let effort = self.stack.layers.len();
        Fit { function, start: self.range.start, tolerance: TOLERANCE, effort, budget: self.budget }.through(times)
    }

    /// The times in the clip at which one of the curves may bend sharply or jump.
    fn corners(&mut self, curves: &[&AnimCurve]) -> Result<Vec<f64>, Fault> {
        let Range { start, end } = self.range;
        let mut times = Vec::new();
        for curve in curves {
            self.budget.spend(1 + curve.keyframes.len(), 8)?;
            times.extend(curve.keyframes.iter().map(|key| key.time));
            for pair in curve.keyframes.windows(2).filter(|pair| pair[0].value != pair[1].value) {
                match pair[0].interpolation {
                    Interpolation::ConstantPrev => times.push(pair[1].time - step_seconds(pair[1].time - start)),
                    Interpolation::ConstantNext => times.push(pair[0].time + step_seconds(pair[0].time - start)),
                    Interpolation::Linear | Interpolation::Cubic => {}
                }
            }
        }
        let repeats = |mode| !matches!(mode, ExtrapolationMode::Constant | ExtrapolationMode::Slope);
        if curves.iter().any(|curve| repeats(curve.pre_extrapolation.mode) || repeats(curve.post_extrapolation.mode)) {
            let looks = ((end - start) * LOOKS_A_SECOND) as usize;
            self.budget.spend(looks, 64)?;
            times.extend((0..looks).map(|look| start + look as f64 / LOOKS_A_SECOND));
        }
        times.retain(|&time| start < time && time < end);
        times.extend([start, end]);
        Ok(times)
    }

    fn entry(&mut self, node: usize, property: Option<usize>, keys: &Keys) -> CurveEntry {
        let mut store = |numbers: &[f32]| {
            let start = self.keys.len();
            self.keys.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
            start..self.keys.len()
        };
        let times = store(&keys.times);
        let values = store(&keys.values);
        CurveEntry { node, property, is_cubic: keys.is_cubic, width: keys.width, times, values }
    }
}

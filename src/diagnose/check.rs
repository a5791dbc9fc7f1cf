//! What is wrong in a scene, each thing at the node where it starts.

use super::{
    fbx,
    findings::{FindingCode, has_unit_length, is_flat, readable, worst_shear},
    mistake::Mistake,
    node_finding::{Mend, NodeFinding, Repair},
    reported::Reported,
    rig::RigCheck,
    scope::has_mesh,
    why::UNIT_FACTORS,
};
use crate::{
    math::{Affine, Axis, Convention, Mat3, Vec3},
    scene::{Local, Parts, Rotation, Scene},
    text::{self, number},
    tr,
};

/// Files are forgiven three decimals.
const ROUNDING: f64 = 5e-4;
/// An offset smaller than this is an exporter's noise, and nobody misses it.
const SMALLEST_MEANT: f64 = 1e-4;
/// Putting a finding into words takes as long as checking this many nodes.
const NODES_FOR_A_FINDING: usize = 8;

/// An uneven scale of a node's space.
#[derive(Clone, Copy)]
struct Stretch {
    /// The scale, with its largest factor at 1.
    shape: Vec3,
    /// The node that it comes from.
    source: usize,
}

/// What a node's children inherit, and so must not report again.
#[derive(Clone, Copy, Default)]
struct Inherited {
    stretch: Option<Stretch>,
    is_flat: bool,
    is_in_sprite: bool,
    is_sheared: bool,
    is_mirrored: bool,
    is_imprecise: bool,
    /// The nearest node above whose scale was reported as a change of unit.
    unit_change: Option<usize>,
}

/// Findings in the order of the tree. Their words use the axes and the unit of `convention`.
pub fn check(scene: &Scene, convention: Convention) -> Vec<NodeFinding> {
    let mut findings = Check::default().go_on(scene, convention, usize::MAX).unwrap_or_default();
    findings.extend(RigCheck::default().findings(scene));
    findings.sort_by_key(|finding| finding.node);
    findings
}

/// [`check`], and then what is wrong with another program's world matrices, if there are any.
pub fn check_reported(scene: &Scene, reported: Option<&Reported>, convention: Convention) -> Vec<NodeFinding> {
    let mut findings = check(scene, convention);
    if let Some(reported) = reported {
        reported.add_findings(&mut findings, scene, convention);
        findings.sort_by_key(|finding| finding.node);
    }
    findings
}

/// The nodes' part of a [`check`], done a little at a time, so that a large scene does not hold up a frame.
#[derive(Default)]
pub struct Check {
    next: usize,
    /// The world matrix of the latest node at each depth, and what that node hands down.
    by_depth: Vec<(Affine, Inherited)>,
    findings: Vec<NodeFinding>,
}

impl Check {
    /// Does about as much work as `nodes` sound nodes take, and gives the findings if that was the last of it.
    /// The scene must not have changed since the check began.
    pub fn go_on(&mut self, scene: &Scene, convention: Convention, nodes: usize) -> Option<Vec<NodeFinding>> {
        let spent = |index: usize, findings: &[NodeFinding]| index + NODES_FOR_A_FINDING * findings.len();
        let limit = spent(self.next, &self.findings).saturating_add(nodes);
        let export = convention.export();
        let mut checker = Checker {
            scene,
            convention,
            axes: export.to_matrix(),
            metre: export.length(1.0),
            findings: &mut self.findings,
        };
        for index in self.next..scene.len() {
            self.by_depth.truncate(scene.depth(index));
            let (parent, mut state) = self.by_depth.last().copied().unwrap_or((Affine::IDENTITY, Inherited::default()));
            let local = scene.local_matrix(index);
            checker.check_node(index, &parent, &local, &mut state);
            self.by_depth.push((parent * local, state));
            self.next = index + 1;
            if spent(self.next, checker.findings) >= limit {
                break;
            }
        }
        if self.next == scene.len() { Some(std::mem::take(&mut self.findings)) } else { None }
    }
}

struct Checker<'a> {
    scene: &'a Scene,
    convention: Convention,
    /// From Bevy's axes to the convention's.
    axes: Mat3,
    /// A metre in the convention's unit.
    metre: f64,
    findings: &'a mut Vec<NodeFinding>,
}

impl Checker<'_> {
    fn add(&mut self, node: usize, code: FindingCode, why: String, repair: Option<Repair>) {
        self.findings.push(NodeFinding { node, code, why, repair, moment: None, cause: None });
    }

    fn in_shown_axes(&self, linear: &Mat3) -> Mat3 {
        self.axes * *linear * self.axes.transposed()
    }

    fn check_node(&mut self, index: usize, parent: &Affine, local: &Affine, state: &mut Inherited) {
        let node = self.scene.node(index);
        let mut linear = self.in_shown_axes(&local.linear);
        if !state.is_flat && is_flat(&linear, 0.0) {
            if lacks_only_depth(&local.linear) && (state.is_in_sprite || self.is_sprite(index)) {
                self.add_sprite(index, state);
                linear = self.in_shown_axes(&with_depth(&local.linear));
            } else {
                state.is_flat = true;
                self.add_singular(index, &linear);
            }
        }
        if !state.is_flat {
            self.check_shear(index, &linear, state);
            self.check_mirror(index, &linear, state);
            self.check_units(index, &parent.linear, &linear, state);
        }
        if let Local::Parts(parts @ Parts { rotation: Rotation::Quaternion(q), .. }) = node.local
            && !has_unit_length(q, ROUNDING)
        {
            let unit = Parts { rotation: Rotation::Quaternion(q.unit()), ..parts }.into();
            let why = tr!("check-quaternion-length", length = readable(q.length()));
            self.add(
                index,
                FindingCode::NonUnitQuaternion,
                why,
                Some(Repair { label: tr!("repair-normalise"), mend: Mend::Local(unit) }),
            );
        }
        if node.parent.is_some() && !state.is_imprecise {
            self.check_precision(index, parent, local.translation, state);
        }
        self.check_skin(index);
        self.check_fbx(index);
        if let Some(reason) = &node.incomplete {
            self.add(index, FindingCode::Incomplete, text::printable(reason).into_owned(), None);
        }
    }

    fn check_fbx(&mut self, index: usize) {
        for (code, why) in fbx::notes(self.scene, index, self.convention) {
            // The file's own unit says more than a guess from the scale does.
            if code == FindingCode::FbxUnit {
                self.findings.pop_if(|last| last.node == index && last.code == FindingCode::UnitScale);
            }
            self.add(index, code, why, None);
        }
    }

    /// Whether flattening the branch along Z loses nothing: it has no solid, and all of it lies in one plane already.
    fn is_sprite(&self, index: usize) -> bool {
        self.scene.branch(index).all(|member| {
            let node = self.scene.node(member);
            let local = self.scene.local_matrix(member);
            let is_level = member == index || local.translation.z.abs() <= SMALLEST_MEANT;
            !node.has_built_in_solid() && !has_mesh(node) && is_level && is_in_plane(&local.linear)
        })
    }

    fn add_sprite(&mut self, index: usize, state: &mut Inherited) {
        if !state.is_in_sprite {
            state.is_in_sprite = true;
            let depth = self.convention.export().axis(Axis::Z).0.letter();
            self.add(index, FindingCode::FlatSprite, tr!("check-zero-scale", axes = depth), self.unflattening(index));
        }
    }

    fn add_singular(&mut self, index: usize, linear: &Mat3) {
        let zero = text::list(Axis::ALL.into_iter().filter(|&axis| linear[axis] == Vec3::ZERO).map(Axis::letter));
        let why = if zero.is_empty() { tr!("check-axes-in-plane") } else { tr!("check-zero-scale", axes = zero) };
        self.add(index, FindingCode::Singular, why, self.unflattening(index));
    }

    fn unflattening(&self, index: usize) -> Option<Repair> {
        let Local::Parts(parts) = self.scene.node(index).local else { return None };
        let scale = parts.scale.map(|factor| if factor == 0.0 { 1.0 } else { factor });
        if scale == parts.scale {
            return None;
        }
        Some(Repair { label: tr!("repair-unflatten"), mend: Mend::Local(Parts { scale, ..parts }.into()) })
    }

    /// Children inherit only the stretch, and only where it is more than rounding. So the rounding of many levels
    /// cannot add up to a finding.
    fn check_shear(&mut self, index: usize, linear: &Mat3, state: &mut Inherited) {
        let in_world = state.stretch.map_or(*linear, |stretch| Mat3::from_scale(stretch.shape) * *linear);
        let mut why = None;
        // The matrix of an FBX chain is sheared only to keep the node square in the world.
        if let Local::Matrix(_) = self.scene.node(index).typed_local()
            && let Some([first, second, degrees]) = least_square_axes(linear)
        {
            why = Some(tr!("check-own-matrix", first = first, second = second, degrees = degrees));
        } else if let Some(stretch) = state.stretch
            && !state.is_sheared
            && let Some([first, second, degrees]) = least_square_axes(&in_world)
        {
            let source = self.scene.node(stretch.source).label();
            let cause = tr!("check-turned-under", node = source, first = first, second = second, degrees = degrees);
            let has_own_rule = Mistake::LossyScale.is_rule_in(self.convention);
            why = Some(if has_own_rule { tr!("check-turned-under-in-unreal", cause = cause) } else { cause });
        }
        if let Some(why) = why {
            state.is_sheared = true;
            self.add(index, FindingCode::Shear, why, None);
        }

        let source = match state.stretch {
            Some(stretch) if even_scale(linear).is_some() => stretch.source,
            _ => index,
        };
        let lengths = in_world.column_lengths();
        state.stretch = match even_scale(&in_world) {
            Some(_) => None,
            None => Some(Stretch { shape: lengths / lengths.largest(), source }),
        };
    }

    /// A second mirror undoes the first, and starts nothing.
    fn check_mirror(&mut self, index: usize, linear: &Mat3, state: &mut Inherited) {
        if linear.unit_determinant() < 0.0 {
            state.is_mirrored = !state.is_mirrored;
            if state.is_mirrored {
                let scale = self.scene.node(index).local.converted(self.convention.export()).to_parts().scale;
                let axes = text::list(Axis::ALL.into_iter().filter(|&axis| scale[axis] < 0.0).map(Axis::letter));
                self.add(index, FindingCode::Mirrored, tr!("check-negative-scale", axes = axes), None);
            }
        }
    }

    /// A scale that only undoes one above it starts nothing.
    fn check_units(&mut self, index: usize, above: &Mat3, linear: &Mat3, state: &mut Inherited) {
        let Some(scale) = even_scale(linear) else { return };
        if (scale - 1.0).abs() <= 4.0 * ROUNDING {
            return;
        }
        let inherited = even_scale(above).unwrap_or(1.0);
        let total = inherited * scale;
        let [factor, all] = [scale, total].map(readable);
        let why = match state.unit_change {
            None if is_unit_factor(scale) => tr!("check-unit-factor", factor = factor),
            None if is_unit_factor(total) => tr!("check-unit-product", factor = factor, total = all),
            Some(earlier) if is_unit_factor(scale) && total.ln().abs() > inherited.ln().abs() + 0.5 => {
                let node = self.scene.node(earlier).label();
                tr!("check-unit-nested", factor = factor, node = node, total = all)
            }
            _ => return,
        };
        state.unit_change = Some(index);
        self.add(index, FindingCode::UnitScale, why, None);
    }

    fn check_precision(&mut self, index: usize, parent: &Affine, local_position: Vec3, state: &mut Inherited) {
        let position = parent.point(local_position) * self.metre;
        let offset = parent.direction(local_position) * self.metre;
        let smallest_meant = SMALLEST_MEANT * self.metre;
        let length = offset.length();
        let step_along = |axis: Axis| {
            let coordinate = position[axis].abs() as f32;
            f64::from(coordinate.next_up() - coordinate)
        };
        let steps = Axis::ALL.into_iter().filter(|&axis| offset[axis].abs() > length / 10.0).map(step_along);
        let step = steps.fold(0.0, f64::max);
        if length >= smallest_meant && step > (length / 10.0).max(smallest_meant) {
            state.is_imprecise = true;
            let [distance, step, offset] = [position.length(), step, length].map(readable);
            let why = tr!("check-far-out", distance = distance, step = step, offset = offset);
            self.add(index, FindingCode::Precision, why, None);
        }
    }

    /// A skin's joints usually share the ancestors of its mesh, so only the mesh node's own transform is lost.
    fn check_skin(&mut self, index: usize) {
        let node = self.scene.node(index);
        if node.is_skinned() && node.local.to_matrix().gap(&Affine::IDENTITY) > ROUNDING {
            let is_leaf = self.scene.branch(index).len() == 1;
            let repair = if is_leaf {
                Some(Repair { label: tr!("repair-clear"), mend: Mend::Local(Local::default()) })
            } else {
                None
            };
            self.add(index, FindingCode::SkinnedMeshTransform, tr!("check-skin-ignores"), repair);
        }
    }
}

fn is_unit_factor(scale: f64) -> bool {
    // Ten is as often meant as not.
    UNIT_FACTORS.iter().any(|&factor| factor != 10.0 && (scale.max(scale.recip()) / factor - 1.0).abs() < 1e-4)
}

/// The letters of two axes that are not at a right angle, and the degrees between them.
fn least_square_axes(axes: &Mat3) -> Option<[String; 3]> {
    let (axis, cosine) = worst_shear(&axes.map(|axis| axis.normalized().unwrap_or_default()), ROUNDING)?;
    let degrees = number::short(cosine.clamp(-1.0, 1.0).acos().to_degrees(), 1);
    Some([axis.letter().to_owned(), axis.next().letter().to_owned(), degrees])
}

/// The length of the axes, if rounding is all that tells them apart.
fn even_scale(axes: &Mat3) -> Option<f64> {
    let lengths = axes.column_lengths();
    let longest = lengths.largest();
    if (lengths - Vec3::splat(longest)).largest() <= 4.0 * ROUNDING * longest { Some(longest) } else { None }
}

/// Whether the X and Y axes stay in the screen's plane.
fn is_in_plane(axes: &Mat3) -> bool {
    [axes.x, axes.y].into_iter().all(|axis| axis.z.abs() <= ROUNDING * axis.length())
}

fn lacks_only_depth(axes: &Mat3) -> bool {
    axes.z == Vec3::ZERO && is_in_plane(axes) && !is_flat(&Mat3 { z: Vec3::Z, ..*axes }, 0.0)
}

/// A sprite's axes with a Z axis as long as its X axis, so that its other faults can still be found.
fn with_depth(axes: &Mat3) -> Mat3 {
    Mat3 { z: axes.x.cross(axes.y).normalized().unwrap_or(Vec3::Z) * axes.x.length(), ..*axes }
}

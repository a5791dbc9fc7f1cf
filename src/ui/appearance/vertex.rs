//! One vertex of a skin: finding it, the terms of its sum, and its marks in the view.

use std::{collections::HashSet, ptr};

use egui::{Pos2, Stroke};

use crate::{
    diagnose::Comparison,
    math::{Affine, Vec3},
    scene::{
        NodeId, Scene,
        asset::{
            Placed, SceneJoint, VertexWeights, WeightFault,
            skinning::{Influence, skin},
        },
    },
    tr,
    ui::view::{Canvas, Lens, NodeDrawing, Scenery},
};

/// Beside a mesh, a vertex is picked from this many points away.
const REACH: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub struct VertexPlace {
    /// The node that wears the mesh.
    pub node: NodeId,
    pub primitive: usize,
    pub index: usize,
}

impl VertexPlace {
    /// The nearest corner of the first triangle under the pointer, or else the nearest vertex that is within reach.
    pub fn under(nodes: &NodeDrawing, scenery: &Scenery, lens: &Lens, pointer: Pos2) -> Option<Self> {
        if !scenery.is_of(nodes.scene) {
            return None;
        }
        let ray = lens.ray(pointer);
        let skinned = scenery.bendables_along(ray).filter(|&index| nodes.scene.node(index).is_skinned());
        let placed =
            |index| Some((nodes.scene.node(index).id, Placed::of(nodes.scene, &nodes.comparison.bevy, index)?));
        let skins: Vec<(NodeId, Placed)> = skinned.filter_map(placed).collect();
        let on_screen = |(node, placed): &(NodeId, Placed), primitive: usize, index: usize| {
            let vertex = placed.matrix.point(placed.bent(&placed.mesh.primitives[primitive], index));
            Some((lens.project(vertex)?.distance(pointer), Self { node: *node, primitive, index }))
        };

        let mut meetings = Vec::new();
        for skin in &skins {
            meetings.extend(skin.1.meetings(ray.origin, ray.direction).into_iter().map(|meeting| (skin, meeting)));
        }
        let mut near = Vec::new();
        if let Some((skin, met)) = meetings.iter().min_by(|a, b| a.1.distance.total_cmp(&b.1.distance)) {
            near.extend(met.corners.iter().filter_map(|&corner| on_screen(skin, met.primitive, corner as usize)));
        } else {
            for skin in &skins {
                for (place, primitive) in skin.1.mesh.primitives.iter().enumerate() {
                    let all = (0..primitive.positions.len()).filter_map(|index| on_screen(skin, place, index));
                    near.extend(all.filter(|(distance, _)| *distance < REACH));
                }
            }
        }
        near.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }

    /// Every vertex whose weights are not sound. A mesh that several nodes wear counts once.
    pub fn faulty(scene: &Scene) -> impl Iterator<Item = Self> {
        let mut seen = HashSet::new();
        let wearers = scene.nodes().iter().filter_map(move |node| {
            let link = node.link.as_deref().filter(|link| !link.joints().is_empty())?;
            let mesh = link.mesh().filter(|&mesh| seen.insert(ptr::from_ref(mesh)))?;
            Some((node.id, mesh, link.joints().len()))
        });
        wearers.flat_map(|(node, mesh, joint_count)| {
            mesh.primitives.iter().enumerate().flat_map(move |(place, primitive)| {
                let is_faulty =
                    move |&vertex: &usize| VertexWeights { primitive, vertex, joint_count }.fault().is_some();
                (0..primitive.positions.len()).filter(is_faulty).map(move |index| Self {
                    node,
                    primitive: place,
                    index,
                })
            })
        })
    }
}

/// One w · J · B⁻¹ · v.
pub struct Term {
    /// The joint's place in the skin, and the joint if the skin has one there.
    pub place: usize,
    pub joint: Option<SceneJoint>,
    /// As the file has it.
    pub weight: f64,
    pub is_usable: bool,
    /// J · B⁻¹ · v
    pub point: Option<Vec3>,
}

/// All is by our own pipeline, but for `by_bevy`.
pub struct SkinnedVertex<'a> {
    pub scene: &'a Scene,
    pub world: &'a [Affine],
    pub wearer: usize,
    pub primitive: usize,
    pub index: usize,
    /// v, with its morph targets added.
    pub in_mesh: Vec3,
    /// The heaviest comes first.
    pub terms: Vec<Term>,
    pub fault: Option<WeightFault>,
    pub sum_of_weights: f64,
    /// The formula with the file's own weights, sound or not.
    pub sum: Vec3,
    /// Where it is drawn.
    pub by_hand: Vec3,
    pub by_bevy: Vec3,
}

impl<'a> SkinnedVertex<'a> {
    /// Nothing, if an edit or a reload has taken the vertex away.
    pub fn at(scene: &'a Scene, comparison: &'a Comparison, place: VertexPlace) -> Option<Self> {
        let VertexPlace { node, index, .. } = place;
        let wearer = scene.index_of(node)?;
        let world = &comparison.by_hand;
        let ours = Placed::of(scene, world, wearer)?;
        let bevy = Placed::of(scene, &comparison.bevy, wearer)?;
        let primitive = ours.mesh.primitives.get(place.primitive).filter(|found| index < found.positions.len())?;
        let deformation = ours.deformation.as_ref().filter(|deformation| !deformation.joints.is_empty())?;

        let in_mesh = deformation.morphed(primitive, index);
        let weights = deformation.weights_of(primitive, index);
        let joints = SceneJoint::all_of(scene, wearer);
        let matrices: Vec<Affine> = joints.iter().map(|joint| joint.matrix(world)).collect();
        let mut influences = Vec::from_iter(weights.listed());
        if influences.is_empty() {
            influences.extend(weights.shares().map(|share| Influence { weight: 0.0, ..share }));
        }
        influences.sort_by(|a, b| b.weight.abs().total_cmp(&a.weight.abs()));
        let terms = influences.iter().map(|influence| Term {
            place: influence.joint,
            joint: joints.get(influence.joint).copied(),
            weight: influence.weight,
            is_usable: weights.is_usable(influence),
            point: matrices.get(influence.joint).map(|matrix| matrix.point(in_mesh)),
        });
        Some(Self {
            scene,
            world,
            wearer,
            primitive: place.primitive,
            index,
            in_mesh,
            terms: terms.collect(),
            fault: weights.fault(),
            sum_of_weights: weights.sum(),
            sum: skin(in_mesh, weights.listed().filter(|influence| influence.joint < joints.len()), &matrices),
            by_hand: ours.matrix.point(ours.bent(primitive, index)),
            by_bevy: bevy.matrix.point(bevy.bent(primitive, index)),
        })
    }

    pub fn joint_name(&self, term: &Term) -> String {
        match term.joint {
            Some(joint) => self.scene.node(joint.node).label().into_owned(),
            None => tr!("vertex-unknown-joint", place = term.place),
        }
    }

    /// The vertex, and where each joint alone would put it.
    pub fn draw(&self, canvas: &mut Canvas, open_term: usize) {
        let colors = canvas.colors;
        canvas.is_in_front = true;
        for (place, term) in self.terms.iter().enumerate() {
            let (Some(joint), Some(point)) = (term.joint, term.point) else { continue };
            let color = if place == open_term { colors.series[0] } else { colors.dim };
            canvas.dashed_line(self.world[joint.node].translation, point, Stroke::new(1.3, color));
            canvas.line(point, self.by_hand, Stroke::new(1.3, color));
            canvas.dot(point, 3.5, color);
        }
        canvas.is_in_front = false;
        let color = if self.fault.is_some() { colors.bad } else { colors.amber };
        canvas.dot(self.by_hand, 5.0, color);
        canvas.label(self.by_hand, "v′", color);
        if let Some(term) = self.terms.get(open_term)
            && let Some(joint) = term.joint
        {
            canvas.label(self.world[joint.node].translation, &self.joint_name(term), colors.series[0]);
        }
    }
}

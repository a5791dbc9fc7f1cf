//! A game's entities as the nodes of a scene, with their `GlobalTransform`s as the other side.

use std::{collections::HashMap, sync::Arc};

use super::{
    faults::{Fault, HARMLESS_DRIFT},
    frame::{Entity, Frame, Transform},
};
use crate::{
    diagnose::{Precision, Reported, Reporter},
    math::Affine,
    scene::{Node, NodeId, Scene},
};

/// An entity keeps its node's id from frame to frame, and with it its selection, its fold and its visibility.
#[derive(Default)]
pub struct Nodes {
    ids: HashMap<Entity, NodeId>,
    /// By id: the entity, and the time of the latest frame that it was in.
    entities: Vec<Option<(Entity, f64)>>,
    /// A game spawns without end, and a scene sets memory aside for every id up to its largest.
    free: Vec<NodeId>,
}

impl Nodes {
    pub fn entity(&self, id: NodeId) -> Option<Entity> {
        self.entities.get(id.0 as usize).copied().flatten().map(|(entity, _)| entity)
    }

    pub fn id_of(&self, entity: Entity) -> Option<NodeId> {
        self.ids.get(&entity).copied()
    }

    fn id(&mut self, entity: Entity, seconds: f64) -> NodeId {
        let unused = NodeId(self.entities.len() as u32);
        let id = *self.ids.entry(entity).or_insert_with(|| self.free.pop().unwrap_or(unused));
        if id == unused {
            self.entities.push(None);
        }
        let (_, last_seen) = self.entities[id.0 as usize].get_or_insert((entity, seconds));
        *last_seen = last_seen.max(seconds);
        id
    }

    /// Frees the ids of the entities that are in no frame from this time on.
    pub fn forget_before(&mut self, seconds: f64) {
        for slot in &mut self.entities {
            if let Some((entity, _)) = slot.take_if(|(_, last_seen)| *last_seen < seconds) {
                self.free.extend(self.ids.remove(&entity));
            }
        }
    }

    /// The report has a node for each row of the frame, in the same order.
    pub fn report(&mut self, frame: &Frame, seconds: f64) -> Reported {
        let mut nodes: Vec<Node> = Vec::with_capacity(frame.rows.len());
        let mut worlds: HashMap<NodeId, Affine> = HashMap::with_capacity(frame.rows.len());
        let mut drift: f64 = 0.0;
        for (place, row) in frame.rows.iter().enumerate() {
            let transform = row.transform.unwrap_or(Transform::IDENTITY);
            let key = row.entity.to_string();
            let mut node = Node::new(self.id(row.entity, seconds), row.name.as_deref().unwrap_or(&key));
            node.key = key;
            node.parent = frame.parent(place).map(|parent| nodes[parent].id);
            node.local = transform.to_local();

            // An entity that has no place of its own is shown where its parent puts it.
            let parent_world = node.parent.map_or(Affine::IDENTITY, |parent| worlds[&parent]);
            let global = row.transform.and(row.global);
            worlds.insert(node.id, global.unwrap_or_else(|| parent_world * node.local.to_matrix()));
            let own_drift = (transform.rotation.length() - 1.0).abs();
            if own_drift <= HARMLESS_DRIFT {
                drift = drift.max(own_drift);
            }
            nodes.push(node);
        }
        let mut scene = Scene::default();
        scene.insert_branch(0, nodes);
        // We normalise quaternions and Bevy does not, so harmless drift leaves a gap that must not count.
        let precision = Precision { axes: 2.0 * drift, ..Precision::F32 };
        Reported::new(Reporter::Game, scene, precision, |id| worlds[&id])
    }

    pub fn explained(&self, mut reported: Reported, faults: &[Fault]) -> Arc<Reported> {
        for fault in faults {
            if let Some(id) = self.id_of(fault.entity) {
                reported.explain(id, Arc::new(fault.clone()));
            }
        }
        Arc::new(reported)
    }
}

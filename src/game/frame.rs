//! One frame of a game: its entities, as a tree.

use std::{collections::HashMap, fmt};

use crate::{
    math::{Affine, Quat, Vec3},
    scene::{Local, MOST_LEVELS, Parts, Rotation, depth_first_places},
    text::printable,
    tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Entity {
    pub index: u32,
    pub generation: u32,
}

/// As Bevy prints it.
impl fmt::Display for Entity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}v{}", self.index, self.generation)
    }
}

/// Bevy's `Transform`, with whatever numbers the game has put in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Transform {
    pub const IDENTITY: Self = Self { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };

    /// What the game would hold of a node's transform.
    pub fn nearest_to(local: &Local) -> Self {
        let parts = local.to_parts();
        let narrow = |number: f64| f64::from(number as f32);
        Self {
            translation: parts.position.map(narrow),
            rotation: parts.rotation.to_quat().to_array().map(narrow).into(),
            scale: parts.scale.map(narrow),
        }
    }

    /// The matrix as Bevy builds it, which takes the quaternion's length to be 1.
    pub fn to_matrix(self) -> Affine {
        Affine::from_trs(self.translation, self.rotation, self.scale)
    }

    /// The name of the first field that has NaN or infinity in it.
    pub fn field_not_finite(&self) -> Option<&'static str> {
        if !is_finite(&self.translation.to_array()) {
            Some("translation")
        } else if !is_finite(&self.rotation.to_array()) {
            Some("rotation")
        } else if !is_finite(&self.scale.to_array()) {
            Some("scale")
        } else {
            None
        }
    }

    /// A scene cannot hold NaN or a zero quaternion, so a field with either is left neutral.
    pub fn to_local(self) -> Local {
        let or_neutral = |vector: Vec3, neutral| if is_finite(&vector.to_array()) { vector } else { neutral };
        let is_rotation = is_finite(&self.rotation.to_array()) && self.rotation.to_array() != [0.0; 4];
        Local::Parts(Parts {
            position: or_neutral(self.translation, Vec3::ZERO),
            rotation: Rotation::Quaternion(if is_rotation { self.rotation } else { Quat::IDENTITY }),
            scale: or_neutral(self.scale, Vec3::ONE),
        })
    }
}

fn is_finite(numbers: &[f64]) -> bool {
    numbers.iter().all(|number| number.is_finite())
}

/// What the game says of one entity.
#[derive(Clone, Debug)]
pub struct Row {
    pub entity: Entity,
    pub name: Option<String>,
    pub child_of: Option<Entity>,
    pub transform: Option<Transform>,
    pub global: Option<Affine>,
}

impl Row {
    pub fn label(&self) -> String {
        self.name.as_ref().map_or_else(|| self.entity.to_string(), |name| printable(name).into_owned())
    }
}

/// The entities that have a `Transform`, and their ancestors, depth first.
#[derive(Debug, Default)]
pub struct Frame {
    pub rows: Vec<Row>,
    /// How many entities the game listed, with those that are left out here.
    pub listed: usize,
    places: HashMap<Entity, usize>,
}

impl Frame {
    /// Fails with the reason why the rows are no tree.
    pub fn from_rows(mut rows: Vec<Row>) -> Result<Self, String> {
        let listed = rows.len();
        // A query lists entities by archetype, so that adding a component would move a row about in the tree.
        rows.sort_by_key(|row| row.entity);
        rows.dedup_by_key(|row| row.entity);
        let parent_of = |row: &Row| rows.binary_search_by_key(&row.child_of?, |row| row.entity).ok();
        let parents: Vec<Option<usize>> = rows.iter().map(parent_of).collect();
        let places = depth_first_places(rows.len(), |index| parents[index])
            .map_err(|around| tr!("game-loop", entity = rows[around[0]].label()))?;
        let mut order: Vec<usize> = (0..rows.len()).collect();
        order.sort_by_key(|&index| places[index]);

        let mut is_kept: Vec<bool> = rows.iter().map(|row| row.transform.is_some()).collect();
        let mut heights = vec![0; rows.len()];
        for &index in order.iter().rev() {
            if let Some(parent) = parents[index] {
                is_kept[parent] |= is_kept[index];
                heights[parent] = heights[parent].max(heights[index] + 1);
            }
        }
        if heights.iter().any(|&height| height >= MOST_LEVELS) {
            return Err(tr!("game-too-deep", levels = MOST_LEVELS));
        }

        let mut placed: Vec<(usize, Row)> = Vec::new();
        for (index, row) in rows.into_iter().enumerate() {
            if is_kept[index] {
                placed.push((places[index], row));
            }
        }
        placed.sort_by_key(|(place, _)| *place);
        let rows: Vec<Row> = placed.into_iter().map(|(_, row)| row).collect();
        let places = rows.iter().enumerate().map(|(place, row)| (row.entity, place)).collect();
        Ok(Self { rows, listed, places })
    }

    pub fn place_of(&self, entity: Entity) -> Option<usize> {
        self.places.get(&entity).copied()
    }

    pub fn row_of(&self, entity: Entity) -> Option<&Row> {
        Some(&self.rows[self.place_of(entity)?])
    }

    pub fn parent(&self, place: usize) -> Option<usize> {
        self.place_of(self.rows[place].child_of?)
    }
}

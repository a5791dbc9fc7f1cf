//! A model as its file poses it when no clip is on.

use crate::{
    math::Affine,
    scene::asset::{Bounds, ModelFile, Part},
};

pub struct Rest {
    /// The world matrix of each part's parent.
    pub above: Vec<Affine>,
    /// The diagonal of the box around the model, which lengths are judged against.
    pub size: f64,
}

pub fn local_matrix(part: &Part) -> Affine {
    part.local.map_or(Affine::IDENTITY, |local| local.to_matrix())
}

pub fn diagonal(bounds: &Bounds) -> f64 {
    (bounds.high - bounds.low).length()
}

impl Rest {
    pub fn of(model: &ModelFile) -> Self {
        let mut children = vec![Vec::new(); model.parts.len()];
        let mut waiting = Vec::new();
        for (index, part) in model.parts.iter().enumerate() {
            match part.parent {
                Some(parent) => children[parent].push(index),
                None => waiting.push(index),
            }
        }
        let mut above = vec![Affine::IDENTITY; model.parts.len()];
        let mut points = Vec::new();
        while let Some(index) = waiting.pop() {
            let part = &model.parts[index];
            let world = above[index] * local_matrix(part);
            if part.is_joint {
                points.push(world.translation);
            }
            if let Some(bounds) = part.mesh.and_then(|mesh| model.meshes.get(mesh)?.bounds)
                && part.skin.is_none()
            {
                points.extend([bounds.low, bounds.high].map(|corner| world.point(corner)));
            }
            for &child in &children[index] {
                above[child] = world;
                waiting.push(child);
            }
        }
        Self { above, size: Bounds::around(points).map_or(0.0, |bounds| diagonal(&bounds)) }
    }
}

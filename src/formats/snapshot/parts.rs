//! A snapshot holds matrices, but its author typed positions, angles and scales.

use crate::{
    diagnose::usual_angles,
    math::{Affine, Convention},
    scene::{Local, Parts, Rotation},
};

/// The numbers with the fewest decimals that give `matrix` to within `closeness`, or else the matrix itself. All is in
/// the axes of `convention`.
pub(super) fn as_typed(matrix: Affine, closeness: f64, convention: Convention) -> Local {
    let whole = Local::Matrix(matrix);
    let Parts { position, rotation, scale } = whole.to_parts();
    let euler = usual_angles(&Parts { position, rotation, scale }.into(), convention);
    for places in [Some(2), Some(4), None] {
        let rounded = |value: f64| match places {
            Some(places) => (value * 10_f64.powi(places)).round() / 10_f64.powi(places) + 0.0,
            None => value,
        };
        let parts = Parts { position, rotation: Rotation::Euler(euler.map(rounded)), scale: scale.map(rounded) };
        let local = Local::from(parts);
        let gaps = (local.to_matrix().linear - matrix.linear).column_lengths().to_array();
        if local.is_valid() && gaps.into_iter().zip(scale.to_array()).all(|(gap, size)| gap <= closeness * size.abs()) {
            return local;
        }
    }
    whole
}

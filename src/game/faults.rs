//! Why an entity's `GlobalTransform` is not its parent's times its `Transform`, in Bevy's terms.

use super::{
    frame::{Entity, Frame, Row, Transform},
    recording::Recording,
};
use crate::{
    diagnose::{FindingCode, OwnCause, Reported},
    math::Affine,
    text::number,
    tr,
};

/// Turning an entity frame after frame leaves its quaternion's length this far from 1, and nobody sees it.
pub const HARMLESS_DRIFT: f64 = 5e-4;
/// A gap counts as lying along an entity's way if it is within about 25° of it.
const SMALLEST_COSINE: f64 = 0.9;
/// Two looks at an entity are at least a frame apart, but frames differ in length.
const LONGEST_LAG: f64 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The `Transform` moves, and the `GlobalTransform` is a little way back along its path.
    LateTransform,
    /// The `GlobalTransform` of a new entity is still the identity.
    LateSpawn,
    /// The `Transform` stands still, so propagation has had time to catch up.
    WrittenGlobal,
    /// One of those three. The frames so far do not tell which.
    Undecided,
    ParentWithoutTransform {
        parent: String,
    },
    /// The game does not list the parent, so it is disabled or gone.
    ParentUnlisted {
        parent: Entity,
    },
    NonUnitQuaternion {
        length: f64,
    },
    NotFinite {
        field: &'static str,
    },
    GlobalNotFinite,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub entity: Entity,
    pub cause: Cause,
    /// From where its `Transform` would put it.
    distance: f64,
}

impl Cause {
    /// Its name in JSON, which also chooses its title and its fix.
    fn code(&self) -> &'static str {
        match self {
            Self::LateTransform | Self::LateSpawn => "late-transform",
            Self::WrittenGlobal => "written-global",
            Self::Undecided => "late-or-written",
            Self::ParentWithoutTransform { .. } | Self::ParentUnlisted { .. } => "parent-without-transform",
            Self::NonUnitQuaternion { .. } => FindingCode::NonUnitQuaternion.name(),
            Self::NotFinite { .. } | Self::GlobalNotFinite => "not-finite",
        }
    }

    /// Whether Bevy still works out the entity's children from the `GlobalTransform` that it shows.
    fn spares_children(&self) -> bool {
        matches!(self, Self::LateTransform | Self::NonUnitQuaternion { .. })
    }
}

impl OwnCause for Fault {
    fn title(&self) -> String {
        tr!(format!("game-fault-{}", self.cause.code()))
    }

    fn why(&self) -> String {
        let gap = if self.distance > 0.0 {
            tr!("game-gap-position", distance = number::significant(self.distance, 3))
        } else {
            tr!("game-gap-axes")
        };
        match &self.cause {
            Cause::LateTransform => tr!("game-why-late", gap = gap),
            Cause::LateSpawn => tr!("game-why-late-spawn"),
            Cause::WrittenGlobal => tr!("game-why-written", gap = gap),
            Cause::Undecided => tr!("game-why-undecided", gap = gap),
            Cause::ParentWithoutTransform { parent } => tr!("game-why-parent", parent = parent.as_str()),
            Cause::ParentUnlisted { parent } => tr!("game-why-unlisted", parent = parent.to_string()),
            Cause::NonUnitQuaternion { length } => tr!("game-why-quaternion", length = number::significant(*length, 4)),
            Cause::NotFinite { field } => tr!("game-why-not-finite", field = *field),
            Cause::GlobalNotFinite => tr!("game-why-global-not-finite"),
        }
    }

    fn fix(&self) -> String {
        tr!(format!("game-fault-{}-fix", self.cause.code()))
    }

    fn codes(&self) -> Vec<&'static str> {
        vec![self.cause.code()]
    }
}

/// `reported` is made of `frame`, row by row, and `earlier` does not have that frame yet.
pub fn faults_in(frame: &Frame, reported: &Reported, earlier: &Recording) -> Vec<Fault> {
    let mut faults = Vec::new();
    // A gap under a fault that stops propagation is no fault of its own.
    let mut is_cut_off = vec![false; frame.rows.len()];
    for (place, row) in frame.rows.iter().enumerate() {
        let parent = frame.parent(place);
        is_cut_off[place] = parent.is_some_and(|parent| is_cut_off[parent]);
        let Some(transform) = row.transform else { continue };
        let parent_world = parent.map_or(Affine::IDENTITY, |parent| reported.worlds()[parent]);
        let world = reported.worlds()[place];

        let mut cause = fault_in_numbers(&transform);
        if cause.is_none() && !is_cut_off[place] {
            cause = fault_of_parent(row, frame);
            if cause.is_none() && reported.departs(place) {
                cause = Some(cause_of_gap(row, transform, &parent_world, &world, earlier));
            }
        }
        if let Some(cause) = cause {
            is_cut_off[place] |= !cause.spares_children();
            let gap = (world.translation - parent_world.point(transform.translation)).length();
            let is_rounding = gap <= 1e-6 * world.translation.length().max(1.0);
            faults.push(Fault { entity: row.entity, cause, distance: if is_rounding { 0.0 } else { gap } });
        }
    }
    faults
}

fn fault_in_numbers(transform: &Transform) -> Option<Cause> {
    if let Some(field) = transform.field_not_finite() {
        return Some(Cause::NotFinite { field });
    }
    let length = transform.rotation.length();
    if (length - 1.0).abs() > HARMLESS_DRIFT { Some(Cause::NonUnitQuaternion { length }) } else { None }
}

fn fault_of_parent(row: &Row, frame: &Frame) -> Option<Cause> {
    let parent = row.child_of?;
    match frame.row_of(parent) {
        None => Some(Cause::ParentUnlisted { parent }),
        Some(parent) if parent.transform.is_none() || parent.global.is_none() => {
            Some(Cause::ParentWithoutTransform { parent: parent.label() })
        }
        Some(_) => None,
    }
}

/// One frame cannot tell a late `Transform` from a written `GlobalTransform`. How the entity has moved can.
fn cause_of_gap(row: &Row, transform: Transform, parent: &Affine, world: &Affine, earlier: &Recording) -> Cause {
    if !world.is_finite() {
        return Cause::GlobalNotFinite;
    }
    let Some(moment) = earlier.moments.back() else { return Cause::Undecided };
    let Some(before) = earlier.sighting_at(row.entity, earlier.end()) else {
        return if *world == Affine::IDENTITY { Cause::LateSpawn } else { Cause::Undecided };
    };
    // A new parent, given late, leaves a gap at a `Transform` that has not changed.
    let has_same_parent = moment.frame.row_of(row.entity).is_some_and(|then| then.child_of == row.child_of);
    if !has_same_parent {
        return Cause::Undecided;
    }
    if before.transform == transform {
        return Cause::WrittenGlobal;
    }
    let propagated = parent.inverse().map(|inverse| inverse * *world);
    if propagated.is_some_and(|local| lies_behind(&local, &transform.to_matrix(), &before.transform.to_matrix())) {
        return Cause::LateTransform;
    }
    // A sharp turn says nothing against what was found a moment ago.
    let was_late = moment.cause_at(row.entity) == Some(&Cause::LateTransform);
    if was_late { Cause::LateTransform } else { Cause::Undecided }
}

/// Whether `local` is on the way back from `now` to `before`, with each matrix taken as a point in twelve dimensions.
fn lies_behind(local: &Affine, now: &Affine, before: &Affine) -> bool {
    let mut along = 0.0;
    let mut gap_squared = 0.0;
    let mut way_squared = 0.0;
    for column in 0..4 {
        let gap = local.columns()[column] - now.columns()[column];
        let way = before.columns()[column] - now.columns()[column];
        along += gap.dot(way);
        gap_squared += gap.dot(gap);
        way_squared += way.dot(way);
    }
    let cosine = along / (gap_squared * way_squared).sqrt();
    cosine >= SMALLEST_COSINE && gap_squared.sqrt() <= LONGEST_LAG * way_squared.sqrt()
}

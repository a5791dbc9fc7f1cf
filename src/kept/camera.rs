//! Where a kept view is seen from.

use serde::{Deserialize, Serialize};

use crate::{
    formats::{ReadError, scene_file::Fields},
    math::Vec3,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptCamera {
    pub target: Vec3,
    pub distance: f64,
    pub yaw: f64,
    pub pitch: f64,
    #[serde(default, skip_serializing_if = "Projection::is_perspective")]
    pub projection: Projection,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Projection {
    #[default]
    Perspective,
    Orthographic,
    /// Orthographic until the view is turned away from the axis that it was set to look along.
    AlongAxis,
}

impl Projection {
    pub fn is_perspective(&self) -> bool {
        *self == Self::Perspective
    }
}

impl KeptCamera {
    /// Reads `camera = [x, y, z, distance, yaw, pitch]`.
    pub(crate) fn read(fields: &Fields) -> Result<Option<Self>, ReadError> {
        let Some([x, y, z, distance, yaw, pitch]) = fields.numbers("camera")? else { return Ok(None) };
        Ok(Some(Self { target: Vec3::new(x, y, z), distance, yaw, pitch, projection: Projection::Perspective }))
    }

    pub(crate) fn to_array(self) -> [f64; 6] {
        [self.target.x, self.target.y, self.target.z, self.distance, self.yaw, self.pitch]
    }
}

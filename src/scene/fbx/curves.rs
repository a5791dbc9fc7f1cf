//! A clip of an FBX file animates the numbers of a chain, and each moment's pose is computed from those.

use super::FbxChain;
use crate::{
    math::{Euler, EulerOrder, Vec3},
    scene::{
        Local, Rotation, Scene,
        asset::{Channel, Property},
    },
};

/// One triple of numbers in a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Translation,
    /// The angles about x, y and z, for a product in this order.
    Rotation(EulerOrder),
    Scaling,
    RotationOffset,
    RotationPivot,
    PreRotation,
    PostRotation,
    ScalingOffset,
    ScalingPivot,
    GeometricTranslation,
    GeometricRotation,
    GeometricScaling,
}

impl Setting {
    /// Only T, R and S have one.
    pub fn property(self) -> Option<Property> {
        match self {
            Self::Translation => Some(Property::Position),
            Self::Rotation(_) => Some(Property::Rotation),
            Self::Scaling => Some(Property::Scale),
            _ => None,
        }
    }
}

impl FbxChain {
    pub fn set(&mut self, setting: Setting, numbers: Vec3) {
        match setting {
            Setting::Translation => self.own.position = numbers,
            Setting::Rotation(order) => self.own.rotation = Rotation::Euler(Euler::about_axes(order, numbers)),
            Setting::Scaling => self.own.scale = numbers,
            Setting::RotationOffset => self.rotation_offset = numbers,
            Setting::RotationPivot => self.rotation_pivot = numbers,
            Setting::PreRotation => self.pre_rotation = numbers,
            Setting::PostRotation => self.post_rotation = numbers,
            Setting::ScalingOffset => self.scaling_offset = numbers,
            Setting::ScalingPivot => self.scaling_pivot = numbers,
            Setting::GeometricTranslation => self.geometric_translation = numbers,
            Setting::GeometricRotation => self.geometric_rotation = numbers,
            Setting::GeometricScaling => self.geometric_scaling = numbers,
        }
    }

    /// Takes a setting's value from its curve.
    pub fn follow(&mut self, setting: Setting, curve: &Channel, seconds: f64) {
        if let [x, y, z] = curve.sample(seconds)[..] {
            self.set(setting, Vec3::new(x, y, z));
        }
    }
}

/// What one clip does to one node. Each channel's three numbers blend one by one.
#[derive(Clone, Default)]
pub struct Curves(pub Vec<(Setting, Channel)>);

impl Curves {
    /// Those of T, R and S.
    pub fn usual(&self) -> impl Iterator<Item = &Channel> {
        self.0.iter().filter(|(setting, _)| setting.property().is_some()).map(|(_, curve)| curve)
    }

    pub fn pose(&self, seconds: f64, scene: &mut Scene, index: usize) {
        let mut chain = scene.node(index).chain_or_plain();
        for (setting, curve) in &self.0 {
            chain.follow(*setting, curve, seconds);
        }
        // A spline can overshoot the range that a scene holds.
        if Local::Parts(chain.own).is_valid() {
            scene.set_chain(index, chain);
        }
    }
}

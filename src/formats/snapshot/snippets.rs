//! Code that makes an engine write its running scene as a snapshot.

use crate::{math::Convention, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snippet {
    pub convention: Convention,
    pub code: &'static str,
}

impl Snippet {
    pub const THREE: Self = Self::new(Convention::Three, include_str!("../../../assets/snapshots/three.js"));
    pub const BABYLON: Self = Self::new(Convention::Babylon, include_str!("../../../assets/snapshots/babylon.js"));
    pub const UNITY: Self = Self::new(Convention::Unity, include_str!("../../../assets/snapshots/Snapshot.cs"));
    pub const GODOT: Self = Self::new(Convention::Godot, include_str!("../../../assets/snapshots/snapshot.gd"));
    pub const BLENDER: Self = Self::new(Convention::Blender, include_str!("../../../assets/snapshots/blender.py"));
    pub const ALL: [Self; 5] = [Self::THREE, Self::BABYLON, Self::UNITY, Self::GODOT, Self::BLENDER];

    const fn new(convention: Convention, code: &'static str) -> Self {
        Self { convention, code }
    }

    /// That of the convention's own engine, or else the first.
    pub fn usual_in(convention: Convention) -> Self {
        Self::ALL.into_iter().find(|snippet| snippet.convention == convention).unwrap_or(Self::THREE)
    }

    /// Where it goes, and where its result comes out.
    pub fn instructions(self) -> String {
        tr!(format!("snippet-for-{}", self.convention.name()))
    }
}

//! Repairs that the user has accepted for a model's skins and clips.
//!
//! A remedy names a kind of fault and holds no numbers. So it does nothing once an export has put that fault right.

use std::{fmt, sync::Arc};

use super::ModelFile;

/// It belongs to the node at which the fault was found. The text names a clip.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remedy {
    BindPose,
    SkinWeights,
    KeySpike(String),
    LoopSeam(String),
    RootMotion(String),
}

impl Remedy {
    /// The reverse of `to_string`.
    pub fn from_text(text: &str) -> Option<Self> {
        let (code, clip) = text.trim_start().split_once(' ').unwrap_or((text.trim(), ""));
        match code.to_lowercase().as_str() {
            "bind-pose" => Some(Self::BindPose),
            "skin-weights" => Some(Self::SkinWeights),
            "key-spike" => Some(Self::KeySpike(clip.to_owned())),
            "loop-seam" => Some(Self::LoopSeam(clip.to_owned())),
            "root-motion" => Some(Self::RootMotion(clip.to_owned())),
            _ => None,
        }
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BindPose => f.write_str("bind-pose"),
            Self::SkinWeights => f.write_str("skin-weights"),
            Self::KeySpike(clip) => write!(f, "key-spike {clip}"),
            Self::LoopSeam(clip) => write!(f, "loop-seam {clip}"),
            Self::RootMotion(clip) => write!(f, "root-motion {clip}"),
        }
    }
}

/// How a model differs from its file.
#[derive(Clone)]
pub struct Repaired {
    pub as_read: Arc<ModelFile>,
    /// Sorted, each with its part.
    pub remedies: Vec<(usize, Remedy)>,
}

impl ModelFile {
    /// The model before any repair.
    pub fn as_read(self: &Arc<Self>) -> &Arc<Self> {
        self.repaired.as_ref().map_or(self, |repaired| &repaired.as_read)
    }

    pub fn remedies(&self) -> &[(usize, Remedy)] {
        self.repaired.as_ref().map_or(&[], |repaired| &repaired.remedies)
    }
}

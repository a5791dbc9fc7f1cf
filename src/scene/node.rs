//! One node of a scene.

use std::{borrow::Cow, sync::Arc};

use super::{
    Local,
    anchors::{RectTransform, Scaler},
    asset::{Device, DeviceKind, ModelLink},
    fbx::FbxChain,
};
use crate::{text::printable, tr};

/// Names a node for as long as its scene lives, wherever it moves in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub id: NodeId,
    pub parent: Option<NodeId>,
    /// The id that files and reports use. It is unique, which a name need not be.
    pub key: String,
    pub name: String,
    pub local: Local,
    /// For a node with FBX's pivots or inherit modes. The scene derives `local` from this.
    pub chain: Option<Box<FbxChain>>,
    pub model: Option<Model>,
    /// For a rectangle, whose position's x and y the scene derives from this.
    pub rect: Option<Box<RectTransform>>,
    /// For a canvas that Unity would scale to its screen.
    pub scaler: Option<Box<Scaler>>,
    /// Unity does not draw an inactive node, or anything under it. Its pose is computed all the same.
    pub is_active: bool,
    /// Why the pose may not be the one that the file's own tool shows.
    pub incomplete: Option<Arc<str>>,
    /// For a node that came from a model file.
    pub link: Option<Box<ModelLink>>,
}

impl Node {
    /// A root at the origin, with no model.
    pub fn new(id: NodeId, name: &str) -> Self {
        Self {
            id,
            parent: None,
            key: name.to_owned(),
            name: name.to_owned(),
            local: Local::default(),
            chain: None,
            model: None,
            rect: None,
            scaler: None,
            is_active: true,
            incomplete: None,
            link: None,
        }
    }

    /// The numbers that its author sees. They are `local`, unless the node has an FBX chain.
    pub fn typed_local(&self) -> Local {
        self.chain.as_ref().map_or(self.local, |chain| chain.own.into())
    }

    pub fn chain_or_plain(&self) -> FbxChain {
        match &self.chain {
            Some(chain) => **chain,
            None => FbxChain::plain(self.local.to_parts()),
        }
    }

    /// Whether it has the transform that its model file gives it.
    pub fn is_as_in_model(&self) -> bool {
        let Some(part) = self.link.as_ref().and_then(|link| link.found_part()) else { return false };
        match (&self.chain, &part.chain) {
            (None, None) => part.local == Some(self.local),
            // An ancestor's scale is no edit of this node.
            (Some(own), Some(in_model)) => FbxChain { above: in_model.above, ..**own } == **in_model,
            _ => false,
        }
    }

    /// Whether it wears a mesh that follows joints, and so ignores the node's own transform.
    pub fn is_skinned(&self) -> bool {
        self.link
            .as_ref()
            .and_then(|link| link.found_part())
            .is_some_and(|part| part.mesh.is_some() && part.skin.is_some())
    }

    /// Whether a skin follows it.
    pub fn is_joint(&self) -> bool {
        self.link.as_ref().and_then(|link| link.found_part()).is_some_and(|part| part.is_joint)
    }

    /// The camera or light that it stands for.
    pub fn device(&self) -> Option<Device> {
        let built_in = self.model.and_then(Model::device).map(Device::from);
        built_in.or_else(|| self.link.as_ref()?.found_part()?.device)
    }

    /// Whether it wears a built-in shape that is more than the mark of a camera or a light.
    pub fn has_built_in_solid(&self) -> bool {
        self.model.is_some_and(|model| model.device().is_none())
    }

    /// What to call the node in the window or a terminal.
    pub fn label(&self) -> Cow<'_, str> {
        match self.name.trim() {
            "" => tr!("unnamed-node", id = printable(&self.key)).into(),
            _ => printable(&self.name),
        }
    }
}

/// The built-in shapes that a node can wear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Aircraft,
    Propeller,
    Lamp,
    Turntable,
    Sun,
    Earth,
    Moon,
    Pedestal,
    Arm,
    Gripper,
    House,
    Flag,
    Aileron,
    Elevator,
    Rudder,
    Carrier,
    Camera,
    PointLight,
    SpotLight,
    DirectionalLight,
}

impl Model {
    /// Every model, with its name in a scene file.
    pub const NAMED: [(Self, &str); 20] = [
        (Self::Aircraft, "aircraft"),
        (Self::Propeller, "propeller"),
        (Self::Lamp, "lamp"),
        (Self::Turntable, "turntable"),
        (Self::Sun, "sun"),
        (Self::Earth, "earth"),
        (Self::Moon, "moon"),
        (Self::Pedestal, "pedestal"),
        (Self::Arm, "arm"),
        (Self::Gripper, "gripper"),
        (Self::House, "house"),
        (Self::Flag, "flag"),
        (Self::Aileron, "aileron"),
        (Self::Elevator, "elevator"),
        (Self::Rudder, "rudder"),
        (Self::Carrier, "carrier"),
        (Self::Camera, "camera"),
        (Self::PointLight, "point-light"),
        (Self::SpotLight, "spot-light"),
        (Self::DirectionalLight, "directional-light"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].1
    }

    pub fn device(self) -> Option<DeviceKind> {
        match self {
            Self::Camera => Some(DeviceKind::CAMERA),
            Self::PointLight => Some(DeviceKind::PointLight),
            Self::SpotLight => Some(DeviceKind::SPOT_LIGHT),
            Self::DirectionalLight => Some(DeviceKind::DirectionalLight),
            _ => None,
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(name.trim())).map(|(model, _)| model)
    }
}

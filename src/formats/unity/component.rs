//! The components that decide where a rectangle ends up, and cameras and lights.
//!
//! A script's id differs between Unity's versions, so each is known by a field that it saves. That finds subclasses too.

use super::yaml::Yaml;
use crate::{
    math::Vec2,
    scene::{LARGEST_NUMBER, Model, anchors::Scaler},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Canvas,
    CanvasScaler,
    LayoutGroup,
    LayoutElement,
    ContentSizeFitter,
    AspectRatioFitter,
    /// A slider or a scrollbar.
    Slider,
    ScrollRect,
    Camera,
    Light,
}

/// The numbers that are kept, as an override names them, with their defaults.
const SETTINGS: [(&str, f64); 16] = [
    ("m_Enabled", 1.0),
    ("m_RenderMode", 0.0),
    ("m_Camera", 0.0),
    ("m_UiScaleMode", 0.0),
    ("m_ScaleFactor", 1.0),
    ("m_ReferenceResolution.x", 800.0),
    ("m_ReferenceResolution.y", 600.0),
    ("m_ScreenMatchMode", 0.0),
    ("m_MatchWidthOrHeight", 0.0),
    ("m_HorizontalFit", 0.0),
    ("m_VerticalFit", 0.0),
    ("m_AspectMode", 0.0),
    ("m_IgnoreLayout", 0.0),
    ("m_HorizontalScrollbarVisibility", 0.0),
    ("m_VerticalScrollbarVisibility", 0.0),
    ("m_Type", 2.0),
];

#[derive(Clone, Debug)]
pub struct Component {
    pub id: i64,
    pub kind: Kind,
    settings: [f64; SETTINGS.len()],
}

impl Kind {
    pub fn of_script(fields: Yaml) -> Option<Self> {
        fields.entries().find_map(|(key, _)| match key {
            "m_UiScaleMode" => Some(Self::CanvasScaler),
            "m_ChildAlignment" => Some(Self::LayoutGroup),
            "m_IgnoreLayout" => Some(Self::LayoutElement),
            "m_HorizontalFit" => Some(Self::ContentSizeFitter),
            "m_AspectMode" => Some(Self::AspectRatioFitter),
            "m_HandleRect" => Some(Self::Slider),
            "m_HorizontalScrollbarVisibility" => Some(Self::ScrollRect),
            _ => None,
        })
    }
}

impl Component {
    pub fn read(id: i64, kind: Kind, fields: Yaml) -> Self {
        let mut component = Self { id, kind, settings: SETTINGS.map(|(_, default)| default) };
        for (key, value) in fields.entries() {
            match key {
                "m_Camera" => component.set(key, value.file_id() as f64),
                "m_ReferenceResolution" => {
                    let sides = value.entries().filter_map(|(letter, side)| Some((letter, side.number()?)));
                    for (letter, side) in sides {
                        component.set(&format!("{key}.{letter}"), side);
                    }
                }
                _ if let Some(number) = value.number() => component.set(key, number),
                _ => {}
            }
        }
        component
    }

    /// The other objects that it moves: transforms, or components on them.
    pub fn driven(&self, fields: Yaml) -> Vec<i64> {
        let makes_room = |key| self.get(key) == 2.0;
        let keys: &[&str] = match self.kind {
            _ if !self.is_on("m_Enabled") => &[],
            Kind::Slider => &["m_FillRect", "m_HandleRect"],
            Kind::ScrollRect
                if makes_room("m_HorizontalScrollbarVisibility") || makes_room("m_VerticalScrollbarVisibility") =>
            {
                &["m_Viewport", "m_HorizontalScrollbar", "m_VerticalScrollbar"]
            }
            _ => &[],
        };
        keys.iter().map(|key| fields.get(key).file_id()).filter(|&id| id != 0).collect()
    }

    pub fn has_setting(path: &str) -> bool {
        SETTINGS.iter().any(|(own, _)| *own == path)
    }

    pub fn set(&mut self, path: &str, value: f64) {
        if value.abs() <= LARGEST_NUMBER
            && let Some(slot) = SETTINGS.iter().position(|(own, _)| *own == path)
        {
            self.settings[slot] = value;
        }
    }

    pub fn get(&self, path: &str) -> f64 {
        SETTINGS.iter().position(|(own, _)| *own == path).map_or(0.0, |slot| self.settings[slot])
    }

    pub fn is_on(&self, path: &str) -> bool {
        self.get(path) != 0.0
    }

    /// The built-in model that marks a camera or a light.
    pub fn model(&self) -> Option<Model> {
        match (self.kind, self.get("m_Type")) {
            (Kind::Camera, _) => Some(Model::Camera),
            (Kind::Light, 0.0) => Some(Model::SpotLight),
            (Kind::Light, 1.0) => Some(Model::DirectionalLight),
            (Kind::Light, _) => Some(Model::PointLight),
            _ => None,
        }
    }

    /// `None` for a constant physical size, which depends on the display.
    pub fn scaler(&self) -> Option<Scaler> {
        let reference = Vec2::new(self.get("m_ReferenceResolution.x"), self.get("m_ReferenceResolution.y"));
        match (self.get("m_UiScaleMode"), self.get("m_ScreenMatchMode")) {
            (0.0, _) => Some(Scaler::Constant(self.get("m_ScaleFactor"))),
            (1.0, 1.0) => Some(Scaler::Expand(reference)),
            (1.0, 2.0) => Some(Scaler::Shrink(reference)),
            (1.0, _) => Some(Scaler::Match(reference, self.get("m_MatchWidthOrHeight"))),
            _ => None,
        }
    }
}

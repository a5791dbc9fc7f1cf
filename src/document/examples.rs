//! The scenes that ship with the app.

use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub name: &'static str,
    pub source: &'static str,
    /// The id of the node that the hint is about.
    pub selected: &'static str,
}

macro_rules! example {
    ($name:literal, $selected:literal) => {
        Example {
            name: $name,
            source: include_str!(concat!("../../assets/scenes/", $name, ".toml")),
            selected: $selected,
        }
    };
}

impl Example {
    pub const AIRCRAFT: Self = example!("aircraft", "Aircraft");
    pub const ANCHORED_MENU: Self = example!("anchored-menu", "Dialog");
    pub const BROKEN_ARM: Self = example!("broken-arm", "Wrist");
    pub const BROKEN_ROBOT: Self = example!("broken-robot", "Forearm.L");
    pub const ALL: [Self; 7] = [
        Self::AIRCRAFT,
        example!("sun-earth-moon", "Earth's orbit"),
        example!("robot-arm", "Shoulder"),
        example!("sheared-child", "Turned child"),
        Self::BROKEN_ARM,
        Self::BROKEN_ROBOT,
        Self::ANCHORED_MENU,
    ];

    pub fn title(self) -> String {
        tr!(format!("example-{}", self.name))
    }

    /// One line saying what to try.
    pub fn hint(self) -> String {
        tr!(format!("example-{}-hint", self.name))
    }
}

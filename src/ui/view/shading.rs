//! Whether surfaces are solid, wires or glass, and the menu that chooses.

use egui::{Key, RichText, Ui};
use serde::{Deserialize, Serialize};

use crate::{
    tr,
    ui::{shortcuts::key_pressed, theme::Colors, widgets::dropdown},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shading {
    #[default]
    Solid,
    Wireframe,
    XRay,
}

impl Shading {
    const ALL: [Self; 3] = [Self::Solid, Self::Wireframe, Self::XRay];
    const KEY: Key = Key::Z;

    fn title(self) -> String {
        match self {
            Self::Solid => tr!("shading-solid"),
            Self::Wireframe => tr!("shading-wireframe"),
            Self::XRay => tr!("shading-x-ray"),
        }
    }

    pub fn follow_key(&mut self, ui: &Ui) {
        if key_pressed(ui, Self::KEY) {
            *self = Self::ALL[(*self as usize + 1) % Self::ALL.len()];
            ui.ctx().request_repaint();
        }
    }

    pub fn menu(&mut self, ui: &mut Ui) {
        // It is on the first screen, where it should not catch the eye.
        let colors = Colors::of(ui);
        let title = RichText::new(self.title()).color(if *self == Self::Solid { colors.dim } else { colors.text });
        let button = dropdown(ui, title, |ui| {
            for shading in Self::ALL {
                ui.selectable_value(self, shading, shading.title());
            }
        });
        button.on_hover_text(format!("{} ({})", tr!("shading-tip"), Self::KEY.name()));
    }
}

//! Flying the open model in place of the aircraft: the choice, its controls, and the scene that follows from it.

use egui::{Button, RichText, Ui};
use serde::{Deserialize, Serialize};

use crate::{
    document::Document,
    math::{Axis, Convention, Vec3},
    scene::{
        Branches, Scene, Stamp,
        asset::Bounds,
        flight::{State, own_model, rig},
        pipeline,
    },
    text::Language,
    tr,
    ui::{
        FileRequest, Output, Shown,
        theme::Colors,
        view::extent_points,
        widgets::{dropdown, heading, labelled_row, note},
    },
};

/// One end of one of Bevy's axes, in the model's own space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum End {
    PlusX,
    MinusX,
    PlusY,
    MinusY,
    PlusZ,
    MinusZ,
}

impl End {
    const ALL: [Self; 6] = [Self::PlusX, Self::MinusX, Self::PlusY, Self::MinusY, Self::PlusZ, Self::MinusZ];

    fn axis(self) -> Axis {
        Axis::ALL[self as usize / 2]
    }

    fn direction(self) -> Vec3 {
        [self.axis().unit(), -self.axis().unit()][self as usize % 2]
    }

    /// The one that a convention calls by this one's name.
    fn imported(self, convention: Convention) -> Self {
        let direction = convention.import().direction(self.direction());
        Self::ALL.into_iter().find(|end| end.direction() == direction).unwrap_or(self)
    }

    fn name(self) -> String {
        format!("{}{}", ["+", "−"][self as usize % 2], self.axis().letter())
    }
}

/// What the user has chosen. It is about the open file, so a draft keeps it and a link does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    pub is_on: bool,
    nose: Option<End>,
    up: Option<End>,
}

impl Choice {
    /// Model files face +Z, and the built-in shapes −Z.
    fn nose(&self, scene: &Scene) -> End {
        self.nose.unwrap_or(if scene.models().is_empty() { End::MinusZ } else { End::PlusZ })
    }

    /// It is never along the nose.
    fn up(&self, scene: &Scene) -> End {
        let nose = self.nose(scene).axis();
        self.up.into_iter().chain([End::PlusY]).find(|end| end.axis() != nose).unwrap_or(End::PlusZ)
    }
}

/// All that the flight's scene is built from.
#[derive(PartialEq)]
struct Recipe {
    choice: Choice,
    model: Stamp,
    hidden: Branches,
    is_on_carrier: bool,
    language: Language,
}

/// The model as it is in the flight's scene.
pub struct Mounted {
    pub hidden: Branches,
    /// Along the craft's right, up and look.
    pub size: Vec3,
    /// How long it has been moving, which is how far its clips have run.
    seconds: f64,
}

#[derive(Default)]
pub struct OwnModel {
    pub choice: Choice,
    built_from: Option<Recipe>,
    /// Nothing while the aircraft flies.
    pub mounted: Option<Mounted>,
}

/// Whether there would be anything to see.
pub fn can_fly(scene: &Scene) -> bool {
    scene.models().iter().any(|model| model.has_picture()) || scene.nodes().iter().any(|node| node.has_built_in_solid())
}

impl OwnModel {
    /// Brings the flight's scene up to date, with the model or else with the aircraft.
    pub fn pose(&mut self, scene: &mut Scene, document: &Document, state: &State) {
        let recipe = Recipe {
            choice: self.choice,
            model: document.posed().stamp(),
            hidden: document.hidden(),
            is_on_carrier: state.carrier.is_parent,
            language: Language::current(),
        };
        if self.built_from.as_ref() != Some(&recipe) {
            self.mounted = if self.choice.is_on { self.mount(scene, document, &recipe.hidden, state) } else { None };
            self.built_from = Some(recipe);
        }
        if self.mounted.is_some() {
            rig::move_nodes(scene, state, rig::CRAFT + 1);
        } else {
            rig::pose(scene, state);
        }
    }

    /// Plays the clips that are chosen for the model, so that a bird flaps its wings.
    pub fn animate(&mut self, scene: &mut Scene, document: &Document, seconds: f64) {
        let Some(mounted) = &mut self.mounted else { return };
        mounted.seconds += seconds;
        for model in document.scene().models() {
            if let Some(track) = document.playback().track(model)
                && track.clip().duration > 0.0
            {
                track.clip().pose(model, (track.seconds + mounted.seconds) % track.clip().duration, scene);
            }
        }
    }

    fn mount(&self, scene: &mut Scene, document: &Document, hidden: &Branches, state: &State) -> Option<Mounted> {
        let model = document.posed();
        let bounds = solid_bounds(model, hidden)?;
        let (nose, up) = (self.choice.nose(model), self.choice.up(model));
        let fit = own_model::craft_from_model(&bounds, nose.direction(), up.direction())?;
        *scene = own_model::mount(model, &document.origin().title(), fit, state).ok()?;
        let tops = (0..model.len()).filter(|&index| hidden.contains(index)).map(|index| own_model::FIRST_NODE + index);
        Some(Mounted {
            hidden: Branches::under(scene, tops),
            size: fit.direction(bounds.high - bounds.low).abs(),
            seconds: 0.0,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, shown: Shown, output: &mut Output) {
        let before = self.choice;
        let scene = shown.document.posed();
        heading(ui, &tr!("flight-craft-heading"));
        let title = if self.choice.is_on { shown.document.origin().title() } else { tr!("model-aircraft") };
        ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
            dropdown(ui, title, |ui| {
                ui.selectable_value(&mut self.choice.is_on, false, tr!("model-aircraft"));
                let open = tr!("flight-craft-open", file = shown.document.origin().title());
                ui.selectable_value(&mut self.choice.is_on, true, open);
                if ui.button(tr!("flight-craft-browse")).clicked() {
                    self.choice.is_on = true;
                    output.file_request = Some(FileRequest::Browse);
                }
            });
        });
        if self.mounted.is_some() {
            let nose = self.choice.nose(scene);
            if let Some(end) = ends_row(ui, &tr!("flight-craft-nose"), shown.convention, nose, None) {
                self.choice.nose = Some(end);
            }
            let up = self.choice.up(scene);
            if let Some(end) = ends_row(ui, &tr!("flight-craft-up"), shown.convention, up, Some(nose.axis())) {
                self.choice.up = Some(end);
            }
        } else if before.is_on {
            note(ui, tr!("flight-craft-nothing"));
        }
        if self.choice != before {
            ui.ctx().request_repaint();
        }
    }

    /// Another model has its own nose.
    pub fn forget_document(&mut self) {
        self.choice = Choice { is_on: self.choice.is_on, ..Choice::default() };
    }
}

/// The box around the meshes and built-in shapes that are shown.
fn solid_bounds(model: &Scene, hidden: &Branches) -> Option<Bounds> {
    let world = pipeline::propagate(model);
    let is_solid = |&index: &usize| {
        let node = model.node(index);
        node.has_built_in_solid() || node.link.as_ref().is_some_and(|link| link.mesh().is_some())
    };
    let solids = hidden.gaps(0..model.len()).into_iter().flatten().filter(is_solid);
    let points = solids.flat_map(|index| extent_points(model, &world, index..index + 1));
    Bounds::around(points.filter(|point| point.is_finite()))
}

/// The six ends under the convention's names. Gives the one that was clicked.
fn ends_row(ui: &mut Ui, title: &str, convention: Convention, chosen: End, taken: Option<Axis>) -> Option<End> {
    labelled_row(ui, title, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 7.0;
        let mut clicked = None;
        for named in End::ALL {
            let end = named.imported(convention);
            let label = RichText::new(named.name()).color(Colors::of(ui).axis(named.axis()));
            let button = ui.add_enabled(Some(end.axis()) != taken, Button::selectable(end == chosen, label));
            let name = format!("{title} {}", named.name());
            button.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, true, end == chosen, &name));
            if button.clicked() {
                clicked = Some(end);
            }
        }
        clicked
    })
}

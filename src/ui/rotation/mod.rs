//! The Rotation workspace: one page for each thing that makes rotations hard.

mod aiming;
mod axis_angle;
mod blending;
mod conventions;
mod converter;
mod forms_table;
mod gimbal;
mod page;
mod pose;
mod spaces;
mod storage;

use egui::{Align, Layout, Margin, Panel, Rect, Sense, Ui, UiBuilder, vec2};

use super::{
    Output, Shown, Workspace,
    handles::{Handled, Handles},
    shortcuts, theme, transfer,
    view::{AngleArc, Canvas, Lens, Orbit},
    widgets::{
        Player, badge,
        panels::{self, Hideable},
        segmented, side_panel,
    },
};
use crate::{
    diagnose::Mistake,
    document::{Action, Document},
    lessons::KeptView,
    math::Convention,
    scene::{Model, Scene},
    tr,
};
use page::{Page, Stage};
use pose::Pose;

/// The names of a page's switches in a kept view.
const SWITCHES: [&str; 2] = ["first", "second"];
const SECONDS_TO_PLAY: f64 = 3.0;

pub struct RotationLab {
    converter: converter::Converter,
    others: [Box<dyn Page>; 7],
    /// The page that is staged, and the one that will be from the next frame. The converter is 0.
    open: usize,
    next: usize,
    scene: Scene,
    pose: Pose,
    player: Player,
    /// The arc of the angle that was in use in the last frame.
    arc: Option<AngleArc>,
    convention: Convention,
    orbit: Orbit,
    /// The size of view that the orbit was last framed for.
    framed_for: Option<egui::Vec2>,
    handles: Handles,
    /// A lesson shows one page.
    is_guest: bool,
    /// Whether the camera comes from a kept view, and so stays when the view is resized.
    is_orbit_kept: bool,
}

impl Default for RotationLab {
    fn default() -> Self {
        Self {
            converter: converter::Converter::default(),
            others: [
                Box::<spaces::Spaces>::default(),
                Box::<aiming::Aiming>::default(),
                Box::new(gimbal::Gimbal),
                Box::<axis_angle::AxisAngle>::default(),
                Box::<blending::Blending>::default(),
                Box::<storage::Storage>::default(),
                Box::<conventions::Conventions>::default(),
            ],
            open: 0,
            next: 0,
            scene: Scene::default(),
            pose: Pose::default(),
            player: Player::default(),
            arc: None,
            convention: Convention::Bevy,
            orbit: Orbit { yaw: 24.0, pitch: -26.0, ..Orbit::default() },
            framed_for: None,
            handles: Handles::default(),
            is_guest: false,
            is_orbit_kept: false,
        }
    }
}

impl RotationLab {
    pub fn guest() -> Self {
        Self { is_guest: true, ..Self::default() }
    }

    fn page(&self, index: usize) -> &dyn Page {
        index.checked_sub(1).map_or(&self.converter, |other| &*self.others[other])
    }

    fn page_bar(&mut self, ui: &mut Ui, shown: Shown) {
        let frame = theme::panel_frame(ui).inner_margin(Margin::symmetric(12, 0));
        Panel::top("rotation pages").exact_size(38.0).resizable(false).frame(frame).show_or_hide(ui, |ui| {
            ui.horizontal_centered(|ui| {
                let titles: Vec<_> = (0..=self.others.len()).map(|index| (index, self.page(index).title())).collect();
                segmented(ui, &mut self.next, titles);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    badge(ui, &self.scene, shown.comparison.verdict)
                });
            });
        });
    }
}

impl Workspace for RotationLab {
    fn advance(&mut self, seconds: f64, _: &Document, _: &mut Vec<Action>) {
        if self.open != self.next {
            (self.open, self.player, self.framed_for, self.arc) = (self.next, Player::default(), None, None);
            (self.player.progress, self.is_orbit_kept) = (self.page(self.open).opening_progress(), false);
        }
        self.player.advance(seconds / SECONDS_TO_PLAY);
        self.scene = self.page(self.open).scene(&self.pose, self.player.progress);
    }

    fn stage<'a>(&'a self, _: &'a Document) -> (&'a Scene, Option<Mistake>) {
        (&self.scene, None)
    }

    fn show(&mut self, ui: &mut Ui, shown: Shown, output: &mut Output) {
        self.pose.change_convention(std::mem::replace(&mut self.convention, shown.convention), shown.convention);
        if !self.is_guest {
            self.page_bar(ui, shown);
        }
        let Self { converter, others, open, scene, pose, player, orbit, handles, .. } = self;
        let pasted = transfer::pasted_text(ui).filter(|_| !self.is_guest || *open == 0);
        let page: &mut dyn Page = open.checked_sub(1).map_or(&mut *converter, |other| &mut *others[other]);
        let last_arc = self.arc.take();
        let stage =
            &mut Stage { scene, comparison: shown.comparison, convention: shown.convention, pose, player, arc: None };

        // The view comes first, so that it is drawn from the same values that the scene was built from.
        let (strip_height, panel_width) = (page.strip_height(), (ui.available_width() * 0.2).clamp(296.0, 360.0));
        let whole = ui.available_rect_before_wrap();
        let taken = if panels::are_hidden(ui.ctx()) { egui::Vec2::ZERO } else { vec2(panel_width, strip_height) };
        let rect = Rect::from_min_size(whole.min, whole.size() - taken);
        let view_ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        if let Some((centre, radius)) = page.extent(stage.pose) {
            let view = view_ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
            let handled = page.handled().map(|index| Handled { scene, index, convention: shown.convention });
            let toolbar = handled.map(|_| handles.toolbar(view_ui, rect));
            let dragged = handles.interact(view_ui, &view, Lens::new(orbit.eye(), rect), handled);
            if !handles.is_dragging() {
                orbit.steer(view_ui, &view);
            }
            // Panes would spill into each other if they were zoomed or panned.
            let is_asked = shortcuts::key_pressed(ui, egui::Key::F) || view.double_clicked() || page.take_reframing();
            let is_resized = self.framed_for.replace(rect.size()) != Some(rect.size());
            if is_resized && !self.is_orbit_kept || is_asked || page.panes() > 1 {
                orbit.frame_sphere(centre, radius, page::panes(rect, page.panes())[0]);
            }
            let canvas = &mut Canvas::new(view_ui, Lens::new(orbit.eye(), rect), &mut output.picture);
            toolbar.into_iter().for_each(|toolbar| canvas.reserve(toolbar));
            page.draw(canvas, stage, handles.tool.is_some() || last_arc.is_some());
            match last_arc {
                Some(arc) => canvas.angle_arc(&arc),
                None => _ = handles.draw(canvas, handled),
            }
            if let Some(pointer) = view.interact_pointer_pos().filter(|_| view.clicked() && !handles.has_pointer()) {
                page.click(&canvas.lens, pointer, stage);
            }
            dragged.into_iter().for_each(|local| page.set_handled(local, stage.pose));
        } else {
            page.diagram(view_ui, stage);
        }

        let strip = Panel::bottom("rotation strip").exact_size(strip_height).resizable(false);
        strip.frame(theme::panel_frame(ui)).show_or_hide(ui, |ui| ui.push_id(*open, |ui| page.strip(ui, stage)));
        let mut is_reset = false;
        side_panel(ui, Panel::right("rotation controls"), panel_width, |ui| {
            ui.push_id(*open, |ui| page.controls(ui, stage));
            ui.add_space(8.0);
            is_reset = !self.is_guest && ui.button(tr!("rotation-reset")).clicked();
        });
        self.arc = stage.arc;
        if let Some(text) = pasted {
            converter.paste(text, pose, shown.convention);
            self.next = 0;
        }
        if is_reset {
            *self =
                Self { open: self.open, next: self.open, scene: std::mem::take(&mut self.scene), ..Self::default() };
            self.player.progress = self.page(self.open).opening_progress();
        }
        if self.arc != last_arc || self.next != self.open {
            ui.ctx().request_repaint();
        }
    }

    fn keep(&self, _: &Document, view: &mut KeptView) {
        self.handles.keep(view);
        if self.open == 0 {
            self.converter.keep(view);
        }
        view.set("rounding", self.pose.rounding());
        view.set_page(self.open);
        (view.camera, view.scrubber) = (Some(self.orbit.into()), Some(self.player.progress));
        // The pages build their scenes from the pose and their own inputs.
        let (mut cast, (values, switches)) = (page::Cast::default(), self.page(self.open).inputs());
        cast.model(None, Model::Aircraft, self.pose.local());
        values
            .into_iter()
            .zip(1..)
            .for_each(|(value, number)| _ = cast.add(None, &format!("input {number}"), None, value));
        (view.scene, view.selected) = (Some(cast.finish()), None);
        SWITCHES
            .into_iter()
            .zip(switches)
            .filter(|(_, place)| *place > 0)
            .for_each(|(key, place)| view.set(key, place as f64));
    }

    fn restore(&mut self, _: &Document, view: &KeptView) {
        (self.open, self.next, self.convention) = (view.page_index(), view.page_index(), view.convention);
        self.player = Player::at(view.scrubber.unwrap_or(self.page(self.open).opening_progress()));
        let locals: Vec<_> = view.scene.iter().flat_map(Scene::nodes).map(|node| node.local).collect();
        if let [pose, values @ ..] = &locals[..] {
            _ = self.pose.set(*pose);
            let switches = SWITCHES.map(|key| view.settings.get(key).map_or(0, |&place| place as usize));
            self.open.checked_sub(1).into_iter().for_each(|other| self.others[other].set_inputs(values, switches));
        }
        view.settings.get("rounding").into_iter().for_each(|&rounding| self.pose.set_rounding(rounding));
        self.converter.restore(view, &self.pose);
        self.handles.restore(view);
        (self.orbit, self.is_orbit_kept) = (view.camera.map_or(self.orbit, Orbit::from), view.camera.is_some());
    }

    fn interrupt(&mut self) {
        self.player.pause();
    }

    fn subject(&self, _: &Document) -> Option<usize> {
        Some(self.page(self.open).subject()).filter(|&index| index < self.scene.len())
    }

    fn keys(&self) -> Vec<(String, String)> {
        vec![
            (tr!("gesture-drag"), tr!("key-orbit")),
            (tr!("gesture-zoom"), tr!("key-zoom-view")),
            ("F".to_owned(), tr!("key-frame-all")),
            ("W  E  R".to_owned(), tr!("key-handles")),
            (shortcuts::describe(shortcuts::PASTE), tr!("key-paste")),
            ("P".to_owned(), tr!("key-play")),
        ]
    }
}

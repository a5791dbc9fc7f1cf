//! The panels under egui_kittest, with Bevy's real propagation behind them and no window.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, vec2};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use transform_lab::{
    app::files::Files,
    document::Document,
    engine::Headless,
    math::Convention,
    ui::{Lab, Tab, theme},
};

pub const FRAME_SECONDS: f64 = 1.0 / 60.0;

pub struct State {
    pub lab: Lab,
    pub files: Files,
    pub engine: Headless,
    /// Off, requests to open and save are dropped.
    pub touches_files: bool,
    is_themed: bool,
}

pub struct Window(pub Harness<'static, State>);

impl Window {
    pub fn new(document: Document, tab: Tab) -> Self {
        Self::sized(document, tab, vec2(1280.0, 720.0))
    }

    pub fn sized(document: Document, tab: Tab, size: Vec2) -> Self {
        let lab = Lab::new(document, Convention::Bevy, tab);
        let state =
            State { lab, files: Files::default(), engine: Headless::default(), touches_files: true, is_themed: false };
        let mut window =
            Self(Harness::builder().with_size(size).with_step_dt(FRAME_SECONDS as f32).build_ui_state(frame, state));
        window.frames(3);
        window
    }

    pub fn lab(&self) -> &Lab {
        &self.0.state().lab
    }

    pub fn lab_mut(&mut self) -> &mut Lab {
        &mut self.0.state_mut().lab
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.0.step();
            while self.0.state().files.is_loading() {
                std::thread::yield_now();
                self.0.step();
            }
        }
    }

    pub fn has(&self, label_part: &str) -> bool {
        self.0.query_all_by_label_contains(label_part).next().is_some()
    }

    /// The centre of the last widget with this label, which is the one in a menu if one is open.
    pub fn centre(&self, label: &str) -> Pos2 {
        let exact = self.0.query_all_by_label(label).next_back();
        exact.or_else(|| self.0.get_all_by_label_contains(label).next_back()).unwrap().rect().center()
    }

    pub fn click(&mut self, label: &str) {
        let at = self.centre(label);
        self.drag(at, at);
    }

    /// Presses, moves in a few steps and lets go.
    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = (1..=4).map(|step| Event::PointerMoved(from.lerp(to, step as f32 / 4.0)));
        for event in [Event::PointerMoved(from), button(from, true)].into_iter().chain(moves).chain([button(to, false)])
        {
            self.0.event(event);
        }
        self.frames(4);
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.frames(4);
    }

    /// Clicks a field, types over its text and presses Enter.
    pub fn type_into(&mut self, label: &str, text: &str) {
        self.click(label);
        self.type_and_enter(text);
    }

    pub fn type_and_enter(&mut self, text: &str) {
        self.0.event(Event::Text(text.to_owned()));
        self.press(Modifiers::NONE, Key::Enter);
    }

    /// Clicks the first widget with exactly this label.
    pub fn click_first(&mut self, label: &str) {
        let at = self.0.get_all_by_label(label).next().unwrap().rect().center();
        self.drag(at, at);
    }

    /// The full value of a number field.
    pub fn number(&self, label: &str) -> f64 {
        self.0.get_by_label(label).accesskit_node().numeric_value().unwrap()
    }

    /// Ctrl+V as bevy_egui delivers it: the key, and the clipboard as typed text.
    pub fn paste(&mut self, text: &str) {
        let key = |pressed| Event::Key {
            key: Key::V,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        };
        self.0.input_mut().events.extend([key(true), Event::Text(text.to_owned()), key(false)]);
        self.frames(4);
    }
}

/// The same order as a frame of the real window.
fn frame(ui: &mut egui::Ui, state: &mut State) {
    if !std::mem::replace(&mut state.is_themed, true) {
        ui.ctx().options_mut(|options| options.max_passes = std::num::NonZeroUsize::MIN);
        return theme::install(ui.ctx());
    }
    state.lab.advance(FRAME_SECONDS);
    let (scene, mistake) = state.lab.stage();
    state.engine.compare_with(state.lab.staged_report(), scene, mistake);
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ui.ctx().viewport_rect());
    let ui = &mut egui::Ui::new(ui.ctx().clone(), "window".into(), whole);
    state.lab.show(ui, &state.engine.comparison);
    state.lab.file_request.take_if(|_| !state.touches_files);
    state.files.show(ui, &mut state.lab);
}

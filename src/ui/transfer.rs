//! Pasting a value that another program printed, and copying one as code.

use egui::{Align, Event, Frame, Label, Layout, RichText, ScrollArea, TextEdit, Ui};

use super::{
    notices, shortcuts,
    theme::{self, Colors},
    widgets::{dropdown, heading, segmented},
};
use crate::{
    diagnose::{Finding, findings_of},
    document::Notice,
    formats::{
        code::{self, Target},
        value::{self, Value},
    },
    lessons::KeptView,
    math::{Axis, AxisMap, Convention},
    scene::Local,
    tr,
};

/// The clipboard's text, when it is pasted while no field has the keyboard.
pub fn pasted_text(ui: &Ui) -> Option<String> {
    if !shortcuts::pressed(ui, shortcuts::PASTE) {
        return None;
    }
    // bevy_egui delivers the clipboard as typed text.
    let text_of = |event: &Event| match event {
        Event::Paste(text) | Event::Text(text) => Some(text.clone()),
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(text_of))
}

pub fn findings_in(local: &Local, rounding: f64, convention: Convention) -> Vec<Finding> {
    findings_of(&local.converted(convention.export()), rounding)
}

pub fn show_findings(ui: &mut Ui, findings: &[Finding]) {
    for finding in findings {
        let color = if finding.code.is_warning() { Colors::of(ui).amber } else { Colors::of(ui).info };
        ui.add(Label::new(RichText::new(&finding.message).small().color(color)).wrap());
    }
}

const SEPARATORS: [char; 2] = ['/', '\\'];

/// So may `1/sqrt(2)`.
fn may_be_path(word: &str) -> bool {
    word.split(SEPARATORS).skip(1).any(|rest| rest.starts_with(char::is_alphabetic))
}

fn is_surely_path(word: &str) -> bool {
    let is_folder = |name: &str| name.chars().filter(|c| c.is_alphabetic()).count() > 2 && !name.contains(['(', ',']);
    word.contains('\\') || word.rsplit_once('/').is_some_and(|(folders, _)| folders.split('/').skip(1).any(is_folder))
}

#[derive(Default)]
pub struct PasteBox {
    text: String,
    /// What came of the text, and the convention that it was read in.
    outcome: Option<(Result<Value, String>, Convention)>,
}

impl PasteBox {
    pub fn value(&self) -> Option<&Value> {
        self.outcome.as_ref()?.0.as_ref().ok()
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Gives the value if the text can be read.
    pub fn paste(&mut self, text: String, convention: Convention) -> Option<Value> {
        self.outcome = (!text.trim().is_empty()).then(|| (value::read(&text, convention, None), convention));
        // Laying out a whole file's text would stall the window.
        self.text = if text.len() > value::MOST_BYTES { String::new() } else { text };
        self.value().cloned()
    }

    pub fn keep(&self, key: &str, view: &mut KeptView) {
        let Some(&(_, convention)) = self.outcome.as_ref().filter(|_| !self.is_empty()) else { return };
        view.set_text(key, Some(self.without_folders(convention)));
        view.choose(&format!("{key}-convention"), &Convention::ALL, convention);
    }

    pub fn restore(&mut self, key: &str, view: &KeptView) {
        let mut convention = view.convention;
        view.recall(&format!("{key}-convention"), &Convention::ALL, &mut convention);
        view.texts.get(key).into_iter().for_each(|text| _ = self.paste(text.clone(), convention));
    }

    /// A log's line names the user's folders, and a kept view is handed out.
    fn without_folders(&self, convention: Convention) -> String {
        let cut = |is_path: fn(&str) -> bool| -> String {
            let words = self.text.split_inclusive(char::is_whitespace);
            words.map(|word| word.rsplit(SEPARATORS).next().filter(|_| is_path(word)).unwrap_or(word)).collect()
        };
        let text = cut(may_be_path);
        let reading = || value::read(&text, convention, None).ok().map(|value| value.printed());
        if text == self.text || reading() == self.value().map(Value::printed) { text } else { cut(is_surely_path) }
    }

    /// Gives the value when the text has changed and can be read.
    pub fn show(&mut self, ui: &mut Ui, convention: Convention, rows: usize) -> Option<Value> {
        ui.horizontal(|ui| heading(ui, &tr!("paste-heading", tool = convention.title())));
        self.field(ui, convention, rows, tr!("paste-invitation"))
    }

    /// [`Self::show`] without the heading. The invitation is shown until there is a text.
    pub fn field(&mut self, ui: &mut Ui, convention: Convention, rows: usize, invitation: String) -> Option<Value> {
        let height = rows as f32 * 16.0 + 8.0;
        let edit =
            ScrollArea::vertical().id_salt("paste").max_height(height).min_scrolled_height(height).show(ui, |ui| {
                let edit = TextEdit::multiline(&mut self.text)
                    .font(theme::mono(12.0))
                    .hint_text(RichText::new(tr!("paste-hint")).font(theme::plain(12.5)));
                ui.add(edit.desired_rows(rows).desired_width(f32::INFINITY))
            });
        let value = edit.inner.changed().then(|| {
            let text = std::mem::take(&mut self.text);
            self.paste(text, convention)
        });

        let colors = Colors::of(ui);
        let (message, color) = match &self.outcome {
            Some((Ok(value), _)) => (value.reading.clone(), colors.good),
            Some((Err(cause), _)) => (cause.clone(), colors.bad),
            None => (invitation, colors.dim),
        };
        ScrollArea::vertical().id_salt("reading").max_height(52.0).min_scrolled_height(0.0).show(ui, |ui| {
            ui.add(Label::new(RichText::new(message).small().color(color)).wrap());
        });
        let is_stale = self.outcome.as_ref().is_some_and(|(_, read_in)| *read_in != convention);
        if is_stale && ui.small_button(tr!("paste-again", tool = convention.title())).clicked() {
            return self.paste(self.text.clone(), convention);
        }
        value.flatten()
    }
}

pub struct CopyBox {
    target: Target,
    /// The axis that Unity's importer mirrored, where that is a question.
    unity_mirror: Option<Axis>,
}

impl Default for CopyBox {
    fn default() -> Self {
        Self { target: Target::Bevy, unity_mirror: None }
    }
}

impl CopyBox {
    pub fn keep(&self, view: &mut KeptView) {
        view.choose("code", &Target::ALL, self.target);
    }

    pub fn restore(&mut self, view: &KeptView) {
        view.recall("code", &Target::ALL, &mut self.target);
    }

    /// For nodes that reach Unity through a glTF importer, some of which mirror x and some z.
    pub fn for_imported_nodes() -> Self {
        Self { unity_mirror: Some(Axis::Z), ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, local: &Local, convention: Convention, height: f32) {
        let is_x_mirrored = self.target == Target::Unity && self.unity_mirror == Some(Axis::X);
        let local = if is_x_mirrored { local.converted(AxisMap::HALF_TURN_ABOUT_Y) } else { *local };
        let code = code::write(self.target, &local, convention);
        ui.horizontal(|ui| {
            heading(ui, &tr!("copy-heading"));
            dropdown(ui, self.target.title(), |ui| {
                Target::ALL
                    .into_iter()
                    .for_each(|target| _ = ui.selectable_value(&mut self.target, target, target.title()));
            });
            if ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button(tr!("copy")).clicked()).inner {
                copy(ui, self.target, code.clone());
            }
        });
        if let Some(mirror) = self.unity_mirror.as_mut().filter(|_| self.target == Target::Unity) {
            ui.horizontal(|ui| {
                ui.weak(tr!("unity-importer"));
                segmented(ui, mirror, [Axis::X, Axis::Z].map(|axis| (axis, axis.letter().to_owned())));
            });
            let which = tr!(format!("unity-mirror-{}", mirror.small_letter()));
            ui.add(Label::new(RichText::new(which).small().weak()).wrap());
        }
        Frame::new().fill(Colors::of(ui).ground).corner_radius(theme::RADIUS).inner_margin(6).show(ui, |ui| {
            let area = ScrollArea::vertical().id_salt("code").auto_shrink(false).min_scrolled_height(0.0);
            area.max_height(height - 12.0).show(ui, |ui| {
                ui.add(Label::new(RichText::new(code).font(theme::mono(11.5))).wrap());
            });
        });
    }
}

pub fn copy(ui: &Ui, target: Target, code: String) {
    ui.ctx().copy_text(code);
    notices::post(ui, Notice::Note(tr!("copied-code", target = target.title())));
}

//! The app in a web page.

pub mod page;
mod text;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiContexts, EguiPostUpdateSet};

use self::{page::News, text::ChineseFont};
use super::{files::Files, frame::Running, picker, settings};
use crate::{
    document::{Example, Notice, fs},
    math::Convention,
    text::Language,
    ui::{FileRequest, Lab, Tab, shortcuts, theme},
};

/// Starts the app on the page's canvas, and returns.
pub fn run() {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    Language::of_system().make_current();
    shortcuts::label_for_mac(page::is_mac());
    let window = Window {
        canvas: Some("#lab".to_owned()),
        fit_canvas_to_parent: true,
        // The page chooses which keys the browser keeps, so that reloading and pasting work.
        prevent_default_event_handling: false,
        ..default()
    };
    let lab = Lab::new(Example::AIRCRAFT.open(), Convention::Bevy, Tab::default());
    let mut app = super::assemble(window, lab, Files::default());
    settings::install(&mut app, settings::Store);
    app.add_plugins(text::plugin)
        .add_systems(First, hear_news)
        .add_systems(PostUpdate, tell_page.after(EguiPostUpdateSet::ProcessOutput))
        .run();
}

fn hear_news(mut running: ResMut<Running>, mut contexts: EguiContexts, mut font: ResMut<ChineseFont>) {
    let (Running { lab, .. }, Ok(ctx)) = (&mut *running, contexts.ctx_mut()) else { return };
    for news in page::NEWS.take() {
        match news {
            News::Link(_) | News::OwnDraft(_) | News::OfferedDraft(_) => {}
            News::Dropped(paths) => {
                lab.file_request = picker::main_file(paths, lab.document.sources()).map(FileRequest::Open);
            }
            News::Refused(message) => lab.notice = Some(Notice::Refusal(message)),
            News::FullScreen(is_full) => lab.display.is_full_screen = is_full,
            News::ChineseFont(bytes) => {
                *font = ChineseFont::Settled;
                if !bytes.is_empty() {
                    theme::use_chinese_font(ctx, egui::FontData::from_owned(bytes));
                }
            }
        }
        ctx.request_repaint();
    }
}

fn tell_page(
    running: Res<Running>,
    font: Res<ChineseFont>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut is_ready: Local<bool>,
) {
    for (path, bytes) in fs::take_written() {
        page::download(&fs::as_shown(&path).to_string_lossy(), bytes.as_ref());
    }
    page::fill_screen(running.lab.display.is_full_screen);
    page::set_language(Language::current().tag());
    if !*is_ready && running.is_warm() && *font != ChineseFont::Coming {
        *is_ready = true;
        page::ready();
        redraw.write(RequestRedraw);
    }
}

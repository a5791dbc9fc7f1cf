//! The app in a web page.

pub mod page;
mod session;
mod text;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use self::{page::News, text::ChineseFont};
use super::{
    draft::Keeper,
    files::Files,
    frame::{Running, retitle, show_panels},
    picker, settings,
};
use crate::{
    document::{Example, Notice, fs},
    math::Convention,
    text::Language,
    ui::{FileRequest, Lab, Tab, shortcuts, theme},
};

/// The loading screen stays while the fonts, the layout and a link's workspace settle.
const FRAMES_UNDER_COVER: u32 = 5;

/// It is there once the page has said what to start from. No draft is stored before that.
#[derive(Resource, Default)]
struct Drafts(Keeper);

/// Starts the app on the page's canvas, and returns.
pub fn run() {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    Language::of_system().make_current();
    shortcuts::label_for_mac(page::is_mac());
    let window = Window {
        canvas: Some("#lab".to_owned()),
        resolution: <[u32; 2]>::try_from(page::size()).unwrap_or([1280, 720]).into(),
        fit_canvas_to_parent: true,
        // The page chooses which keys the browser keeps, so that reloading and pasting work.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut lab = Lab::new(Example::AIRCRAFT.open(), Convention::Bevy, Tab::default());
    lab.page_address = Some(page::address());
    let mut app = super::assemble(window, lab, Files::default());
    settings::install(&mut app, settings::Store);
    app.add_plugins(text::plugin)
        .add_systems(First, hear_news)
        .add_systems(EguiPrimaryContextPass, tell_page.after(show_panels))
        .add_systems(Last, retitle_page.after(retitle))
        .run();
}

fn retitle_page(window: Single<&Window, Changed<Window>>) {
    page::set_title(&window.title);
}

fn hear_news(
    mut commands: Commands,
    running: ResMut<Running>,
    mut contexts: EguiContexts,
    mut font: ResMut<ChineseFont>,
) {
    let (Running { lab, files, .. }, Ok(ctx)) = (running.into_inner(), contexts.ctx_mut()) else { return };
    for news in page::NEWS.take() {
        match news {
            News::Start(start) => {
                session::begin(start, lab, files);
                commands.insert_resource(Drafts::default());
            }
            // The offered draft goes when this page's next one is stored, and a new keeper makes one at once.
            News::OfferAnswered => {
                page::drop_offered_draft();
                commands.insert_resource(Drafts::default());
            }
            News::Link(link) => lab.file_request = Some(FileRequest::OpenLink(link)),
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
    mut drafts: If<ResMut<Drafts>>,
    font: Res<ChineseFont>,
    mut contexts: EguiContexts,
    mut frames_shown: Local<u32>,
) -> Result {
    let (lab, ctx) = (&running.lab, contexts.ctx_mut()?);
    session::keep(&mut drafts.0.0, ctx, lab);
    for (path, bytes) in fs::take_written() {
        page::download(&fs::as_shown(&path).to_string_lossy(), bytes.as_ref());
    }
    page::fill_screen(lab.display.is_full_screen);
    page::set_language(Language::current().tag());
    if *frames_shown < FRAMES_UNDER_COVER && *font != ChineseFont::Coming {
        *frames_shown += 1;
        ctx.request_repaint();
        if *frames_shown == FRAMES_UNDER_COVER {
            page::ready();
        }
    }
    Ok(())
}

//! The link or the draft that the page starts from, and the drafts that it stores.

use super::page::{self, Start};
use crate::{
    app::{
        draft::{self, Keeper},
        files::Files,
    },
    document::Notice,
    share::Link,
    ui::Lab,
};

pub fn begin(start: Start, lab: &mut Lab, files: &mut Files) {
    let restored = start.own_draft.map(|text| draft::restore(lab, &text));
    let linked = start.link.map(|link| Link::read(&link).map(|link| lab.open_link(&link)));
    if let Some(Err(message)) = restored.or(linked) {
        lab.notice = Some(Notice::Refusal(message));
    }
    if let Some(text) = start.offered_draft {
        files.offer_draft(text, Box::new(|| page::tell(page::News::OfferAnswered)));
    }
}

pub fn keep(keeper: &mut Keeper, ctx: &egui::Context, lab: &Lab) {
    if let Some(snapshot) = keeper.poll(ctx, lab) {
        page::store_draft(&snapshot.to_text(), snapshot.has_unsaved_work());
    }
    page::set_at_risk(lab.has_unsaved_work() && keeper.lacks_work_of(lab));
}

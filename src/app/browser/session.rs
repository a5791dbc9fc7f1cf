//! The link or the draft that the page starts from, and the drafts that it stores.

use super::page::{self, Start};
use crate::{
    app::{
        draft::{self, Keeper},
        files::Files,
    },
    document::Notice,
    ui::{FileRequest, Lab},
};

pub fn begin(start: Start, lab: &mut Lab, files: &mut Files) {
    if let Some(Err(message)) = start.own_draft.map(|text| draft::restore(lab, &text)) {
        lab.notice = Some(Notice::Refusal(message));
    }
    lab.file_request = start.link.map(FileRequest::OpenLink);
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

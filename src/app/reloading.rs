//! Reloading when files change on disk. Where that would cost something, it is offered instead.

use std::time::Duration;

use bevy::platform::time::Instant;
use egui::{Align, Label, Layout, Ui};

use super::{
    job::{Job, Poll, wake_after},
    watcher::Watcher,
};
use crate::{
    document::{Notice, ReloadOutcome, Reloaded},
    tr,
    ui::{Lab, notices},
};

/// How long the banner about a reload covers the view.
const BANNER_TIME: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Reloading {
    watcher: Watcher,
    job: Option<Job<Reloaded>>,
    /// What was read, and why it waits.
    offer: Option<(Box<Reloaded>, String)>,
    /// The banner, and when it came.
    banner: Option<(Notice, Instant)>,
}

impl Reloading {
    pub fn show(&mut self, ui: &Ui, lab: &mut Lab) {
        if let Some((banner, _)) = self.banner.take_if(|(_, since)| since.elapsed() >= BANNER_TIME) {
            lab.notice.take_if(|notice| *notice == banner);
            ui.ctx().request_repaint();
        }
        match self.job.as_ref().map(|job| (job, job.wait(Duration::ZERO))) {
            None if self.watcher.has_changed(lab.document.sources()) => {
                let reload = lab.document.start_reload();
                (self.job, self.offer) = (Some(Job::start(|progress| reload.read(progress))), None);
            }
            None => self.show_offer(ui, lab),
            Some((job, Poll::Running)) => {
                if job.show_progress(ui, &lab.document.origin().title()) {
                    self.give_up(lab);
                }
            }
            Some((_, Poll::Lost)) => self.give_up(lab),
            Some((_, Poll::Done(reloaded))) => {
                self.job = None;
                self.finish(reloaded, lab);
                ui.ctx().request_repaint();
            }
        }
    }

    fn give_up(&mut self, lab: &mut Lab) {
        self.job = None;
        lab.document.skip_reload();
    }

    fn finish(&mut self, reloaded: Reloaded, lab: &mut Lab) {
        // An edit that is still on its way must count as unsaved work.
        lab.apply_actions();
        let file = lab.document.origin().title();
        match lab.document.finish_reload(reloaded) {
            ReloadOutcome::Done => {
                let banner = Notice::Note(tr!("reloaded", file = file));
                lab.notice = Some(banner.clone());
                self.banner = Some((banner, Instant::now()));
                wake_after(BANNER_TIME);
            }
            ReloadOutcome::Outdated => {}
            ReloadOutcome::Unreadable(error) => {
                lab.notice = Some(Notice::Refusal(tr!("reload-failed", error = error.to_string())));
            }
            ReloadOutcome::WouldLoseEdits(reloaded) => self.offer = Some((reloaded, tr!("reload-edited", file = file))),
            ReloadOutcome::WouldLosePicture(reloaded, fault) => {
                self.offer = Some((reloaded, tr!("reload-damaged", fault = fault)));
            }
        }
        lab.notice.take_if(|_| self.offer.is_some());
    }

    fn show_offer(&mut self, ui: &Ui, lab: &mut Lab) {
        let Some((_, reason)) = self.offer.as_ref().filter(|(reloaded, _)| reloaded.is_for(&lab.document)) else {
            return;
        };
        let (is_kept, is_accepted) = notices::card(ui, reason, |ui| {
            ui.add(Label::new(reason).wrap());
            let buttons = |ui: &mut Ui| (ui.button(tr!("reload-keep")).clicked(), ui.button(tr!("reload")).clicked());
            ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons).inner).inner
        });
        let Some((reloaded, _)) = self.offer.take_if(|_| is_kept || is_accepted) else { return };
        if is_accepted {
            lab.interrupt();
            lab.document.accept_reload(*reloaded);
        }
        ui.ctx().request_repaint();
    }
}

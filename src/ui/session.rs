//! Taking the window's state down, and setting it up again, for links and drafts.

use std::iter;

use super::{
    Lab, Tab,
    flight::Flight,
    lessons::{Place, view_of, view_without_document},
};
use crate::{
    document::{Document, Example, Notice},
    lessons::{KeptView, OwnLesson, course},
    share::{Link, Target},
};

/// What is being looked at, without the documents.
#[derive(PartialEq)]
pub struct Outlook {
    pub tab: Tab,
    pub view: KeptView,
    pub place: Place,
    pub seed: u32,
    /// Whether the open document is the Anchors workspace's stand-in.
    pub is_practising: bool,
    pub hides_panels: bool,
}

pub struct Session {
    pub document: Document,
    pub aside: Option<Document>,
    pub own_lesson: Option<OwnLesson>,
    pub outlook: Outlook,
}

impl Lab {
    /// The open document, and then any that the Anchors workspace has set aside.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        iter::once(&self.document).chain(&self.workspaces.anchors.practice.aside)
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.documents().any(Document::has_unsaved_work) || self.workspaces.lessons.own.has_unsaved_work()
    }

    pub fn outlook(&self) -> Outlook {
        let (tab, lessons) = (self.workspaces.tab(), &self.workspaces.lessons);
        let mut view = match tab {
            Tab::Lessons => KeptView { convention: self.convention, ..KeptView::default() },
            _ => view_without_document(tab.name(), self.workspaces.active(), &self.document, self.convention),
        };
        view.selected = self.document.selected().map(|index| self.document.scene().node(index).key.clone());
        Outlook {
            tab,
            view,
            place: lessons.coming_place(),
            seed: lessons.settings.seed,
            is_practising: self.workspaces.anchors.practice.is_open,
            hides_panels: self.hides_panels,
        }
    }

    /// Replaces the documents, and the teacher's lesson if the session has one.
    pub fn resume(&mut self, Session { mut document, aside, own_lesson, outlook }: Session) {
        self.interrupt();
        document.select_key(outlook.view.selected.as_deref());
        self.open(document, outlook.view.convention);
        let practice = &mut self.workspaces.anchors.practice;
        (practice.is_open, practice.aside) = (outlook.is_practising && aside.is_some(), aside);
        own_lesson.into_iter().for_each(|own| self.workspaces.lessons.open(own));
        self.workspaces.lessons.go_to(outlook.place);
        self.workspaces.lessons.use_seed(outlook.seed);
        (self.workspaces.tab, self.next_tab, self.hides_panels) = (outlook.tab, outlook.tab, outlook.hides_panels);
        self.restore_workspace(&outlook.view);
    }

    /// Fails with a message for the user.
    pub fn link(&self, hides_panels: bool) -> Result<Link, String> {
        let (tab, lessons) = (self.workspaces.tab(), &self.workspaces.lessons);
        let (Place { lesson, step }, seed) = (lessons.coming_place(), lessons.settings.seed);
        let target = match tab {
            Tab::Lessons if lesson < course().len() => Target::Lesson { lesson, step, seed },
            Tab::Lessons => Target::OwnLesson { own: lessons.own.clone().into(), step, seed },
            _ => Target::View(view_of(tab.name(), self.workspaces.active(), &self.document, self.convention).into()),
        };
        let mut link = Link::to(target).map_err(|error| error.to_string())?;
        link.hides_panels = hides_panels;
        Ok(link)
    }

    /// Replaces whatever the link holds without asking. [`super::FileRequest::OpenLink`] asks first.
    pub fn open_link(&mut self, link: &Link) {
        self.interrupt();
        match link.target().cloned() {
            Some(Target::View(view)) => self.open_view(*view),
            Some(Target::Lesson { lesson, step, seed }) => self.open_step(Place { lesson, step }, seed),
            Some(Target::OwnLesson { own, step, seed }) => {
                self.workspaces.lessons.open(*own);
                self.open_step(Place { lesson: course().len(), step }, seed);
            }
            None => {}
        }
        self.hides_panels = link.hides_panels;
        self.notice = Some(link.omissions().join("\n")).filter(|text| !text.is_empty()).map(Notice::Note);
    }

    fn open_view(&mut self, mut view: KeptView) {
        let tab = Tab::of(&view);
        if tab.shows_document() {
            let mut document = view.scene.take().map_or_else(|| Example::AIRCRAFT.open(), Document::linked);
            document.select_key(view.selected.as_deref());
            self.open(document, view.convention);
        }
        self.convention = view.convention;
        self.enter(tab);
        self.restore_workspace(&view);
    }

    fn open_step(&mut self, place: Place, seed: u32) {
        self.workspaces.lessons.go_to(place);
        self.workspaces.lessons.use_seed(seed);
        self.enter(Tab::Lessons);
    }

    /// Whatever the view does not name goes back to its default. Opening a document has seen to that in the others.
    fn restore_workspace(&mut self, view: &KeptView) {
        let workspaces = &mut self.workspaces;
        match workspaces.tab() {
            Tab::Debug => workspaces.debug = Default::default(),
            Tab::Rotation => workspaces.rotation = Default::default(),
            Tab::Flight => workspaces.flight = Flight::with(std::mem::take(&mut workspaces.flight.settings)),
            Tab::Hierarchy | Tab::Anchors | Tab::Lessons => {}
        }
        workspaces.active_mut().restore(&self.document, view);
    }
}

//! A file on its way into the window.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use egui::Ui;

use super::job::{Job, Poll};
use crate::{
    document::{Addition, Document, FileError, Origin},
    formats::ReadOptions,
    math::Convention,
    scene::NodeId,
    tr,
};

/// Which workspace shows a document once it is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    InSuitedTab,
    InSameTab,
}

pub enum Loaded {
    Document(Box<Document>, Convention, Arrival),
    Model(Box<Addition>, Option<NodeId>),
    /// With the path at which the open scene did not find it.
    FoundModel(Box<Addition>, PathBuf),
    /// With the path of the model that its clips are to play on.
    Clips(Box<Addition>, PathBuf),
    /// To compare the open scene with.
    Second(Box<Document>),
}

pub struct Loading {
    path: PathBuf,
    job: Job<Result<Loaded, FileError>>,
}

impl Loading {
    pub fn document(path: &Path, options: ReadOptions, arrival: Arrival) -> Self {
        let own = path.to_owned();
        let job = Job::start(move |progress| {
            let (document, convention) = Document::open_reporting(&own, options, progress)?;
            Ok(Loaded::Document(document.into(), convention, arrival))
        });
        Self { path: path.to_owned(), job }
    }

    pub fn model(path: &Path, parent: Option<NodeId>) -> Self {
        let own = path.to_owned();
        let job = Job::start(move |progress| Ok(Loaded::Model(Addition::read(&own, progress)?.into(), parent)));
        Self { path: path.to_owned(), job }
    }

    pub fn found_model(path: &Path, lost: PathBuf) -> Self {
        let own = path.to_owned();
        let job = Job::start(move |progress| Ok(Loaded::FoundModel(Addition::read(&own, progress)?.into(), lost)));
        Self { path: path.to_owned(), job }
    }

    pub fn clips(path: &Path, rig: PathBuf) -> Self {
        let own = path.to_owned();
        let job = Job::start(move |progress| Ok(Loaded::Clips(Addition::read(&own, progress)?.into(), rig)));
        Self { path: path.to_owned(), job }
    }

    pub fn second(path: &Path) -> Self {
        let own = path.to_owned();
        let job = Job::start(move |progress| {
            Ok(Loaded::Second(Document::open_reporting(&own, ReadOptions::default(), progress)?.0.into()))
        });
        Self { path: path.to_owned(), job }
    }

    /// Nothing, if the file is still being read after `longest`.
    pub fn wait(&self, longest: Duration) -> Option<Result<Loaded, FileError>> {
        match self.job.wait(longest) {
            Poll::Running => None,
            Poll::Done(result) => Some(result),
            Poll::Lost => Some(Err(FileError::new(&self.path, tr!("loading-lost")))),
        }
    }

    /// Tells whether the user has cancelled.
    pub fn show_progress(&self, ui: &Ui) -> bool {
        self.job.show_progress(ui, &Origin::Imported(self.path.clone()).title())
    }
}

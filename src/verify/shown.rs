//! A wrong answer as a document for the window.

use std::sync::Arc;

use super::{Fault, ROUNDING};
use crate::{
    diagnose::{Cause, OwnCause, Precision, Reported, Reporter},
    document::{Document, Origin},
    tr,
};

impl Fault {
    /// The scene with the program's result as its other side, and the wrong node selected.
    pub fn to_document(&self) -> Option<Document> {
        let difference = self.difference.as_ref()?;
        let scene = &difference.scene;
        let wrong = scene.node(difference.node);
        let precision = Precision { axes: ROUNDING, position: ROUNDING, ..Precision::F32 };
        let world_of = |id| difference.worlds[scene.index_of(id).unwrap_or_default()];
        let mut reported = Reported::new(Reporter::Program, scene.clone(), precision, world_of);
        // One matrix says less than the whole exam did, so the findings repeat the exam's verdict.
        let verdict = Verdict { cause: self.causes.first().cloned(), message: self.message.replace('\n', " ") };
        reported.explain(wrong.id, Arc::new(verdict));

        let mut document = Document::new(scene.clone(), Origin::New);
        document.set_reported(Some(Arc::new(reported)));
        document.select_key(Some(&wrong.key));
        Some(document)
    }

    /// The likeliest mistake, and which side of the view is whose.
    pub fn headline(&self) -> String {
        let title = self.causes.first().map_or_else(|| tr!("verify-wrong-answer"), Cause::title);
        tr!("verify-headline", title = title)
    }
}

#[derive(Debug)]
struct Verdict {
    cause: Option<Cause>,
    message: String,
}

impl OwnCause for Verdict {
    fn codes(&self) -> Vec<&'static str> {
        self.cause.iter().flat_map(|cause| &cause.mistakes).map(|mistake| mistake.code()).collect()
    }

    fn title(&self) -> String {
        self.cause.as_ref().map_or_else(|| tr!("verify-wrong-answer"), Cause::title)
    }

    fn why(&self) -> String {
        self.cause.as_ref().map_or(&self.message, |cause| &cause.what).clone()
    }

    fn fix(&self) -> String {
        self.cause.as_ref().map_or_else(|| tr!("verify-wrong-answer-fix"), |cause| cause.fix.clone())
    }
}

//! Taking the window's whole state down, and setting it up again, for drafts.

use std::{collections::BTreeMap, iter};

use serde::{Deserialize, Serialize};

use super::{Lab, Tab, stand_in::StandIn, widgets::DockSizes, zoom::Zoom};
use crate::{document::Document, lessons::OwnLesson, math::Convention};

/// Everything about the window but the documents and the teacher's lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    workspace: Tab,
    convention: Convention,
    selected: Option<String>,
    selected_in_stand_in: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hidden: Vec<String>,
    shows_stand_in: bool,
    hides_panels: bool,
    #[serde(default)]
    is_projecting: bool,
    #[serde(default)]
    is_veiled: bool,
    #[serde(default)]
    zoom: Zoom,
    #[serde(default)]
    dock_sizes: DockSizes,
    workspaces: BTreeMap<Tab, WorkspaceStates>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct WorkspaceStates {
    kept: toml::Table,
    private: serde_json::Value,
}

pub struct Session {
    pub document: Document,
    pub stand_in: Option<Document>,
    pub own_lesson: Option<OwnLesson>,
    pub arrangement: Arrangement,
}

impl Lab {
    /// The user's document, and then any stand-in.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        iter::once(&self.document).chain(&self.stand_in.document)
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.documents().any(Document::has_unsaved_work) || self.workspaces.lessons.own.has_unsaved_work()
    }

    /// With the states of these workspaces. Only the open one can change, so it is enough for noticing a change.
    pub fn arrangement(&self, tabs: &[Tab]) -> Arrangement {
        let mut workspaces = BTreeMap::new();
        for &tab in tabs {
            let workspace = self.workspaces.get(tab);
            let document = if tab == self.workspaces.tab() { self.shown_document() } else { &self.document };
            let kept = workspace.kept_table(document);
            workspaces.insert(tab, WorkspaceStates { kept, private: workspace.private_json(document) });
        }
        Arrangement {
            workspace: self.workspaces.tab(),
            convention: self.convention,
            selected: self.document.selected_key(),
            selected_in_stand_in: self.stand_in.document.as_ref().and_then(Document::selected_key),
            hidden: self.document.hidden_keys(),
            shows_stand_in: self.stand_in.is_on_show,
            hides_panels: self.hides_panels,
            is_projecting: self.display.is_projecting,
            is_veiled: self.is_veiled,
            zoom: self.zoom,
            dock_sizes: self.dock_sizes.clone(),
            workspaces,
        }
    }

    /// Replaces the documents, and the teacher's lesson if the session has one.
    pub fn resume(&mut self, session: Session) {
        let Session { mut document, mut stand_in, own_lesson, arrangement } = session;
        self.interrupt();
        document.select_key(arrangement.selected.as_deref());
        document.hide_keys(&arrangement.hidden);
        if let Some(stand_in) = &mut stand_in {
            stand_in.select_key(arrangement.selected_in_stand_in.as_deref());
        }
        self.open(document, arrangement.convention);
        self.stand_in = StandIn { is_on_show: arrangement.shows_stand_in && stand_in.is_some(), document: stand_in };
        if let Some(own) = own_lesson {
            self.workspaces.lessons.open(own);
        }
        self.workspaces.tab = arrangement.workspace;
        self.next_tab = arrangement.workspace;
        self.hides_panels = arrangement.hides_panels;
        // The command line may have asked for projector mode, and that outranks a draft.
        self.display.is_projecting |= arrangement.is_projecting;
        self.is_veiled = arrangement.is_veiled;
        self.zoom = arrangement.zoom;
        self.dock_sizes = arrangement.dock_sizes;
        for (tab, states) in arrangement.workspaces {
            let document = if tab == arrangement.workspace { self.stand_in.or(&self.document) } else { &self.document };
            let workspace = self.workspaces.get_mut(tab);
            workspace.restore_table(document, &states.kept);
            workspace.restore_private_json(document, states.private, &mut self.output);
        }
    }
}

//! Resizing and folding panels, and what stays clear of the model.

use egui::{Rect, vec2};
use egui_kittest::kittest::Queryable;
use transform_lab::{
    document::{Example, Notice},
    ui::Tab,
};

use crate::{harness::Window, sharing::drafts::restored};

fn view(window: &Window) -> Rect {
    window.lab().picture().lens.unwrap().rect
}

#[test]
fn every_panel_folds_and_comes_back() {
    for (tab, sides) in [
        (Tab::Hierarchy, &["left", "right", "bottom"][..]),
        (Tab::Rotation, &["right", "bottom"]),
        (Tab::Flight, &["right", "bottom"]),
        (Tab::Anchors, &["left", "right", "bottom"]),
        (Tab::Debug, &["left", "right"]),
        (Tab::Lessons, &["left", "bottom"]),
    ] {
        let mut window = Window::new(Example::AIRCRAFT.open(), tab);
        let before = view(&window);
        for side in sides {
            window.click(&format!("Fold the {side} panel"));
            assert!(view(&window).area() > before.area() * 1.15, "{tab:?}, {side}");
            window.click(&format!("Unfold the {side} panel"));
            assert_eq!(view(&window), before, "{tab:?}, {side}");
        }
    }
}

#[test]
fn a_dragged_edge_follows_the_pointer_leaves_a_view_and_outlives_a_reload() {
    let mut window = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
    let left_edge = |window: &Window| view(window).left_top() + vec2(0.0, 60.0);
    let before = view(&window);
    window.drag(left_edge(&window), left_edge(&window) + vec2(120.0, 0.0));
    assert!((view(&window).left() - before.left() - 120.0).abs() <= 1.0);
    window.click("Fold the bottom panel");
    assert_eq!(view(&restored(&window)), view(&window));

    window.drag(left_edge(&window), left_edge(&window) + vec2(900.0, 0.0));
    let right_edge = view(&window).right_top() + vec2(-2.0, 60.0);
    window.drag(right_edge, right_edge - vec2(900.0, 0.0));
    assert!((300.0..400.0).contains(&view(&window).width()));
    window.drag(left_edge(&window), left_edge(&window) - vec2(420.0, 0.0));
    assert!(window.has("Unfold the left panel"));
}

#[test]
fn a_notice_lies_under_the_model_and_leaves_the_hint() {
    for tab in Tab::ALL {
        let mut window = Window::new(Example::AIRCRAFT.open(), tab);
        let text = "This sentence tells what came of an action, and it is long enough to need a second line in a view of the usual size.";
        window.lab_mut().notice = Some(Notice::Note(text.to_owned()));
        window.frames(4);
        let margin = view(&window).with_min_y(view(&window).bottom() - 70.0);
        assert!(margin.contains_rect(window.0.get_by_label(text).rect()), "{tab:?}");
    }
}

//! Names and letters in the view stay readable, however the scene is seen.

use egui::{Rect, Shape, vec2};
use egui_kittest::kittest::Queryable;
use fastrand::Rng;
use transform_lab::{document::Action, scene::NodeId, ui::Tab};

use crate::{harness::Window, support::*};

/// Where the last frame drew text in the view.
fn texts(window: &Window, view: Rect) -> Vec<Rect> {
    let in_view = window.0.output().shapes.iter().filter(|shape| shape.clip_rect == view);
    let texts = in_view.filter_map(|shape| if let Shape::Text(text) = &shape.shape { Some(text) } else { None });
    // The corner axes' own letters may cross.
    let corner = Rect::from_min_max(view.max - vec2(100.0, 130.0), view.max);
    texts.map(|text| text.visual_bounding_rect()).filter(|&rect| !corner.contains_rect(rect)).collect()
}

#[test]
fn no_text_covers_other_text_or_a_button_in_a_crowded_chain() {
    let mut rng = Rng::with_seed(9);
    let joints =
        (0..8).map(|joint| trs([if joint == 4 { 3.0 } else { 0.02 * f64::from(joint) }, 0.0, 0.0], [9.0; 3], [1.0; 3]));
    let mut window = Window::new(document(chain(joints)), Tab::Hierarchy);
    let view = window.lab().picture().lens.unwrap().rect;
    let buttons = ["Move", "Turn"].map(|label| window.0.get_by_label(label).rect());
    let start = view.left_center() + vec2(30.0, 0.0);
    for _ in 0..25 {
        let selected = rng.u32(..8);
        window.lab_mut().document.apply(Action::Select(Some(NodeId(selected))));
        window.drag(start, start + vec2(rng.f32() * 200.0, rng.f32() * 100.0 - 50.0));
        let texts = texts(&window, view);
        assert!(texts.len() >= 6, "the captions, a name and some letters are there");
        for (place, text) in texts.iter().enumerate() {
            assert!(
                !texts[..place].iter().chain(&buttons).any(|other| other.shrink(0.5).intersects(*text)),
                "{text:?}"
            );
        }
    }
}

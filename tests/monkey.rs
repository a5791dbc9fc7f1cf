//! Random clicks, drags, keys and numbers in every workspace.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, accesskit::Role, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use fastrand::Rng;
use transform_lab::{document::Example, math::Convention, ui::Tab};

use crate::harness::Window;

const TEXTS: [&str; 10] =
    ["0", "-1", "90", "1e-300", "3e38", "-3e38", "1e300", "名字", "quat 0 0 0 0", "1 0 0 2 1 0 0 0 0"];
const KEYS: [Key; 16] = {
    use Key::*;
    [W, E, R, F, P, N, B, M, I, Space, Delete, Escape, ArrowDown, ArrowLeft, PageDown, PageUp]
};

fn play(tab: Tab, seed: u64, moves: usize) {
    let mut rng = Rng::with_seed(seed);
    let mut window = Window::sized(Example::ALL[seed as usize % Example::ALL.len()].open(), tab, vec2(1024.0, 640.0));
    window.0.state_mut().touches_files = false;
    for _ in 0..moves {
        // The top bar would leave the workspace.
        let widgets = window
            .0
            .query_all(egui_kittest::kittest::By::new().predicate(|node| node.role() != Role::GenericContainer));
        let is_placed = |node: &egui_kittest::Node| node.accesskit_node().bounding_box().is_some();
        let places: Vec<Pos2> =
            widgets.filter(is_placed).map(|node| node.rect().center()).filter(|at| at.y > 44.0).collect();
        let anywhere = pos2(rng.f32() * 1024.0, 44.0 + rng.f32() * 596.0);
        let at = rng.choice(places).filter(|_| rng.u8(..4) > 0).unwrap_or(anywhere);
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let to = if rng.u8(..4) == 0 { at + vec2(rng.f32() - 0.5, rng.f32()) * 300.0 } else { at };
        for event in [Event::PointerMoved(at), button(at, true), Event::PointerMoved(to), button(to, false)] {
            window.0.event(event);
        }
        window.frames(2);
        match rng.u8(..8) {
            0..=3 => window.type_and_enter(TEXTS[rng.usize(..TEXTS.len())]),
            4 => window.press(Modifiers::NONE, KEYS[rng.usize(..KEYS.len())]),
            5 => window.paste(TEXTS[rng.usize(..TEXTS.len())]),
            6 => window.lab_mut().convention = Convention::ALL[rng.usize(..7)],
            _ => {}
        }
        assert!(window.lab().stage().0.nodes().iter().all(|node| node.local.is_valid()), "{tab:?}, seed {seed}");
        assert!(window.lab().picture().vertices.iter().all(|vertex| vertex.point.is_finite()), "{tab:?}, seed {seed}");
        // One finding and one refusal speak of NaN in words.
        let is_in_words = |text: String| text.contains("give NaN") || text.contains("a number is NaN");
        let not_a_number = window.0.query_all_by_label_contains("NaN").find(|node| !is_in_words(format!("{node:?}")));
        assert!(not_a_number.is_none(), "{tab:?}, seed {seed}: {not_a_number:?}");
    }
}

#[test]
fn no_workspace_panics_or_shows_a_nan() {
    Tab::ALL.into_iter().for_each(|tab| play(tab, 0, 40));
}

#[test]
#[ignore = "takes half a minute"]
fn nor_does_one_in_a_long_run() {
    let fails = |&(tab, seed): &(Tab, u64)| std::panic::catch_unwind(|| play(tab, seed, 150)).is_err();
    let failed: Vec<_> = (1..=6).flat_map(|seed| Tab::ALL.map(|tab| (tab, seed))).filter(fails).collect();
    assert_eq!(failed, []);
}

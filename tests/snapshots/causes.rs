//! Sound snapshots raise nothing, and a faulty one is told its first node and its cause.

use transform_lab::{diagnose::Verdict, engine::Headless};

use super::*;
use crate::support::assert_mentions;

fn summary_of(parts: &[Part], worlds: &[Mat4]) -> Vec<String> {
    summary(&open(&to_json(parts, worlds).to_string()))
}

/// The text with every number of its matrices printed in another way.
fn reprinted(mut snapshot: Value, print: fn(f64) -> String) -> String {
    for node in snapshot["nodes"].as_array_mut().unwrap() {
        for key in ["local", "world"] {
            for number in node[key].as_array_mut().unwrap() {
                *number = json!(format!("<{}>", print(number.as_f64().unwrap())));
            }
        }
    }
    snapshot.to_string().replace("\"<", "").replace(">\"", "")
}

const FORMATS: [fn(f64) -> String; 5] = [
    |number| format!("{}", number as f32),
    |number| format!("{number:.6}"),
    |number| format!("{number:.3}"),
    |number| format!("{number:.5e}"),
    |number| format!("{number:.2}"),
];

#[test]
fn sound_snapshots_raise_nothing_however_they_are_multiplied_and_printed() {
    let mut engine = Headless::default();
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let mut parts = Vec::new();
        for place in 0..40_usize {
            let parent = place.checked_sub(rng.usize(1..=3));
            let mut part = Part::random(&mut rng, parent);
            match rng.u8(..20) {
                0 => part.position *= 1e4,
                1 => part.scale *= 100.0,
                2 => part.scale *= 0.01,
                3 => part.scale.x *= -1.0,
                4 => part.scale.y = 0.0,
                _ => {}
            }
            parts.push(part);
        }
        // Unity multiplies from the node up to the root.
        let upwards = |place: usize, _, part: &Part| {
            let above = std::iter::successors(parts[place].parent, |&above| parts[above].parent);
            above.fold(part.local(), |world, above| parts[above].local() * world)
        };
        for worlds in [sound(&parts), worlds(&parts, upwards)] {
            for (format, print) in FORMATS.into_iter().enumerate() {
                let opened = open(&reprinted(to_json(&parts, &worlds), print));
                assert_eq!(summary(&opened), [""; 0], "seed {seed}, format {format}");
                let verdict = engine.compare_with(opened.reported.as_deref(), &opened.scene, None).verdict;
                assert_eq!(verdict, Verdict::Match, "seed {seed}, format {format}");
            }
        }
    }
}

#[test]
fn a_millimetre_is_noticed() {
    let parts = arm(1);
    let nudged = wrong_at_n2(&parts, |parent, part| Mat4::from_translation(Vec3::X * 0.001) * parent * part.local());
    assert_eq!(summary_of(&parts, &nudged), ["n2 stale"]);
}

#[test]
fn classic_mistakes_are_named_at_their_first_node() {
    type Step = fn(Mat4, &Part) -> Mat4;
    let mistakes: [(&str, Step); 6] = [
        ("parent-order", |parent, part| part.local() * parent),
        ("missing-parent", |_, part| part.local()),
        ("doubled-parent", |parent, part| parent * parent * part.local()),
        ("transposed", |parent, part| parent * Part { rotation: part.rotation.inverse(), ..*part }.local()),
        ("inverted", |parent, part| (parent * part.local()).inverse()),
        ("trs-order", |parent, part| {
            parent
                * Mat4::from_scale(part.scale)
                * Mat4::from_quat(part.rotation)
                * Mat4::from_translation(part.position)
        }),
    ];
    for seed in 0..4 {
        let parts = arm(seed);
        for (code, step) in mistakes {
            for print in &FORMATS[..2] {
                let opened = open(&reprinted(to_json(&parts, &wrong_at_n2(&parts, step)), *print));
                assert_eq!(summary(&opened), [format!("n2 {code}")], "seed {seed}");
            }
        }
    }
}

#[test]
fn a_mistake_at_every_level_is_one_finding() {
    let parts = arm(5);
    let opened = open(&to_json(&parts, &worlds(&parts, |_, parent, part| part.local() * parent)).to_string());
    assert_eq!(summary(&opened), ["n1 parent-order"]);
    assert_mentions(&findings(&opened)[0].1.why, &["3 nodes under it"]);
}

#[test]
fn stale_matrices_are_told_by_what_still_fits() {
    let parts = arm(6);
    let turn = Quat::from_rotation_y(17_f32.to_radians());
    let mut moved_parent = sound(&parts);
    let before = sound(
        &[&parts[..1], &[Part { position: Vec3::splat(0.37), rotation: turn, ..parts[1] }], &parts[2..]].concat(),
    );
    moved_parent[2..].copy_from_slice(&before[2..]);
    for (worlds, words) in [
        (stale(&parts), "local position of (0.5, 0, -2)"),
        (
            wrong_at_n2(&parts, |parent, part| parent * Part { rotation: turn * part.rotation, ..*part }.local()),
            "17° away",
        ),
        (
            wrong_at_n2(&parts, |parent, part| parent * Part { scale: Vec3::new(2.0, 3.0, 1.0), ..*part }.local()),
            "(2, 3, 1)",
        ),
        (wrong_at_n2(&parts, |_, _| Mat4::IDENTITY), "still the identity"),
        (wrong_at_n2(&parts, |parent, _| parent), "is its parent’s"),
        (moved_parent, "before the parent last moved"),
    ] {
        let opened = open(&to_json(&parts, &worlds).to_string());
        assert_eq!(summary(&opened)[0], "n2 stale");
        assert_mentions(&findings(&opened)[0].1.why.replace('−', "-"), &[words]);
    }
}

#[test]
fn an_unrelated_matrix_gets_no_cause() {
    for seed in 0..20 {
        let parts = arm(seed);
        let other = arm(seed + 100)[0];
        assert_eq!(summary_of(&parts, &wrong_at_n2(&parts, |parent, _| parent * other.local())), ["n2 ?"]);
    }
}

#[test]
fn nan_is_found_where_it_starts_in_each_languages_spelling() {
    let parts = arm(7);
    let text = to_json(&parts, &wrong_at_n2(&parts, |_, _| Mat4::NAN)).to_string();
    for word in ["null", "NaN", "-nan", "\"NaN\"", "-Infinity", "inf", "1e99"] {
        let respelled = text.replace("[null", &format!("[{word}")).replace(",null", &format!(",{word}"));
        assert_eq!(summary(&open(&respelled)), ["n2 not-finite"], "{word}");
    }
}

#[test]
fn a_local_matrix_with_nan_is_named_and_gets_no_distance() {
    let parts = arm(7);
    let mut snapshot = to_json(&parts, &sound(&parts));
    snapshot["nodes"][2]["local"][0] = serde_json::Value::Null;
    let opened = open(&snapshot.to_string());
    assert_eq!(summary(&opened)[0], "n2 not-finite");
    assert!(!findings(&opened)[0].1.why.contains("away from"));
}

#[test]
fn round_numbers_that_fit_many_causes_are_given_none() {
    let at = |parent, position| Part { parent, position, rotation: Quat::IDENTITY, scale: Vec3::ONE };
    let parts = [at(None, Vec3::Y), at(Some(0), Vec3::X * 2.0)];
    let before = sound(&[parts[0], at(Some(0), Vec3::X * -2.0)]);
    let opened = open(&to_json(&parts, &before).to_string());
    assert_eq!(summary(&opened), ["n1 ?"]);
    assert_mentions(&findings(&opened)[0].1.why, &["before the node last moved", "One sign flipped"]);
}

//! What is found in a game, and that a sound one raises nothing.

use bevy::prelude::{GlobalTransform, Quat, Transform, Vec3};
use fastrand::Rng;
use transform_lab::{
    diagnose::{Comparison, Verdict},
    document::Action,
    game::{Address, Control},
};

use super::mock::*;
use crate::support::signed;

fn warnings_of(world: World) -> Vec<String> {
    let mock = Mock::start(world);
    let mut document = attached(&mock.address);
    follow_frames(&mut document, 2);
    warnings(&document)
}

fn ship_with(last: impl FnMut(&mut Vec<Thing>, f32) + Send + 'static) -> World {
    World { things: ship(), last: Some(Box::new(last)), ..World::default() }
}

#[test]
fn a_transform_written_late_is_told_from_a_global_transform_written_by_hand() {
    let moving = ship_with(|things, frame| things[1].transform = Some(Transform::from_xyz(0.1 * frame, 3.0, 0.0)));
    assert_eq!(warnings_of(moving), ["Mast: late-transform"]);
    let turning = ship_with(|things, frame| {
        things[1].transform = Some(Transform::from_rotation(Quat::from_rotation_y(0.05 * frame)))
    });
    assert_eq!(warnings_of(turning), ["Mast: late-transform"]);
    let written = ship_with(|things, frame| things[1].global = GlobalTransform::from_xyz(0.0, frame, 7.0));
    assert_eq!(warnings_of(written), ["Mast: written-global"]);
}

#[test]
fn a_gap_across_an_entitys_way_is_not_called_late() {
    let mut world = ship_with(|things, _| things[0].global = things[0].global * Transform::from_xyz(0.0, 0.01, 0.0));
    world.update = Some(Box::new(|things, frame| things[0].transform = Some(Transform::from_xyz(frame, 0.0, 0.0))));
    assert_eq!(warnings_of(world), ["Ship: late-or-written"]);
}

#[test]
fn each_fault_is_named_once_at_its_first_entity() {
    let with_mast = |transform| {
        let mut things = ship();
        things[1].transform = transform;
        warnings_of(World { things, ..World::default() })
    };
    assert_eq!(with_mast(None), ["Flag: parent-without-transform"]);
    assert_eq!(with_mast(Some(Transform::from_xyz(0.0, f32::NAN, 0.0))), ["Mast: not-finite"]);
    assert_eq!(with_mast(Some(Transform::from_scale(Vec3::INFINITY))), ["Mast: not-finite"]);
    for length in [0.0, 0.9, 2.0] {
        let transform = Transform::from_rotation(Quat::from_rotation_x(1.0) * length);
        assert_eq!(with_mast(Some(transform)), ["Mast: non-unit-quaternion"]);
    }
}

#[test]
fn a_sound_game_in_motion_raises_nothing() {
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        let mut things = Vec::new();
        for place in 0..40 {
            let mut vector = |size| Vec3::from_array([0; 3].map(|_| signed(rng, size) as f32));
            let transform =
                Transform::from_translation(vector(50.0)).with_rotation(Quat::from_scaled_axis(vector(3.0)));
            let mut transform = transform.with_scale(Vec3::splat(0.5 + rng.f32()));
            // Turning frame after frame leaves such drift.
            transform.rotation *= 1.0 + (seed % 2) as f32 * signed(rng, 5e-5) as f32;
            things.push(thing("Part", rng.usize(..=place).checked_sub(1), transform));
        }
        let update = |things: &mut Vec<Thing>, _| {
            for transform in things.iter_mut().filter_map(|thing| thing.transform.as_mut()) {
                transform.rotate_y(0.02);
            }
        };
        let mock = Mock::start(World { things, update: Some(Box::new(update)), ..World::default() });
        let mut document = attached(&mock.address);
        follow_frames(&mut document, 1);
        assert_eq!((document.scene().len(), warnings(&document)), (40, vec![]), "seed {seed}");
        let mut comparison = Comparison::default();
        comparison.compare_reported(document.reported().unwrap(), document.scene(), None);
        assert_eq!(comparison.verdict, Verdict::Match, "seed {seed}");
    }
}

#[test]
fn the_tree_follows_spawns_and_despawns_and_keeps_its_selection() {
    let mock = Mock::of(ship());
    let mut document = attached(&mock.address);
    mock.world().things.push(thing("Boat", None, Transform::IDENTITY));
    mock.world().things.push(Thing { transform: None, ..thing("Score", None, Transform::IDENTITY) });
    follow_until(&mut document, "the boat is there", |document| index_named(document, "Boat").is_some());
    document.apply(Action::Select(Some(id_named(&document, "Boat"))));
    mock.world().things[2].is_spawned = false;
    follow_until(&mut document, "the flag has gone", |document| index_named(document, "Flag").is_none());
    let names: Vec<&str> = document.scene().nodes().iter().map(|node| node.name.as_str()).collect();
    assert_eq!((names, document.selected()), (vec!["Ship", "Mast", "Boat"], Some(2)));
    assert!(!document.has_unsaved_work());

    document.apply(Action::Game(Control::Pause(10.0)));
    assert!(index_named(&document, "Flag").is_some() && index_named(&document, "Boat").is_none());
    document.apply(Action::Game(Control::Resume));
    assert_eq!(document.selected(), index_named(&document, "Boat"));
}

#[test]
fn between_whole_frames_only_the_selection_and_its_ancestors_are_asked_for() {
    let mut things = ship();
    things.extend((0..3000).map(|_| thing("Crate", None, Transform::IDENTITY)));
    let mock = Mock::of(things);
    let mut document = attached(&mock.address);
    document.apply(Action::Select(Some(id_named(&document, "Flag"))));
    let is_followed = |_: &_| mock.world().methods.iter().filter(|method| method.contains("get")).count() >= 4;
    follow_until(&mut document, "the flag is followed", is_followed);
    assert_eq!(warnings(&document), [""; 0]);
}

#[test]
fn an_address_is_a_host_and_a_port_and_nothing_else() {
    let read = |text| Address::typed(text).map(|address| address.to_string());
    assert_eq!(read("4000").unwrap(), "http://127.0.0.1:4000");
    assert_eq!(read(" localhost ").unwrap(), "http://localhost:15702");
    assert_eq!(read("http://[::1]:80/").unwrap(), "http://[::1]:80");
    for text in ["", "99999", "https://localhost", "http://localhost/lab/", "http://localhost/#1-a", "a@localhost"] {
        assert_eq!(read(text), None, "{text}");
    }
}

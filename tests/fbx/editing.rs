//! Edits, undo, scene files and reloads of nodes that have chains.

use fastrand::Rng;
use transform_lab::{
    document::{Action, Cue, Document, Notice},
    formats::scene_file,
    math::{Axis, Convention, Vec3},
    scene::{Parts, Scene, asset::Property, grip::Grip, reparent::Keep, turn::Space},
    ui::Tab,
};

use super::{builder::*, reference::posed};
use crate::{harness::Window, support::*};

fn own(scene: &Scene, index: usize) -> Parts {
    scene.node(index).typed_local().to_parts()
}

#[test]
fn random_edits_undo_exactly_and_save_exactly() {
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let mut document = random_file(&mut rng).open();
        let opened = document.scene().clone();
        for step in 0..40 {
            document.apply(random_action(&mut rng, document.scene()));
            // Reading the file derives every local transform afresh.
            let convention = Convention::ALL[step % Convention::ALL.len()];
            let read = read_scene(&scene_file::write_new(document.scene(), convention));
            assert_same_content(&read, document.scene());
            assert!(read.nodes().iter().zip(document.scene().nodes()).all(|(a, b)| a.chain == b.chain));
        }
        while document.can_undo() {
            document.apply(Action::Undo);
        }
        assert_eq!(*document.scene(), opened, "seed {seed}");
    }
}

#[test]
fn a_node_gets_any_transform_that_is_asked_of_it_and_keeps_its_place_under_a_new_parent() {
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let mut document = random_file(&mut rng).open();
        let node = document.scene().node(rng.usize(1..8)).id;
        let wanted = random_parts(&mut rng).into();
        document.apply(Action::SetLocal(node, wanted));
        let index = document.scene().index_of(node).unwrap();
        assert_close(document.scene().local_matrix(index), wanted.to_matrix(), 1e-9);

        document.apply(Action::Undo);
        let before = document.scene().clone();
        document.apply(Action::Reparent { node, parent: None, before: None, keep: Keep::World });
        for node in before.nodes() {
            assert_close(world_of(document.scene(), &node.key), world_of(&before, &node.key), 1e-7);
        }
    }
}

#[test]
fn a_handle_turns_and_scales_about_the_pivots_and_leaves_the_typed_position_alone() {
    let mut file = Fbx::new();
    let pivots = [triple("RotationPivot", [1., 0., 0.]), triple("ScalingPivot", [0., 2., 0.])];
    file.node(
        "Lid",
        0,
        [&pivots[..], &[triple("Lcl Translation", [0.1, 0., 5.]), triple("Lcl Scaling", [2., 3., 1.])]].concat(),
    );
    let mut document = file.open();
    let id = document.scene().node(1).id;
    let grip = |document: &Document| Grip::new(document.scene(), 1, Space::Own, Convention::Gltf).unwrap();
    let turning = grip(&document);
    assert_close(turning.world_from_handle(false).translation, [1.1, 0.0, 5.0], 1e-12);
    let turned = turning.about_pivot(document.scene().node(1).local.with_rotation(turning.turned(Axis::Z, 40.0)));
    document.apply(Action::SetLocal(id, turned));
    document.apply(Action::SetLocal(id, grip(&document).stretched(Vec3::new(1.0, 2.0, 1.0))));
    let lid = own(document.scene(), 1);
    assert_eq!((lid.position, lid.scale), (Vec3::new(0.1, 0., 5.), Vec3::new(2., 6., 1.)));
    assert_close(lid.rotation.to_axis_angle().1, 40.0, 1e-9);
}

#[test]
fn a_shear_that_the_chain_cannot_make_replaces_it_with_a_notice() {
    let mut document = door().open();
    let notice = document.apply(Action::SetLocal(document.scene().node(1).id, sheared()));
    assert!(matches!(notice, Some(Notice::Note(note)) if note.contains("no pivots")));
    document.apply(Action::Undo);
    assert!(document.scene().node(1).chain.is_some());
    document.apply(Action::Redo);
    assert_eq!((document.scene().node(1).local, &document.scene().node(1).chain), (sheared(), &None));
}

#[test]
fn the_inspector_edits_the_authors_numbers() {
    let mut window = Window::new(door().open(), Tab::Hierarchy);
    window.click("Door");
    assert_eq!((window.number("Position X"), window.number("Position Z")), (0.0, 5.0));
    window.type_into("Scale X", "2");
    let scene = window.lab().document.scene();
    assert_eq!((own(scene, 1).position, own(scene, 1).scale.x), (Vec3::new(0., 0., 5.), 2.0));
    // The handle is now 6 along the door, which is 5 from the hinge.
    assert_close(world_of(scene, "2").translation, [1.0, 0.0, 0.0], 1e-12);
}

#[test]
fn moving_a_node_while_a_clip_turns_it_changes_only_its_position() {
    let mut document = door().open();
    let model = document.scene().models()[0].clone();
    document.apply(Action::Animate(Cue::Choose(model.clone(), Some(0))));
    document.apply(Action::Animate(Cue::Seek(model, 1.0)));
    assert_eq!(document.driven_parts(1), [Property::Rotation]);
    let before = own(document.scene(), 1);
    let grip = Grip::new(document.posed(), 1, Space::Parent, Convention::Gltf).unwrap();
    document.apply(Action::SetLocal(document.scene().node(1).id, grip.moved(Vec3::Y)));
    assert_eq!(own(document.scene(), 1), Parts { position: Vec3::new(0., 1., 5.), ..before });
    let half = 2_f64.sqrt();
    assert_close(world_of(document.posed(), "2").translation, [1.0 + half, 1.0, 5.0 - half], 1e-9);
}

#[test]
fn a_saved_scene_keeps_the_chain_its_picture_and_its_clip() {
    let folder = Folder::new();
    let mut document = Document::open(&door().save(&folder)).unwrap().0;
    document.save(&folder.path("door.toml"), Convention::Gltf).unwrap();
    let text = std::fs::read_to_string(folder.path("door.toml")).unwrap();
    assert_mentions(&text, &["position = [0, 0, 5]", "fbx = { rotation_pivot = [1, 0, 0] }"]);
    assert!(Document::open(&folder.path("door.toml")).unwrap().0.scene().models()[0].has_picture());
    let posed = |file| folder.run(&["world", file, "--animation", "0", "--time", "0.5", "--json"]);
    assert_eq!(posed("door.toml"), posed("model.fbx"));
}

#[test]
fn a_reload_brings_a_new_pivot_and_spares_an_edit() {
    let folder = Folder::new();
    let path = door().save(&folder);
    let mut document = Document::open(&path).unwrap().0;
    document.apply(Action::SetLocal(document.scene().node(2).id, moved([4.0, 0.0, 0.0])));
    let pivot = r#""RotationPivot", "Vector3D", "", "A", "#;
    folder.write("model.fbx", door().text().replace(&format!("{pivot}1"), &format!("{pivot}2.5")));
    document.finish_reload(document.start_reload().read(&|_| true));
    assert_close(world_of(document.scene(), "2").translation, [2.5, 0.0, 3.5], 1e-12);
}

#[test]
fn edited_chains_are_saved_as_glb_with_their_clips() {
    let folder = Folder::new();
    for seed in 0..8 {
        let mut rng = Rng::with_seed(seed);
        let mut document = Document::open(&random_file(&mut rng).save(&folder)).unwrap().0;
        for index in [1, 3, 5] {
            let edited = Parts {
                position: random_vector(&mut rng, 2.0),
                scale: Vec3::new(1.5, 0.75, 1.0),
                ..own(document.scene(), index)
            };
            document.apply(Action::SetTyped(document.scene().node(index).id, edited.into()));
        }
        document.save_model(&folder.path("copy.glb"), false).unwrap();
        let copy = Document::open(&folder.path("copy.glb")).unwrap().0;
        for moment in [None, Some((0, 0.3)), Some((0, 1.2))] {
            let [shown, saved] = [&document, &copy].map(|document| posed(document, moment));
            for node in shown.nodes() {
                let expected = world_of(&shown, &node.key);
                let size = expected.translation.largest().max(expected.linear.largest());
                assert_close(world_of(&saved, &node.key), expected, 2e-4 * size);
            }
        }
    }
}

#[test]
fn fix_writes_a_glb_and_says_what_it_lacks() {
    let folder = Folder::new();
    let mut file = bowing_figure();
    let eye = file.node("Eye", 0, []);
    file.device(eye, "Camera", []);
    file.pyramid(eye);
    let material = file.material(eye, [1.0; 3]);
    file.texture(material, "iris.tga", None);
    file.save(&folder);
    let report = folder.run(&["fix", "model.fbx", "--output", "model.glb", "--apply"]);
    assert_mentions(&report, &["left out: iris.tga", "plain nodes: Eye"]);
    assert_eq!(Document::open(&folder.path("model.glb")).unwrap().0.scene().node(0).local.to_parts().scale, Vec3::ONE);
}

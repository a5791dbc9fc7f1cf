//! Measuring a model, standing it up, turning it to the front and giving it a height.

use bevy::math::DVec3;
use fastrand::Rng;
use serde_json::json;
use transform_lab::{
    document::{Action, Addition, Document},
    math::{Affine, Convention, Vec3},
    scene::{
        asset::Bounds,
        whole_model::{Bearings, WholeModel},
    },
    ui::Tab,
};

use super::builder::*;
use crate::{harness::Window, support::*};

/// A figure 180 long that lies along +Z and faces +X. Its corners are its heel, its toe and the top of its head.
fn lying_figure() -> Gltf {
    let mut file = Gltf::new(json!([
        {"name": "Body", "mesh": 0},
        {"name": "rig:Hips", "translation": [0, 0, 90], "children": [2, 3]},
        {"name": "rig:LeftFoot", "translation": [0, 10, -85]},
        {"name": "rig:RightFoot", "translation": [0, -10, -85]},
    ]));
    file.mesh(&[0.0, 0.0, 0.0, 30.0, 0.0, 0.0, 0.0, 0.0, 180.0]);
    file.push("skins", json!({"joints": [1, 2, 3]}));
    file.clip("Slide", (0, "translation"), "LINEAR", &[0.0, 1.0], &[0.0, 0.0, 0.0, 100.0, 0.0, 0.0]);
    file
}

fn put_right(window: &mut Window) {
    for label in ["Size and facing", "Stand up", "+Z by its bones", "Face forward", "+X by its bones", "Set the height"]
    {
        window.click(label);
    }
}

#[test]
fn a_model_is_stood_up_turned_and_sized_and_stays_so_in_its_clip() {
    for (convention, forward) in [(Convention::Gltf, 1.0), (Convention::Bevy, -1.0)] {
        let mut window = Window::new(lying_figure().open(), Tab::Debug);
        window.lab_mut().convention = convention;
        assert!(window.has("30×0×180m"));
        put_right(&mut window);
        assert!(window.has("0×1.8×0.3m"));
        let document = &mut window.lab_mut().document;
        assert_eq!(corners(document, "Body"), [[0.0; 3], [0.0, 0.0, 0.3 * forward], [0.0, 1.8, 0.0]]);
        seek(document, 1.0);
        assert_eq!(corners(document, "Body")[0], [0.0, 0.0, forward]);
        for _ in 0..3 {
            document.apply(Action::Undo);
        }
        assert!(document.is_as_opened());
    }
}

#[test]
fn an_added_model_is_put_right_where_it_stands_and_nothing_else_moves() {
    let folder = Folder::new();
    let mut host = sword();
    host.json["nodes"][0]["scale"] = json!([1, 1, 1]);
    let mut document = host.open();
    let blade = corners(&document, "Blade");
    add(&mut document, &folder.write("figure.glb", lying_figure().glb()), "Blade");
    let mut window = Window::new(document, Tab::Hierarchy);
    put_right(&mut window);
    assert_eq!(corners(&window.lab().document, "Body"), [[3.0, 0.0, 0.0], [3.0, 0.0, -0.3], [3.0, 1.8, 0.0]]);
    assert_eq!(corners(&window.lab().document, "Blade"), blade);
}

#[test]
fn the_opened_model_is_sized_without_the_one_that_was_added_beside_it() {
    let mut document = lying_figure().open();
    document.add_model(None, Addition::read(&Folder::new().write("sword.glb", sword().glb()), &|_| true).unwrap());
    let blade = corners(&document, "Blade");
    document.apply(Action::TransformModel(id(&document, "Body"), Affine::from_scale(Vec3::splat(0.01))));
    assert_eq!((corners(&document, "Body")[2], corners(&document, "Blade")), ([0.0, 0.0, 1.8], blade));
}

#[test]
fn the_bones_tell_the_top_and_the_front_only_where_their_names_do() {
    let bearings =
        |document: Document| WholeModel::Opened.bearings(document.scene(), &world_matrices(document.scene()));
    assert_eq!(bearings(lying_figure().open()), Bearings { up: Some(Vec3::Z), forward: Some(Vec3::X) });
    assert_eq!(bearings(arm().open()), Bearings::default());
}

#[test]
fn the_box_touches_the_outermost_vertices() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..20 {
        let node = |rng: &mut Rng| json!({"mesh": 0, "translation": random_vector(rng, 1.0).to_array(), "rotation": random_quat(rng).to_array()});
        let mut file = Gltf::new((0..6).map(|_| node(rng)).collect());
        file.mesh(&Vec::from_iter((0..900).map(|_| signed(rng, 1.0) as f32)));
        let document = file.open();
        let scene = document.scene();
        let all: Vec<DVec3> = (0..scene.len()).flat_map(|index| corners_of(scene, index)).map(DVec3::from).collect();
        let Bounds { low, high } = WholeModel::Opened.bounds(scene, &world_matrices(scene)).unwrap();
        assert_close(low, all.iter().copied().reduce(DVec3::min).unwrap().to_array(), 1e-5);
        assert_close(high, all.iter().copied().reduce(DVec3::max).unwrap().to_array(), 1e-5);
    }
}

#[test]
fn the_figure_is_as_tall_as_it_says() {
    let mut window = Window::new(sword().open(), Tab::Hierarchy);
    assert!(window.lab().picture().solids.is_empty());
    window.click("Size and facing");
    let [figure] = &window.lab().picture().solids[..] else { panic!("no figure") };
    let bounds = Bounds::around(figure.shape.faces.iter().flat_map(|face| face.corners)).unwrap();
    assert_eq!((bounds.low.y, bounds.high.y), (0.0, 1.8));
    assert_close(figure.matrix.linear.y, Vec3::Y, 1e-12);
}

//! Poses, meshes, materials, skins and clips.

use fastrand::Rng;
use transform_lab::{
    document::Document,
    math::Vec3,
    scene::asset::{DeviceKind, Interpolation, Property},
};

use super::{builder::*, reference::*};
use crate::support::*;

#[test]
fn random_chains_agree_with_ufbx_at_rest_and_in_a_clip_and_survive_as_glb() {
    let folder = Folder::new();
    for seed in 0..24 {
        let file = random_file(&mut Rng::with_seed(seed));
        let bytes = if seed % 2 == 0 { file.binary() } else { file.text().into() };
        let path = folder.write(&format!("seed-{seed}.fbx"), bytes);
        assert_agrees_with_ufbx(&path);
        assert_same_as_glb(&path);
    }
}

#[test]
fn a_door_turns_about_its_pivot_and_time_counts_from_the_start_of_the_clip() {
    let folder = Folder::new();
    door().save(&folder);
    let handle = |more: &[&str]| {
        let answer: serde_json::Value =
            serde_json::from_str(&folder.run(&[&["world", "model.fbx", "--json"], more].concat())).unwrap();
        assert_eq!((&answer["convention"], &answer["nodes"][2]["agrees"]), (&"gltf".into(), &true.into()));
        [12, 13, 14].map(|place| answer["nodes"][2]["world"][place].as_f64().unwrap())
    };
    // The handle is 2 from the hinge, which is at (1, 0, 5).
    assert_close(handle(&[]), [1.0, 0.0, 3.0], 1e-12);
    assert_close(handle(&["--animation", "0"]), [3.0, 0.0, 5.0], 1e-12);
    let half = 2_f64.sqrt();
    assert_close(handle(&["--animation", "0", "--time", "1"]), [1.0 + half, 0.0, 5.0 - half], 1e-12);
}

#[test]
fn the_added_root_holds_the_axes_and_the_unit() {
    let mut file = Fbx::in_inches_with_z_up();
    file.node("Lamp", 0, [triple("Lcl Translation", [0., 10., 100.])]);
    let document = file.open();
    assert_eq!(document.scene().node(1).local.position(), Vec3::new(0., 10., 100.));
    assert_close(world_of(document.scene(), "1").translation, [0.0, 2.54, -0.254], 1e-12);
}

#[test]
fn straight_and_smooth_curves_keep_their_keys_and_an_empty_take_is_no_clip() {
    let mut file = Fbx::new();
    let node = file.node("Ball", 0, []);
    // The mode 11 is that of film, with 24 frames a second.
    file.settings.push(whole("TimeMode", 11));
    file.clip("Take 001", 0.0, 1.0);
    for (name, flags) in [("Straight", LINEAR), ("Smooth", SMOOTH)] {
        let layer = file.clip(name, 0.0, 2.0);
        file.animate(
            layer,
            node,
            "Lcl Translation",
            flags,
            &[(0.0, [0.; 3]), (1.0, [0., 4., 0.]), (2.0, [1., 0., 0.])],
        );
    }
    let document = file.open();
    let clips = &document.scene().models()[0].clips;
    assert_eq!(Vec::from_iter(clips.iter().map(|clip| clip.name.as_str())), ["Straight", "Smooth"]);
    for (clip, interpolation) in clips.iter().zip([Interpolation::Linear, Interpolation::CubicSpline]) {
        let [channel] = &clip.channels[&1][..] else { panic!("one channel") };
        assert_eq!((channel.property, channel.interpolation), (Property::Position, interpolation));
        assert_eq!(*channel.times, [0.0, 1.0, 2.0]);
        assert_eq!(clip.frames_per_second(), 24.0);
    }
}

#[test]
fn a_skin_and_a_morph_with_an_inbetween_bend_the_mesh() {
    let file = bowing_figure();
    let folder = Folder::new();
    let path = file.save(&folder);
    assert!(file.open().scene().node(1).is_skinned());
    assert_agrees_with_ufbx(&path);
    assert_same_as_glb(&path);
}

#[test]
fn a_vertex_keeps_its_strongest_four_joints() {
    let mut file = Fbx::new();
    let body = file.node("Body", 0, []);
    let mesh = file.pyramid(body);
    let skin = file.skin(mesh);
    for (index, weight) in [0.1, 0.3, 0.05, 0.2, 0.2, 0.15].into_iter().enumerate() {
        let bone = file.node(&format!("Bone {index}"), 0, []);
        file.cluster(skin, bone, 0.0, &[(0, weight)]);
    }
    let document = file.open();
    let model = &document.scene().models()[0];
    let [set] = &model.meshes[0].primitives[0].influences[..] else { panic!("one set of four") };
    let blended = set.iter().find(|influences| influences[1].1 > 0.0).unwrap();
    for ((_, weight), listed) in blended.iter().zip([0.3, 0.2, 0.2, 0.15]) {
        assert!((weight - listed / 0.85).abs() < 1e-6);
    }
    assert!(model.notes.concat().contains("more than four joints"));
}

#[test]
fn any_line_ends_give_the_same_nodes() {
    let folder = Folder::new();
    for ending in ["\r\n", "\r"] {
        let (document, _) = Document::open(&folder.write("door.fbx", door().text().replace('\n', ending))).unwrap();
        assert_eq!(world_matrices(document.scene()), world_matrices(door().open().scene()));
    }
}

fn red_png() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&[255, 0, 0]).unwrap();
    bytes
}

/// The first pixel of the pyramid's texture, and the model's notes.
fn paint(document: &Document) -> (Option<Vec<u8>>, String) {
    let model = &document.scene().models()[0];
    let texture = model.meshes[0].primitives[0].material.color_texture.as_ref();
    (texture.map(|texture| texture.pixels.bytes[..3].to_vec()), model.notes.concat())
}

#[test]
fn a_texture_is_embedded_or_beside_the_file_and_a_whole_path_is_not_followed() {
    let [folder, elsewhere] = [Folder::new(), Folder::new()];
    let image = red_png();
    std::fs::create_dir(folder.path("maps")).unwrap();
    folder.write("maps/50% red.png", &image);
    folder.write("near.png", &image);
    let far = elsewhere.write("far.png", &image).display().to_string();
    for (path, embedded, is_found) in [
        ("gone.png", Some(&image[..]), true),
        (r"maps\50% red.png", None, true),
        (r"C:\Users\artist\near.png", None, true),
        ("../old/near.png", None, true),
        (&far, None, false),
        ("gone.png", None, false),
    ] {
        let mut file = Fbx::new();
        let node = file.node("Roof", 0, []);
        file.pyramid(node);
        let material = file.material(node, [0.0, 0.0, 1.0]);
        file.texture(material, path, embedded);
        let model = file.save(&folder);
        let (pixel, notes) = paint(&Document::open(&model).unwrap().0);
        assert_eq!((pixel.is_some(), notes.is_empty()), (is_found, is_found), "{path}: {notes}");
        assert!(pixel.as_ref().is_none_or(|pixel| *pixel == [255, 0, 0]));

        let alone = Document::open(&Folder::new().write("model.glb", as_glb(&model))).unwrap().0;
        assert_eq!(paint(&alone), (pixel, String::new()), "{path}");
    }
}

#[test]
fn nodes_that_share_a_mesh_keep_their_own_colour_and_geometric_transform() {
    let mut file = Fbx::new();
    let first = file.node("First", 0, []);
    let mesh = file.pyramid(first);
    let twin = file.node("Twin", 0, []);
    let mirrored = file.node("Mirrored", 0, [triple("GeometricScaling", [-1., 1., 1.])]);
    file.connect(mesh, twin);
    file.connect(mesh, mirrored);
    file.material(mirrored, [0.25, 0.5, 1.0]);
    let document = file.open();
    let model = &document.scene().models()[0];
    assert_eq!(Vec::from_iter(model.parts.iter().map(|part| part.mesh)), [None, Some(0), Some(0), Some(1)]);
    assert_eq!(model.meshes[1].primitives[0].material.color, [0.25, 0.5, 1.0, 1.0]);
    // Triangles that face outwards enclose a positive volume: a third of the base's 2 times the height's 3.
    for mesh in &model.meshes {
        let primitive = &mesh.primitives[0];
        let corner = |index: u32| Vec3::from(primitive.positions[index as usize].map(f64::from));
        let volumes = primitive.indices.chunks(3).map(|t| corner(t[0]).cross(corner(t[1])).dot(corner(t[2])) / 6.0);
        assert_close(volumes.sum::<f64>(), 2.0, 1e-12);
    }
}

#[test]
fn a_camera_looks_along_x_and_a_light_shines_down() {
    let mut file = Fbx::new();
    for (kind, properties) in [("Camera", vec![]), ("Light", vec![whole("LightType", 1)])] {
        let node = file.node(kind, 0, []);
        file.device(node, kind, properties);
    }
    let document = file.open();
    let [camera, light] = [1, 2].map(|part| document.scene().models()[0].parts[part].device.unwrap());
    assert!(matches!(camera.kind, DeviceKind::Camera { .. }) && light.kind == DeviceKind::DirectionalLight);
    assert_eq!([-camera.axes.z, camera.axes.y, -light.axes.z], [Vec3::X, Vec3::Y, -Vec3::Y]);
}

#[test]
fn a_node_that_ignores_an_uneven_scale_is_moved_by_it_but_not_stretched() {
    let world = world_of(compensated_arm().open().scene(), "2");
    let cos = 0.75_f64.sqrt();
    assert_close(world, [cos, 0.5, 0., 0., -0.5, cos, 0., 0., 0., 0., 1., 0., 2., 0., 0., 1.], 1e-12);
}

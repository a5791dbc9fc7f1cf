//! Unity scenes and prefabs.

pub mod records;

use std::fs;

use fastrand::Rng;
use records::*;
use transform_lab::{
    formats::{self, Format, ReadOptions, code, scene_file},
    math::{Convention, Vec2},
    scene::{Rotation, Scene},
};

use crate::support::*;

const DRIVEN: [[f64; 2]; 5] = [[0.0; 2]; 5];
const TOP_RIGHT: [[f64; 2]; 5] = [[1.0; 2], [1.0; 2], [1.0; 2], [-10.0, -20.0], [100.0, 50.0]];

/// The names in order, each with a dot for every level, and a question mark if it is not certain.
fn outline(scene: &Scene) -> String {
    let line = |index| {
        let mark = if scene.is_certain(index) { "" } else { "?" };
        format!("{}{}{mark}", ".".repeat(scene.depth(index)), scene.node(index).name)
    };
    (0..scene.len()).map(line).collect::<Vec<_>>().join(" ")
}

fn wheel() -> String {
    object(10, "Wheel", 0, &[20, 30], 1.0) + &object(20, "Tyre", 10, &[], 2.0) + &object(30, "Cap", 10, &[], 3.0)
}

fn canvas(fields: &str) -> String {
    SCENE.to_owned() + &rectangle(10, "Canvas", 0, DRIVEN) + &component(223, 12, 10, fields)
}

#[test]
fn names_order_and_poses_are_read() {
    let records = object(-30, r#""\u7236 \uD83D\uDE00: \"b\"""#, 10, &[], 2.0)
        + &object(20, "'It''s a long\n    name --- !u!4'", 10, &[], 0.0)
        + &object(10, "Root", 0, &[20, -30], 1.0)
        + &object(40, "1e5", 0, &[], 0.0)
        + "--- !u!1660057539 &9\nSceneRoots:\n  m_Roots:\n  - {fileID: 40}\n  - {fileID: 10}\n";
    for records in [records.replace('\n', "\r\n"), records] {
        let scene = read(&records, &[], None).unwrap();
        assert_eq!(outline(&scene), "1e5 Root .It's a long name --- !u!4 .父 😀: \"b\"");
        assert_close(world_of(&scene, "-30").translation, [3.0, 0.0, -2.0], 0.0);
    }
}

#[test]
fn the_euler_hint_counts_only_where_it_agrees() {
    let turned = object(10, "A", 0, &[], 0.0).replace("y: 0, z: 0, w: 1", "y: 0.7071068, z: 0, w: 0.7071068");
    for (hint, is_kept) in [(450, true), (80, false)] {
        let scene = read(&format!("{turned}  m_LocalEulerAnglesHint: {{x: 0, y: {hint}, z: 0}}\n"), &[], None).unwrap();
        assert_eq!(matches!(scene.node(0).local.to_parts().rotation, Rotation::Euler(_)), is_kept);
        // Unity's forward turns to its right.
        assert_close(world_of(&scene, "10").direction([0.0, 0.0, -1.0].into()), [1.0, 0.0, 0.0], 1e-6);
    }
}

#[test]
fn nested_prefabs_take_their_overrides_removals_and_additions() {
    let overrides =
        [(10, "m_LocalPosition.x", "5"), (7, "m_Text", "'two\n\n        lines\n\n'"), (11, "m_Name", "Front")];
    let car = object(100, "Car", 0, &[10 ^ 512], 0.0)
        + &instance(512, "1e5", 100, &overrides, "")
        + &stripped(10 ^ 512, 10, 512);
    let changes = "    m_RemovedGameObjects:\n    - {fileID: 543, guid: car, type: 3}
    m_AddedGameObjects:\n    - targetCorrespondingSourceObject: {fileID: 522, guid: car,\n        type: 3}
      insertIndex: 0\n      addedObject: {fileID: 70}\n";
    let records = instance(4096, "car", 0, &[(20 ^ 512, "m_LocalPosition.y", "7")], changes)
        + &stripped(60, 10 ^ 512, 4096)
        + &object(70, "Mud", 60, &[], 0.5);
    let scene = read(&records, &[("car", car), ("1e5", wheel())], None).unwrap();
    assert_eq!(outline(&scene), "Car .Front ..Mud ..Tyre");
    assert_close(world_of(&scene, &(20 ^ 512 ^ 4096).to_string()).translation, [7.0, 7.0, -3.0], 0.0);
    assert_close(world_of(&scene, "70").translation, [5.5, 0.0, -3.0], 0.0);
}

#[test]
fn derived_ids_that_clash_stay_unique() {
    let records = instance(1000, "wheel", 0, &[], "") + &instance(1000 ^ 10 ^ 20, "wheel", 0, &[], "");
    let scene = read(&records, &[("wheel", wheel())], None).unwrap();
    assert_eq!(outline(&scene), "Wheel .Tyre .Cap Wheel .Tyre .Cap");
    assert_same_content(&read_scene(&scene_file::write_new(&scene, Convention::Unity)), &scene);
}

#[test]
fn an_old_scene_that_holds_an_instance_in_full_does_not_get_it_twice() {
    let records =
        object(10, "Wheel", 0, &[], 0.0) + "  m_PrefabInternal: {fileID: 5}\n" + &instance(5, "wheel", 0, &[], "");
    assert_eq!(outline(&read(&records, &[("wheel", wheel())], None).unwrap()), "Wheel");
}

#[test]
fn a_source_that_cannot_be_read_leaves_its_instance_incomplete() {
    let prefabs =
        [("lfs", "version https://git-lfs.github.com/spec/v1".to_owned()), ("binary", "\0\0\0\x11".to_owned())];
    for (guid, reason) in [("gone", "guid gone"), ("model", "Tree.fbx"), ("lfs", "Git LFS"), ("binary", "Force Text")] {
        let overrides = [
            (3, "m_LocalPosition.x", "9"),
            (4, "m_LocalPosition.x", "2"),
            (4, "m_RootOrder", "0"),
            (1, "m_Name", "Oak"),
        ];
        let records = instance(50, guid, 0, &overrides, "") + &stripped(60, 3, 50) + &object(70, "Nest", 60, &[], 0.0);
        let scene = read(&records, &prefabs, None).unwrap();
        assert_eq!(outline(&scene), "Oak? .Unseen part? ..Nest?");
        assert_eq!(scene.node(0).local.position().x, 2.0);
        assert_mentions(&scene.why_incomplete(0).unwrap(), &[reason]);
        assert_same_content(&read_scene(&scene_file::write_new(&scene, Convention::Unity)), &scene);
    }
}

#[test]
fn a_root_canvas_fits_the_screen_through_its_scaler() {
    let scaler = component(114, 13, 10, "m_UiScaleMode: 1\n  m_ReferenceResolution: {x: 800, y: 600}");
    let records = canvas("m_RenderMode: 0") + &scaler + &rectangle(20, "Badge", 10, TOP_RIGHT);
    let scene = read(&records, &[], Some(Vec2::new(1600.0, 400.0))).unwrap();
    assert_eq!(scene.area(Some(0)).size, Vec2::new(800.0, 200.0));
    assert_close(Vec2::from_xy(world_of(&scene, "20").translation), [1580.0, 360.0], 0.0);
    assert_same_content(&read_scene(&scene_file::write_new(&scene, Convention::Blender)), &scene);

    let size = |records: &str, screen| read(records, &[], screen).unwrap().area(Some(0)).size.to_array();
    let saved = |fields| canvas(fields).replace("m_SizeDelta: {x: 0, y: 0}", "m_SizeDelta: {x: 3, y: 2}");
    assert_eq!(size(&canvas("m_RenderMode: 0"), None), [1920.0, 1080.0]);
    assert_eq!(size(&saved("m_RenderMode: 0"), None), [3.0, 2.0]);
    assert_eq!(size(&saved("m_RenderMode: 2"), Some(Vec2::ONE)), [3.0, 2.0]);
}

/// Along the bottom of its parent, 20 in from each side.
const BAR: [[f64; 2]; 5] = [[0.0, 0.0], [1.0, 0.0], [0.5, 0.0], [0.0, 10.0], [-40.0, 60.0]];

fn saved_and_read(scene: &Scene, screen: Option<Vec2>) -> Scene {
    let text = scene_file::write_new(scene, Convention::Unity);
    formats::read(Format::SceneFile, text.as_bytes(), ReadOptions { scene: None, screen }).unwrap().scene
}

#[test]
fn a_prefab_root_that_stretches_gets_a_stand_in_parent_and_keeps_its_values() {
    let bar = rectangle(10, "Bar", 0, BAR) + &rectangle(20, "Badge", 10, TOP_RIGHT);
    let with_canvas = bar.clone() + &component(223, 12, 10, "m_RenderMode: 0");
    let variant = instance(512, "bar", 0, &[], "");
    for records in [&bar, &with_canvas, &variant] {
        for (screen, width, bottom) in [(None, 1880.0, -530.0), (Some(Vec2::new(400.0, 800.0)), 360.0, -390.0)] {
            let scene = read(records, &[("bar", bar.clone())], screen).unwrap();
            assert_eq!(outline(&scene), "Stand-in screen .Bar? ..Badge?");
            for scene in [saved_and_read(&scene, None), scene] {
                let placement = scene.placement(1).unwrap();
                assert_eq!(placement.layout.rect.to_array().map(Vec2::to_array), BAR);
                assert_eq!((placement.layout.size().x, placement.layout.corner_lo().y), (width, bottom));
                let code = code::write_rectangle(&placement, false, Convention::Unity);
                assert_mentions(&code, &["sizeDelta = new Vector2(-40.0f, 60.0f)"]);
            }
        }
    }
    assert_eq!(outline(&read(&rectangle(10, "Badge", 0, TOP_RIGHT), &[], None).unwrap()), "Badge");
    assert_eq!(outline(&read(&(SCENE.to_owned() + &bar), &[], None).unwrap()), "Bar .Badge");
}

#[test]
fn a_stretching_canvas_inside_a_prefabs_panel_keeps_its_values() {
    let records = rectangle(10, "Panel", 0, TOP_RIGHT)
        + &rectangle(20, "List", 10, BAR)
        + &component(223, 22, 20, "m_RenderMode: 0");
    let scene = read(&records, &[], Some(Vec2::new(400.0, 800.0))).unwrap();
    assert_eq!(scene.layout(1).unwrap().size(), Vec2::new(60.0, 60.0));
}

#[test]
fn a_screen_fits_the_same_canvases_before_and_after_saving() {
    let in_world = rectangle(50, "Sign", 0, TOP_RIGHT).replace("{x: 1, y: 1, z: 1}", "{x: 0.01, y: 0.01, z: 0.01}");
    let records = canvas("m_RenderMode: 0")
        + &rectangle(30, "Holder", 0, TOP_RIGHT)
        + &rectangle(40, "Held", 30, DRIVEN)
        + &component(223, 42, 40, "m_RenderMode: 0")
        + &in_world
        + &component(223, 52, 50, "m_RenderMode: 2");
    let screen = Some(Vec2::new(400.0, 800.0));
    for scene in [read(&records, &[], screen).unwrap(), saved_and_read(&read(&records, &[], None).unwrap(), screen)] {
        let widths = ["10", "30", "40", "50"].map(|key| scene.area(scene.index_of_key(key)).size.x);
        assert_eq!(widths, [400.0, 100.0, 400.0, 100.0]);
    }
}

#[test]
fn what_is_switched_off_is_inactive_and_stays_so_when_saved() {
    let records = canvas("m_RenderMode: 0")
        + &rectangle(20, "Off", 10, BAR).replace("m_IsActive: 1", "m_IsActive: 0")
        + &rectangle(30, "Unlit", 10, BAR)
        + &component(223, 32, 30, "m_RenderMode: 0").replace("m_Enabled: 1", "m_Enabled: 0")
        + &instance(512, "wheel", 10, &[(21, "m_IsActive", "0")], "");
    let scene = read(&records, &[("wheel", wheel())], None).unwrap();
    for scene in [saved_and_read(&scene, None), scene] {
        let inactive: Vec<_> = scene.nodes().iter().filter(|node| !node.is_active).map(|node| &node.name).collect();
        assert_eq!(inactive, ["Off", "Unlit", "Tyre"]);
    }
}

#[test]
fn what_unity_would_move_is_incomplete() {
    let tree = rectangle(20, "List", 10, TOP_RIGHT) + &rectangle(30, "Row", 20, TOP_RIGHT);
    let group = component(114, 22, 20, "m_ChildAlignment: 0");
    for (components, expected) in [
        (group.clone(), "Canvas .List ..Row?"),
        (group.replace("m_Enabled: 1", "m_Enabled: 0"), "Canvas .List ..Row"),
        (group + &component(114, 32, 30, "m_IgnoreLayout: 1"), "Canvas .List ..Row"),
        (component(114, 22, 20, "m_HorizontalFit: 0\n  m_VerticalFit: 2"), "Canvas .List? ..Row?"),
        (component(114, 22, 20, "m_HorizontalFit: 0\n  m_VerticalFit: 0"), "Canvas .List ..Row"),
        (component(114, 22, 20, "m_HandleRect: {fileID: 30}"), "Canvas .List ..Row?"),
    ] {
        assert_eq!(outline(&read(&(canvas("m_RenderMode: 0") + &tree + &components), &[], None).unwrap()), expected);
    }
    for doubtful in [
        canvas("m_RenderMode: 1\n  m_Camera: {fileID: 5}"),
        instance(5, "wheel", 0, &[(10, "m_LocalPosition.x", "0,5")], ""),
        object(10, "Orphan", 77, &[], 0.0),
        object(10, "Lost", 0, &[], f64::NAN),
    ] {
        assert!(!read(&doubtful, &[("wheel", wheel())], None).unwrap().is_certain(0), "{doubtful}");
    }
}

#[test]
fn prefabs_that_loop_multiply_or_nest_too_deep_are_refused() {
    let holding = |guid: &str, count: i64| {
        object(2, "Box", 0, &[], 0.0)
            + &(0..count).map(|copy| instance(100 + copy, guid, 2, &[], "")).collect::<String>()
    };
    let error = read(&holding("a", 1), &[("a", holding("b", 1)), ("b", holding("a", 1))], None).unwrap_err();
    assert_mentions(&error, &["include each other", "a.prefab, b.prefab"]);
    let guids: Vec<String> = (0..=70).map(|level| level.to_string()).collect();
    for (levels, copies, cause) in [(40, 10, "2,000,000 objects"), (70, 1, "at most 64 deep")] {
        let prefabs: Vec<_> = (0..levels).map(|level| (&*guids[level], holding(&guids[level + 1], copies))).collect();
        assert_mentions(&read(&holding("0", 1), &prefabs, None).unwrap_err(), &[cause]);
    }
}

#[test]
fn bad_files_are_named_for_what_they_are() {
    let good = object(10, "A", 0, &[], 1.5);
    for (text, cause) in [
        ("\0\0\x01\x022019.4.1f1\0".to_owned(), "Force Text"),
        ("version https://git-lfs.github.com/spec/v1\n".to_owned(), "Git LFS"),
        (
            good.replace("  m_Children", "<<<<<<< HEAD\n  m_Children"),
            "line 11, column 1: the file has an unresolved merge",
        ),
        ("hello".to_owned(), "not a Unity scene"),
        (good.replace("1.5", "1,5"), "m_LocalPosition"),
        (good.replace("1.5", "wide"), "line 9"),
        (good.repeat(2), "two objects have the fileID 10"),
        (object(10, "A", 20, &[], 0.0) + &object(20, "B", 10, &[], 0.0), "form a loop"),
    ] {
        let error = formats::read(Format::Unity, text.as_bytes(), ReadOptions::default()).unwrap_err();
        assert_mentions(&error.to_string(), &[cause]);
    }
}

#[test]
fn no_damage_to_a_file_panics() {
    let records = canvas("m_RenderMode: 0")
        + &instance(50, "wheel", 10, &[(11, "m_Name", r#""é\u00""#), (10, "m_LocalScale.x", "2")], "")
        + &stripped(60, 20, 50)
        + &rectangle(70, "父", 60, TOP_RIGHT);
    let rng = &mut Rng::with_seed(1);
    for _ in 0..3000 {
        let mut damage = |text: &str| {
            let mut chars: Vec<char> = text.chars().collect();
            let at = rng.usize(..chars.len());
            chars.splice(
                at..(at + rng.usize(..3).pow(5)).min(chars.len()),
                rng.choice("\n -:{}[]'\"\\0é".chars().collect::<Vec<_>>()),
            );
            String::from_iter(chars)
        };
        if let Ok(scene) = read(&damage(&records), &[("wheel", damage(&wheel()))], None) {
            assert!(scene.nodes().iter().all(|node| node.local.is_valid()));
        }
    }
}

#[test]
fn the_command_line_finds_prefabs_across_the_project_and_sets_the_screen() {
    let folder = Folder::new();
    for name in ["Assets/Scenes", "Packages/parts"] {
        fs::create_dir_all(folder.path(name)).unwrap();
    }
    folder.write("Packages/parts/Wheel.prefab", HEAD.to_owned() + &wheel());
    folder.write("Packages/parts/Wheel.prefab.meta", "fileFormatVersion: 2\nguid: 12e4\n");
    let records = canvas("m_RenderMode: 0") + &rectangle(20, "Badge", 10, TOP_RIGHT);
    let records = records + &instance(512, "12e4", 0, &[], "") + &instance(1024, "gone", 0, &[], "");
    folder.write("Assets/Scenes/Main.unity", HEAD.to_owned() + &records);

    let path = "Assets/Scenes/Main.unity";
    let world: serde_json::Value =
        serde_json::from_str(&folder.run(&["world", path, "--screen", "800x600", "--json"])).unwrap();
    let nodes = world["nodes"].as_array().unwrap();
    assert_eq!((&world["convention"], nodes.len()), (&"unity".into(), 6));
    assert_close(nodes[1]["rect"]["world_corners"][2].clone(), [790.0, 580.0, 2.0], 0.0);
    assert!(nodes[4]["incomplete"].is_null() && nodes[5]["incomplete"].is_string());
    assert_mentions(&folder.run(&["world", path]), &["One pose is incomplete", "guid gone"]);
    assert_mentions(&folder.run(&["explain", path, "Badge"]), &["Local position", "(950, 520)"]);
    assert_mentions(&folder.refusal(&["world", path, "--screen", "0x5"]), &["a width and a height"]);
}

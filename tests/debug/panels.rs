//! The Debug workspace, driven like a user would.

use egui::{Key, Modifiers};
use transform_lab::{
    document::{Action, Example},
    math::Convention,
    ui::{FileRequest, Tab},
};

use crate::{
    harness::Window,
    models::builder::{arm, seek},
    support::*,
};

fn broken_arm() -> Window {
    Window::new(Example::BROKEN_ARM.open(), Tab::Debug)
}

fn selected(window: &Window) -> &str {
    let document = &window.lab().document;
    &document.scene().node(document.selected().unwrap()).name
}

#[test]
fn a_finding_leads_to_its_node_and_its_repair_can_be_undone() {
    let mut window = broken_arm();
    window.click("Quaternion not normalised");
    assert_eq!(selected(&window), "Flag");
    window.click("Normalise it");
    assert!(!window.has("Quaternion not normalised"));
    window.click("Undo");
    assert!(window.has("Quaternion not normalised") && window.lab().document.is_as_opened());
}

#[test]
fn searching_narrows_the_tree_and_enter_selects() {
    let mut window = broken_arm();
    window.click("Blame");
    window.press(Modifiers::COMMAND, Key::F);
    window.type_and_enter("elb");
    assert_eq!(selected(&window), "Elbow");
    assert!(!window.has("Shed"));

    let document = &mut window.lab_mut().document;
    let parent = document.selected().map(|index| document.scene().node(index).id);
    document.apply(transform_lab::document::Action::Add { parent });
    window.frames(3);
    assert!(window.has("Shed"), "the search ends, so that the new node can be seen");
}

#[test]
fn muting_changes_the_picture_and_not_the_document() {
    let mut window = Window::new(document(chain([moved([5.0, 0.0, 0.0]), moved([0.0, 2.0, 0.0])])), Tab::Debug);
    window.click("n1");
    window.click("Blame");
    window.click("Mute");
    let position = |window: &Window| window.0.state().engine.comparison.bevy[1].translation;
    assert_close(position(&window), [0.0, 2.0, 0.0], 0.0);
    assert!(window.lab().document.is_as_opened());
    window.click("Findings");
    assert_close(position(&window), [5.0, 2.0, 0.0], 0.0);
}

#[test]
fn solving_puts_the_node_where_it_is_wanted() {
    let parent = trs([1.0, 0.0, 0.0], [0.0, 0.0, 90.0], [2.0; 3]);
    let mut window = Window::new(document(chain([parent, moved([0.0; 3])])), Tab::Debug);
    window.click("n1");
    window.click("Solve");
    window.click_first("Position Y");
    window.type_and_enter("6");
    window.click("Apply to the node");
    assert_close(window.lab().document.scene().node(1).local.position(), [3.0, 0.0, 0.0], 1e-12);
}

#[test]
fn a_pasted_value_is_explained_and_never_applied() {
    let mut window = Window::new(document(chain([moved([1.0, 2.0, 3.0])])), Tab::Debug);
    window.paste("position 100 200 300");
    assert!(window.has("Other units") && window.lab().document.is_as_opened());
}

#[test]
fn the_example_of_why_has_a_cause() {
    let mut window = broken_arm();
    window.click_first("Why");
    window.click("Show an example");
    assert!(window.has("Other handedness"));
}

#[test]
fn measuring_gives_the_distance_between_two_nodes() {
    let mut window = Window::new(document(chain([moved([1.0; 3]), moved([3.0, 4.0, 0.0])])), Tab::Debug);
    window.click("Measure");
    window.click("n1");
    assert!(window.has("5.000 away"));
}

#[test]
fn the_diff_with_a_second_file_follows_edits() {
    let folder = Folder::new();
    let mut window = broken_arm();
    window.lab_mut().file_request = Some(FileRequest::Compare(folder.write("arm.toml", Example::BROKEN_ARM.source)));
    window.frames(4);
    assert!(window.has("No differences"));
    let flag = window.lab().document.scene().nodes().iter().find(|node| node.name == "Flag").unwrap().id;
    window.lab_mut().document.apply(Action::Delete(flag));
    window.frames(2);
    assert!(window.has("Added"));
}

#[test]
fn code_for_unity_offers_both_mirrors() {
    let mut window = Window::new(document(chain([moved([1.0, 2.0, 3.0])])), Tab::Debug);
    window.click("Solve");
    window.click("Bevy");
    window.click("Unity");
    assert!(window.has("(1.0f, 2.0f, -3.0f)"));
    window.click("Mirrors X");
    assert!(window.has("(-1.0f, 2.0f, 3.0f)") && window.has("glTFast"));
}

fn solving() -> Window {
    let mut window = Window::new(document(chain([moved([1.0, 0.0, 0.0]), moved([0.0; 3])])), Tab::Debug);
    window.click("n1");
    window.click("Solve");
    window
}

#[test]
fn a_pose_pasted_in_solve_goes_to_solve() {
    for opens_the_box in [false, true] {
        let mut window = solving();
        if opens_the_box {
            window.click("Paste a pose");
            assert!(window.0.ctx.text_edit_focused());
        }
        window.paste("position 5 6 7");
        window.click("Apply to the node");
        assert_close(window.lab().document.scene().node(1).local.position(), [4.0, 6.0, 7.0], 1e-12);
    }
}

#[test]
fn a_pasted_pose_is_on_show_only_while_the_answer_is_for_it() {
    let moves_on: [fn(&mut Window); 4] = [
        |window| window.click("n0"),
        |window| window.click("Start again"),
        |window| window.click("Apply to the node"),
        |window| {
            window.click_first("Position Y");
            window.type_and_enter("1");
        },
    ];
    for move_on in moves_on {
        let mut window = solving();
        window.paste("position 5 6 7");
        assert!(window.has("Read in"));
        move_on(&mut window);
        assert!(!window.has("Read in"));
    }
}

#[test]
fn two_pastes_fill_the_two_boxes_of_why() {
    let mut window = broken_arm();
    window.click_first("Why");
    window.click("A value");
    window.paste("position 1 2 3");
    window.paste("position 1 2 3 scale 2 2 2");
    assert!(window.has("They are the same") && window.has("lacks it: rotation, scale"));
}

#[test]
fn the_all_clears_beside_a_skin_say_what_they_cover() {
    let mut model = arm();
    model.json["nodes"][0]["translation"] = serde_json::json!([0, 0, 0]);
    let mut window = Window::new(model.open(), Tab::Debug);
    assert!(window.has("No findings") && window.has("the bind matrices and weights of its skin"));

    let folder = Folder::new();
    window.lab_mut().file_request = Some(FileRequest::Compare(folder.write("same.glb", model.glb())));
    window.frames(4);
    assert!(window.has("No differences") && window.has("the skins’ bind matrices and weights"));

    model.json.as_object_mut().unwrap().remove("animations");
    window.lab_mut().file_request = Some(FileRequest::Compare(folder.write("still.glb", model.glb())));
    window.frames(4);
    assert!(window.has("Other clip"));
}

#[test]
fn a_measured_distance_is_in_the_unit_of_the_convention() {
    let mut window = Window::new(document(chain([moved([1.0; 3]), moved([3.0, 4.0, 0.0])])), Tab::Debug);
    window.lab_mut().convention = Convention::Unreal;
    window.frames(2);
    window.click("Measure");
    window.click("n1");
    assert!(window.has("500.0"));
}

#[test]
fn why_compares_with_the_pose_of_the_clip_and_says_so() {
    let mut document = arm().open();
    seek(&mut document, 1.0);
    let mut window = Window::new(document, Tab::Debug);
    window.click_first("Why");
    window.click("Hand");
    window.paste("euler 0 0 45.00");
    assert!(window.has("They are the same") && window.has("“Wave” at 1 s"));
}

#[test]
fn why_answers_before_a_reading_is_chosen() {
    let mut window = broken_arm();
    window.click_first("Why");
    window.click("A value");
    window.paste("acme.Quaternion(0.8224, 0.3919, 0.2006, 0.3604)");
    window.paste("euler 30 45 60");
    assert!(window.has("the same only if Expected is read as “w first”") && window.has("components out of order"));
    window.click("w first");
    assert!(window.has("They are the same, to the digits given") && !window.has("only if"));
}

#[test]
fn solve_gives_each_engine_code_by_its_own_rule_for_scale() {
    let mut window = Window::new(document(chain([scaled([2.0, 1.0, 1.0]), moved([0.0; 3])])), Tab::Debug);
    window.lab_mut().convention = Convention::Unreal;
    window.click("n1");
    window.click("Solve");
    window.paste("(Pitch=0,Yaw=30,Roll=0)");
    assert!(window.has("FRotator(0.0, 30.0, 0.0)"));
    window.click("Unreal ▾");
    window.click("Godot");
    assert!(window.has("This has shear"));
}

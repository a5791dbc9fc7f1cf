//! The snippets, run in their engines. `docs/snapshots.md` says what these tests need.

use transform_lab::formats::snapshot::Snippet;

use super::*;
use crate::{
    code::run::Scratch,
    support::{assert_close, world_of},
};

/// Every scene here has a hand at (0, 0, 1) under an arm at (1, 2, 3), which is turned 90° about Y and scaled by 2.
#[track_caller]
fn assert_finds(text: &str, expected: &[&str]) {
    let opened = open(text);
    let hand = opened.scene.nodes().iter().find(|node| node.name == "hand").unwrap();
    let position = opened.convention.export().position(world_of(&opened.scene, &hand.key).translation);
    assert_close(position, [3.0, 2.0, 3.0], 1e-5);
    assert_eq!(summary(&opened), expected);
}

#[test]
#[ignore = "needs node, with three installed in the target folder"]
fn three_js_writes_a_snapshot() {
    let scene = "import * as THREE from 'three';
        const scene = new THREE.Scene();
        const add = (name, parent, object = new THREE.Object3D()) => (parent.add(object), Object.assign(object, { name }));
        const arm = add('arm', scene);
        arm.position.set(1, 2, 3); arm.rotation.y = Math.PI / 2; arm.scale.setScalar(2);
        add('hand', arm).position.z = 1;
        const camera = add('camera', arm, new THREE.PerspectiveCamera());
        camera.position.x = 4; camera.lookAt(0, 1, 0);
        scene.add(new THREE.CameraHelper(camera));
        const byHand = add('by hand', arm);
        byHand.matrixAutoUpdate = false; byHand.matrix.makeShear(0.3, 0, 0, 0, 0, 0);
        const forgotten = add('forgotten', arm);
        forgotten.matrixAutoUpdate = false; forgotten.position.x = 5;
        const late = add('late', arm);
        late.position.y = 0.7;
        scene.updateMatrixWorld();
        late.position.y = 1.9;";
    let scratch = Scratch::new();
    scratch.write("code.mjs", format!("{scene}\n{}", Snippet::THREE.code));
    assert_finds(&scratch.run("node", &["code.mjs"]), &["forgotten stale", "late stale"]);
}

#[test]
#[ignore = "needs node, with @babylonjs/core installed in the target folder"]
fn babylon_js_writes_a_snapshot() {
    let scene = "import * as B from '@babylonjs/core/index.js';
        const scene = new B.Scene(new B.NullEngine());
        const add = (name, parent) => Object.assign(new B.TransformNode(name, scene), { parent });
        const arm = add('arm', null);
        arm.position.set(1, 2, 3); arm.rotation.y = Math.PI / 2; arm.scaling.setAll(2);
        add('hand', arm).position.z = 1;
        const camera = new B.FreeCamera('camera', new B.Vector3(0, 3, -9), scene);
        camera.parent = arm;
        add('held', camera).position.z = 2;
        new B.PointLight('light', new B.Vector3(1, 1, 1), scene);
        const door = Object.assign(B.MeshBuilder.CreateBox('door', {}, scene), { parent: arm });
        door.setPivotPoint(new B.Vector3(0.5, 0, 0)); door.position.x = 2;
        door.rotationQuaternion = B.Quaternion.FromEulerAngles(0.1, 0.7, 0);
        const frozen = add('frozen', arm);
        frozen.position.y = 0.7; frozen.freezeWorldMatrix(); frozen.position.y = 1.9;
        scene.render();";
    let scratch = Scratch::new();
    scratch.write("code.mjs", format!("{scene}\n{}", Snippet::BABYLON.code));
    assert_finds(&scratch.run("node", &["code.mjs"]), &["frozen stale"]);
}

#[test]
#[ignore = "needs python3 with bpy"]
fn blender_writes_a_snapshot() {
    let scene = "import bpy, math, os
def add(name, parent, location, data=None):
    made = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(made)
    made.parent, made.location = parent, location
    return made
arm = add('arm', None, (1, 2, 3))
arm.rotation_euler.y, arm.scale = math.pi / 2, (2, 2, 2)
add('hand', arm, (0, 0, 1))
add('kept in place', arm, (4, 5, 6)).matrix_parent_inverse = arm.matrix_basis.inverted()
bpy.ops.object.armature_add(location=(0, 3, 0))
sword = add('sword', bpy.context.object, (1, 0, 0))
sword.parent_type, sword.parent_bone = 'BONE', 'Bone'
late = add('late', arm, (0, 0.7, 0))
bpy.context.view_layer.update()
bpy.ops.wm.save_as_mainfile(filepath=os.path.abspath('scene.blend'))
late.location.y = 1.9";
    let scratch = Scratch::new();
    scratch.write("scene.py", format!("{scene}\n{}", Snippet::BLENDER.code));
    scratch.run("python3", &["scene.py"]);
    assert_finds(&scratch.read("snapshot.json"), &["late stale"]);
}

/// Debian has only Godot 3, where four things that the snippet uses have other names.
#[test]
#[ignore = "needs godot3-server"]
fn godot_3_writes_a_snapshot_once_the_snippet_has_its_names() {
    let snippet = Snippet::GODOT
        .code
        .replace("Node3D", "Spatial")
        .replace("JSON.stringify", "JSON.print")
        .replace(".top_level", ".is_set_as_toplevel()")
        .replace("FileAccess.open", "File.new()\n\tfile.open")
        .replace("FileAccess", "File");
    let scene = "extends Node
func add(name, parent, position):
\tvar made = Spatial.new()
\tmade.name = name
\tmade.translation = position
\tparent.add_child(made)
\treturn made
func _ready():
\tvar arm = add('arm', self, Vector3(1, 2, 3))
\tarm.rotation_degrees.y = 90
\tarm.scale = Vector3(2, 2, 2)
\tadd('hand', arm, Vector3(0, 0, 1)).rotation_degrees = Vector3(10, 20, 30)
\tadd('free', arm, Vector3(4, 5, 6)).set_as_toplevel(true)
\twrite_snapshot()
\tget_tree().quit()";
    let scratch = Scratch::new();
    scratch.write("project.godot", "config_version=4\n".to_owned());
    scratch.write("main.gd", format!("{scene}\n{snippet}"));
    let main = "[gd_scene load_steps=2 format=2]\n[ext_resource path=\"res://main.gd\" type=\"Script\" id=1]\n";
    scratch.write("main.tscn", format!("{main}[node name=\"Main\" type=\"Node\"]\nscript = ExtResource( 1 )\n"));
    scratch.run("godot3-server", &["--path", ".", "--quit", "main.tscn"]);
    assert_finds(&scratch.read("snapshot.json"), &[]);
}

#[test]
#[ignore = "needs mcs and mono"]
fn unity_code_compiles_against_a_stand_in_and_writes_a_snapshot() {
    let scratch = Scratch::new();
    scratch.write("unity.cs", include_str!("../code/unity.cs").to_owned());
    scratch.write("scene.cs", include_str!("unity_scene.cs").to_owned());
    scratch.write("Snapshot.cs", Snippet::UNITY.code.to_owned());
    scratch.run("mcs", &["-warnaserror", "-out:code.exe", "unity.cs", "scene.cs", "Snapshot.cs"]);
    scratch.run("mono", &["code.exe"]);
    assert_finds(&scratch.read("snapshot.json"), &[]);
}

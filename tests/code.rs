//! Copied code gives the same picture. Expected matrices come from glam.

pub mod run;

use bevy::{
    math::{DMat4, DQuat, DVec3, DVec4},
    prelude::*,
};
use transform_lab::{
    formats::{
        code::{self, Importer, Target},
        value,
    },
    math::{self, Convention, Euler, EulerOrder},
    scene::{Local, Parts, Rotation},
};

use crate::support::{assert_close, assert_mentions, moved, random_vector};

struct Sample {
    local: Local,
    /// In Bevy's axes.
    matrix: DMat4,
}

impl Sample {
    fn code(&self, target: Target) -> String {
        code::write(target, &self.local, Convention::Bevy)
    }

    #[track_caller]
    fn assert_is(&self, got: DMat4, axes: Convention, tolerance: f64, code: &str) {
        let change = crate::conventions::change_from_bevy(axes);
        let expected = change * self.matrix * change.inverse();
        let unit = change.x_axis.length();
        let in_metres = |matrix: DMat4| DMat4 { w_axis: matrix.w_axis / DVec4::new(unit, unit, unit, 1.0), ..matrix };
        assert!(in_metres(got).abs_diff_eq(in_metres(expected), tolerance), "{code}\ngave {got}\nand not {expected}");
    }
}

/// Every 17 samples hold the twelve orders, a quaternion, an axis and angle, no turn, and two kinds of matrix.
fn samples(count: usize) -> Vec<Sample> {
    let random = &mut fastrand::Rng::with_seed(4);
    let mut three =
        |most: i32| [(); 3].map(|()| f64::from(random.i32(1..most * 20) * [1, -1][random.usize(..2)]) / 20.0);
    let sample = |index: usize| {
        let angles = three(200);
        let axis = three(2);
        let position = if index % 4 == 2 { [0.0; 3] } else { three(5) };
        let scale = [three(3).map(f64::abs), [1.0; 3], three(3), [1.0; 3], [2.0, 0.0, 0.5]][index % 5];
        let about =
            |axis: [f64; 3], degrees: f64| DQuat::from_axis_angle(DVec3::from(axis).normalize(), degrees.to_radians());
        let (rotation, turn) = match index % 17 {
            kind @ 0..12 => {
                let euler = Euler { order: EulerOrder::ALL[kind], degrees: angles };
                let [a, b, c] = euler.turns().map(|(axis, degrees)| about(axis.unit().to_array(), degrees));
                (Rotation::Euler(euler), a * b * c)
            }
            12 => {
                let numbers = [axis[0], axis[1], axis[2], 0.5];
                (Rotation::Quaternion(numbers.into()), DQuat::from_array(numbers).normalize())
            }
            13 => (Parts::default().rotation, DQuat::IDENTITY),
            _ => (Rotation::AxisAngle { axis: axis.into(), degrees: angles[0] }, about(axis, angles[0])),
        };
        let matrix = DMat4::from_scale_rotation_translation(scale.into(), turn, position.into());
        let matrix = if index % 17 == 16 { DMat4::from_scale(DVec3::new(2.0, 1.0, 0.5)) * matrix } else { matrix };
        let local = match math::Mat4::from_array(matrix.to_cols_array()).to_affine() {
            Some(affine) if index % 17 >= 15 => Local::Matrix(affine),
            _ => Parts { position: position.into(), rotation, scale: scale.into() }.into(),
        };
        Sample { local, matrix }
    };
    (0..count).map(sample).collect()
}

/// After a change to the Bevy code, run this once with `UPDATE_SNIPPETS=1` and then again.
#[test]
fn bevy_code_compiles_and_gives_the_same_matrix() {
    let samples = samples(34);
    let snippets: Vec<String> = samples.iter().map(|sample| sample.code(Target::Bevy)).collect();
    let file = format!("[\nmatrix_of({}),\n]\n", snippets.join("),\nmatrix_of("));
    if std::env::var_os("UPDATE_SNIPPETS").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/code/bevy.in"), file).expect("writable");
    }
    assert_eq!(include_str!("code/bevy.in").replace("\r\n", "\n"), file);

    /// Spawns the code under a parent, and gives the matrix from its last entity to that parent.
    fn matrix_of(code: impl Bundle) -> DMat4 {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TransformPlugin));
        let parent = Transform::from_xyz(1.0, -2.0, 0.5).with_rotation(Quat::from_rotation_y(0.7));
        let parent_entity = app.world_mut().spawn(parent).id();
        let entity = app.world_mut().spawn((code, ChildOf(parent_entity))).id();
        app.update();
        let last = app.world().get::<Children>(entity).map_or(entity, |children| children[0]);
        parent.to_matrix().as_dmat4().inverse()
            * app.world().get::<GlobalTransform>(last).unwrap().to_matrix().as_dmat4()
    }
    for ((sample, code), got) in samples.iter().zip(&snippets).zip(include!("code/bevy.in")) {
        sample.assert_is(got, Convention::Bevy, 1e-5, code);
    }
}

#[test]
fn printed_matrices_read_back_in_every_convention() {
    for sample in samples(170) {
        for shown in Convention::ALL {
            for (target, tolerance) in [(Target::NumPy, 1e-11), (Target::Latex, 1e-4)] {
                let code = code::write(target, &sample.local, shown);
                let value = value::read(&code, shown, None).unwrap_or_else(|cause| panic!("{cause}\n{code}"));
                let got = DMat4::from_cols_array(&value.local.to_matrix().to_array());
                sample.assert_is(got, Convention::Bevy, tolerance, &code);
            }
        }
    }
}

/// The convention of a target's numbers, when Bevy's is shown.
fn axes_of(target: Target) -> Convention {
    match target {
        Target::DirectXMath => Convention::Direct3d,
        _ => Convention::from_name(target.name()).unwrap_or(Convention::Bevy),
    }
}

/// Only shear, and angles in an order that the engine lacks, may need a calculation that the reader refuses.
fn must_read_back(target: Target, sample: &Sample, code: &str) -> bool {
    let has_other_order = match sample.local {
        Local::Parts(Parts { rotation: Rotation::Euler(euler), .. }) => euler.order != EulerOrder::YXZ,
        _ => false,
    };
    match target {
        _ if code.contains("has shear") => false,
        Target::Bevy | Target::Three | Target::Glm | Target::Eigen | Target::SciPy => true,
        Target::Unreal | Target::Ros | Target::Babylon | Target::Unity => !has_other_order,
        _ => false,
    }
}

#[test]
fn pasted_code_is_read_right_or_refused() {
    for target in Target::ALL {
        for sample in samples(85) {
            let code = sample.code(target);
            match value::read(&code, axes_of(target), None) {
                Ok(value) => {
                    let got = DMat4::from_cols_array(&value.local.to_matrix().to_array());
                    sample.assert_is(got, Convention::Bevy, 1e-4, &format!("{code}\n{}", value.reading));
                }
                Err(cause) => assert!(!must_read_back(target, &sample, &code), "{code}\n{cause}"),
            }
        }
    }
}

#[test]
fn each_importer_gets_the_numbers_that_it_makes_of_a_gltf_node() {
    let cases = [
        (Target::Unity, ["(1.0f, 2.0f, -3.0f)", "(-1.0f, 2.0f, 3.0f)"]),
        (Target::Unreal, ["(-300.0, 100.0, 200.0)", "(100.0, 300.0, 200.0)"]),
        (Target::Babylon, ["(1, 2, -3)", "(1, 2, 3)"]),
    ];
    for (target, positions) in cases {
        assert_eq!(Importer::all_of(target).len(), positions.len());
        for (importer, position) in Importer::all_of(target).iter().zip(positions) {
            let local = importer.applied_to(&moved([1.0, 2.0, 3.0]));
            assert_mentions(&code::write(target, &local, Convention::Bevy), &[position]);
        }
    }
}

#[test]
fn a_library_without_axes_gets_those_that_are_shown() {
    for target in [Target::Glm, Target::Eigen, Target::SciPy, Target::NumPy] {
        let code = code::write(target, &moved([1.0, 2.0, 3.0]), Convention::Unreal);
        assert_mentions(&code, &["Unreal", "in centimetres", "-300.0"]);
    }
}

#[test]
fn each_engine_gets_its_own_axes_order_and_units() {
    let typed = value::read("position 1 2 3 euler 10 20 30 scale 4 5 6", Convention::Bevy, None).expect("readable");
    let cases = [
        (Target::Unity, "transform.localRotation = Quaternion.Euler(-10.0f, -20.0f, 30.0f);"),
        (Target::Unreal, "SetLocation(FVector(-300.0, 100.0, 200.0));"),
        (Target::Unreal, "SetRotation(FRotator(10.0, -20.0, -30.0).Quaternion());"),
        (Target::Unreal, "SetScale3D(FVector(6.0, 4.0, 5.0));"),
        (Target::Ros, "translation(-3.0, -1.0, 2.0);"),
        (Target::Ros, "setRPY(tf2Radians(-30.0), tf2Radians(-10.0), tf2Radians(20.0));"),
        (Target::Babylon, "node.position = new BABYLON.Vector3(1, 2, -3);"),
        (Target::SciPy, "Rotation.from_euler('YXZ', [20.0, 10.0, 30.0], degrees=True)"),
        (Target::Godot, "rotation_order = EULER_ORDER_YXZ\nrotation_degrees = Vector3(10.0, 20.0, 30.0)"),
        (Target::Blender, "obj.location = (1.0, -3.0, 2.0)\nobj.rotation_mode = 'YXZ'"),
        (Target::Blender, "(radians(10.0), radians(-30.0), radians(20.0))\nobj.scale = (4.0, 6.0, 5.0)"),
        (Target::DirectXMath, "XMMatrixScaling(4.0f, 5.0f, 6.0f)\n    * XMMatrixRotationRollPitchYaw("),
        (Target::DirectXMath, "(-10.0f), XMConvertToRadians(-20.0f), XMConvertToRadians(30.0f))"),
    ];
    for (target, words) in cases {
        let code = code::write(target, &typed.local, Convention::Bevy);
        assert!(code.contains(words), "{code}");
    }
}

#[test]
fn an_engine_that_cannot_hold_shear_says_so() {
    let sheared = value::read("1 1 0; 0 1 0; 0 0 1", Convention::Bevy, None).expect("readable").local;
    let holds_shear = [Target::DirectXMath, Target::Glm, Target::Eigen, Target::NumPy, Target::Latex];
    for target in Target::ALL.into_iter().filter(|target| !holds_shear.contains(target)) {
        assert!(code::write(target, &sheared, Convention::Bevy).contains("has shear"));
    }
}

#[test]
fn the_identity_is_written_out_in_full() {
    let parts: [(Target, &[&str]); 6] = [
        (
            Target::Bevy,
            &["translation: Vec3::new(0.0, 0.0, 0.0)", "rotation: Quat::", "scale: Vec3::new(1.0, 1.0, 1.0)"],
        ),
        (
            Target::Unity,
            &["localPosition = new Vector3(0.0f, 0.0f, 0.0f)", "Euler(0.0f, 0.0f, 0.0f)", "(1.0f, 1.0f, 1.0f)"],
        ),
        (Target::Three, &["position.set(0, 0, 0)", "rotation.set(", "scale.set(1, 1, 1)"]),
        (Target::Godot, &["position = Vector3(0.0, 0.0, 0.0)", "degrees = Vector3(0.0, 0.0, 0.0)", "(1.0, 1.0, 1.0)"]),
        (Target::Blender, &["location = (0.0, 0.0, 0.0)", "rotation_euler = (radians(0.0)", "scale = (1.0, 1.0, 1.0)"]),
        (Target::DirectXMath, &["Scaling(1.0f, 1.0f, 1.0f)", "RollPitchYaw(", "Translation(0.0f, 0.0f, 0.0f)"]),
    ];
    for (target, parts) in parts {
        assert_mentions(&code::write(target, &Local::default(), Convention::Bevy), parts);
    }
    for target in [Target::NumPy, Target::Latex] {
        let code = code::write(target, &Local::default(), Convention::Bevy);
        assert_eq!(value::read(&code, Convention::Bevy, None).unwrap().local.to_matrix(), math::Affine::IDENTITY);
    }
}

#[test]
fn bevy_code_for_any_sheared_matrix_multiplies_back_to_it() {
    let rng = &mut fastrand::Rng::with_seed(5);
    for trial in 0..200 {
        let mut linear = math::Mat3::from_fn(|_| random_vector(rng, 2.0));
        if trial % 4 == 0 {
            linear.z = linear.x - linear.y;
        }
        let code = code::write(Target::Bevy, &Local::Matrix(linear.into()), Convention::Bevy);
        let lists = code.lines().skip(1).filter_map(|line| line.rsplit_once('(')?.1.split_once(')'));
        let numbers: Vec<Vec<f64>> =
            lists.map(|(list, _)| list.split(", ").map(|n| n.parse().unwrap()).collect()).collect();
        let [_, outer, scale, inner] = &numbers[..] else { panic!("{code}") };
        let [outer, inner] = [outer, inner].map(|q| DMat4::from_quat(DQuat::from_slice(q)));
        let product = outer * DMat4::from_scale(DVec3::from_slice(scale)) * inner;
        assert_close(product.to_cols_array(), math::Affine::from(linear), 1e-5);
    }
}

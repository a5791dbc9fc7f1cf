//! Files that are cut, damaged or greedy, and kinds that have no reader.

use fastrand::Rng;
use transform_lab::{
    document::{self, Document},
    formats::ReadOptions,
};

use super::builder::*;
use crate::support::*;

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    let folder = Folder::new();
    let error = document::load(&folder.write("broken.fbx", bytes), ReadOptions::default()).unwrap_err().to_string();
    assert_mentions(&error, &["broken.fbx"]);
    error
}

#[test]
fn a_cut_file_is_refused_as_cut() {
    let file = door();
    for bytes in [file.binary(), file.text().into_bytes()] {
        for twentieth in 1..20 {
            assert_mentions(&refusal(&bytes[..bytes.len() * twentieth / 20]), &["cut short"]);
        }
    }
    let text = file.text();
    assert_mentions(&refusal(&text[..text.find("Connections").unwrap()]), &["cut short"]);
}

#[test]
fn other_faults_are_named() {
    assert_mentions(&refusal(""), &["not an FBX file"]);
    assert_mentions(&refusal("solid teapot\n"), &["not an FBX file"]);
    assert_mentions(&refusal("version https://git-lfs.github.com/spec/v1\n"), &["Git LFS"]);
    let mut binary = door().binary();
    binary[200..400].fill(0xff);
    assert_mentions(&refusal(binary), &["damaged"]);

    let mut file = Fbx::new();
    file.node("Hinge", 0, [triple("RotationPivot", [f64::NAN, 0., 0.])]);
    assert_mentions(&refusal(file.binary()), &["Hinge", "RotationPivot"]);
}

#[test]
fn changed_bytes_never_cause_a_panic() {
    let folder = Folder::new();
    let mut rng = Rng::with_seed(5);
    let file = random_file(&mut rng);
    let mut refused = 0;
    for round in 0..120 {
        let mut bytes = if round % 2 == 0 { file.binary() } else { file.text().into_bytes() };
        for _ in 0..3 {
            let place = rng.usize(..bytes.len());
            bytes[place] = if round % 2 == 0 { rng.u8(..) } else { rng.digit(10) as u8 };
        }
        refused += usize::from(Document::open(&folder.write("model.fbx", bytes)).is_err());
    }
    assert!((1..120).contains(&refused), "{refused}");
}

#[test]
fn a_faulty_mesh_or_clip_costs_only_itself() {
    let mut file = door();
    let shard = file.node("Shard", 0, []);
    file.mesh(shard, &[0., 0., 0., 1., f64::INFINITY, 0., 0., 1., 0.], &[0, 1, !2]);
    let layer = file.clip("Jitter", 0.0, 1.0);
    file.animate(layer, shard, "Lcl Scaling", LINEAR, &[(0.0, [1.; 3]), (1.0, [f64::NAN; 3])]);
    let document = Document::open(&Folder::new().write("model.fbx", file.binary())).unwrap().0;
    let model = &document.scene().models()[0];
    assert_eq!((model.meshes.len(), model.clips.len()), (1, 1));
    assert_mentions(&model.notes.concat(), &["Shard", "Jitter"]);
}

#[test]
fn a_list_that_claims_gigabytes_is_refused_by_the_limit() {
    // The list says that it is packed, and that it unpacks to 200 million numbers.
    let mut bytes = door().binary();
    let list = bytes.windows(9).position(|word| word == b"Verticesd").unwrap() + 9;
    bytes[list..list + 8].copy_from_slice([200_000_000_u32, 1].map(u32::to_le_bytes).as_flattened());
    let error = Document::open(&Folder::new().write("greedy.fbx", bytes)).err().unwrap();
    assert_mentions(&error.to_string(), &["greedy.fbx", "512 MB"]);
}

#[test]
fn a_kind_without_a_reader_gets_its_own_programs_way_to_export() {
    let folder = Folder::new();
    for (name, way) in [
        ("a.blend", "Export › glTF"),
        ("a.USDZ", "Universal Scene"),
        ("a.urdf", "robot"),
        ("a.mb", "Maya"),
        ("a.max", "3ds Max"),
    ] {
        folder.write(name, "");
        assert_mentions(&folder.refusal(&["check", name]), &[name, way]);
    }
}

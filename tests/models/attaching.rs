//! A sword in the hand of a scaled rig, and the Bevy code that puts it there.

use serde_json::json;
use transform_lab::{
    document::{Action, Addition, Document, Notice},
    formats::code::Attachment,
    math::{Affine, Vec3},
    ui::Tab,
};

use super::builder::*;
use crate::{harness::Window, support::*};

/// A name that would end a careless string literal.
const HAND: &str = "Hand \"R\" \\ {x}";

/// The shoulder has the scale 100. Another node has the hand's name, and is nearer to the root.
fn armed_giant() -> Document {
    let mut rig = arm();
    rig.json["nodes"][0]["name"] = HAND.into();
    rig.json["nodes"][1]["scale"] = json!([100, 100, 100]);
    rig.json["nodes"][2]["name"] = HAND.into();
    let folder = Folder::new();
    let mut document = open(&folder.write("hero.glb", rig.glb()));
    let sword = Addition::read(&folder.write("sword.glb", sword().glb()), &|_| true).unwrap();
    let Some(Notice::Note(note)) = document.add_model(Some(document.scene().node(2).id), sword) else { panic!() };
    assert_mentions(&note, &["scale 100"]);
    document.apply(Action::Snap(id(&document, "Grip")));
    document
}

#[test]
fn a_sword_keeps_its_size_in_a_hand_of_scale_100() {
    let mut document = armed_giant();
    seek(&mut document, 1.0);
    assert_close(world(&document, "Blade").linear.column_lengths(), Vec3::splat(2.0), 1e-9);
    assert_close(world(&document, "Grip").translation, Vec3::Y * 100.0, 1e-9);
}

/// After a change to the code, run this once with `UPDATE_SNIPPETS=1` and then again.
#[test]
fn the_copied_code_spawns_the_sword_in_the_hand() {
    let document = armed_giant();
    let code = Attachment::of(document.scene(), named(document.scene(), "Grip")[0]).unwrap().bevy_code(None);
    let file = format!("{{\n{code}\n}}\n");
    if std::env::var_os("UPDATE_SNIPPETS").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/code/attach.in"), file).unwrap();
    }
    assert_eq!(include_str!("../code/attach.in").replace("\r\n", "\n"), file);
    let in_bevy = Affine::from_columns(game::sword_in_world(HAND).map(|column| column.map(f64::from).into()));
    assert_close(in_bevy, world(&document, "sword"), 1e-4);

    let mut window = Window::new(document, Tab::Hierarchy);
    window.click("Copy Bevy code");
    assert!(window.has("Copied Bevy code that attaches sword"));
}

/// Bevy's own entities, observers and propagation. Its glTF loader is not built here, so those types have stand-ins.
mod game {
    use ::bevy::prelude::*;

    mod bevy {
        pub mod world_serialization {
            use ::bevy::prelude::*;

            #[derive(EntityEvent)]
            pub struct WorldInstanceReady {
                pub entity: Entity,
            }
        }
    }

    #[derive(Component)]
    struct WorldAssetRoot(String);

    #[derive(Resource)]
    struct AssetServer;

    impl AssetServer {
        fn load(&self, path: String) -> String {
            path
        }
    }

    enum GltfAssetLabel {
        Scene(usize),
    }

    impl GltfAssetLabel {
        #[expect(clippy::wrong_self_convention, reason = "it has the name of Bevy's method")]
        fn from_asset(&self, path: &str) -> String {
            let Self::Scene(index) = self;
            format!("{path}#Scene{index}")
        }
    }

    fn copied(mut commands: Commands, asset_server: Res<AssetServer>) {
        include!("../code/attach.in");
    }

    fn spawned(world: &mut World, asset: &str) -> Entity {
        world.query::<(Entity, &WorldAssetRoot)>().iter(world).find(|(_, root)| root.0 == asset).unwrap().0
    }

    pub fn sword_in_world(hand: &'static str) -> [[f32; 3]; 4] {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TransformPlugin))
            .insert_resource(AssetServer)
            .add_systems(Startup, copied);
        app.update();
        let world = app.world_mut();
        let entity = spawned(world, "hero.glb#Scene0");
        let nodes = children![
            (Name::new(hand), Transform::from_xyz(50.0, 0.0, 0.0)),
            (
                Name::new("Shoulder"),
                Transform::from_scale(Vec3::splat(100.0)),
                children![(Name::new(hand), Transform::from_xyz(0.0, 1.0, 0.0))]
            ),
        ];
        world.entity_mut(entity).insert((Transform::default(), nodes));
        world.trigger(bevy::world_serialization::WorldInstanceReady { entity });
        world.flush();
        app.update();
        let sword = spawned(app.world_mut(), "sword.glb#Scene0");
        app.world().get::<GlobalTransform>(sword).unwrap().affine().to_cols_array_2d()
    }
}

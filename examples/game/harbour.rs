//! A harbour with five mistakes in its transforms. `docs/game.md` finds them one by one.
//!
//! `harbour [--port PORT] [--origin ORIGIN] [--crates COUNT] [--sound]`
//!
//! `--origin` lets the web page at that origin attach, `--crates` adds entities, and `--sound` corrects the mistakes.

use std::time::Duration;

use bevy_app::{ScheduleRunnerPlugin, prelude::*};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use bevy_remote::{RemotePlugin, http::RemoteHttpPlugin};
use bevy_time::prelude::*;
use bevy_transform::prelude::*;

fn main() {
    let mut http = RemoteHttpPlugin::default();
    if let Some(port) = option("--port") {
        http = http.with_port(port.parse().expect("--port takes a number"));
    }
    if let Some(origin) = option("--origin") {
        http = http.with_header("Access-Control-Allow-Origin", origin);
    }
    let frame = Duration::from_secs_f64(1.0 / 60.0);
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), ScheduleRunnerPlugin::run_loop(frame)))
        .add_plugins((bevy_time::TimePlugin, TransformPlugin, RemotePlugin::default(), http))
        // A game with Bevy's default features registers these by itself.
        .register_type::<Transform>()
        .register_type::<GlobalTransform>()
        .register_type::<Name>()
        .register_type::<ChildOf>()
        .add_systems(Startup, (build_harbour, stack_crates))
        .add_systems(Update, (sail, turn_turret, aim_searchlight, launch_flares));
    if is_sound() {
        app.add_systems(Update, follow_ship.after(sail));
    } else {
        // Mistake 1: `Last` runs after propagation, so the gull is always drawn where it was a frame ago.
        app.add_systems(Last, follow_ship);
        app.add_systems(Update, raise_buoy);
    }
    app.run();
}

fn option(name: &str) -> Option<String> {
    std::env::args().skip_while(|argument| argument != name).nth(1)
}

fn is_sound() -> bool {
    std::env::args().any(|argument| argument == "--sound")
}

#[derive(Component)]
struct Ship;

#[derive(Component)]
struct Gull;

#[derive(Component)]
struct Turret;

#[derive(Component)]
struct Buoy;

#[derive(Component)]
struct Searchlight;

#[derive(Component)]
struct Flare;

fn at(name: &'static str, x: f32, y: f32, z: f32) -> impl Bundle {
    (Name::new(name), Transform::from_xyz(x, y, z))
}

fn build_harbour(mut commands: Commands) {
    let ship = commands.spawn((at("Ship", 0.0, 0.0, 0.0), Ship)).id();
    commands.spawn((at("Turret", 0.0, 0.8, -1.0), Turret, ChildOf(ship), children![at("Barrel", 0.0, 0.0, -1.2)]));

    // Mistake 2: an entity that only groups others has no `Transform`, so propagation stops at it.
    let mut cargo = commands.spawn((Name::new("Cargo"), ChildOf(ship), children![at("Crate", 0.0, 0.8, 1.2)]));
    if is_sound() {
        cargo.insert(Transform::default());
    }

    commands.spawn((at("Gull", 0.0, 3.0, 0.0), Gull, children![at("Fish", 0.0, -0.7, -0.5)]));
    commands.spawn((at("Buoy", 6.0, 0.0, 2.0), Buoy));
    commands.spawn((at("Lighthouse", -6.0, 0.0, -2.0), children![(at("Searchlight", 0.0, 3.0, 0.0), Searchlight)]));
}

fn stack_crates(mut commands: Commands) {
    let Some(count) = option("--crates") else { return };
    let count: u32 = count.parse().expect("--crates takes a number");
    let quay = commands.spawn(at("Quay", 10.0, 0.0, -10.0)).id();
    for number in 0..count {
        let place = Vec3::new((number % 100) as f32 * 1.3, 0.0, (number / 100) as f32 * -1.3);
        let transform = Transform::from_translation(place).with_rotation(Quat::from_rotation_y(number as f32));
        commands.spawn((Name::new(format!("Box {number}")), transform, ChildOf(quay)));
    }
}

fn sail(time: Res<Time>, mut ship: Single<&mut Transform, With<Ship>>) {
    ship.rotation = Quat::from_rotation_y(0.4 * time.elapsed_secs());
    ship.translation = ship.rotation * Vec3::new(3.5, 0.0, 0.0);
}

fn follow_ship(ship: Single<&Transform, With<Ship>>, mut gull: Single<&mut Transform, (With<Gull>, Without<Ship>)>) {
    gull.translation = ship.translation + 3.0 * Vec3::Y;
}

/// Mistake 3: `GlobalTransform` is Bevy's to write. The buoy's `Transform` knows nothing of this height.
fn raise_buoy(time: Res<Time>, mut buoy: Single<&mut GlobalTransform, With<Buoy>>) {
    **buoy = GlobalTransform::from_xyz(6.0, 1.5 + 0.3 * time.elapsed_secs().sin(), 2.0);
}

fn turn_turret(time: Res<Time>, mut turret: Single<&mut Transform, With<Turret>>) {
    let left = Quat::from_rotation_y(1.5);
    let right = Quat::from_rotation_y(0.2);
    let share = 0.5 + 0.25 * time.elapsed_secs().sin();
    // Mistake 4: a weighted sum of unit quaternions is shorter than 1.
    let blend = left * share + right * (1.0 - share);
    turret.rotation = if is_sound() { blend.normalize() } else { blend };
}

fn aim_searchlight(mut light: Single<&mut Transform, With<Searchlight>>) {
    // Mistake 5: nothing is in sight, and normalising a vector of length zero gives NaN.
    let to_target = Vec3::ZERO;
    let direction = if is_sound() { to_target.normalize_or_zero() } else { to_target / to_target.length() };
    light.translation = 3.0 * Vec3::Y + 0.5 * direction;
}

/// A flare goes up every four seconds and burns out, so that entities come and go.
fn launch_flares(
    mut commands: Commands,
    time: Res<Time>,
    flare: Option<Single<(Entity, &mut Transform), With<Flare>>>,
) {
    let age = time.elapsed_secs() % 4.0;
    match flare {
        Some(flare) if age > 2.0 => commands.entity(flare.0).despawn(),
        Some(mut flare) => flare.1.translation.y = 2.0 * age,
        None if age <= 2.0 => drop(commands.spawn((at("Flare", -3.0, 2.0 * age, 5.0), Flare))),
        None => {}
    }
}

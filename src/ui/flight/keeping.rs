//! A flight in a kept view. The craft's matrix is in the view's scene, and the rest in its settings.

use super::{Flight, Viewpoint, panel, panel::Page};
use crate::{
    lessons::KeptView,
    math::Vec3,
    scene::{
        flight::{Craft, Ghosts, Handling, Precision, State, rig},
        pipeline,
        turn::Space,
    },
};

// What a kept view names, and the options that it counts from 0.
const PAGES: [Page; 5] = [Page::Fly, Page::Axes, Page::Drift, Page::Ghosts, Page::Keys];
const PRECISIONS: [Precision; 4] = [Precision::F64, Precision::F32, Precision::Decimals(3), Precision::Decimals(2)];
const RATES: [&str; 3] = ["yaw", "pitch", "roll"];
const GHOSTS: [&str; 2] = ["quaternion-ghost", "euler-ghost"];
const CARRIER: &str = "on-carrier";
/// Far beyond the island.
const FARTHEST: f64 = 1e6;

/// The state's numbers in named groups, each with the range that a file may put them in.
fn numbers(state: &mut State) -> [(&'static str, [f64; 2], Vec<&mut f64>); 11] {
    let State { ghosts, carrier, stick, throttle, speed, propeller_degrees, lagging, .. } = state;
    let (turn, [first, second]) = (&mut ghosts.quaternion, &mut ghosts.positions);
    let (unit, share, angle, far) = ([-2.0, 2.0], [0.0, 1.0], [-360.0, 360.0], [-FARTHEST, FARTHEST]);
    [
        ("ghost-quaternion", unit, vec![&mut turn.x, &mut turn.y, &mut turn.z, &mut turn.w]),
        ("ghost-euler", angle, ghosts.euler.degrees.iter_mut().collect()),
        ("quaternion-ghost-at", far, vec![&mut first.x, &mut first.y, &mut first.z]),
        ("euler-ghost-at", far, vec![&mut second.x, &mut second.y, &mut second.z]),
        ("carrier-angle", angle, vec![&mut carrier.degrees]),
        ("carrier-pace", share, vec![&mut carrier.pace]),
        ("stick", [-1.0, 1.0], vec![&mut stick.yaw, &mut stick.pitch, &mut stick.roll]),
        ("throttle", share, vec![throttle]),
        ("speed", [-100.0, 100.0], vec![speed]),
        ("propeller", angle, vec![propeller_degrees]),
        ("chase", unit, vec![&mut lagging.x, &mut lagging.y, &mut lagging.z, &mut lagging.w]),
    ]
}

fn each_number(state: &mut State, mut visit: impl FnMut(&str, [f64; 2], &mut f64)) {
    for (name, range, group) in numbers(state) {
        let is_alone = group.len() == 1;
        for (number, place) in group.into_iter().zip(1..) {
            visit(&if is_alone { name.to_owned() } else { format!("{name}-{place}") }, range, number);
        }
    }
}

pub fn keep(flight: &Flight, view: &mut KeptView) {
    let simulation = &flight.simulation;
    view.set_page(flight.camera.viewpoint() as usize);
    (view.scene, view.camera) = (Some(flight.scene.clone()), Some(flight.camera.orbit.into()));
    let Handling { rates, space, precision, orthonormalizes } = simulation.handling;
    view.choose("panel", &PAGES, flight.page);
    view.choose("axes", &Space::ALL, space);
    view.choose("precision", &PRECISIONS, precision);
    RATES.into_iter().zip([rates.yaw, rates.pitch, rates.roll]).for_each(|(key, rate)| view.set(key, rate));
    let switches = [
        ("orthonormalise", orthonormalizes),
        ("fly-free", flight.ghosts.flies_free),
        (CARRIER, flight.staged.carrier.is_parent),
        ("flown", !simulation.trail.is_empty()),
        ("paused", simulation.is_paused() || simulation.is_moving()),
    ];
    let ghosts = GHOSTS.into_iter().zip(flight.ghosts.is_shown);
    switches.into_iter().chain(ghosts).for_each(|(key, is_on)| view.switch(key, is_on));
    each_number(&mut { flight.staged }, |key, _, number| view.set(key, *number));
}

/// A craft that was moving waits, paused, where it was kept.
pub fn restore(flight: &mut Flight, view: &KeptView) {
    let simulation = &mut flight.simulation;
    if let Some(state) = state_in(view) {
        simulation.state = state;
        simulation.set_paused(view.is_on("paused").unwrap_or(true));
        simulation.trail.extend((view.is_on("flown") == Some(true)).then(|| state.in_world()));
    }
    flight.camera.choose(Viewpoint::ALL[view.page_index()], &simulation.state);
    flight.camera.orbit = view.camera.map_or(flight.camera.orbit, Into::into);
    let Handling { rates, space, precision, orthonormalizes } = &mut simulation.handling;
    view.recall("panel", &PAGES, &mut flight.page);
    view.recall("axes", &Space::ALL, space);
    view.recall("precision", &PRECISIONS, precision);
    *orthonormalizes = view.is_on("orthonormalise").unwrap_or(*orthonormalizes);
    for (key, rate) in RATES.into_iter().zip([&mut rates.yaw, &mut rates.pitch, &mut rates.roll]) {
        *rate = view.settings.get(key).map_or(*rate, |kept| kept.clamp(0.0, panel::MOST_DEGREES_A_SECOND));
    }
    flight.ghosts.is_shown = GHOSTS.map(|key| view.is_on(key) == Some(true));
    flight.ghosts.flies_free = view.is_on("fly-free") == Some(true);
    flight.ghosts.was_introduced = flight.ghosts.is_shown.contains(&true);
    flight.staged = simulation.state;
    rig::pose(&mut flight.scene, &flight.staged);
}

fn state_in(view: &KeptView) -> Option<State> {
    let (scene, is_on_carrier) = (view.scene.as_ref()?, view.is_on(CARRIER));
    let mut state = State::new(is_on_carrier == Some(true));
    // A view that does not mention the carrier has only the pose of its selected node.
    state.craft = Craft::from_matrix(&match is_on_carrier {
        Some(_) => scene.nodes().get(rig::CRAFT)?.local.to_matrix(),
        None => pipeline::world_from_local(scene, Some(scene.index_of_key(view.selected.as_ref()?)?)),
    });
    if is_on_carrier.is_none() || state.craft.is_wrecked() {
        state.craft.orthonormalize();
    }
    state.craft.position = Vec3::from(state.craft.position.to_array().map(|part| part.clamp(-FARTHEST, FARTHEST)));
    (state.ghosts, state.lagging) = (Ghosts::matching(&state.craft), state.in_world().rotation());
    let usual = state;
    each_number(&mut state, |key, [least, most], number| {
        *number = view.settings.get(key).map_or(*number, |kept| kept.clamp(least, most));
    });
    for (kept, usual) in [(&mut state.lagging, usual.lagging), (&mut state.ghosts.quaternion, usual.ghosts.quaternion)]
    {
        if (kept.to_array().map(|part| part * part).iter().sum::<f64>() - 1.0).abs() > 1e-6 {
            *kept = usual;
        }
    }
    Some(state)
}

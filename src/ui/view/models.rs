//! The built-in models. Each is lopsided where it can be, so that mirrors and quarter turns show.

use std::sync::{LazyLock, OnceLock};

use egui::Color32;

use super::{Shape, ShapeBuilder};
use crate::{
    math::{Axis, Vec3},
    scene::Model,
    ui::theme::rgb,
};

const PALE: Color32 = rgb(0xe4e9f1);
const STEEL: Color32 = rgb(0xa9b4c6);
const SLATE: Color32 = rgb(0x46536a);
const CHARCOAL: Color32 = rgb(0x353e4f);
const ORANGE: Color32 = rgb(0xee8443);
const GLASS: Color32 = rgb(0x4f9be8);
const UPRIGHT: (Vec3, Axis) = (Vec3::ZERO, Axis::Y);

pub fn shape_of(model: Model) -> &'static Shape {
    static SHAPES: [OnceLock<Shape>; Model::NAMED.len()] = [const { OnceLock::new() }; Model::NAMED.len()];
    SHAPES[model as usize].get_or_init(|| {
        let parts = &mut ShapeBuilder::default();
        match model {
            Model::Aircraft => aircraft(parts),
            Model::Propeller => propeller(parts),
            Model::Camera => camera(parts),
            Model::Lamp | Model::PointLight | Model::SpotLight | Model::DirectionalLight => {
                glowing(parts).ball(Vec3::ZERO, 0.085, 6, |_, _| rgb(0xffedb0))
            }
            Model::Turntable => turntable(parts),
            Model::Sun => glowing(parts)
                .ball(Vec3::ZERO, 0.9, 10, |band, _| rgb(0xffdc7a).lerp_to_gamma(rgb(0xff9436), band as f32 / 9.0)),
            Model::Earth => earth(parts),
            Model::Moon => {
                parts.ball(Vec3::ZERO, 0.2, 7, |band, side| if band % 3 == 2 && side % 5 < 2 { SLATE } else { STEEL })
            }
            Model::Pedestal => pedestal(parts),
            Model::Arm => arm(parts),
            Model::Gripper => gripper(parts),
            Model::House => house(parts),
            Model::Flag => flag(parts),
            Model::Aileron => control_surface(parts, Axis::X, [(-0.45, 0.24), (0.47, 0.18)]),
            Model::Elevator => {
                control_surface(parts, Axis::X, [(-0.7, 0.16), (-0.12, 0.24)]);
                control_surface(parts, Axis::X, [(0.12, 0.24), (0.7, 0.16)])
            }
            Model::Rudder => control_surface(parts, Axis::Y, [(0.0, 0.32), (0.64, 0.18)]),
            Model::Carrier => carrier(parts),
        }
        .finish()
    })
}

/// From the origin to +Z at 1, thickest near its start.
pub static BONE: LazyLock<Shape> = LazyLock::new(|| {
    ShapeBuilder::default()
        .lathe((Vec3::ZERO, Axis::Z), 4, &[(0.0, 0.0), (0.16, 1.0), (1.0, 0.0)], |_, _| STEEL)
        .finish()
});

fn glowing(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    parts.glows = true;
    parts
}

/// The nose points along −Z, and the right wing is the orange one.
fn aircraft(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    let sections = |rows: &[[f64; 4]]| -> Vec<Vec<Vec3>> {
        let ring =
            |&[z, y, width, height]: &[f64; 4]| ShapeBuilder::ring(Vec3::new(0.0, y, z), Axis::Z, 12, [width, height]);
        rows.iter().map(ring).collect()
    };
    let body = [
        [-1.48, 0.0, 0.13, 0.13],
        [-1.3, 0.0, 0.22, 0.22],
        [-0.85, 0.0, 0.26, 0.27],
        [-0.15, 0.0, 0.26, 0.28],
        [0.55, 0.04, 0.18, 0.2],
        [1.5, 0.11, 0.045, 0.06],
    ];
    parts.loft(&sections(&body), |band, _| if band == 0 { ORANGE } else { PALE });
    let canopy =
        [[-0.85, 0.2, 0.05, 0.05], [-0.55, 0.22, 0.16, 0.2], [-0.2, 0.22, 0.16, 0.22], [0.3, 0.18, 0.04, 0.05]];
    parts.loft(&sections(&canopy), |_, _| GLASS);

    // A wing's section: a leading edge, a ridge on either face, and a trailing edge.
    let foil = |at: Vec3, chord: f64, thickness: Vec3| {
        let ridge = at + Vec3::Z * (chord * 0.3);
        vec![at, ridge + thickness, at + Vec3::Z * chord, ridge - thickness]
    };
    for (side, color) in [(1.0, ORANGE), (-1.0, STEEL)] {
        let panel = |x: f64, y, z, chord, thickness| foil(Vec3::new(x * side, y, z), chord, Vec3::Y * thickness);
        parts.loft(&[panel(0.2, -0.08, -0.68, 0.98, 0.06), panel(1.76, 0.05, -0.22, 0.44, 0.025)], |_, _| color);
        parts.loft(&[panel(0.03, 0.11, 0.95, 0.47, 0.03), panel(0.72, 0.13, 1.2, 0.22, 0.015)], |_, _| STEEL);
    }
    let fin = |y, z, chord, thickness| foil(Vec3::new(0.0, y, z), chord, Vec3::X * thickness);
    parts.loft(&[fin(0.14, 0.75, 0.67, 0.035), fin(0.82, 1.2, 0.22, 0.015)], |_, _| ORANGE)
}

fn propeller(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    parts.lathe((Vec3::ZERO, Axis::Z), 10, &[(0.02, 0.11), (-0.1, 0.085), (-0.22, 0.0)], |_, _| PALE);
    for (side, tip) in [(1.0, ORANGE), (-1.0, SLATE)] {
        let section = |reach: f64, width: f64| {
            let corners = [(width, -0.07), (0.0, -0.03), (-width, -0.02), (0.0, -0.06)];
            corners.map(|(x, z)| Vec3::new(x * side, reach * side, z)).to_vec()
        };
        let blade = [section(0.05, 0.035), section(0.42, 0.075), section(0.62, 0.04)];
        parts.loft(&blade, |band, _| if band == 1 { tip } else { SLATE });
    }
    parts
}

/// A wedge that trails along +Z from a hinge through the origin. Each end is a place on the hinge and a chord.
fn control_surface(parts: &mut ShapeBuilder, hinge: Axis, ends: [(f64, f64); 2]) -> &mut ShapeBuilder {
    let thickness = hinge.unit().cross(Vec3::Z) * 0.02;
    let section = |(along, chord): (f64, f64)| {
        [thickness, Vec3::Z * chord, -thickness].map(|corner| corner + hinge.unit() * along).to_vec()
    };
    parts.loft(&ends.map(section), |_, _| GLASS)
}

/// A flight deck at height 0 on two airship hulls, with its bow along −Z and its tower on the right.
fn carrier(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    let deck = [(-4.5, 13.0), (4.5, 13.0), (4.5, -10.0), (2.5, -16.0), (-2.5, -16.0), (-4.5, -10.0)];
    let level = |y: f64| deck.map(|(x, z)| Vec3::new(x, y, z)).to_vec();
    parts.loft(&[level(-0.5), level(0.0)], |_, _| SLATE);
    for z in [-14.0, -10.0, -6.0, -2.0, 2.0, 6.0] {
        parts.cuboid([-0.12, 0.0, z], [0.12, 0.02, z + 2.0], PALE);
    }
    let hull = [(-15.0, 0.0), (-13.5, 1.5), (-9.0, 2.6), (6.0, 2.6), (12.0, 1.6), (16.0, 0.0)];
    for x in [-4.2, 4.2] {
        parts.lathe((Vec3::new(x, -3.0, 0.0), Axis::Z), 10, &hull, |band, _| if band == 0 { ORANGE } else { PALE });
    }
    parts.cuboid([3.2, 0.0, -7.0], [4.4, 2.2, -3.5], PALE).cuboid([3.0, 2.2, -7.2], [4.6, 2.9, -4.6], GLASS);
    parts.cuboid([2.9, 2.9, -7.3], [4.7, 3.1, -4.4], ORANGE)
}

/// Its lens ends at the origin and looks along −Z.
fn camera(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    parts.lathe((Vec3::ZERO, Axis::Z), 10, &[(0.0, 0.055), (0.08, 0.04)], |_, _| SLATE);
    parts.cuboid([-0.06, -0.07, 0.08], [0.06, 0.07, 0.3], STEEL).cuboid([-0.02, 0.07, 0.12], [0.02, 0.1, 0.26], ORANGE)
}

fn turntable(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    let profile = [(-0.09, 1.2), (0.0, 1.2), (0.0, 1.08), (0.0, 0.0)];
    parts.lathe(UPRIGHT, 48, &profile, |band, side| match band {
        1 if (23..25).contains(&side) => ORANGE,
        1 if side % 6 == 0 => SLATE.lerp_to_gamma(STEEL, 0.4),
        2 => CHARCOAL,
        _ => SLATE,
    })
}

fn earth(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    let is_land = |band: usize, side: usize| matches!((band, side), (2..=3, 1..=5 | 10..=12) | (4..=6, 2..=3) | (5..=6, 12..=13) | (4, 11) | (6, 7));
    parts.ball(Vec3::ZERO, 0.5, 9, |band, side| match band {
        0 | 8 => PALE,
        _ if is_land(band, side) => rgb(0x5fb977),
        _ => rgb(0x3f86dc),
    });
    parts.lathe(UPRIGHT, 6, &[(-0.72, 0.012), (0.72, 0.012)], |_, _| PALE)
}

fn pedestal(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    let profile = [(0.0, 0.85), (0.12, 0.85), (0.12, 0.55), (0.42, 0.42)];
    parts.lathe(UPRIGHT, 24, &profile, |band, side| if band == 1 && (11..13).contains(&side) { ORANGE } else { SLATE });
    parts.cuboid([-0.36, 0.42, -0.2], [-0.27, 0.9, 0.2], STEEL).cuboid([0.27, 0.42, -0.2], [0.36, 0.9, 0.2], STEEL)
}

/// A hinge about X at the origin, and a link that reaches up to 2.
fn arm(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    parts.lathe((Vec3::ZERO, Axis::X), 16, &[(-0.26, 0.27), (0.26, 0.27)], |_, _| SLATE);
    let section = |y: f64, half: f64| {
        [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)].map(|(x, z)| Vec3::new(x * half, y, z * half)).to_vec()
    };
    parts.loft(&[section(0.1, 0.19), section(1.95, 0.13)], |_, side| if side == 0 { ORANGE } else { PALE })
}

fn gripper(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    parts.lathe((Vec3::ZERO, Axis::X), 16, &[(-0.2, 0.2), (0.2, 0.2)], |_, _| SLATE);
    parts.cuboid([-0.34, 0.16, -0.12], [0.34, 0.36, 0.12], PALE);
    for (side, color) in [(1.0, ORANGE), (-1.0, STEEL)] {
        parts.prism(
            &[(0.34 * side, 0.36), (0.2 * side, 0.95), (0.14 * side, 0.95), (0.18 * side, 0.36)],
            -0.08,
            0.08,
            color,
        );
    }
    parts
}

fn house(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    parts.cuboid([-0.5, 0.0, -0.5], [0.5, 1.0, 0.5], PALE);
    parts.prism(&[(-0.6, 1.0), (0.6, 1.0), (0.0, 1.55)], -0.56, 0.56, ORANGE);
    parts.cuboid([0.22, 1.1, -0.25], [0.4, 1.6, -0.05], SLATE);
    parts.cuboid([-0.36, 0.0, 0.5], [-0.08, 0.62, 0.53], SLATE).cuboid([0.08, 0.42, 0.5], [0.36, 0.7, 0.53], GLASS)
}

fn flag(parts: &mut ShapeBuilder) -> &mut ShapeBuilder {
    parts.lathe(UPRIGHT, 12, &[(0.0, 0.16), (0.05, 0.16), (0.05, 0.02), (0.9, 0.02)], |_, _| STEEL);
    parts.prism(&[(0.02, 0.55), (0.55, 0.72), (0.02, 0.89)], -0.012, 0.012, ORANGE)
}

//! Fitting glTF's straight or cubic keys to any function of time.
//!
//! Between two given times, the cubic through four samples is tried. Where it misses the function, the span is halved.
//! Most of FBX's own curves are such cubics, so they come through with no key added.

use super::{budget::Budget, package::Fault};
use crate::scene::asset::{Channel, Interpolation, Property};

/// How long a step takes, in seconds. Times are stored as `f32`, so a late step takes longer.
pub fn step_seconds(at: f64) -> f64 {
    (at.abs() * 4e-7).max(1e-5)
}

const MOST_HALVINGS: u32 = 10;

pub struct Keys {
    /// Rising, and never empty.
    pub times: Vec<f32>,
    /// A cubic key has an in-tangent, a value and an out-tangent.
    pub values: Vec<f32>,
    pub width: usize,
    pub is_cubic: bool,
}

impl Keys {
    pub fn into_channel(self, property: Property) -> Channel {
        let interpolation = if self.is_cubic { Interpolation::CubicSpline } else { Interpolation::Linear };
        Channel { property, interpolation, times: self.times.into(), values: self.values.into(), width: self.width }
    }
}

pub struct Fit<'a> {
    pub function: &'a dyn Fn(f64) -> Vec<f64>,
    /// The time that becomes zero.
    pub start: f64,
    /// How far the keys may miss, as a share of the largest value.
    pub tolerance: f64,
    /// How many curves one call of the function goes through.
    pub effort: usize,
    pub budget: &'a mut Budget,
}

#[derive(Clone)]
struct Sample {
    time: f64,
    value: Vec<f64>,
}

/// The keys so far, as cubic ones. The last still lacks its out-tangent.
struct Fitted {
    keys: Keys,
    allowed_miss: f64,
}

impl Fit<'_> {
    /// `times` are those at which the function may have a corner, in any order. There is at least one.
    pub fn through(mut self, mut times: Vec<f64>) -> Result<Keys, Fault> {
        times.sort_by(f64::total_cmp);
        times.dedup_by_key(|time| (*time - self.start) as f32);
        let corners: Vec<Sample> = times.into_iter().map(|time| self.sample(time)).collect::<Result<_, _>>()?;
        let largest =
            corners.iter().flat_map(|corner| &corner.value).fold(0.0, |largest, value| value.abs().max(largest));
        let width = corners[0].value.len();
        let keys = Keys { times: Vec::new(), values: Vec::new(), width, is_cubic: false };
        let mut fitted = Fitted { keys, allowed_miss: self.tolerance * largest + 1e-7 };
        self.add_key(&mut fitted, &vec![0.0; width], &corners[0]);
        for pair in corners.windows(2) {
            self.span(&mut fitted, &pair[0], &pair[1], 0)?;
        }
        fitted.keys.values.extend(vec![0.0; width]);
        let keys = simplified(fitted);
        if keys.times.iter().chain(&keys.values).all(|number| number.is_finite()) {
            Ok(keys)
        } else {
            Err(Fault::NotFinite)
        }
    }

    fn sample(&mut self, time: f64) -> Result<Sample, Fault> {
        let value = (self.function)(time);
        self.budget.spend(value.len() * self.effort.max(1), 8)?;
        if value.iter().all(|number| number.is_finite()) { Ok(Sample { time, value }) } else { Err(Fault::NotFinite) }
    }

    fn add_key(&self, fitted: &mut Fitted, arriving: &[f64], key: &Sample) {
        fitted.keys.times.push((key.time - self.start) as f32);
        fitted.keys.values.extend(arriving.iter().chain(&key.value).map(|&number| number as f32));
    }

    /// Adds the keys after `from`, up to and with `to`.
    fn span(&mut self, fitted: &mut Fitted, from: &Sample, to: &Sample, halvings: u32) -> Result<(), Fault> {
        let seconds = to.time - from.time;
        let mut cubics: Vec<Cubic> = from.value.iter().zip(&to.value).map(|(&a, &b)| Cubic::straight(a, b)).collect();
        if seconds > 4.0 * step_seconds(to.time - self.start) {
            let early = self.sample(from.time + seconds / 3.0)?.value;
            let late = self.sample(to.time - seconds / 3.0)?.value;
            let allowed_miss = fitted.allowed_miss;
            let meets = |cubics: &[Cubic], share: f64, value: &[f64]| {
                cubics.iter().zip(value).all(|(cubic, number)| (cubic.at(share) - number).abs() <= allowed_miss)
            };
            if !meets(&cubics, 1.0 / 3.0, &early) || !meets(&cubics, 2.0 / 3.0, &late) {
                for (place, cubic) in cubics.iter_mut().enumerate() {
                    *cubic = Cubic::through([from.value[place], early[place], late[place], to.value[place]]);
                }
                // Such a cubic misses a smooth function most near its ends.
                for share in [0.13, 0.87] {
                    if halvings < MOST_HALVINGS
                        && !meets(&cubics, share, &self.sample(from.time + seconds * share)?.value)
                    {
                        let middle = self.sample(from.time + seconds / 2.0)?;
                        self.span(fitted, from, &middle, halvings + 1)?;
                        return self.span(fitted, &middle, to, halvings + 1);
                    }
                }
                fitted.keys.is_cubic = true;
            }
        }
        fitted.keys.values.extend(cubics.iter().map(|cubic| (cubic.leaving / seconds) as f32));
        let arriving: Vec<f64> = cubics.iter().map(|cubic| cubic.arriving / seconds).collect();
        self.add_key(fitted, &arriving, to);
        Ok(())
    }
}

/// Straight keys need no tangents, and a constant needs only its ends.
fn simplified(Fitted { mut keys, allowed_miss }: Fitted) -> Keys {
    if keys.is_cubic {
        return keys;
    }
    let width = keys.width;
    keys.values = keys.values.chunks(3 * width).flat_map(|key| &key[width..2 * width]).copied().collect();
    let first = &keys.values[..width];
    let is_as_first =
        |value: &[f32]| value.iter().zip(first).all(|(a, b)| f64::from((a - b).abs()) <= allowed_miss / 2.0);
    if keys.times.len() > 2 && keys.values.chunks(width).all(is_as_first) {
        keys.values = first.repeat(2);
        keys.times.drain(1..keys.times.len() - 1);
    }
    keys
}

/// One number from the share 0 of a span to the share 1, with its slopes at both ends.
struct Cubic {
    from: f64,
    to: f64,
    leaving: f64,
    arriving: f64,
}

impl Cubic {
    fn straight(from: f64, to: f64) -> Self {
        Self { from, to, leaving: to - from, arriving: to - from }
    }

    /// Through values at the shares 0, ⅓, ⅔ and 1.
    fn through([a, b, c, d]: [f64; 4]) -> Self {
        let leaving = (-11.0 * a + 18.0 * b - 9.0 * c + 2.0 * d) / 2.0;
        let arriving = (-2.0 * a + 9.0 * b - 18.0 * c + 11.0 * d) / 2.0;
        Self { from: a, to: d, leaving, arriving }
    }

    fn at(&self, share: f64) -> f64 {
        let rise = self.to - self.from;
        let bend = (1.0 - share) * (self.leaving - rise) - share * (self.arriving - rise);
        self.from + share * rise + share * (1.0 - share) * bend
    }
}

//! How short a snapshot's numbers were printed.

use crate::{
    diagnose::Precision,
    math::{Affine, Convention},
};

/// With more decimals or digits than these, printing loses less than `f32` does.
const MOST_DECIMALS: usize = 8;
const MOST_DIGITS: usize = 7;
/// C's `%g` prints six digits, and nothing in use prints fewer.
const FEWEST_DIGITS: usize = 6;
/// No `f32` needs as many digits as this, unless it was widened before it was printed.
const DIGITS_OF_F64: usize = 13;

/// Trailing zeros are often left off, so it is the longest number that shows the format.
#[derive(Default)]
pub(super) struct Digits {
    decimals: usize,
    significant: usize,
    has_f64: bool,
    /// Whether any local axis is off the parent's axes, so that its numbers are hardly round.
    has_slant: bool,
}

impl Digits {
    pub fn note_number(&mut self, text: &str, value: f64) {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let fraction = mantissa.split_once('.').map_or("", |(_, fraction)| fraction);
        let decimals = (fraction.len() as i64).saturating_sub(exponent.parse().unwrap_or(0));
        let digits = mantissa.trim_start_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count();
        self.decimals = self.decimals.max(usize::try_from(decimals).unwrap_or(0));
        self.significant = self.significant.max(digits);
        let is_f32 = (f64::from(value as f32) - value).abs() <= 1e-13 * value.abs();
        self.has_f64 |= digits >= DIGITS_OF_F64 && !is_f32;
    }

    pub fn note_local(&mut self, local: &Affine) {
        for axis in local.linear.columns() {
            self.has_slant |= axis.to_array().into_iter().filter(|&entry| entry != 0.0).count() > 1;
        }
    }

    pub fn precision(&self, convention: Convention) -> Precision {
        let half_unit = |places: usize| 0.5 / 10_f64.powi(places as i32);
        // A scene of right angles and short numbers has lost nothing.
        if self.decimals < 3 && !self.has_slant {
            return Precision::F32;
        }
        let axes = if self.decimals > MOST_DECIMALS { 0.0 } else { half_unit(self.decimals.max(2)) };
        let relative =
            if self.significant > MOST_DIGITS { 0.0 } else { half_unit(self.significant.max(FEWEST_DIGITS) - 1) };
        Precision { relative, axes, position: convention.import().length(axes) }
    }

    /// How closely a position, a rotation and a scale must give a local matrix to stand for it, as a share of an axis.
    pub fn closeness(&self) -> f64 {
        if self.has_f64 {
            1e-13
        } else if self.decimals > MOST_DECIMALS && self.significant > MOST_DIGITS {
            4e-7
        } else {
            2e-6
        }
    }
}

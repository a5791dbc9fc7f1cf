//! Numbers as people read them.

/// Below this size a value is what rounding left of a zero.
const NOISE: f64 = 1e-9;

/// How a group of related numbers is written, so that they line up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Decimals(usize),
    /// For groups that would otherwise read as all zeros, or be too wide. Holds the group's largest size.
    Scientific(f64),
}

impl Style {
    /// The style with `decimals` places, unless the values are too small or too large for it.
    pub fn suiting(values: impl IntoIterator<Item = f64>, decimals: usize) -> Self {
        let largest = values.into_iter().map(f64::abs).fold(0.0, f64::max);
        let smallest_readable = 10_f64.powi(-(decimals as i32));
        if largest >= 1e7 || (largest > NOISE && largest < smallest_readable * 0.999) {
            Self::Scientific(largest)
        } else {
            Self::Decimals(decimals)
        }
    }

    pub fn write(self, value: f64) -> String {
        match self {
            Self::Decimals(decimals) => fixed(value, decimals),
            Self::Scientific(largest) if value.abs() < largest.min(1.0) * 1e-6 => "0".to_owned(),
            Self::Scientific(_) => scientific(value),
        }
    }
}

/// `value` with a set number of decimals, a true minus sign, and never `−0.00`.
pub fn fixed(value: f64, decimals: usize) -> String {
    if !value.is_finite() || value.abs() >= 1e12 {
        return scientific(value);
    }
    let digits = format!("{:.decimals$}", value.abs());
    let is_zero = digits.bytes().all(|byte| matches!(byte, b'0' | b'.'));
    if value < 0.0 && !is_zero { format!("−{digits}") } else { digits }
}

/// Two significant digits and an exponent, such as `1.2e−7`.
pub fn scientific(value: f64) -> String {
    match value {
        0.0 => "0".to_owned(),
        f64::NEG_INFINITY => "−∞".to_owned(),
        // Only an overflow leads to NaN here.
        _ if !value.is_finite() => "∞".to_owned(),
        _ => format!("{value:.1e}").replace('-', "−"),
    }
}

/// The shortest text that reads back as exactly `value`, in ASCII.
pub fn exact(value: f64) -> String {
    let value = value + 0.0; // Turns −0 into 0.
    if value == 0.0 || (1e-5..1e16).contains(&value.abs()) { format!("{value}") } else { format!("{value:e}") }
}

/// At most `decimals` places and no trailing zeros, in ASCII.
pub fn short(value: f64, decimals: usize) -> String {
    exact(format!("{value:.decimals$}").parse().unwrap_or(value))
}

/// At most `digits` significant digits and no trailing zeros, in ASCII.
pub fn significant(value: f64, digits: usize) -> String {
    exact(format!("{value:.0$e}", digits.saturating_sub(1)).parse().unwrap_or(value))
}

/// A count with its thousands separated: `250,000`.
pub fn count(value: usize) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => format!("{},{:03}", count(value / 1000), value % 1000),
    }
}

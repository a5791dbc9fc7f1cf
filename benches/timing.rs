//! Clocks, and the line that a comparison prints.

use std::time::{Duration, Instant};

pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The median time of each contender. They take turns, so that a busy moment slows them all.
pub fn medians<const N: usize>(rounds: usize, mut round: impl FnMut(usize) -> [Duration; N]) -> [Duration; N] {
    let times: Vec<[Duration; N]> = (0..rounds).map(&mut round).collect();
    std::array::from_fn(|contender| {
        let mut own: Vec<Duration> = times.iter().map(|round| round[contender]).collect();
        *own.select_nth_unstable(rounds / 2).1
    })
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub fn print_ratio(name: &str, peer: Duration, ours: Duration) -> f64 {
    let ratio = peer.div_duration_f64(ours);
    println!("ratio {name} {ratio:.2}");
    ratio
}

/// What all of this process's threads have used so far, in steps of 10 ms. Only Linux tells.
pub fn processor_time() -> Option<Duration> {
    let status = std::fs::read_to_string("/proc/self/stat").ok()?;
    let user_and_system = status.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    user_and_system.map(|ticks| ticks.parse().ok().map(|ticks: u64| Duration::from_millis(10 * ticks))).sum()
}

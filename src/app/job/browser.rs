//! A page has one thread, so work is done at once.

use std::time::Duration;

use crate::app::browser::page;

pub fn spawn(work: impl FnOnce() + Send + 'static) {
    work();
}

pub fn wake_after(delay: Duration) {
    page::wake_after(delay.as_secs_f64() * 1000.0);
}

//! Each request runs on a thread of its own, so that no answer can hold the window up.

use std::{
    sync::{Arc, LazyLock, Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use ureq::Agent;

use super::{
    Address,
    link::Delivery,
    protocol::{Dialect, MOST_BYTES, Request, Silence},
};

/// Seconds since some fixed moment.
pub fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub struct Post {
    agent: Agent,
    url: String,
    wake: fn(),
    delivery: Arc<Mutex<Option<Delivery>>>,
}

impl Post {
    /// `wake` is called whenever there is something to take.
    pub fn new(address: &Address, wake: fn()) -> Self {
        // Requests go to the address that the user gave, and nowhere else.
        let agent = Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false).build().into();
        Self { agent, url: address.to_string(), wake, delivery: Arc::default() }
    }

    pub fn send(&mut self, request: Request, dialect: Dialect) {
        let agent = self.agent.clone();
        let url = self.url.clone();
        let delivery = self.delivery.clone();
        let wake = self.wake;
        let started = thread::Builder::new().spawn(move || {
            let bytes = exchange(&agent, &url, &request, dialect);
            let arrived = now();
            let answer = bytes.and_then(|bytes| request.read_answer(dialect, &bytes));
            *delivery.lock().unwrap_or_else(PoisonError::into_inner) = Some(Delivery { answer, arrived });
            wake();
        });
        if let Err(error) = started {
            let failure = Delivery { answer: Err(Silence::Strange(error.to_string())), arrived: now() };
            *self.delivery.lock().unwrap_or_else(PoisonError::into_inner) = Some(failure);
            wake();
        }
    }

    pub fn take(&mut self) -> Option<Delivery> {
        self.delivery.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    pub fn wake_after(&self, seconds: f64) {
        let wake = self.wake;
        _ = thread::Builder::new().spawn(move || {
            thread::sleep(Duration::from_secs_f64(seconds));
            wake();
        });
    }
}

fn exchange(agent: &Agent, url: &str, request: &Request, dialect: Dialect) -> Result<Vec<u8>, Silence> {
    let patience = Duration::from_secs_f64(request.patience_seconds());
    let post = agent.post(url).config().timeout_global(Some(patience)).build();
    let mut response = post.content_type("application/json").send(request.to_json(dialect)).map_err(silence)?;
    if !response.status().is_success() {
        return Err(Silence::Strange(format!("HTTP {}", response.status())));
    }
    response.body_mut().with_config().limit(MOST_BYTES.into()).read_to_vec().map_err(silence)
}

fn silence(error: ureq::Error) -> Silence {
    match error {
        ureq::Error::Timeout(_) => Silence::TooSlow,
        ureq::Error::BodyExceedsLimit(_) => Silence::TooLarge,
        ureq::Error::Io(_) | ureq::Error::ConnectionFailed | ureq::Error::HostNotFound => Silence::NoAnswer,
        other => Silence::Strange(other.to_string()),
    }
}

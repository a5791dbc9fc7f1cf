//! Requests go through the browser's `fetch`, in `assets/web/game.js`.

use wasm_bindgen::prelude::wasm_bindgen;

use super::{
    Address,
    link::Delivery,
    protocol::{Dialect, MOST_BYTES, Request, Silence},
};

#[wasm_bindgen(raw_module = "./game.js")]
extern "C" {
    type Exchange;
    #[wasm_bindgen(js_name = takeExchange)]
    fn take_exchange(id: u32) -> Option<Exchange>;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Exchange) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &Exchange) -> String;
    #[wasm_bindgen(method, getter)]
    fn arrived(this: &Exchange) -> f64;

    fn post(url: &str, body: &str, seconds: f64, most_bytes: u32) -> u32;
    fn cancel(id: u32);
    /// Seconds since some fixed moment.
    pub fn now() -> f64;
    #[wasm_bindgen(js_name = wakeIn)]
    fn wake_in(seconds: f64);
}

pub struct Post {
    url: String,
    sent: Option<(u32, Request, Dialect)>,
}

impl Post {
    /// The script wakes the window itself.
    pub fn new(address: &Address, _: fn()) -> Self {
        Self { url: address.to_string(), sent: None }
    }

    pub fn send(&mut self, request: Request, dialect: Dialect) {
        let id = post(&self.url, &request.to_json(dialect), request.patience_seconds(), MOST_BYTES);
        self.sent = Some((id, request, dialect));
    }

    pub fn take(&mut self) -> Option<Delivery> {
        let exchange = take_exchange(self.sent.as_ref()?.0)?;
        let (_, request, dialect) = self.sent.take()?;
        let answer = match exchange.failure().as_str() {
            "" => request.read_answer(dialect, &exchange.bytes()),
            "none" => Err(Silence::NoAnswer),
            "slow" => Err(Silence::TooSlow),
            "large" => Err(Silence::TooLarge),
            status => Err(Silence::Strange(format!("HTTP {status}"))),
        };
        Some(Delivery { answer, arrived: exchange.arrived() })
    }

    pub fn wake_after(&self, seconds: f64) {
        wake_in(seconds);
    }
}

impl Drop for Post {
    fn drop(&mut self) {
        if let Some((id, ..)) = self.sent {
            cancel(id);
        }
    }
}

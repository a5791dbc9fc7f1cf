//! Where a game listens.

use std::{fmt, path::Path};

const USUAL_PORT: u16 = 15702;

/// A host and a port, and nothing else. So no link to a hosted page, which has a path or a fragment, is ever one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    host: String,
    port: u16,
}

impl Default for Address {
    fn default() -> Self {
        Self { host: "127.0.0.1".to_owned(), port: USUAL_PORT }
    }
}

impl Address {
    /// What stands in the place of a file. It has to start with `http://`.
    pub fn in_place_of(file: &Path) -> Option<Self> {
        let text = file.to_str()?;
        if text.starts_with("http://") { Self::typed(text) } else { None }
    }

    /// What someone types when asked for a game. The scheme, the host or the port may be left out.
    pub fn typed(text: &str) -> Option<Self> {
        let text = text.trim();
        if let Ok(port) = text.parse() {
            return Some(Self { port, ..Self::default() });
        }
        let text = text.strip_prefix("http://").unwrap_or(text);
        let text = text.strip_suffix('/').unwrap_or(text);
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !text.ends_with(']') => (host, port.parse().ok()?),
            _ => (text, USUAL_PORT),
        };
        if is_host(host) { Some(Self { host: host.to_owned(), port }) } else { None }
    }

    pub(crate) fn port_if_unusual(&self) -> Option<u16> {
        if self.port == USUAL_PORT { None } else { Some(self.port) }
    }

    /// Whether the page's content security policy lets it be reached.
    pub(crate) fn is_open_to_page(&self) -> bool {
        self.host == "127.0.0.1" || self.host.eq_ignore_ascii_case("localhost")
    }

    /// The address without its scheme.
    pub fn short(&self) -> String {
        format!("{}:{}", self.host, self.port)
    }
}

fn is_host(text: &str) -> bool {
    if let Some(inside) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return inside.parse::<std::net::Ipv6Addr>().is_ok();
    }
    // A bare number is a port out of range, which a resolver would take for a machine.
    let is_number = text.chars().all(|c| c.is_ascii_digit());
    !is_number && text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_'))
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "http://{}", self.short())
    }
}

//! Where a server is, and which of its rooms is meant.

use alloc::{format, string::String};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// That of its page, with a slash at the end.
    pub page: String,
    pub room: Option<String>,
}

impl Address {
    /// What comes before a room's id in the page's address.
    pub const ROOM: &str = "room=";
    pub const USUAL_PORT: u16 = 4173;

    /// Reads a room's link, a page's address, or a host with no scheme, which then has the usual port.
    pub fn read(written: &str) -> Option<Self> {
        let written = written.trim().trim_matches(['<', '>', '"']);
        let (place, fragment) = written.split_once('#').unwrap_or((written, ""));
        let place = place.split('?').next()?;
        let (scheme, rest) = place.split_once("://").unwrap_or(("", place));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let has_port = host.rsplit(']').next()?.contains(':');
        let (scheme, path, port) = match scheme.to_ascii_lowercase().as_str() {
            "" if !has_port => ("http", path, format!(":{}", Self::USUAL_PORT)),
            "" | "http" => ("http", path, String::new()),
            "https" => ("https", path, String::new()),
            "ws" => ("http", path.trim_end_matches("race"), String::new()),
            "wss" => ("https", path.trim_end_matches("race"), String::new()),
            _ => return None,
        };
        let path = path.trim_end_matches("index.html").trim_end_matches('/');
        let slash = if path.is_empty() { "" } else { "/" };
        let is_sound = !host.is_empty() && place.chars().all(|symbol| symbol.is_ascii_graphic());
        let room =
            fragment.strip_prefix(Self::ROOM).map(|id| id.trim_end_matches(['.', ',', ')']).into());
        is_sound.then(|| Self { page: format!("{scheme}://{host}{port}/{path}{slash}"), room })
    }

    pub fn socket(&self) -> String {
        format!("{}race", self.page.replacen("http", "ws", 1))
    }

    pub fn link(&self) -> String {
        self.room
            .as_ref()
            .map_or(self.page.clone(), |room| format!("{}#{}{room}", self.page, Self::ROOM))
    }
}

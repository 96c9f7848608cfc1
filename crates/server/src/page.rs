//! The page's files. They are read once at the start, so no request ever names a file on the disk.

use std::{
    collections::HashMap,
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::{self, Write},
    path::Path,
};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::GzEncoder};
use walkdir::{DirEntry, WalkDir};

const INDEX: &str = "index.html";
/// The page is a few megabytes, so a larger folder is some other one.
const MOST_BYTES: u64 = 64 << 20;

struct File {
    plain: Bytes,
    gzipped: Bytes,
    tag: String,
}

#[derive(Default)]
pub struct Page {
    files: HashMap<String, File>,
    /// What a browser is told where there is no page.
    apology: String,
}

impl Page {
    pub fn missing(apology: String) -> Self {
        Self { apology, ..Self::default() }
    }

    /// The copy that a release has inside it.
    #[cfg(feature = "page")]
    pub fn built_in() -> Option<Self> {
        #[derive(rust_embed::Embed)]
        #[folder = "../../web/dist"]
        struct Files;
        let file =
            |name: std::borrow::Cow<str>| Some((name.to_string(), Files::get(&name)?.data.into()));
        Self::of_files(Files::iter().filter_map(file)).ok()
    }

    #[cfg(not(feature = "page"))]
    pub fn built_in() -> Option<Self> {
        None
    }

    /// Links and hidden files are left out, since they could lead outside the page.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        fs::metadata(folder.join(INDEX))?;
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        let (mut files, mut bytes) = (Vec::new(), 0);
        for entry in WalkDir::new(folder).into_iter().filter_entry(is_shown) {
            let entry = entry?;
            bytes += entry.metadata()?.len().max(1 << 12);
            if bytes > MOST_BYTES {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            if entry.file_type().is_file() {
                let parts = entry
                    .path()
                    .iter()
                    .skip(folder.iter().count())
                    .map(|part| part.to_string_lossy());
                files.push((parts.collect::<Vec<_>>().join("/"), fs::read(entry.path())?));
            }
        }
        Self::of_files(files.into_iter())
    }

    fn of_files(files: impl Iterator<Item = (String, Vec<u8>)>) -> io::Result<Self> {
        let prepared = |(name, mut plain): (String, Vec<u8>)| {
            if name == INDEX {
                // The same page on a static host shows no race controls.
                plain = String::from_utf8_lossy(&plain)
                    .replace("data-races=\"no\"", "data-races=\"yes\"")
                    .into();
            }
            let mut gzipped = GzEncoder::new(Vec::new(), Compression::default());
            gzipped.write_all(&plain)?;
            let tag = format!(
                "W/\"{:x}\"",
                BuildHasherDefault::<DefaultHasher>::default().hash_one(&plain)
            );
            Ok((name, File { gzipped: gzipped.finish()?.into(), plain: plain.into(), tag }))
        };
        Ok(Self { files: files.map(prepared).collect::<io::Result<_>>()?, ..Self::default() })
    }

    pub(crate) fn answer(&self, path: &str, request: &HeaderMap) -> Response {
        let name =
            Some(path.trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or(INDEX);
        let Some(file) = self.files.get(name) else {
            return (StatusCode::NOT_FOUND, self.apology.clone()).into_response();
        };
        let has = |name, wanted: &str| {
            request.get(name).and_then(|it| it.to_str().ok()).is_some_and(|it| it.contains(wanted))
        };
        let kind = mime_guess::from_path(name).first_raw().unwrap_or("text/plain; charset=utf-8");
        let headers = [
            (header::CONTENT_TYPE, kind),
            (header::ETAG, &file.tag),
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "accept-encoding"),
        ];
        if has(header::IF_NONE_MATCH, &file.tag) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if has(header::ACCEPT_ENCODING, "gzip") {
            (headers, [(header::CONTENT_ENCODING, "gzip")], file.gzipped.clone()).into_response()
        } else {
            (headers, file.plain.clone()).into_response()
        }
    }
}

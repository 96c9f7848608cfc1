//! The history's spare copy: a backup that grows by whatever each write adds. Importing it merges all
//! those parts, so it restores the history as it was after its last write.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use binkan_play::history::Contents;

use crate::files;

pub(crate) fn path_beside(history: &Path) -> PathBuf {
    history.with_file_name("history-copy.binkan")
}

/// Adds `news`, or with no copy yet writes `everything`. The caller has the history locked.
pub(super) fn extend(
    history: &Path,
    news: Contents,
    everything: impl FnOnce() -> Contents,
) -> io::Result<()> {
    let path = path_beside(history);
    if !path.exists() {
        return write_afresh(&path, everything());
    }
    if news.is_empty() {
        return Ok(());
    }
    let mut file = File::options().read(true).append(true).open(&path)?;
    if !is_whole(&mut file)? {
        // An earlier write failed, so the history has more than the copy.
        let kept = fs::read(&path)?;
        let end = format!("\n{}", Contents::LAST_LINE);
        let whole_parts =
            memchr::memmem::rfind(&kept, end.as_bytes()).map_or(0, |at| at + end.len());
        return files::replace(
            &path,
            &[&kept[..whole_parts], everything().into_text().as_bytes()].concat(),
        );
    }
    file.write_all(news.into_text().as_bytes())
}

fn write_afresh(path: &Path, contents: Contents) -> io::Result<()> {
    if contents.is_empty() { Ok(()) } else { files::replace(path, contents.into_text().as_bytes()) }
}

fn is_whole(file: &mut File) -> io::Result<bool> {
    let mut last = [0; Contents::LAST_LINE.len()];
    if file.seek(SeekFrom::End(-(last.len() as i64))).is_err() {
        return Ok(false);
    }
    file.read_exact(&mut last)?;
    Ok(last == Contents::LAST_LINE.as_bytes())
}

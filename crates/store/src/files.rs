use std::{
    fs,
    io::{self, Write},
    path::Path,
    time::Duration,
};

pub(crate) const UNFINISHED: &str = ".unfinished-";

/// Writes a file so that a reader, or a crash, finds either the old one or the whole new one.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    sweep(folder);
    write_whole(path, bytes)
}

/// Writes a file that the user named, so that a failure leaves the old one as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device, a pipe or a link is written through, not replaced.
    if path.symlink_metadata().is_ok_and(|data| !data.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

/// Removes what killed writers left. A recent file may belong to one that is still alive.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = entry
            .metadata()
            .and_then(|data| data.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && age > Some(Duration::from_secs(600))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

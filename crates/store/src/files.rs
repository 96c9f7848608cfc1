use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    time::Duration,
};

pub(crate) const UNFINISHED: &str = ".unfinished-";

/// Whether a file must outlast a power cut.
#[derive(Clone, Copy, PartialEq)]
enum Worth {
    Precious,
    /// It has a checksum and can be made again, so it is not worth waiting for the disk.
    Cached,
}

/// Writes a file so that a reader, or a crash, finds either the old one or the whole new one.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    prepare(folder_of(path)).and_then(|()| write(path, bytes, Worth::Precious))
}

/// The same, for a file of the cache.
pub(crate) fn replace_cached(path: &Path, bytes: &[u8]) -> io::Result<()> {
    prepare(folder_of(path)).and_then(|()| write(path, bytes, Worth::Cached))
}

fn prepare(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map(|()| sweep(folder))
}

/// Writes a file that the user named, so that a failure leaves the old one as it was. The file
/// keeps its permissions, and one that is read-only is refused.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes, Worth::Precious)
}

fn write(path: &Path, bytes: &[u8], worth: Worth) -> io::Result<()> {
    // A link's target is replaced, except that `/dev/stdout` and its like stand for an open stream.
    let target = fs::canonicalize(path).ok().filter(|_| !path.starts_with("/dev"));
    let path = target.as_deref().unwrap_or(path);
    let old = path.symlink_metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder_of(path), |path| File::create_new(path))?;
    if let Some(old) = old {
        open_unchanged(path)?;
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    if worth == Worth::Precious {
        // Without this, a power cut could leave the new name on an empty file.
        file.as_file().sync_all()?;
    }
    file.persist(path)?;
    if worth == Worth::Precious {
        // Windows cannot open a folder, and needs no such step.
        let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

/// Opens a file for writing without emptying it. A read-only one is refused, even to the superuser.
pub(crate) fn open_unchanged(path: &Path) -> io::Result<File> {
    if path.metadata().is_ok_and(|data| data.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    File::options().write(true).create(true).truncate(false).open(path)
}

/// Whether two paths lead to one ordinary file, by any kind of link.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // Comparing opens them, which would wait for ever on a named pipe.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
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

/// Writes a file into the working folder. If its name is taken, it gets a number.
pub fn write_new(name: &str, text: &str) -> io::Result<std::path::PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let mut names =
        [name.into()].into_iter().chain((2..).map(|number| format!("{stem}-{number}.{extension}")));
    let path = std::path::absolute(
        names.find(|name| fs::symlink_metadata(name).is_err()).expect("the numbers never end"),
    )?;
    io::Write::write_all(&mut fs::File::create_new(&path)?, text.as_bytes())?;
    Ok(path)
}

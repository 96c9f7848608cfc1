//! The solver's tables as files, one for each kind.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
};

use binkan_slide::{Metric, PartStore, Shape, Strength, TableKind, Tables};
use memmap2::{Mmap, MmapMut, MmapOptions};

use crate::files;

/// What a check of a whole table file found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    /// Its checksum fits its contents and its kind.
    Sound,
    /// Damaged, cut short or from another version. It is rebuilt when it is next needed.
    Unusable,
}

/// One file of the cache, as [`TableCache::stored`](crate::TableCache::stored) lists it.
#[derive(Clone, Debug)]
pub struct StoredTables {
    /// What the file's name says that it holds.
    pub kind: TableKind,
    /// The file's length.
    pub bytes: u64,
    /// As it was when the list was made.
    pub health: Health,
}

pub(crate) struct TableFiles(pub(crate) PathBuf);

impl TableFiles {
    fn path(&self, kind: TableKind) -> PathBuf {
        self.0.join(format!("{kind}.tables"))
    }

    pub(crate) fn has(&self, kind: TableKind) -> bool {
        self.path(kind).is_file()
    }

    pub(crate) fn load(&self, kind: TableKind) -> Option<Tables> {
        let file = self.has(kind).then(|| File::open(self.path(kind)))?.ok()?;
        #[allow(unsafe_code)]
        // SAFETY: a table file is only ever replaced by renaming, so a mapped one does not change.
        let mapped = unsafe { MmapOptions::new().populate().map(&file) }.ok()?;
        Tables::load(kind, mapped).ok()
    }

    pub(crate) fn save(&self, tables: &Tables) -> io::Result<()> {
        files::replace_cached(&self.path(tables.kind()), tables.as_bytes())
    }

    pub(crate) fn list(&self) -> Vec<StoredTables> {
        let stored = |kind| {
            let bytes = fs::metadata(self.path(kind)).ok()?.len();
            Some(StoredTables {
                kind,
                bytes,
                health: self.load(kind).map_or(Health::Unusable, |_| Health::Sound),
            })
        };
        every_kind().into_iter().filter_map(stored).collect()
    }

    /// Removes our own files only, and says how many bytes they held.
    pub(crate) fn clear(&self) -> io::Result<u64> {
        let entries = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(0),
            entries => entries?,
        };
        let mut freed = 0;
        for entry in entries {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.ends_with(".tables") || name.starts_with(files::UNFINISHED) {
                freed += entry.metadata()?.len();
                fs::remove_file(entry.path())?;
            }
        }
        Ok(freed)
    }
}

/// The finished tables of a build that is not finished, a file for each.
pub(crate) struct Parts<'a>(pub(crate) &'a TableFiles, pub(crate) TableKind);

impl Parts<'_> {
    fn path(&self, number: usize) -> PathBuf {
        self.0.0.join(format!("{}.part-{number}.tables", self.1))
    }

    pub(crate) fn exist(&self) -> bool {
        self.path(0).is_file()
    }

    pub(crate) fn remove(&self) {
        let _ = (0..).try_for_each(|number| fs::remove_file(self.path(number)));
    }
}

impl PartStore for Parts<'_> {
    /// A part that cannot be kept only costs time, and saving the whole will give the cause.
    fn put(&self, number: usize, bytes: &[u8]) {
        let _ = files::replace_cached(&self.path(number), bytes);
    }

    fn take(&self, number: usize) -> Option<Vec<u8>> {
        fs::read(self.path(number)).ok()
    }
}

pub(crate) fn every_kind() -> Vec<TableKind> {
    let shapes = (2..=5)
        .flat_map(|width| (width..=8).filter_map(move |height| Shape::new(width, height).ok()));
    let large = shapes.clone().filter_map(|shape| TableKind::on_request(shape, Metric::SingleTile));
    let weakest = shapes.flat_map(|shape| {
        [Metric::SingleTile, Metric::MultiTile]
            .map(|metric| TableKind::new(shape, metric, Strength::Small))
    });
    let small = weakest.flat_map(|kind| std::iter::successors(kind, |kind| kind.stronger()));
    small.chain(large).collect()
}

/// A copy in huge pages where the system has them, which spares most look-ups a page-table walk.
pub(crate) fn in_huge_pages(tables: &Tables) -> Option<Tables> {
    let mut copy = MmapMut::map_anon(tables.as_bytes().len()).ok()?;
    #[cfg(target_os = "linux")]
    copy.advise(memmap2::Advice::HugePage).ok()?;
    copy.copy_from_slice(tables.as_bytes());
    let copy: Mmap = copy.make_read_only().ok()?;
    Tables::load(tables.kind(), copy).ok()
}

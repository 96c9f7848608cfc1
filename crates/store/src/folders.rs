use std::{
    env, fs,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use crate::{
    files::{folder_of, is_same_file},
    history::copy,
};

/// Where things are kept. A folder is made only when something is written to it.
#[derive(Clone, Debug)]
pub struct Folders {
    cache: PathBuf,
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    /// `BINKAN_HOME`, or else the platform's usual folders.
    pub fn usual() -> Self {
        if let Some(home) = env::var_os("BINKAN_HOME").filter(|home| !home.is_empty()) {
            return Self::inside(Path::new(&home));
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(base) => Self {
                cache: base.cache_dir().join("binkan"),
                data: base.data_dir().join("binkan"),
                config: base.config_dir().join("binkan"),
            },
            Err(_) => Self::inside(Path::new(".binkan")),
        }
    }

    /// Everything under one folder, as with `BINKAN_HOME`. The cache goes in its `cache`.
    pub fn inside(home: &Path) -> Self {
        Self { cache: home.join("cache"), data: home.into(), config: home.into() }
    }

    pub(crate) fn history(&self) -> PathBuf {
        self.data.join("history.sqlite")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(crate) fn playing(&self) -> PathBuf {
        self.data.join("playing")
    }

    /// What the controller remembers, a file for each key.
    pub(crate) fn memory(&self) -> PathBuf {
        self.data.join("remembered")
    }

    /// Whether a file is the copy that is kept of this history.
    pub fn is_spare_copy(&self, path: &Path) -> bool {
        let copy = copy::path_beside(&self.history());
        path.file_name() == copy.file_name() && is_same_file(&copy, path)
    }

    /// Whether writing to a path would write over the history, the settings or a game in progress,
    /// or put another file where the first two belong.
    pub fn holds(&self, path: &Path) -> bool {
        let place =
            |path: &Path| Some(fs::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
        let playing = fs::read_dir(self.playing()).into_iter().flatten().flatten();
        let history = self.history();
        [
            copy::path_beside(&history),
            history.with_extension("sqlite-journal"),
            history,
            self.settings(),
        ]
        .into_iter()
        .chain(playing.map(|entry| entry.path()))
        .any(|ours| {
            is_same_file(&ours, path) || place(&ours).is_some_and(|ours| place(path) == Some(ours))
        })
    }

    /// The folder of the solver's tables. Deleting it costs only the time to build them again.
    pub fn tables(&self) -> PathBuf {
        self.cache.join("tables")
    }
}

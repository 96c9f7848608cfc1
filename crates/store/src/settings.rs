//! The settings file. It is changed only where the player changes it, and never if it has a mistake.

use std::{fs, io, path::PathBuf};

use binkan_controller::{Action, Keys, Options};
use binkan_formats::decode_text;
use binkan_grid::text;
use binkan_play::words::Lang;
use toml_edit::{Document, DocumentMut, Item, Table, Value};

use crate::{Folders, files};

/// A setting and its choices, of which the first is the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its key in the file, which is read in any case.
    pub name: &'static str,
    /// The values that it takes, in lower case. There is at least one.
    pub choices: &'static [&'static str],
}

impl Setting {
    /// The language of every face. `auto` follows the system's.
    pub const LANGUAGE: Self = Self { name: "language", choices: &["auto", "ko", "en"] };
    /// The colours of the full screen.
    pub const THEME: Self = Self {
        name: "theme",
        choices: &["auto", "dark", "light", "colour-blind", "classic", "none"],
    };
    /// Draws with ASCII alone, for a terminal or font that lacks the other characters.
    pub const ASCII: Self = Self::switch("ascii");
    /// Whether boards started from the home screen need no guess.
    pub const NO_GUESS: Self = Self::switch("no_guess");
    /// How sliding tiles are grouped by colour: by the fringe, the row or the half of their home, or
    /// not at all.
    pub const TILE_COLOURS: Self =
        Self { name: "tile_colours", choices: &["fringe", "rows", "halves", "none"] };
    /// Whether tiles slide when the pointer is over them, with no click.
    pub const HOVER: Self = Self::switch("hover");
    /// The size of a Minesweeper cell.
    pub const CELL_SIZE: Self = Self { name: "cell_size", choices: &["small", "large"] };
    /// Whether the keys that open and flag act on the cell under the pointer.
    pub const KEYS_AT_POINTER: Self = Self::switch("keys_at_pointer");
    /// Every setting. Any other name in the file, except `keys`, is a [`Mistake`].
    pub const ALL: &[Self] = &[
        Self::LANGUAGE,
        Self::THEME,
        Self::ASCII,
        Self::NO_GUESS,
        Self::TILE_COLOURS,
        Self::HOVER,
        Self::CELL_SIZE,
        Self::switch(Options::QUESTION_MARKS.name),
        Self::switch(Options::NO_FLAGS.name),
        Self::switch(Options::CHORD_BY_BOTH.name),
        Self::switch(Options::LIVE_RATE.name),
        Self::KEYS_AT_POINTER,
    ];

    const fn switch(name: &'static str) -> Self {
        Self { name, choices: &["false", "true"] }
    }
}

/// Something wrong in the settings file. While there is one, the file is not written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The file is there but cannot be read, or is above 1 MiB.
    Unreadable(io::ErrorKind),
    /// It is not TOML, so none of it applies.
    Syntax,
    /// No setting has this name, which is cut short if it is long.
    UnknownName(String),
    /// The value is not one of this setting's choices.
    BadChoice(Setting),
    /// What is given here for an action does not name keys.
    BadKey(String),
}

/// The keys that the file gives an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    /// Where the file says so, counted from 1.
    pub line: usize,
    /// In lower case. Whether there is such an action is for the face to say.
    pub action: String,
    /// Their names as written. There is at least one.
    pub keys: Vec<String>,
}

/// The player's choices, as read from the file and changed since.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) path: PathBuf,
    chosen: Vec<(Setting, &'static str)>,
    /// The file's `[keys]` table, in its order.
    pub bindings: Vec<Binding>,
    /// Each with its line. The rest of the file still applies, unless it is not TOML at all.
    pub mistakes: Vec<(usize, Mistake)>,
}

const LARGEST: u64 = 1 << 20;

/// Blanks out what surrounds TOML that was copied from a page, so that the lines keep their numbers.
fn without_wrapping(written: &str) -> String {
    let written = text::fold(written).replace("\r\n", "\n").replace('\r', "\n");
    let title = text::content_lines(&written).next().filter(|(_, line)| {
        !line.contains(['=', '[', ':'])
            && !Setting::ALL.iter().any(|setting| line.starts_with(setting.name))
    });
    let is_wrapping = |number, line: &str| {
        title.is_some_and(|(title, _)| title == number) || line.starts_with("```")
    };
    (1..)
        .zip(written.lines())
        .map(
            |(number, line)| {
                if is_wrapping(number, line) { format!("# {line}\n") } else { format!("{line}\n") }
            },
        )
        .collect()
}

impl Settings {
    /// Reads the file. A missing one gives the defaults, and anything wrong goes in
    /// [`Settings::mistakes`].
    pub fn load(folders: &Folders) -> Self {
        let mut settings = Self {
            path: folders.settings(),
            chosen: Vec::new(),
            bindings: Vec::new(),
            mistakes: Vec::new(),
        };
        match settings.text() {
            Ok(written) => settings.take_in(&written),
            Err(error) => settings.mistakes.push((1, Mistake::Unreadable(error.kind()))),
        }
        settings
    }

    fn text(&self) -> io::Result<String> {
        match fs::metadata(&self.path) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Ok(String::new())
            }
            Ok(data) if data.len() > LARGEST => Err(io::ErrorKind::FileTooLarge.into()),
            _ => Ok(without_wrapping(&decode_text(&fs::read(&self.path)?))),
        }
    }

    fn take_in(&mut self, written: &str) {
        let line_at = |span: Option<std::ops::Range<usize>>| {
            written
                .bytes()
                .take(span.map_or(0, |span| span.start))
                .filter(|&byte| byte == b'\n')
                .count()
                + 1
        };
        let document = match Document::parse(written) {
            Ok(document) => document,
            Err(error) => return self.mistakes.push((line_at(error.span()), Mistake::Syntax)),
        };
        for (name, item) in document.iter().take(200) {
            let line = line_at(item.span());
            if let Some(keys) = item.as_table_like().filter(|_| name.eq_ignore_ascii_case("keys")) {
                keys.iter()
                    .take(200)
                    .for_each(|(action, keys)| self.bind(line_at(keys.span()), action, keys));
            } else if let Some(&setting) =
                Setting::ALL.iter().find(|setting| setting.name.eq_ignore_ascii_case(name))
            {
                let said = item
                    .as_str()
                    .map(|said| said.to_lowercase().replace("color", "colour"))
                    .or(item.as_bool().map(|on| on.to_string()));
                match setting.choices.iter().find(|&&choice| Some(choice) == said.as_deref()) {
                    Some(choice) => self.chosen.push((setting, choice)),
                    None => self.mistakes.push((line, Mistake::BadChoice(setting))),
                }
            } else {
                self.mistakes.push((line, Mistake::UnknownName(text::excerpt(name))));
            }
        }
    }

    fn bind(&mut self, line: usize, action: &str, keys: &Item) {
        let values: Vec<&Value> = keys
            .as_array()
            .map_or_else(|| keys.as_value().into_iter().collect(), |keys| keys.iter().collect());
        match values
            .iter()
            .map(|key| key.as_str().map(String::from))
            .collect::<Option<Vec<_>>>()
            .filter(|keys| !keys.is_empty())
        {
            Some(keys) => self.bindings.push(Binding { line, action: action.to_lowercase(), keys }),
            None => {
                self.mistakes.push((line, Mistake::BadKey(text::excerpt(keys.to_string().trim()))))
            }
        }
    }

    /// Where the file is, or would be made.
    pub fn path(&self) -> &std::path::Path {
        &self.path
    }

    /// The latest choice for a setting, or else its default.
    pub fn get(&self, setting: Setting) -> &'static str {
        self.chosen
            .iter()
            .rfind(|(known, _)| *known == setting)
            .map_or(setting.choices[0], |(_, choice)| choice)
    }

    /// Whether a switch is `true`. A setting that is no switch is never on.
    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == "true"
    }

    /// The language that was chosen. `None` for `auto`.
    pub fn lang(&self) -> Option<Lang> {
        Lang::from_tag(self.get(Setting::LANGUAGE))
    }

    /// The choice holds for this run even if it cannot be saved.
    pub fn set(&mut self, setting: Setting, choice: &'static str) -> io::Result<()> {
        self.chosen.push((setting, choice));
        let value = choice.parse::<bool>().map_or(Value::from(choice), Value::from);
        self.rewrite(|document| put(document.as_table_mut(), setting.name, value))
    }

    /// Makes the `[keys]` table hold just the player's own keys.
    pub fn set_keys(&self, keys: &Keys) -> io::Result<()> {
        let keys: Vec<_> =
            keys.own().iter().map(|(key, action)| (key.as_str(), action.name())).collect();
        self.rewrite(|document| {
            let name = as_written(document.as_table(), "keys");
            let found = document.remove(&name).and_then(|keys| keys.into_table().ok());
            let mut table = found.unwrap_or_default();
            table.retain(|action, _| keys.iter().any(|(_, own)| own.eq_ignore_ascii_case(action)));
            for &(_, action) in &keys {
                let own = keys.iter().filter(|(_, own)| *own == action).map(|&(key, _)| key);
                put(&mut table, action, own.collect());
            }
            document[&name] = Item::Table(table);
        })
    }

    /// Each setting and each action's keys that the file names.
    pub(crate) fn for_backup(&self) -> Vec<(String, String)> {
        let chosen =
            self.chosen.iter().map(|(setting, choice)| (setting.name.into(), (*choice).into()));
        let keys =
            self.bindings.iter().map(|it| (format!("keys.{}", it.action), it.keys.join(" ")));
        chosen.chain(keys).collect()
    }

    /// Takes from a backup each setting that the player has not chosen here, and gives how many.
    /// Those that only the page has are passed over.
    pub fn restore(&mut self, backed_up: &[(String, String)]) -> io::Result<usize> {
        let mut restored = 0;
        for (name, value) in backed_up {
            let is_open = |setting: &&Setting| {
                setting.name == name && self.chosen.iter().all(|it| it.0 != **setting)
            };
            if let Some(&setting) = Setting::ALL.iter().find(is_open)
                && let Some(choice) = setting.choices.iter().find(|choice| *choice == value)
            {
                self.set(setting, choice)?;
                restored += 1;
            }
        }
        let own = self.bindings.iter().flat_map(|binding| {
            binding
                .keys
                .iter()
                .filter_map(|key| Keys::read(key).zip(Action::named(&binding.action)))
        });
        let mut keys = Keys::new(own.collect());
        let actions = keys.restore(backed_up);
        if actions > 0 {
            self.set_keys(&keys)?;
        }
        Ok(restored + actions)
    }

    fn rewrite(&self, change: impl FnOnce(&mut DocumentMut)) -> io::Result<()> {
        let document =
            self.text()?.parse::<DocumentMut>().ok().filter(|_| self.mistakes.is_empty());
        let mut document = document.ok_or(io::ErrorKind::InvalidData)?;
        change(&mut document);
        // A settings file is often a link into a folder of such files.
        files::replace(
            &fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone()),
            document.to_string().as_bytes(),
        )
    }
}

fn as_written(table: &Table, name: &str) -> String {
    let mut names = table.iter().map(|(name, _)| name);
    names.find(|written| written.eq_ignore_ascii_case(name)).unwrap_or(name).into()
}

/// It keeps the player's spelling of the name, and their comments.
fn put(table: &mut Table, name: &str, mut value: Value) {
    let name = as_written(table, name);
    if let Some(before) = table.get(&name).and_then(Item::as_value) {
        *value.decor_mut() = before.decor().clone();
    }
    table[&name] = Item::Value(value);
}

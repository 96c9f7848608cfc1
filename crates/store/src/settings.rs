//! The settings file. It is changed only where the player changes it, and never if it has a mistake.

use std::{fs, io, path::PathBuf};

use binkan_formats::decode_text;
use binkan_grid::text;
use binkan_locales::{Message, message};
use binkan_saved::{Action, Face, Keys, Setting, Settings};
use toml_edit::{Document, DocumentMut, Item, Table, Value};

use crate::{Folders, describe, files, words::shown};

#[derive(Clone, Debug)]
pub struct SettingsFile {
    /// Where it is, or would be made.
    pub path: PathBuf,
    pub settings: Settings,
    /// Each with its line. The rest of the file still applies, unless it is not TOML at all.
    mistakes: Vec<(usize, Message)>,
}

const LARGEST: u64 = 1 << 20;

/// Blanks out what surrounds TOML that was copied from a page, so that the lines keep their numbers.
fn without_wrapping(written: &str) -> String {
    let written = text::fold(written).replace("\r\n", "\n").replace('\r', "\n");
    let title = text::content_lines(&written).next().filter(|(_, line)| {
        !line.contains(['=', '[', ':'])
            && !Setting::ALL.iter().any(|setting| line.starts_with(setting.name()))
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

/// A setting that the file can have, and the names of its values.
fn setting_named(name: &str) -> Option<(Setting, Vec<&'static str>)> {
    let setting = name.parse().ok().filter(|setting: &Setting| setting.is_on(Face::Terminal))?;
    Some((setting, setting.choices(Face::Terminal).into_iter().map(|(name, _)| name).collect()))
}

impl SettingsFile {
    /// A missing file gives the defaults, and anything wrong is kept for [`SettingsFile::complaint`].
    pub fn load(folders: &Folders) -> Self {
        let mut file =
            Self { path: folders.settings(), settings: Settings::default(), mistakes: Vec::new() };
        match file.text() {
            Ok(written) => file.take_in(&written),
            Err(error) => file.mistakes.push((1, describe(&error))),
        }
        file
    }

    /// The first mistake in the file.
    pub fn complaint(&self) -> Option<Message> {
        let (line, cause) = self.mistakes.iter().min_by_key(|(line, _)| line)?;
        Some(message!("settings-line", line, cause, path = shown(&self.path)))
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
            Err(error) => {
                return self.mistakes.push((line_at(error.span()), message!("not-valid-toml")));
            }
        };
        for (name, item) in document.iter().take(200) {
            let line = line_at(item.span());
            if let Some(keys) = item.as_table_like().filter(|_| name.eq_ignore_ascii_case("keys")) {
                keys.iter()
                    .take(200)
                    .for_each(|(action, keys)| self.bind(line_at(keys.span()), action, keys));
            } else if let Err(mistake) = self.choose(name, item) {
                self.mistakes.push((line, mistake));
            }
        }
    }

    fn choose(&mut self, name: &str, item: &Item) -> Result<(), Message> {
        if name.eq_ignore_ascii_case(Settings::PAGE) {
            let is_address =
                item.as_str().is_some_and(|it| self.settings.take_in(Settings::PAGE, it));
            return is_address.then_some(()).ok_or(message!("page-is-an-address"));
        }
        let (setting, choices) = setting_named(name).ok_or_else(|| unknown(name))?;
        let said = item
            .as_str()
            .map(|said| said.to_lowercase().replace("color", "colour"))
            .or(item.as_bool().map(|on| on.to_string()));
        let choice = said.filter(|said| choices.contains(&said.as_str()));
        let choice = choice.ok_or_else(|| {
            message!("choices", name = setting.name(), choices = choices.join(", "))
        })?;
        self.settings.set(setting, &choice);
        Ok(())
    }

    fn bind(&mut self, line: usize, action: &str, keys: &Item) {
        let values: Vec<&Value> = keys
            .as_array()
            .map_or_else(|| keys.as_value().into_iter().collect(), |keys| keys.iter().collect());
        let not_a_key = |key: String| (line, message!("not-name-key", key));
        let written: Option<Vec<&str>> = values.iter().map(|key| key.as_str()).collect();
        let Some(written) = written.filter(|keys| !keys.is_empty()) else {
            return self.mistakes.push(not_a_key(text::excerpt(keys.to_string().trim())));
        };
        let Some(action) = Action::named(&action.to_lowercase()) else {
            return self.mistakes.push((line, unknown(action)));
        };
        for key in written {
            match Keys::read(key) {
                Some(key) => self.settings.keys.add(key, action),
                None => self.mistakes.push(not_a_key(format!("'{}'", text::excerpt(key)))),
            }
        }
    }

    /// Writes a setting, or the player's own keys, in the form that [`Settings::take_in`] reads.
    pub fn save(&mut self, name: &str, value: &str) -> io::Result<()> {
        self.settings.take_in(name, value);
        if name == Settings::KEYS {
            return self.save_keys();
        }
        let value = value.parse::<bool>().map_or(Value::from(value), Value::from);
        self.rewrite(|document| put(document.as_table_mut(), name, value))
    }

    /// Makes the `[keys]` table hold just the player's own keys.
    fn save_keys(&self) -> io::Result<()> {
        let keys: Vec<_> = self
            .settings
            .keys
            .own()
            .iter()
            .map(|(key, action)| (key.as_str(), action.name()))
            .collect();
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

    /// Takes from a backup each setting that the player has not chosen here, and gives how many.
    pub fn restore(&mut self, backed_up: &[(String, String)]) -> io::Result<usize> {
        let mut settings = self.settings.clone();
        let restored = settings.restore(backed_up, Face::Terminal);
        for (name, value) in settings.changes_since(&self.settings) {
            self.save(name, &value)?;
        }
        Ok(restored)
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

fn unknown(name: &str) -> Message {
    message!("not-known-name", name = text::excerpt(name))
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

//! The key table. Help and the hints at the foot of the screen are built from it.

use binkan_grid::text;
use binkan_play::words::{Lang, korean};
use binkan_store::{Mistake, Settings};
use crossterm::event::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    Select,
    Open,
    Flag,
    Hint,
    Odds,
    Show,
    Step,
    Undo,
    Redo,
    Pause,
    New,
    Retry,
    Share,
    Review,
    Watch,
    Earlier,
    Later,
    First,
    Last,
    Mistake,
    PlayOn,
    Next,
    More,
    Help,
    Back,
    Quit,
}

/// An action, its name in the settings, its usual keys, and what it is called in Korean and English.
/// Each has a key that is not a letter, since an input method may hold letters back.
const TABLE: &[(Action, &str, &str, &str, &str)] = &[
    (Action::Up, "up", "up k", "위", "up"),
    (Action::Down, "down", "down j", "아래", "down"),
    (Action::Left, "left", "left h", "왼쪽", "left"),
    (Action::Right, "right", "right l", "오른쪽", "right"),
    (Action::Select, "select", "enter space", "고르기", "choose"),
    (Action::Open, "open", "enter space", "열기", "open"),
    (Action::Flag, "flag", "f ;", "깃발", "flag"),
    (Action::Hint, "hint", "i /", "힌트", "hint"),
    (Action::Odds, "odds", "o %", "확률", "odds"),
    (Action::Show, "show", "s ,", "풀이 보기", "show me"),
    (Action::Step, "step", ".", "풀이 한 수", "step the solution"),
    (Action::Undo, "undo", "u backspace", "되돌리기", "undo"),
    (Action::Redo, "redo", "y =", "다시 두기", "redo"),
    (Action::Pause, "pause", "p 0", "일시 정지", "pause"),
    (Action::New, "new", "n f2", "새 게임", "new game"),
    (Action::Retry, "retry", "r f3", "다시 하기", "retry"),
    (Action::Share, "share", "c f4", "공유 코드", "share code"),
    (Action::Review, "review", "v f5", "복기", "review"),
    (Action::Watch, "watch", "space p", "재생", "play"),
    (Action::Earlier, "earlier", "left h", "이전 수", "back a move"),
    (Action::Later, "later", "right l", "다음 수", "on a move"),
    (Action::First, "first", "home up", "처음", "start"),
    (Action::Last, "last", "end down", "끝", "end"),
    (Action::Mistake, "mistake", "tab m", "다음 실수", "next mistake"),
    (Action::PlayOn, "play_on", "enter", "여기서 이어 하기", "play on from here"),
    (Action::Next, "next", "n tab", "다음 문제", "next"),
    (Action::More, "more", "> pagedown", "더 보기", "more"),
    (Action::Help, "help", "? f1", "도움말", "help"),
    (Action::Back, "back", "esc", "뒤로", "back"),
    (Action::Quit, "quit", "q f10", "종료", "quit"),
];

const NAMED: &[(&str, KeyCode, &str)] = &[
    ("up", KeyCode::Up, "↑"),
    ("down", KeyCode::Down, "↓"),
    ("left", KeyCode::Left, "←"),
    ("right", KeyCode::Right, "→"),
    ("enter", KeyCode::Enter, "Enter"),
    ("space", KeyCode::Char(' '), "Space"),
    ("tab", KeyCode::Tab, "Tab"),
    ("esc", KeyCode::Esc, "Esc"),
    ("backspace", KeyCode::Backspace, "Backspace"),
    ("delete", KeyCode::Delete, "Delete"),
    ("insert", KeyCode::Insert, "Insert"),
    ("home", KeyCode::Home, "Home"),
    ("end", KeyCode::End, "End"),
    ("pageup", KeyCode::PageUp, "PageUp"),
    ("pagedown", KeyCode::PageDown, "PageDown"),
];

fn parse(name: &str) -> Option<KeyCode> {
    let name = name.to_lowercase();
    let function =
        name.strip_prefix('f').and_then(text::natural).filter(|number| (1..=12).contains(number));
    match name.chars().collect::<Vec<_>>()[..] {
        [letter] => as_latin(KeyCode::Char(letter)).first().copied(),
        _ => NAMED
            .iter()
            .find(|(known, ..)| *known == name)
            .map(|(_, code, _)| *code)
            .or(function.map(|number| KeyCode::F(number as u8))),
    }
}

fn label(code: KeyCode) -> String {
    match (NAMED.iter().find(|(_, known, _)| *known == code), code) {
        (Some((.., label)), _) => (*label).into(),
        (_, KeyCode::F(number)) => format!("F{number}"),
        _ => text::printable(&code.as_char().unwrap_or('?').to_string()),
    }
}

/// The keys that were pressed, whatever the input method and Caps Lock made of them.
pub(crate) fn as_latin(code: KeyCode) -> Vec<KeyCode> {
    match code {
        KeyCode::Char(letter) => korean::keys_of(letter)
            .chars()
            .map(|key| KeyCode::Char(key.to_ascii_lowercase()))
            .collect(),
        other => vec![other],
    }
}

impl Action {
    pub(crate) fn label(self, lang: Lang) -> &'static str {
        TABLE
            .iter()
            .find(|row| row.0 == self)
            .map_or("", |&(.., korean, english)| lang.pick(korean, english))
    }
}

/// The player's own keys come first, so they win where they meet a usual one.
pub(crate) struct Keys(Vec<(KeyCode, Action)>);

impl Keys {
    /// Names that it does not know are added to the settings' mistakes.
    pub(crate) fn new(settings: &mut Settings) -> Self {
        let mut bound = Vec::new();
        for binding in &settings.bindings {
            let action = TABLE.iter().find(|row| row.1 == binding.action).map(|row| row.0);
            for key in &binding.keys {
                match (action, parse(key)) {
                    (Some(action), Some(code)) => bound.push((code, action)),
                    (None, _) => settings
                        .mistakes
                        .push((binding.line, Mistake::UnknownName(text::excerpt(&binding.action)))),
                    (_, None) => settings
                        .mistakes
                        .push((binding.line, Mistake::BadKey(format!("'{}'", text::excerpt(key))))),
                }
            }
        }
        let unchanged: Vec<_> =
            TABLE.iter().filter(|row| bound.iter().all(|(_, action)| *action != row.0)).collect();
        bound.extend(
            unchanged
                .into_iter()
                .flat_map(|row| row.2.split(' ').filter_map(parse).map(|code| (code, row.0))),
        );
        Self(bound)
    }

    pub(crate) fn action(&self, pressed: KeyCode, among: &[Action]) -> Option<Action> {
        self.0
            .iter()
            .find(|(code, action)| *code == pressed && among.contains(action))
            .map(|(_, action)| *action)
    }

    pub(crate) fn labels(&self, wanted: Action) -> impl Iterator<Item = String> {
        self.0.iter().filter(move |(_, action)| *action == wanted).map(|(code, _)| label(*code))
    }

    pub(crate) fn first(&self, action: Action) -> String {
        self.labels(action).next().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_key_that_is_not_a_letter() {
        for (action, _, keys, ..) in TABLE {
            let codes: Vec<KeyCode> = keys.split(' ').map(|name| parse(name).unwrap()).collect();
            assert!(
                codes.iter().any(|code| !code.as_char().is_some_and(char::is_alphabetic)),
                "{action:?}"
            );
        }
    }
}

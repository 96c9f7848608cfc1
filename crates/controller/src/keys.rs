//! The key table of the full screen and the page. Their help and their buttons are built from it.

use binkan_grid::{Direction, text};
use binkan_play::words::korean;

use crate::prelude::*;

messages! {
    #[derive(Copy, Eq)]
    pub enum Action {
        Up, Down, Left, Right, Select, Open, Flag, FlagMode, Hint, Odds, Show, Step, StepBack, Undo, Redo,
        Pause, New, Retry, Share, Review, Watch, Earlier, Later, First, Last, Mistake, PlayOn,
        Faster, Slower, Fewest, Wasted, Import, Claim, Remove, Practise, Next, Calendar, AddMine, RemoveMine, TryAgain, More, Help, Back, Quit,
    }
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
    (Action::FlagMode, "flag_mode", "m '", "깃발 모드", "flag mode"),
    (Action::Hint, "hint", "i /", "힌트", "hint"),
    (Action::Odds, "odds", "o %", "확률", "odds"),
    (Action::Show, "show", "s ,", "풀이 보기", "show me"),
    (Action::Step, "step", ". ]", "다음 단계", "next step"),
    (Action::StepBack, "step_back", "[", "이전 단계", "previous step"),
    (Action::Undo, "undo", "u backspace", "되돌리기", "undo"),
    (Action::Redo, "redo", "y =", "다시 실행", "redo"),
    (Action::Pause, "pause", "p 0", "일시 정지", "pause"),
    (Action::New, "new", "n f2", "새 게임", "new"),
    (Action::Retry, "retry", "r f3", "같은 판 재도전", "retry"),
    (Action::Share, "share", "c f4", "판 공유", "share"),
    (Action::Review, "review", "v f5", "복기", "review"),
    (Action::Watch, "watch", "space p", "재생", "play"),
    (Action::Earlier, "earlier", "left h", "이전 수", "back a move"),
    (Action::Later, "later", "right l", "다음 수", "on a move"),
    (Action::First, "first", "home up", "처음", "start"),
    (Action::Last, "last", "end down", "끝", "end"),
    (Action::Mistake, "mistake", "tab m", "다음 실수", "next mistake"),
    (Action::PlayOn, "play_on", "enter", "여기서 이어 하기", "play on from here"),
    (Action::Faster, "faster", "+ =", "빠르게", "faster"),
    (Action::Slower, "slower", "-", "느리게", "slower"),
    (Action::Fewest, "fewest", "z #", "최소 클릭", "fewest clicks"),
    (Action::Wasted, "wasted", "w *", "다음 헛클릭", "next wasted click"),
    (Action::Import, "import", "i insert", "가져오기", "import"),
    (Action::Claim, "claim", "m =", "내 게임 고르기", "claim as mine"),
    (Action::Remove, "remove", "x delete", "지우기", "remove"),
    (Action::Practise, "practise", "t !", "실수 연습하기", "practise mistakes"),
    (Action::Next, "next", "n tab", "다음", "next"),
    (Action::Calendar, "calendar", "d $", "달력", "calendar"),
    (Action::AddMine, "add_mine", "+ =", "지뢰 수 늘리기", "more mines"),
    (Action::RemoveMine, "remove_mine", "-", "지뢰 수 줄이기", "fewer mines"),
    (Action::TryAgain, "try_again", "a @", "다시 시도", "try again"),
    (Action::More, "more", "> pagedown", "더 보기", "more"),
    (Action::Help, "help", "? f1", "도움말", "help"),
    (Action::Back, "back", "esc", "뒤로", "back"),
    (Action::Quit, "quit", "q f10", "종료", "quit"),
];

/// The keys that type no character, and how each is written. `f1` to `f12` are keys too.
const NAMED: &[(&str, &str)] = &[
    ("up", "↑"),
    ("down", "↓"),
    ("left", "←"),
    ("right", "→"),
    ("enter", "Enter"),
    ("space", "Space"),
    ("tab", "Tab"),
    ("esc", "Esc"),
    ("backspace", "Backspace"),
    ("delete", "Delete"),
    ("insert", "Insert"),
    ("home", "Home"),
    ("end", "End"),
    ("pageup", "PageUp"),
    ("pagedown", "PageDown"),
];

impl Action {
    pub(crate) const ARROWS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    /// By its name in the settings.
    pub fn named(name: &str) -> Option<Self> {
        TABLE.iter().find(|row| row.1 == name).map(|row| row.0)
    }

    pub fn label(self, lang: Lang) -> &'static str {
        let row = TABLE.iter().find(|row| row.0 == self);
        row.map_or("", |&(.., korean, english)| lang.pick(korean, english))
    }

    pub(crate) fn direction(self) -> Option<Direction> {
        let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        Self::ARROWS.iter().position(|&arrow| arrow == self).map(|index| ways[index])
    }
}

/// Each key by its name. The player's own come first, so they win where they meet a usual one.
pub struct Keys(Vec<(String, Action)>);

impl Keys {
    /// An action that has keys of the player's own loses its usual ones.
    pub fn new(mut bound: Vec<(String, Action)>) -> Self {
        let usual: Vec<_> =
            TABLE.iter().filter(|row| bound.iter().all(|(_, own)| *own != row.0)).collect();
        for row in usual {
            bound.extend(row.2.split(' ').map(|key| (key.into(), row.0)));
        }
        Self(bound)
    }

    /// The keys that were pressed to type a character, whatever the input method and Caps Lock
    /// made of them.
    pub fn typing(typed: char) -> Vec<String> {
        let name =
            |key: char| if key == ' ' { "space".into() } else { key.to_ascii_lowercase().into() };
        korean::keys_of(typed).chars().map(name).collect()
    }

    /// The name of a key as a player wrote it, if it is one.
    pub fn read(written: &str) -> Option<String> {
        let name = written.to_ascii_lowercase();
        let function = name.strip_prefix('f').and_then(text::natural);
        match (name.parse(), function) {
            (Ok(letter), _) => Self::typing(letter).into_iter().next(),
            (_, Some(number @ 1..=12)) => Some(format!("f{number}")),
            _ => NAMED.iter().any(|(known, _)| *known == name).then_some(name),
        }
    }

    pub fn action(&self, key: &str, among: &[Action]) -> Option<Action> {
        let found = self.0.iter().find(|(name, action)| name == key && among.contains(action));
        found.map(|(_, action)| *action)
    }

    /// How an action's keys are written, the main one first.
    pub fn labels(&self, wanted: Action) -> impl Iterator<Item = String> {
        let label = |name: &String| match NAMED.iter().find(|(known, _)| known == name) {
            Some((_, label)) => (*label).into(),
            None if name.chars().count() > 1 => name.to_ascii_uppercase(),
            None => text::printable(name),
        };
        self.0.iter().filter(move |(_, action)| *action == wanted).map(move |(key, _)| label(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_key_that_is_not_a_letter() {
        for (action, _, keys, ..) in TABLE {
            assert!(keys.split(' ').all(|key| Keys::read(key).as_deref() == Some(key)), "{keys}");
            let is_letter = |key: &str| key.parse().is_ok_and(char::is_alphabetic);
            assert!(!keys.split(' ').all(is_letter), "{action:?}");
        }
    }
}

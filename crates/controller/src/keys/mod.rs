//! The key table of the full screen and the page. Their help and their buttons are built from it.

mod bindings;

use binkan_grid::Direction;

pub use self::bindings::Keys;
use crate::prelude::*;

messages! {
    #[derive(Copy, Eq)]
    pub enum Action {
        Up, Down, Left, Right, Select, Open, Flag, FlagMode, Hint, Odds, Show, Step, StepBack, Undo, Redo,
        Pause, New, Retry, Share, Review, Watch, Earlier, Later, First, Last, Mistake, PlayOn,
        Faster, Slower, Fewest, Wasted, Import, Claim, Unclaim, Remove, Practise, Next, GiveUp, Calendar, AddMine, RemoveMine, Mode, Restart, TryAgain, More, Help, Back, Quit,
    }
}

type Row = (Action, &'static str, &'static str, &'static str, &'static str, &'static str);

/// An action, its name in the settings, the screens that have it, its usual keys, and what it is
/// called in Korean and English. Each has a key that is not a letter, since an input method may hold
/// letters back.
///
/// | Screens | Minesweeper | Sliding |
/// |---|---|---|
/// | A game | `m` | `s` |
/// | Learn | `l` | `k` |
/// | Analysis | `a` | `b` |
///
/// `r` is the review, and `p` is Progress and the menus. `Restart` is on none, because it gives way
/// to any other use of its key.
const TABLE: &[Row] = &[
    (Action::Up, "up", "mslkabp", "up k", "위", "up"),
    (Action::Down, "down", "mslkabp", "down j", "아래", "down"),
    (Action::Left, "left", "mslkabp", "left h", "왼쪽", "left"),
    (Action::Right, "right", "mslkabp", "right l", "오른쪽", "right"),
    (Action::Select, "select", "p", "enter space", "고르기", "choose"),
    (Action::Open, "open", "mslkab", "enter space", "열기", "open"),
    (Action::Flag, "flag", "mla", "f ;", "깃발", "flag"),
    (Action::FlagMode, "flag_mode", "ml", "m '", "깃발 모드", "flag mode"),
    (Action::Hint, "hint", "mslk", "i /", "힌트", "hint"),
    (Action::Odds, "odds", "mr", "o %", "확률", "odds"),
    (Action::Show, "show", "sbr", ",", "풀이 보기", "show me"),
    (Action::Step, "step", "mslabr", ". ]", "다음 단계", "next step"),
    (Action::StepBack, "step_back", "mlabr", "[", "이전 단계", "previous step"),
    (Action::Undo, "undo", "msabp", "u backspace", "되돌리기", "undo"),
    (Action::Redo, "redo", "ms", "y =", "다시 실행", "redo"),
    (Action::Pause, "pause", "msp", "p 0", "일시 정지", "pause"),
    (Action::New, "new", "msab", "n f2", "새 게임", "new"),
    (Action::Retry, "retry", "mslk", "r f3", "같은 판 재도전", "retry"),
    (Action::Share, "share", "msab", "c f4", "판 공유", "share"),
    (Action::Review, "review", "ms", "v f5", "복기", "review"),
    (Action::Watch, "watch", "r", "space p", "재생", "play"),
    (Action::Earlier, "earlier", "r", "left h", "이전 수", "back a move"),
    (Action::Later, "later", "r", "right l", "다음 수", "on a move"),
    (Action::First, "first", "r", "home up", "처음", "start"),
    (Action::Last, "last", "r", "end down", "끝", "end"),
    (Action::Mistake, "mistake", "r", "tab m", "다음 실수", "next mistake"),
    (Action::PlayOn, "play_on", "r", "enter", "여기서 이어 하기", "play on from here"),
    (Action::Faster, "faster", "r", "+ =", "빠르게", "faster"),
    (Action::Slower, "slower", "r", "-", "느리게", "slower"),
    (Action::Fewest, "fewest", "r", "z #", "최소 클릭", "fewest clicks"),
    (Action::Wasted, "wasted", "r", "w *", "다음 헛클릭", "next wasted click"),
    (Action::Import, "import", "p", "i insert", "가져오기", "import"),
    (Action::Claim, "claim", "p", "m =", "내 게임 고르기", "claim as mine"),
    (Action::Unclaim, "unclaim", "p", "n -", "내 게임 아님", "not mine"),
    (Action::Remove, "remove", "ap", "x delete", "지우기", "remove"),
    (Action::Practise, "practise", "lkr", "t !", "실수 연습하기", "practise mistakes"),
    (Action::Next, "next", "lkr", "n }", "다음", "next"),
    (Action::GiveUp, "give_up", "lk", "g {", "포기하고 정답 보기", "give up"),
    (Action::Calendar, "calendar", "ms", "d $", "달력", "calendar"),
    (Action::AddMine, "add_mine", "a", "+ =", "지뢰 수 늘리기", "more mines"),
    (Action::RemoveMine, "remove_mine", "a", "-", "지뢰 수 줄이기", "fewer mines"),
    (Action::Mode, "mode", "ms", "g f6", "모드", "mode"),
    (Action::Restart, "restart", "", "space", "바로 새 게임", "quick new game"),
    (Action::TryAgain, "try_again", "mslkabrp", "a @", "다시 시도", "try again"),
    (Action::More, "more", "mslkabrp", "> pagedown", "더 보기", "more"),
    (Action::Help, "help", "mslkabrp", "? f1", "도움말", "help"),
    (Action::Back, "back", "mslkabrp", "esc", "뒤로", "back"),
    (Action::Quit, "quit", "mslkabrp", "q f10", "종료", "quit"),
];

const MINES_SCREENS: &str = "mla";
const SLIDING_SCREENS: &str = "skb";

/// On a sliding board these letters move, whatever else they usually do.
const SLIDING_LETTERS: [(Action, &str); 4] =
    [(Action::Up, "w i"), (Action::Down, "s k"), (Action::Left, "a j"), (Action::Right, "d l")];

impl Action {
    pub(crate) const ARROWS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    /// By its name in the settings.
    pub fn named(name: &str) -> Option<Self> {
        TABLE.iter().find(|row| row.1 == name).map(|row| row.0)
    }

    fn row(self) -> &'static Row {
        TABLE.iter().find(|row| row.0 == self).expect("every action has a row")
    }

    pub fn name(self) -> &'static str {
        self.row().1
    }

    pub fn label(self, lang: Lang) -> &'static str {
        let &(.., korean, english) = self.row();
        lang.pick(korean, english)
    }

    fn screens(self) -> &'static str {
        self.row().2
    }

    fn usual_keys(self) -> impl Iterator<Item = &'static str> {
        self.row().3.split(' ')
    }

    pub(crate) fn direction(self) -> Option<Direction> {
        let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        Self::ARROWS.iter().position(|&arrow| arrow == self).map(|index| ways[index])
    }
}

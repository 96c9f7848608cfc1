//! How the next game will be played, and the panel in which that is chosen.

use alloc::collections::BTreeSet;

use binkan_mines::{Difficulty, Guesses};
use binkan_play::{
    AnyGame, Mode, Origin, Replay, Style, set_name,
    words::modes::{Explained, read_set_name},
};

use crate::{
    Choice, Command, Field, Form, GameName, Menu, MenuKind, NO_GUESS, Panel, desk::Desk,
    prelude::*, setup,
};

const SET: &str = "set";
/// The lengths of marathon that are offered. Speed solvers keep records at 5, 10 and 42.
const MARATHONS: [usize; 5] = [Style::MARATHON.0, 10, 20, 42, Style::MARATHON.1];

fn key(game: GameName) -> String {
    format!("mode.{}", game.name())
}

/// A difficulty waits, remembered, while no-guess boards are switched off.
pub(crate) fn next(game: GameName, desk: &Desk) -> Mode {
    let mode = desk.choice(&key(game)).and_then(Mode::read).unwrap_or_default();
    match game {
        GameName::Mines => {
            Mode::of_mines(mode.guesses, mode.difficulty.filter(|_| desk.wants_no_guess()))
        }
        GameName::Slide => Mode::of_slide(mode.style),
    }
}

pub(crate) fn next_set(game: GameName, desk: &Desk) -> Option<String> {
    desk.choice(SET).filter(|_| game == GameName::Slide).and_then(set_name)
}

pub(crate) fn choose(game: GameName, mode: &str, desk: &mut Desk) {
    desk.choose(&key(game), mode);
}

/// A tab that has a game goes on in its mode, whatever is chosen in another.
pub(crate) fn hold(game: GameName, desk: &mut Desk) {
    desk.hold_choice(&key(game));
    if game == GameName::Slide {
        desk.hold_choice(SET);
    }
}

pub(crate) fn choose_set(name: &str, desk: &mut Desk) {
    desk.choose(SET, name);
}

/// The command line's flags hold for its run, and are not remembered.
pub(crate) fn adopt(replay: &Replay, desk: &mut Desk) {
    let game = GameName::of(&replay.game);
    desk.choose_for_now(&key(game), replay.game.mode().to_string());
    if let AnyGame::Mines(game) = &replay.game
        && game.start().deal().is_some_and(|deal| deal.no_guess)
    {
        desk.keep_in_mind(NO_GUESS.into(), "on".into());
    }
    if game == GameName::Slide {
        desk.choose_for_now(SET, replay.set.clone().unwrap_or_default());
    }
}

/// Whether a game is played as the next one will be.
pub(crate) fn is_as_chosen(replay: &Replay, desk: &Desk) -> bool {
    let game = GameName::of(&replay.game);
    let no_guess = game == GameName::Mines && desk.wants_no_guess();
    (replay.game.mode(), &replay.set, replay.kind().is_no_guess())
        == (next(game, desk), &next_set(game, desk), no_guess)
}

/// `current` is the game in view, if there is one.
pub(crate) fn panel(game: GameName, current: Option<&Replay>, desk: &Desk, lang: Lang) -> Panel {
    let mut menus = match game {
        GameName::Mines => of_mines(desk, lang).into(),
        GameName::Slide => of_slide(desk, lang),
    };
    let mut sizes = setup::sizes(game, current, desk, lang);
    sizes.iter_mut().for_each(|choice| choice.is_chosen = false);
    menus.push(Menu::new(MenuKind::Links, lang.pick("시작", "Start"), sizes));
    let note = match current.filter(|replay| !is_as_chosen(replay, desk)).map(|it| it.origin) {
        None => lang.pick("기록은 모드마다 따로 남습니다.", "Each mode keeps its own records."),
        Some(Origin::Daily) => lang.pick(
            "오늘의 판은 모두가 같은 규칙으로 풉니다. 고른 모드는 다음 게임부터 적용됩니다.",
            "Everyone plays the daily by the same rules. This mode is for your next game.",
        ),
        Some(_) => lang.pick("다음 게임부터 적용됩니다.", "This applies from your next game."),
    };
    let title = lang.pick("크기와 모드", "Size and mode").into();
    Panel { title, note: note.into(), menus, ..Panel::default() }
}

fn of_mines(desk: &Desk, lang: Lang) -> [Menu; 2] {
    let (now, is_no_guess) = (next(GameName::Mines, desk), desk.wants_no_guess());
    let command = |guesses, difficulty, no_guess| Command::Mode {
        game: GameName::Mines,
        mode: Mode::of_mines(guesses, difficulty).to_string(),
        no_guess,
    };
    let rules = Guesses::ALL.iter().map(|&guesses| {
        Choice::new(guesses.wording(lang), command(guesses, now.difficulty, is_no_guess))
            .detailed(guesses.explanation(lang))
            .chosen(guesses == now.guesses)
    });
    let ungraded = [
        (
            false,
            lang.pick(
                ("끄기", "추측이 필요한 판도 나옵니다."),
                ("Off", "A board may need a guess."),
            ),
        ),
        (
            true,
            lang.pick(
                ("상관없음", "논리만으로 풀리는 판 중에서 고르게 뽑습니다."),
                ("Any", "Any board that logic alone can clear."),
            ),
        ),
    ];
    let ungraded = ungraded.map(|(no_guess, (label, detail))| {
        Choice::new(label, command(now.guesses, None, no_guess))
            .detailed(detail)
            .chosen(no_guess == is_no_guess && now.difficulty.is_none())
    });
    let graded = Difficulty::ALL.iter().map(|&difficulty| {
        Choice::new(difficulty.wording(lang), command(now.guesses, Some(difficulty), true))
            .detailed(difficulty.explanation(lang))
            .chosen(Some(difficulty) == now.difficulty)
    });
    [
        Menu::new(MenuKind::Picker, lang.pick("추측", "Guesses"), rules),
        Menu::new(
            MenuKind::Picker,
            lang.pick("추측 없는 판", "No guessing"),
            ungraded.into_iter().chain(graded),
        ),
    ]
}

fn of_slide(desk: &Desk, lang: Lang) -> Vec<Menu> {
    let now = next(GameName::Slide, desk).style;
    let choice = |label: String, style: Style| {
        let (mode, no_guess) = (Mode::of_slide(style).to_string(), desk.wants_no_guess());
        Choice::new(label, Command::Mode { game: GameName::Slide, mode, no_guess })
            .detailed(style.explanation(lang))
            .chosen(style == now)
    };
    let count = if let Style::Marathon(count) = now { Some(count) } else { None };
    let marathon = Style::Marathon(count.unwrap_or(MARATHONS[0]));
    let styles =
        [Style::Single, Style::Relay, marathon, Style::Blind, Style::Fewest].map(|style| {
            let name = if style == marathon {
                say!(lang, "마라톤", "Marathon")
            } else {
                style.wording(lang)
            };
            choice(name, style)
        });
    let counts = MARATHONS.into_iter().filter(|_| count.is_some());
    let counts = counts.map(|count| choice(count.to_string(), Style::Marathon(count)).detailed(""));
    vec![
        Menu::new(MenuKind::Picker, lang.pick("모드", "Mode"), styles),
        Menu::new(MenuKind::Picker, lang.pick("판 수", "Boards"), counts),
        Menu::new(MenuKind::Picker, lang.pick("세트", "Set"), sets(desk, lang)),
    ]
}

fn sets(desk: &Desk, lang: Lang) -> Vec<Choice> {
    let now = next_set(GameName::Slide, desk);
    let played = desk.ledger.stats.iter().filter_map(|stats| stats.set.as_deref());
    let names = BTreeSet::from_iter(played.chain(now.as_deref()));
    let named = names.into_iter().map(|name| (format!("'{name}'"), name));
    let choice = |(label, name): (String, &str)| {
        Choice::new(label, Command::Set(name.into())).chosen(name == now.as_deref().unwrap_or(""))
    };
    let all = [(say!(lang, "없음", "None"), "")].into_iter().chain(named).map(choice);
    let detail = lang.pick(
        "이름을 붙인 세트는 그 안의 풀이만으로 평균을 따로 냅니다.",
        "A named set of solves has averages of its own.",
    );
    let new = Choice::new(lang.pick("새 세트", "New set"), Command::NameSet);
    all.chain([new]).map(|choice| choice.detailed(detail)).collect()
}

/// `refused` is a name that would not do.
pub(crate) fn set_form(refused: Option<&str>, lang: Lang) -> Form {
    let problem = refused.and_then(|typed| read_set_name(typed, lang).err());
    let (label, value) = (say!(lang, "이름", "Name"), refused.unwrap_or("").into());
    Form {
        title: say!(lang, "새 세트", "New set"),
        notes: Vec::new(),
        fields: vec![Field { label, value, problem, is_number: false }],
        button: say!(lang, "만들기", "Create"),
    }
}

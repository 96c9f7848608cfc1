//! How the next game will be played, and the panel in which that is chosen.

use alloc::collections::BTreeSet;

use binkan_mines::{Difficulty, Guesses};
use binkan_play::{
    Mode, Origin, Replay, Style, set_name,
    words::{
        labelled,
        modes::{Explained, parts, read_set_name},
    },
};
use binkan_saved::Setting;

use super::setup;
use crate::{
    Choice, Field, Form, Menu, MenuKind, Panel, PlayCommand, Screen,
    places::{Dialog, Places},
    prelude::*,
};

/// The lengths of marathon that are offered. Speed solvers keep records at 5, 10 and 42.
const MARATHONS: [usize; 5] = [Style::MARATHON.0, 10, 20, 42, Style::MARATHON.1];

/// A difficulty waits, remembered, while no-guess boards are switched off.
pub(crate) fn next(game: GameName, context: &Context) -> Mode {
    let mode = context.preferences.mode[game].get().copied().unwrap_or_default();
    match game {
        GameName::Mines => {
            Mode::of_mines(mode.guesses, mode.difficulty.filter(|_| context.settings().no_guess))
        }
        GameName::Slide => Mode::of_slide(mode.style),
    }
}

pub(crate) fn next_set(game: GameName, context: &Context) -> Option<String> {
    set_name(context.preferences.set.get().filter(|_| game == GameName::Slide)?)
}

/// A tab that has a game goes on in its mode, whatever is chosen in another.
pub(crate) fn hold(game: GameName, context: &mut Context) {
    context.preferences.mode[game].hold();
    if game == GameName::Slide {
        context.preferences.set.hold();
    }
}

/// The command line's flags hold for its run, and are not remembered.
pub(crate) fn adopt(replay: &Replay, context: &mut Context) {
    let game = GameName::of(&replay.game);
    context.preferences.mode[game].set_for_this_run(replay.game.mode());
    if game == GameName::Mines {
        // A newcomer's no-guess boards are no choice of theirs, so they give way to the flags.
        let is_chosen =
            context.settings().is_chosen(Setting::NoGuess) && context.settings().no_guess;
        let no_guess = is_chosen || replay.kind().is_no_guess();
        context.preferences.change_unsaved(|settings| settings.no_guess = no_guess);
    }
    if game == GameName::Slide {
        context.preferences.set.set_for_this_run(replay.set.clone().unwrap_or_default());
    }
}

/// Whether a game is played as the next one will be.
pub(crate) fn is_as_chosen(replay: &Replay, context: &Context) -> bool {
    let game = GameName::of(&replay.game);
    let no_guess = game == GameName::Mines && context.settings().no_guess;
    (replay.game.mode(), &replay.set, replay.kind().is_no_guess())
        == (next(game, context), &next_set(game, context), no_guess)
}

/// The way to the panel from Home. It names the mode, unless that is the plain one.
pub(super) fn link(game: GameName, context: &Context) -> Choice {
    let mut chosen = parts(next(game, context), next_set(game, context).as_deref());
    if game == GameName::Mines && context.settings().no_guess {
        chosen.insert(0, message!("no-guessing"));
    }
    let label = match chosen.is_empty() {
        true => message!("mode"),
        false => labelled(message!("mode"), Message::parts(chosen)),
    };
    Choice::new(label, PlayCommand::Modes(game)).detailed(match game {
        GameName::Mines => message!("fair-guesses-how-hard"),
        GameName::Slide => message!("relay-marathon-blindfold-fewest"),
    })
}

pub(super) struct ModePanel(pub(super) GameName);

impl Dialog for ModePanel {
    fn draw(&self, screen: &mut Screen, places: &Places, context: &Context) {
        let mut panel = panel(self.0, places.play.replay(context), context);
        panel
            .menus
            .last_mut()
            .into_iter()
            .for_each(|starts| starts.choices.extend(places.room.link()));
        screen.panel = Some(panel);
    }
}

/// `current` is the game in view, if there is one.
fn panel(game: GameName, current: Option<&Replay>, context: &Context) -> Panel {
    let mut menus = match game {
        // The daily is the same for everyone, so nothing here could change it.
        GameName::Mines if current.is_some_and(|replay| replay.daily_of().is_some()) => Vec::new(),
        GameName::Mines => of_mines(context).into(),
        GameName::Slide => of_slide(context),
    };
    let mut sizes = setup::sizes(game, current, context);
    sizes.iter_mut().for_each(|choice| choice.is_chosen = false);
    if current.is_some_and(|replay| replay.daily_of().is_some()) {
        sizes.push(Choice::new(message!("past-days-boards"), PlayCommand::PastDays(game)));
    }
    menus.push(Menu::new(MenuKind::Links, message!("start"), sizes));
    let note = match current.filter(|replay| !is_as_chosen(replay, context)).map(|it| it.origin) {
        _ if menus.len() == 1 => Message::default(),
        None => message!("each-mode-keeps-own"),
        Some(Origin::Daily) => message!("everyone-plays-daily-same"),
        Some(_) => message!("applies-next-game"),
    };
    let title = message!("size-and-mode");
    Panel { title, note, menus, ..Panel::default() }
}

fn of_mines(context: &Context) -> [Menu; 2] {
    let (now, is_no_guess) = (next(GameName::Mines, context), context.settings().no_guess);
    let command = |guesses, difficulty, no_guess| PlayCommand::Mode {
        game: GameName::Mines,
        mode: Mode::of_mines(guesses, difficulty),
        no_guess,
    };
    let rules = Guesses::ALL.iter().map(|&guesses| {
        Choice::new(guesses.wording(), command(guesses, now.difficulty, is_no_guess))
            .detailed(guesses.explanation())
            .chosen(guesses == now.guesses)
    });
    let ungraded = [
        (false, (message!("off"), message!("board-may-need-guess"))),
        (true, (message!("any"), message!("any-board-logic-alone"))),
    ];
    let ungraded = ungraded.map(|(no_guess, (label, detail))| {
        Choice::new(label, command(now.guesses, None, no_guess))
            .detailed(detail)
            .chosen(no_guess == is_no_guess && now.difficulty.is_none())
    });
    let graded = Difficulty::ALL.iter().map(|&difficulty| {
        Choice::new(difficulty.wording(), command(now.guesses, Some(difficulty), true))
            .detailed(difficulty.explanation())
            .chosen(Some(difficulty) == now.difficulty)
    });
    [
        Menu::new(MenuKind::Picker, message!("guesses"), rules),
        Menu::new(MenuKind::Picker, message!("no-guessing"), ungraded.into_iter().chain(graded)),
    ]
}

fn of_slide(context: &Context) -> Vec<Menu> {
    let now = next(GameName::Slide, context).style;
    let choice = |label: Message, style: Style| {
        let (mode, no_guess) = (Mode::of_slide(style), context.settings().no_guess);
        Choice::new(label, PlayCommand::Mode { game: GameName::Slide, mode, no_guess })
            .detailed(style.explanation())
            .chosen(style == now)
    };
    let count = if let Style::Marathon(count) = now { Some(count) } else { None };
    let marathon = Style::Marathon(count.unwrap_or(MARATHONS[0]));
    let styles =
        [Style::Single, Style::Relay, marathon, Style::Blind, Style::Fewest].map(|style| {
            let name = if style == marathon { message!("marathon") } else { style.wording() };
            choice(name, style)
        });
    let counts = MARATHONS.into_iter().filter(|_| count.is_some());
    let counts =
        counts.map(|count| choice(Message::text(count), Style::Marathon(count)).detailed(""));
    vec![
        Menu::new(MenuKind::Picker, message!("mode"), styles),
        Menu::new(MenuKind::Picker, message!("boards"), counts),
        Menu::new(MenuKind::Picker, message!("set"), sets(context)),
    ]
}

fn sets(context: &Context) -> Vec<Choice> {
    let now = next_set(GameName::Slide, context);
    let played = context.history.stats.iter().filter_map(|stats| stats.set.as_deref());
    let names = BTreeSet::from_iter(played.chain(now.as_deref()));
    let named = names.into_iter().map(|name| (format!("'{name}'").into(), name));
    let choice = |(label, name): (Message, &str)| {
        Choice::new(label, PlayCommand::Set(name.into()))
            .chosen(name == now.as_deref().unwrap_or(""))
    };
    let all = [(message!("none"), "")].into_iter().chain(named).map(choice);
    let detail = message!("named-set-solves-averages");
    let new = Choice::new(message!("new-set"), PlayCommand::NameSet);
    all.chain([new]).map(|choice| choice.detailed(detail.clone())).collect()
}

/// Asks for a new set's name.
#[derive(Default)]
pub(super) struct SetForm {
    typed: String,
    problem: Option<Message>,
}

impl Dialog for SetForm {
    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        let (value, problem) = (self.typed.clone(), self.problem.clone());
        screen.form = Some(Form {
            title: message!("new-set"),
            notes: Vec::new(),
            fields: vec![Field { label: message!("name"), value, problem, is_number: false }],
            button: message!("create"),
        });
    }

    fn submit(&mut self, values: Vec<String>, context: &mut Context) {
        self.typed = values.concat();
        match read_set_name(&self.typed) {
            Ok(name) => {
                context.send(PlayCommand::Set(name));
                context.send(PlayCommand::Modes(GameName::Slide));
            }
            Err(problem) => self.problem = Some(problem),
        }
    }
}

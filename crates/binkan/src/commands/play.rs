//! Setting up a game from the flags, and choosing the face to play it in.

use std::{
    env,
    io::{self, IsTerminal},
    path::Path,
};

use binkan_controller::{Command, ContestCommand, PlayCommand};
use binkan_formats::Format;
use binkan_grid::{Cell, Seed};
use binkan_mines::Level;
use binkan_play::{
    AnyGame, Day, Deal, GameName, Minesweeper, Mode, Origin, Replay, contest::Entry,
    words::results::day_to_come,
};
use binkan_slide::Board;
use binkan_store::{Folders, Journal, fresh_stamp, now};

use super::boards;
use crate::{
    args,
    args::Playing,
    console,
    console::{Console, session::Session},
    failure::{Failure, Kind, Refusal},
    input, language,
    language::say,
    output,
};

pub(super) fn has_full_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub(super) fn full_screen(first: Command, record: Option<Journal>) -> Result<(), Failure> {
    let binkan_tui::Parting { code, loss } = binkan_tui::run(
        first,
        record,
        Folders::usual(),
        binkan_tui::Files { import: super::import::typed, scan: super::read::typed },
        language::asked_for(),
        language::from_system(),
    )?;
    loss.iter().for_each(|loss| output::complain(loss));
    Ok(code.iter().try_for_each(|code| output::print_line(code))?)
}

/// A new game on a board, in the mode that the flags ask for. A daily in another mode is no daily.
fn new_game(board: &Replay, mode: Mode, seed: Seed) -> Result<Replay, Refusal> {
    let now = now();
    if board.daily_of().is_some_and(|day| !day.has_begun_somewhere(now.date)) {
        return Err(Refusal::invalid(say(&day_to_come())));
    }
    let replay = board.on_same_board(fresh_stamp(), Day::local(now.date, now.utc_offset));
    Ok(if mode == replay.game.mode() { replay } else { replay.in_mode(mode, seed) })
}

/// `board` and `seed` are the flags that chose the board, if any did.
fn play(
    mut replay: Replay,
    challenge: Option<Entry>,
    board: Option<&Path>,
    seed: Option<Seed>,
    args: &Playing,
    console: &mut Console,
    in_console: impl FnOnce(&mut Console, &mut Session) -> io::Result<()>,
) -> Result<(), Failure> {
    if board.is_none() && seed.is_none() {
        replay.origin = Origin::Random;
    }
    let record =
        args.record.as_deref().map(|path| open_record(path, board, args.force)).transpose()?;
    let is_challenge = challenge.is_some();
    let first = match challenge {
        Some(entry) => ContestCommand::First(replay.into(), entry.into()).into(),
        None => PlayCommand::First(replay.into()).into(),
    };
    if has_full_screen() && !args.plain {
        return full_screen(first, record);
    }
    let mut session = Session::new(first, record);
    // The console's own text is fixed, so the rival's time and the result go beside it.
    let tell = |session: &Session| {
        session.words().lines().filter(|_| is_challenge).take(2).for_each(output::note)
    };
    tell(&session);
    let played = in_console(console, &mut session);
    if session.game().outcome().is_some() {
        tell(&session);
    }
    session.end(console)?;
    Ok(played?)
}

fn open_record(path: &Path, board: Option<&Path>, is_forced: bool) -> Result<Journal, Failure> {
    // The console's moves are an input too, when they come from a file.
    [board, Some(Path::new("/dev/stdin"))]
        .into_iter()
        .try_for_each(|input| output::check_target(path, input))?;
    if input::extension(path).and_then(Format::from_extension).is_some() {
        return Err(Failure::WrongCall(text!("record-writes-binkans-own")));
    }
    if !is_forced {
        output::check_replacing(path, &[])?;
    }
    Ok(Journal::create(path).map_err(|error| Refusal::of_file(path, &error))?)
}

pub(super) fn slide(args: &args::slide::Slide) -> Result<(), Failure> {
    let (style, seed) = (args.style()?, args.seeding.or_fresh());
    let challenge = boards::challenge(args.board.as_deref().map(Path::new), GameName::Slide)?;
    let game = match &args.board {
        _ if let Some(entry) = &challenge => entry.replay.clone(),
        Some(written) => boards::slide_game(written, &args.reading.with(&Default::default()))?,
        None => boards::bare(Board::scrambled(args.reading.sizing.or_classic(), seed)),
    };
    let mut replay = new_game(&game, style.map_or(game.game.mode(), Mode::of_slide), seed)?;
    replay.set.clone_from(&args.set);
    play(
        replay,
        challenge,
        args.board.as_deref().map(Path::new),
        args.seeding.seed,
        &args.playing,
        &mut Console::new(),
        console::slide::play,
    )
}

pub(super) fn mines(args: &args::mines::Mines) -> Result<(), Failure> {
    // The board comes first, since it may be on the standard input that the console then holds.
    let challenge = boards::challenge(args.board.as_deref(), GameName::Mines)?;
    let board = match &challenge {
        Some(entry) => Some(entry.board(fresh_stamp(), Day(0))),
        None => args.board.as_deref().map(boards::mines).transpose()?,
    };
    let mut console = Console::new();
    let board = if let Some(board) = board {
        board
    } else {
        let field = match args.dealing.field()? {
            Some(field) => Some(field),
            None if has_full_screen() && !args.playing.plain && args.show.is_none() => {
                Some(args.dealing.field_or(Level::Beginner)?)
            }
            None => {
                console::questions::ask_field(&mut console, args.dealing.size, args.dealing.mines)?
            }
        };
        let Some(field) = field else { return Ok(()) };
        let (seed, first_click) =
            (args.dealing.seeding.or_fresh(), args.dealing.first_click.unwrap_or_default());
        boards::bare(match args.show {
            Some(_) => Minesweeper::fixed(field.deal_anywhere(seed)),
            None => Minesweeper::random(Deal { field, seed, first_click, no_guess: args.no_guess }),
        })
    };
    if let (Some(show), AnyGame::Mines(game)) = (args.show, board.game.retried())
        && let Some(layout) = game.start().board().layout()
    {
        return Ok(console::mines::show(&mut console, layout, show, args.ruler)?);
    }
    let own = board.game.mode();
    let mode =
        Mode::of_mines(args.guesses.unwrap_or(own.guesses), args.difficulty.or(own.difficulty));
    let replay = new_game(&board, mode, Seed(0))?;
    check_difficulty(&replay.game)?;
    play(
        replay,
        challenge,
        args.board.as_deref(),
        args.dealing.seeding.seed,
        &args.playing,
        &mut console,
        |console, session| console::mines::play(console, session, args.ruler),
    )
}

/// Refuses at once a difficulty that neither the centre nor a corner can begin. A larger board than
/// Expert takes too long to try, and is refused at its first click.
fn check_difficulty(game: &AnyGame) -> Result<(), Refusal> {
    let AnyGame::Mines(game) = game else { return Ok(()) };
    let (start, size) = (game.start(), game.start().view().size());
    let is_quick = size.area() <= Level::Expert.field().size().area();
    if is_quick && start.deal().is_some() && start.mode().difficulty.is_some() {
        let dealt = start.dealt_from(size.centre()).or_else(|_| start.dealt_from(Cell::new(0, 0)));
        dealt.map_err(|error| Refusal::new(Kind::Budget, &error))?;
    }
    Ok(())
}

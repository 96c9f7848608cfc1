//! What slidysim's players expect: a session's table, the grids method, and their links.

use binkan_controller::{Action::*, Command, GaugeKind, Picture, PlayCommand, Route, Words};
use binkan_grid::{Budget, Seed};
use binkan_insights::{Game, Insights, Studied};
use binkan_play::{
    AnyGame, GameName, GridColours, Method, Millis, Mode, Origin, Phases, Replay, SlideGame, Stamp,
    Style,
};
use binkan_slide::{Board, Move, Shape};

use crate::face::{EIGHT, Face, SmallShelf, english};

fn tables(face: &Face) -> Vec<Vec<Vec<String>>> {
    let table = |words| if let Words::Table(rows) = words { Some(rows) } else { None };
    let said =
        |rows: Vec<Vec<_>>| rows.iter().map(|row| row.iter().map(english).collect()).collect();
    face.screen().words.into_iter().filter_map(table).map(said).collect()
}

fn choose_style(face: &mut Face, style: Style) {
    face.start(EIGHT).send(PlayCommand::Mode {
        game: GameName::Slide,
        mode: Mode::of_slide(style),
        no_guess: false,
    });
}

#[test]
fn the_session_has_a_table_whose_averages_run_with_the_clock() {
    let mut face = Face::new();
    assert!(tables(face.start(EIGHT).win()).is_empty());
    face.act(New).win().act(New).play_one();
    let early = tables(&face);
    assert_eq!((&early[0][1][0][..], early[1].len()), ("Mo3", 3));
    assert_ne!(tables(face.wait(3000))[0], early[0]);
    assert_eq!(tables(face.win().restart().visit("slide"))[1].len(), 4);
    assert!(tables(face.wait(3 * 3_600_000).restart().visit("slide")).is_empty());
}

#[test]
fn a_solve_is_a_dnf_from_when_it_is_abandoned_until_it_is_taken_up_again() {
    let mut face = Face::new();
    face.start(EIGHT).win().act(New).play_one().act(New).says("DNF", "DNF");
    face.act(Undo).does_not_say("DNF");
}

#[test]
fn a_board_that_waited_overnight_is_dated_by_its_first_move() {
    let mut face = Face::new();
    face.start(EIGHT).win().act(New).wait(20 * 3_600_000).play_one();
    let begun = face.now.date;
    assert_eq!(face.reload().visit("slide").play_one().replay().stamp.started, begun);
    assert_eq!(tables(face.win().act(New).win())[0].len(), 3);
}

#[test]
fn a_relays_splits_are_in_the_session_and_the_history() {
    let mut face = Face::new();
    choose_style(&mut face, Style::Relay);
    let splits = tables(face.win().act(New).restart().visit("slide"))[0][2][0].clone();
    assert_eq!(splits.matches(" + ").count(), 1);
    face.visit("history").says(&splits, &splits);
}

#[test]
fn insights_count_every_board_of_a_relay_and_a_marathon() {
    for style in [Style::Relay, Style::Marathon(5)] {
        let mut face = Face::new();
        choose_style(&mut face, style);
        let replay = face.win().replay();
        let study = Studied::of(&replay.to_text(), false, &SmallShelf, &mut Budget::unlimited());
        let total = Insights::of_each_kind([&Game {
            study: Some(study.unwrap().study),
            ..Game::of(replay)
        }])[0]
            .total();
        assert_eq!(
            (total.moves as usize, total.millis),
            (replay.summary().moves, replay.summary().time.0)
        );
    }
}

#[test]
fn the_clock_can_show_hundredths() {
    let mut face = Face::new();
    face.storage.memory.insert("hundredths".into(), "true".into());
    face.restart().start(EIGHT).play_one().wait(1222);
    assert_eq!(face.gauge(GaugeKind::Clock).unwrap(), "0:01.22");
}

/// A solve of an 8x8 by grids, made backwards: each part is stirred in turn, and then the parts together.
fn by_grids() -> SlideGame {
    let (mut board, mut back) = (Board::solved(Shape::new(8, 8).unwrap()), Vec::new());
    let mut random = binkan_grid::Random::new(Seed(3));
    let regions = [
        (4..8, 4..8),
        (4..8, 0..4),
        (4..8, 0..8),
        (0..4, 4..8),
        (0..4, 0..4),
        (0..4, 0..8),
        (0..8, 0..8),
    ];
    for (rows, columns) in regions {
        let distance = |board: &Board| {
            let (row, column) = (board.blank().row(), board.blank().column());
            row.abs_diff(row.clamp(rows.start, rows.end - 1))
                + column.abs_diff(column.clamp(columns.start, columns.end - 1))
        };
        for _ in 0..rows.len() * columns.len() * 150 {
            let step = Move::ALL[random.below(4)];
            if let Some(next) = board
                .after(&[step])
                .ok()
                .filter(|next| distance(next) <= distance(&board).saturating_sub(1))
            {
                board = next;
                back.push(step.opposite());
            }
        }
    }
    let mut game = SlideGame::new(board);
    (0..).zip(back.into_iter().rev()).for_each(|(at, step)| _ = game.make(step, Millis(at)));
    game
}

#[test]
fn a_solve_by_grids_is_known_and_its_colours_follow_it() {
    let game = by_grids();
    let phases = Phases::of(&game);
    assert_eq!(
        (phases.method, phases.done.len(), phases.done[6].0.end),
        (Method::Grids, 7, game.moves().len())
    );
    let names = [0, 1, 3, 4, 6].map(|phase| english(&phases.name(phase)));
    assert_eq!(
        names,
        [
            "Splitting the board",
            "Splitting part 1/2",
            "Solving part 2/4",
            "Splitting part 2/2",
            "Solving part 4/4"
        ]
    );
    let (mut board, mut colours, mut coloured) =
        (game.start().clone(), GridColours::default(), Vec::new());
    for (_, &step) in game.moves() {
        board.slide(step).unwrap();
        colours = colours.follow(&board);
        coloured.push(colours.bands(board.shape()).iter().flatten().count());
    }
    coloured.dedup();
    assert_eq!(coloured, [63, 32, 16, 31, 16, 15]);
    let mut face = Face::new();
    let Picture::Slide { halves, .. } = face.start(EIGHT).stage().picture else { panic!() };
    assert!(halves.iter().flatten().count() > 0);
}

#[test]
fn a_solve_by_rows_is_not_taken_for_grids() {
    for seed in 0..10 {
        let board =
            Board::scrambled(Shape::new(5 + seed % 4, 5 + seed % 4).unwrap(), Seed(seed as u64));
        let mut game = SlideGame::new(board.clone());
        for row in 1..board.shape().height() - 1 {
            let moves =
                binkan_slide::solve_lines(game.position(), [row, 0], &mut Budget::unlimited());
            moves.iter().for_each(|&step| game.make(step, Millis(0)).unwrap());
        }
        assert_eq!(Phases::of(&game).method, Method::Rows);
    }
}

#[test]
fn a_slidysim_link_is_pasted_and_shared() {
    let replay =
        Replay::new(AnyGame::Slide(by_grids()), Origin::Random, Stamp { id: 7, started: 0 });
    let mut small = Face::new();
    let link = small.start(EIGHT).win().replay().slidysim_link().unwrap();
    assert_eq!(
        Replay::from_text(&replay.slidysim_link().unwrap()).unwrap().game.move_times(),
        replay.game.move_times()
    );
    let mut face = Face::new();
    assert_eq!(face.send(Command::Paste(format!("look: {link}"))).screen().route, Route::Review);
    assert_eq!(face.act(Share).shared.as_ref(), Some(&link));
    face.send(Command::Paste(link[..60].into())).says("ends too soon", "slidysim");
}

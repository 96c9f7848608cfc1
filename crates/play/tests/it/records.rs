use binkan_grid::Size;
use binkan_play::{AnyGame, BoardKind, Millis, Mode, Origin, Outcome, Stamp, Stats, Summary};

fn game(outcome: Outcome, seconds: u64) -> Summary {
    let kind = BoardKind::Mines { size: Size::of::<9, 9>(), mines: 10, no_guess: false };
    Summary {
        stamp: Stamp { id: seconds, started: 0 },
        kind,
        mode: Mode::default(),
        origin: Origin::Random,
        outcome: Some(outcome),
        time: Millis(seconds * 1000),
        assisted: false,
        interrupted: false,
        moves: 20,
        solved_bbbv: 15,
    }
}

#[test]
fn losses_do_not_enter_the_best_times() {
    let stats = &stats_of([game(Outcome::Lost, 1), game(Outcome::Won, 30)])[0];
    assert_eq!((stats.best.unwrap().time, stats.games, stats.wins), (Millis(30_000), 2, 1));
}

#[test]
fn only_a_random_board_played_without_help_sets_a_record() {
    let quick = game(Outcome::Won, 1);
    let others = [Origin::Daily, Origin::Chosen, Origin::Retried, Origin::Imported]
        .map(|origin| Summary { origin, ..quick });
    let stats = &stats_of(
        [game(Outcome::Won, 30), Summary { assisted: true, ..quick }].into_iter().chain(others),
    )[0];
    assert_eq!(
        (stats.is_record(30), stats.games, stats.streak, stats.best_streak),
        (true, 4, 0, 1)
    );
}

#[test]
fn an_average_leaves_out_the_fastest_and_the_slowest() {
    let stats = &stats_of([99, 1, 10, 20, 30, 80].map(|seconds| game(Outcome::Won, seconds)))[0];
    assert_eq!((stats.average_of(5), stats.average_of(12)), (Some(20.0), None));
}

#[test]
fn the_daily_boards_change_at_midnight_in_utc_and_in_no_release() {
    let (midnight, codes) = (1_798_156_800_000, |now| {
        [AnyGame::daily_mines(now), AnyGame::daily_slide(now)].map(|game| game.code().unwrap())
    });
    assert_eq!(codes(midnight), codes(midnight + 86_399_999));
    assert_ne!(codes(midnight), codes(midnight - 1));
    assert_eq!(
        codes(midnight),
        [
            "16x16:9,8,mcba5e4a5e601d08a15ff14b40dc93c9628b12fb0f0333f53ad9fdd10ff36aab9",
            "4x4:6,5,9,4,7,1,15,3,11,12,8,14,13,2,10,0"
        ]
    );
}

fn stats_of(games: impl IntoIterator<Item = Summary>) -> Vec<Stats> {
    Stats::of_groups(games.into_iter().map(|game| (game, None)))
}

#[test]
fn a_backup_holds_a_game_once_though_its_journal_is_still_there() {
    use binkan_play::{Replay, history};
    let text = "binkan-replay 1\nid 1\norigin random\nboard 2x2:1,2,0,3\n0 L\n";
    let replay = Replay::from_text(text).unwrap();
    let games = vec![history::stored_text(&replay)];
    let mut contents = history::Contents { games: games.clone(), ..Default::default() };
    contents.add_saved(&replay);
    assert_eq!(contents.games, games);
}

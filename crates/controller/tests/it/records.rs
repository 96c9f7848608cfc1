//! What counts, and what can set a record.

use binkan_controller::{Action::*, Command, Input, PlayCommand, ReviewCommand, Route};
use binkan_play::{GameName, Replay};

use crate::face::{BEGINNER, EIGHT, Face, SMALL_FIELD, english};

const RECORD: (&str, &str) = ("That is a new record.", "새 최고 기록입니다.");
const ASSISTED: (&str, &str) = ("A game with help sets no record.", "도움을 받은 게임은");

#[test]
fn a_hint_outlasts_a_retry() {
    for (kind, moves) in [(EIGHT, 0), (EIGHT, 1), (BEGINNER, 0), (BEGINNER, 1)] {
        let mut face = Face::new();
        face.start(kind).act(Hint);
        for _ in 0..moves {
            face.play_one();
        }
        assert_eq!(face.act(Retry).win().says(ASSISTED.0, ASSISTED.1).counts().2, 0);
    }
}

#[test]
fn a_win_that_is_undone_and_redone_counts_once() {
    let mut face = Face::new();
    face.start(EIGHT).win().says(RECORD.0, RECORD.1);
    for _ in 0..4 {
        face.wait(500).act(Undo).wait(500).act(Redo).says(ASSISTED.0, ASSISTED.1);
    }
    face.restart().send(Command::Go(Route::Home));
    assert_eq!((face.counts(), face.storage.games().len()), ((1, 1, 1), 1));
}

#[test]
fn a_loss_stands_when_it_is_undone() {
    let mut face = Face::new();
    face.start(BEGINNER).lose().act(Undo).reload().visit("mines");
    face.win().says(ASSISTED.0, ASSISTED.1).act(New);
    assert_eq!((face.counts(), face.storage.games().len()), ((1, 0, 0), 1));
}

#[test]
fn a_retried_board_is_listed_and_not_counted() {
    let mut face = Face::new();
    face.start(BEGINNER).lose().act(Retry).win().says("A second try sets", "다시 한 판은");
    assert_eq!((face.counts(), face.storage.games().len()), ((1, 0, 0), 2));
}

#[test]
fn the_daily_counts_once_a_day() {
    let mut face = Face::new();
    let daily = PlayCommand::Daily(GameName::Mines);
    face.send(daily.clone()).lose().send(daily).win();
    assert_eq!(face.counts(), (1, 0, 0));
}

#[test]
fn a_solved_board_is_no_game() {
    let mut face = Face::new();
    face.visit("board=2x2:1,2,3,0").says("already solved", "이미 완성된 판").act(New).restart();
    assert_eq!(face.storage.games(), []);
}

#[test]
fn a_shared_board_sets_no_record_however_often_it_is_played() {
    let mut face = Face::new();
    let code = Face::seeded(2).start(EIGHT).act(Share).shared.clone().unwrap();
    face.visit(&format!("board={code}")).win().says("Only random boards", "무작위 판에서만");
    face.act(New).visit(&format!("board={code}")).win().says("A second try sets", "다시 한 판은");
    face.act(New).send(Command::Paste(code)).submit(&[]).win();
    assert_eq!(face.counts(), (1, 1, 0));
    face.send(PlayCommand::Custom(GameName::Slide)).submit(&["3", "3", "7"]).win();
    assert_eq!(face.counts(), (2, 2, 0));
}

#[test]
fn playing_on_from_another_players_replay_gives_no_win_and_no_mistake() {
    let mut theirs = Face::new();
    theirs.visit(SMALL_FIELD).choose(8).choose(0);
    assert_eq!(theirs.storage.practice.len(), 1);
    let replay = format!("whose other\n{}", theirs.replay().to_text());

    let mut face = Face::seeded(2);
    face.send(ReviewCommand::Open {
        replay: Replay::from_text(&replay).unwrap().into(),
        is_watched: false,
    })
    .act(PlayOn)
    .reload()
    .visit("mines");
    face.win().says("An imported game sets", "가져온 게임은").act(Review);
    assert_eq!((face.counts(), face.storage.practice.len()), ((0, 0, 0), 0));
}

#[test]
fn an_abandoned_solve_is_the_slowest_and_two_make_the_average_dnf() {
    let mut face = Face::new();
    face.start(EIGHT);
    for _ in 0..4 {
        face.win().act(New);
    }
    let stats = face.play_one().act(New).storage.stats().remove(0);
    let mut times = stats.times.clone();
    times.sort_by(f64::total_cmp);
    assert_eq!(stats.average_of(5), Some(times[1..].iter().sum::<f64>() / 3.0));
    assert_eq!((stats.games, stats.streak, stats.best_streak), (4, 0, 4));
    face.play_one().act(New).send(Command::Go(Route::Progress)).says("DNF", "DNF");
}

#[test]
fn an_abandoned_game_that_was_reviewed_comes_back_assisted() {
    let mut face = Face::new();
    face.start(EIGHT).play_one().act(New).says("Back to your last game", "하던 게임으로");
    let left = face.storage.games().remove(0).id;
    face.send(ReviewCommand::Recall(left)).wait(5000).visit("slide").act(Undo).says("0:00", "0:00");
    assert_eq!(face.win().says(ASSISTED.0, ASSISTED.1).counts(), (1, 1, 0));
}

#[test]
fn a_streak_follows_the_order_in_which_games_began() {
    let mut face = Face::new();
    face.start(BEGINNER).play_one().send(Command::Go(Route::Home)).start(BEGINNER).win();
    let older = face.send(Command::Go(Route::Home)).to_continue().remove(0).command;
    face.send(older).lose();
    assert_eq!(english(&face.storage.stats()[0].row()[7]), "1/1");
    face.send(Command::Go(Route::Progress)).says("1/1", "1/1");
}

#[test]
fn the_consoles_wasted_clicks_count() {
    let mut face = Face::new();
    let corner = face.visit(SMALL_FIELD).choose(8).stage().picture.size().cell_at(8);
    face.send(Input::Make(binkan_mines::Move::Flag(corner))).win();
    face.open_details().says("4 (3+1+0)", "4 (3+1+0)");
}

#[test]
fn an_ending_keeps_its_figures_behind_details_which_stays_open() {
    let mut face = Face::new();
    face.start(BEGINNER).lose().does_not_say("3BV").open_details().says("3BV", "3BV");
    face.restart().start(BEGINNER).lose().says("3BV", "3BV");
}

#[test]
fn a_tap_that_flags_for_the_player_is_help() {
    let mut face = Face::new();
    face.send(binkan_controller::Command::Set(binkan_saved::Setting::EasyFlags, "true".into()));
    face.visit(SMALL_FIELD).choose(8).choose(4);
    assert!(!face.replay().is_assisted(), "two cells are covered, so nothing is certain");
    assert_eq!(&face.choose(1).choose(4).cells()[..4], "F1..");
    assert!(face.replay().is_assisted());
}

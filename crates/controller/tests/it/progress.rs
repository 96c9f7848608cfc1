//! Insights, the history's list, and the viewer.

use binkan_controller::{
    Action::*, GaugeKind, Listed, ProgressCommand, Records, ReviewCommand, Route,
};
use binkan_play::Replay;

use crate::face::{BEGINNER, EIGHT, Face, english};

fn records(face: &Face) -> Records {
    face.screen().records.expect("Progress is in view")
}

/// Someone else's game on a board of 4x3, with mines at 1,1 and 1,4.
fn import(face: &mut Face, id: usize, player: &str, log: &str) {
    let text = format!(
        "binkan-replay 1\nid {id}\nstarted {id}000\norigin imported\nplayer {player}\nboard 4x3:u900\n0 open 3 1\n{log}"
    );
    face.storage.add(&Replay::from_text(&text).unwrap());
}

const WIN: &str = "1000 open 1 2\n1500 open 1 3\n";
const LOSS: &str = "700 open 1 1\n";

#[test]
fn claimed_games_count_everywhere_and_their_mistakes_reach_practice() {
    let mut face = Face::new();
    (1..=6).for_each(|id| import(&mut face, id, "Mina", if id < 3 { WIN } else { LOSS }));
    import(&mut face, 7, "Other", WIN);
    face.visit("progress").says("once you claim them", "내 게임으로 고르면").act(Claim);
    face.says("Mina · 6 games", "Mina · 6게임")
        .send(ProgressCommand::Claim { player: Some("Mina".into()), is_own: true });
    assert_eq!((face.screen().route, face.counts()), (Route::Progress, (6, 2, 2)));
    face.says("4 of your 4 losses", "패배 4번 중 4번").says("A certain mine", "확실한 지뢰");
    assert_eq!(face.storage.practice.len(), 1);

    face.send(ProgressCommand::Follow(0));
    assert_eq!((face.screen().route, records(&face).games.len()), (Route::History, 4));
    assert!(face.chosen().contains(&"Lost".into()));
}

#[test]
fn too_few_games_get_no_advice() {
    let mut face = Face::new();
    face.start(BEGINNER)
        .lose()
        .visit("progress")
        .says("Advice starts after 5 games", "5게임이 필요합니다");
    assert!(records(&face).advice.is_empty() && !records(&face).charts.is_empty());
}

#[test]
fn studying_can_be_stopped_and_goes_on_from_there() {
    let mut face = Face::new();
    (1..=40).for_each(|id| import(&mut face, id, "Mina", WIN));
    face.visit("claim").slow().send(ProgressCommand::ClaimAll);
    while face.tasks.is_empty() {
        face.answer_request();
    }
    face.says("0 of 40", "0/40").act(Pause).catch_up().says("with 16 of 40", "40게임 중 16게임");
    face.restart().visit("progress");
    while face.tasks.is_empty() {
        face.answer_request();
    }
    face.says("16 of 40", "16/40").catch_up().does_not_say("16 of 40").says("40 wins", "40게임");
}

#[test]
fn a_removed_game_keeps_its_row_until_it_is_brought_back() {
    let mut face = Face::new();
    face.start(EIGHT).win().act(New).win().visit("history");
    let before = records(&face).games;
    let removal = before[0].removal.clone().unwrap();
    face.send(removal.clone()).send(removal);
    assert!(matches!(&records(&face).games[..], [Listed { removal: None, .. }, _]));
    assert_eq!(face.counts().0, 1);
    assert_eq!(records(face.act(Undo).act(Undo)).games, before);

    // The game that was still on the board is not filed again.
    face.send(before[0].removal.clone().unwrap())
        .visit("slide")
        .act(New)
        .restart()
        .visit("history");
    assert_eq!(face.counts().0, 1);
}

#[test]
fn the_history_is_filtered_and_sorted() {
    let mut face = Face::new();
    import(&mut face, 1, "Quick", "100 open 1 2\n200 open 1 3\n");
    import(&mut face, 2, "Slow", WIN);
    import(&mut face, 3, "Lost", "50 open 1 1\n");
    let players = |face: &Face| -> String {
        records(face).games.iter().map(|game| english(&game.cells[6])[..1].to_owned()).collect()
    };
    assert_eq!(players(face.visit("history")), "LSQ");
    assert_eq!(players(face.send(ProgressCommand::Narrow(4, 1))), "QSL");
    assert_eq!(players(face.send(ProgressCommand::Narrow(1, 1))), "QS");
    face.send(ProgressCommand::Narrow(2, 1))
        .says("No game matches.", "조건에 맞는 게임이 없습니다.");
}

#[test]
fn the_viewer_has_a_clock_speeds_wasted_clicks_and_the_fewest() {
    let replay = "whose other\npointer 0 8 40 1900 16 -32\nbinkan-replay 1\nid 1\nboard 4x3:u900\n\
        0 open 3 1\n2000 flag 1 1\n4000 open 1 2\n6000 open 1 3\n";
    let mut face = Face::new();
    face.send(ReviewCommand::Open {
        replay: Replay::from_text(replay).unwrap().into(),
        is_watched: true,
    })
    .wait(1400);
    assert_eq!(face.gauge(GaugeKind::Clock).unwrap(), "1.00 s");
    assert_eq!(face.stage().trail, [(0.5, 2.5)]);
    assert_eq!(face.act(Faster).wait(1000).gauge(GaugeKind::Clock).unwrap(), "3.00 s");
    assert_eq!(face.stage().trail.last(), Some(&(1.5, 0.5)));
    face.act(Wasted).says("no chord needed it", "주변 열기에 쓰이지 않았습니다");
    face.act(Last).says("low is good", "낮을수록 좋음");
    face.act(Fewest).says("takes 3 clicks, and no way takes fewer", "클릭 3번으로 풀리고");
    face.says("The game took 4 clicks.", "4번 클릭했습니다").act(Last);
    assert_eq!(face.cells(), "F11F11110000");
    face.act(Fewest).says("You won", "이겼습니다");
}

#[test]
fn a_claim_is_taken_back_with_its_mistakes() {
    let mut face = Face::new();
    import(&mut face, 1, "Mina", LOSS);
    let claim = |is_own| ProgressCommand::Claim { player: Some("Mina".into()), is_own };
    face.visit("claim")
        .send(claim(true))
        .visit("learn")
        .says("1 position to try again", "다시 풀 문제 1개");
    face.visit("claim")
        .send(claim(false))
        .restart()
        .visit("learn")
        .does_not_say("1 position to try again");
    assert_eq!(face.counts(), (0, 0, 0));
}

use binkan_learn::Standing;
use binkan_mines::Technique;
use binkan_play::{
    Day, Exercise, GameName,
    history::{Activity, Event, Missed},
};

const DAY: u64 = 86_400_000;

/// It goes through the text that is stored.
fn add(record: &mut Standing, day: u32, activity: Activity) {
    let event = Event { date: u64::from(day) * DAY + 5, day: binkan_play::Day(day), activity };
    record.add(Event::from_text(&event.to_text()).unwrap());
}

fn puzzle(rating: u32, is_right: bool) -> Activity {
    Activity::Puzzle { technique: Some(Technique::Chain), rating, is_right }
}

#[test]
fn a_rating_settles_where_the_player_starts_to_fail_and_each_game_has_its_own() {
    let mut record = Standing::default();
    for _ in 0..40 {
        let rating = record.rating(GameName::Mines);
        add(&mut record, 1, puzzle(rating, rating < 1200));
    }
    assert!(record.rating(GameName::Mines).abs_diff(1200) < 40);
    assert_eq!(record.rating(GameName::Slide), 600);
}

#[test]
fn mastery_goes_by_the_last_ten_answers() {
    let mut record = Standing::default();
    for is_right in [[false; 9], [true; 9]].concat() {
        add(&mut record, 1, puzzle(900, is_right));
    }
    let mastery = record.mastery(Technique::Chain);
    assert_eq!((mastery.right(), mastery.answers, mastery.is_mastered()), (9, 10, true));
    assert_eq!(record.mastery(Technique::Overlap).answers, 0);
}

#[test]
fn a_mistake_comes_back_at_longer_gaps_until_it_is_learnt() {
    let mut record = Standing::default();
    let missed = Missed::first(&Exercise::Slide("1 2/0 3".parse().unwrap()), None);
    assert_eq!(record.due_on(&missed), Some(Day(0)));
    let missed = Missed { is_solved: true, ..missed };
    let mut answer = |day, is_right| {
        add(&mut record, day, Activity::Retry { mistake: missed.key(), is_right });
        record.due_on(&missed).map(|due| due.0 - day)
    };
    let gaps =
        [true, true, false, true, true, true, true, true].map(|is_right| answer(100, is_right));
    assert_eq!(gaps, [Some(1), Some(3), Some(0), Some(1), Some(3), Some(7), Some(21), None]);
}

#[test]
fn a_streak_counts_only_boards_cleared_on_their_day_and_waits_for_today() {
    let mut record = Standing::default();
    for (played, board) in [(7, 7), (9, 8), (9, 9), (10, 10)] {
        add(&mut record, played, Activity::Daily(GameName::Mines, Day(board)));
    }
    assert_eq!([10, 11, 12].map(|today| record.streak(GameName::Mines, Day(today))), [2, 2, 0]);
    assert_eq!(record.streak(GameName::Slide, Day(10)), 0);
}

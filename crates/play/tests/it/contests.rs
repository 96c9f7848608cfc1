//! Games through links, and the tables that they make.

use binkan_formats::ChallengeFault;
use binkan_grid::{Random, Seed};
use binkan_mines::{Difficulty, FirstClick, Guesses, Input, Level, Move, Square};
use binkan_play::{
    AnyGame, Day, Deal, Millis, Minesweeper, Mode, Origin, Replay, Stamp, Style,
    contest::{Course, Entry, Key, Share, csv, links_in, table},
};
use binkan_slide::{Board, Shape, method_step};

fn board(level: Level, mode: Mode, seed: u64) -> AnyGame {
    let deal = Deal {
        field: level.field(),
        seed: Seed(seed),
        first_click: FirstClick::Safe,
        no_guess: false,
    };
    AnyGame::from(Minesweeper::random(deal)).in_mode(mode, Seed(seed))
}

/// Plays in no order, with flags, chords and wasted clicks. One move in `slips` is an undo, a hint or a blind click.
fn played(mut game: AnyGame, seed: u64, slips: usize, longest_wait: usize) -> Replay {
    let (mut random, mut now) = (Random::new(Seed(seed)), Millis(0));
    while game.outcome().is_none() {
        now.0 += random.below(longest_wait) as u64;
        let slip = random.below(slips * 3);
        match &mut game {
            AnyGame::Mines(game) if slip == 0 => _ = game.undo(now),
            AnyGame::Slide(game) if slip == 0 => _ = game.undo(now),
            AnyGame::Slide(game) if slip == 1 => game.note_hint(now),
            AnyGame::Slide(game) => {
                game.look(now);
                method_step(game.position())
                    .unwrap()
                    .moves
                    .iter()
                    .for_each(|&step| _ = game.make(step, now));
            }
            AnyGame::Mines(game) => {
                let (view, layout) = (game.position().view(), game.position().board().layout());
                let cell = view.size().cell_at(random.below(view.size().area()));
                let step = match (view.square(cell), layout.is_some_and(|it| it.is_mine(cell))) {
                    _ if layout.is_none() && game.start().mode().difficulty.is_some() => {
                        Move::Open(view.size().centre())
                    }
                    (Some(Square::Covered), true) if slip > 2 => Move::Flag(cell),
                    (Some(Square::Covered), _) => Move::Open(cell),
                    (Some(Square::Open(_)), _) if random.below(40) == 0 => Move::Chord(cell),
                    _ => continue,
                };
                game.click(Input::Try(step), now).unwrap();
            }
        }
    }
    Replay::new(
        game,
        Origin::Random,
        Stamp { id: Seed(seed).nth(1).0, started: 1_798_000_000_000 + seed },
    )
}

fn through_a_link(entry: &Entry) -> Entry {
    links_in(&format!("Beat this: https://example.org/#challenge={}.", entry.code()))
        .remove(0)
        .unwrap()
}

fn every_mode(seed: u64) -> Vec<AnyGame> {
    let rules = Guesses::ALL
        .iter()
        .flat_map(|&it| [None, Some(Difficulty::ALL[0])].map(|level| Mode::of_mines(it, level)));
    let styles = [Style::Single, Style::Relay, Style::Marathon(3), Style::Blind, Style::Fewest];
    let scrambled = AnyGame::from(Board::scrambled(Shape::new(4, 3).unwrap(), Seed(seed)));
    let slides = styles.map(|style| scrambled.in_mode(Mode::of_slide(style), Seed(seed)));
    rules.map(|mode| board(Level::Beginner, mode, seed)).chain(slides).collect()
}

#[test]
fn a_game_of_any_mode_has_the_same_result_after_a_link() {
    for seed in 0..25 {
        for game in every_mode(seed) {
            let replay = played(game, seed, 5 + 40 * (seed as usize % 3), 400);
            let (sent, game) =
                (through_a_link(&Entry::new("민아 <b>", &replay).unwrap()), replay.summary());
            let read = sent.summary;
            assert_eq!(
                (read.outcome, read.time, read.moves, read.assisted, read.mode),
                (game.outcome, game.time, game.moves, game.assisted, game.mode)
            );
            assert_eq!((sent.replay.to_text(), sent.name.as_str()), (replay.to_text(), "민아 <b>"));
            assert!(!sent.replay.is_own());
            let fresh = sent.board(Stamp { id: 1, started: 0 }, Day(0));
            assert!(Key::of(&fresh.game) == Some(sent.contest) && !fresh.game.has_begun());
            assert_eq!(Course::of(&replay).end().done, Share::of(&replay.game).done);
        }
    }
}

#[test]
fn an_expert_win_of_400_clicks_fits_in_2000_characters() {
    let mut most_clicks = 0;
    for seed in 0..30 {
        let entry = Entry::new(
            "A name of thirty characters...",
            &played(board(Level::Expert, Mode::default(), seed), seed, 1 << 30, 300),
        )
        .unwrap();
        if entry.summary.moves <= 400 {
            most_clicks = most_clicks.max(entry.summary.moves);
            assert!(
                entry.summary.won() && entry.code().len() <= 1950,
                "{} for {}",
                entry.code().len(),
                entry.summary.moves
            );
        }
    }
    assert!(most_clicks > 385, "{most_clicks}");
}

#[test]
fn a_link_is_read_across_lines_and_any_cut_or_change_is_named() {
    let entry =
        Entry::new("Mina", &played(board(Level::Beginner, Mode::default(), 1), 1, 1 << 30, 400))
            .unwrap();
    let code = entry.code();
    let wrapped: Vec<_> = code.as_bytes().chunks(40).map(String::from_utf8_lossy).collect();
    for text in [wrapped.join("\r\n> "), code.replace('_', "\\_"), format!("[here]({code})")] {
        assert_eq!(links_in(&text), [Ok(entry.clone())]);
    }
    assert_eq!(links_in(&code.repeat(30)).len(), 30);
    for length in 0..code.len() {
        let read = links_in(&format!("#challenge={}… Jun: {code}", &code[..length]));
        assert!(
            read.len() == 2
                && read.contains(&Err(ChallengeFault::CutShort.into()))
                && read.contains(&Ok(entry.clone())),
            "{length}"
        );
    }
    for at in 12..code.len() {
        let changed = format!(
            "{}{}{}",
            &code[..at],
            if &code[at..=at] == "0" { 1 } else { 0 },
            &code[at + 1..]
        );
        assert_eq!(links_in(&changed), [Err(ChallengeFault::Damaged.into())]);
    }
    assert_eq!(links_in(&code.replacen("bkc1", "bkc2", 1)), [Err(ChallengeFault::Version.into())]);
}

fn entry(name: &str, id: u64, origin: &str, log: &str) -> Entry {
    let text =
        format!("binkan-replay 1\nid {id:x}\norigin {origin}\nboard 4x3:u900\n0 open 3 1\n{log}");
    Entry::new(name, &Replay::from_text(&text).unwrap()).unwrap()
}

#[test]
fn wins_rank_by_time_then_losses_by_progress_and_marked_games_last() {
    let win = |time: u64| format!("1 open 1 2\n{time} open 1 3\n");
    let mut entries = vec![
        entry("Mina", 5, "chosen", &win(1000)),
        entry("=1,\"", 6, "chosen", &win(1000)),
        entry("Mina", 2, "random", &win(2500)),
        entry("Far", 9, "chosen", "1 open 1 2\n900 open 1 1\n"),
        entry("Near", 1, "chosen", "1 open 1 1\n"),
        entry("Helped", 3, "chosen", &format!("0 hint\n{}", win(10))),
        entry("Again", 4, "retried", &win(20)),
    ];
    let written = csv(&table(entries.clone()));
    let lines: Vec<_> =
        written.lines().skip(1).map(|line| line.split(",false,false").next().unwrap()).collect();
    assert_eq!(
        lines,
        [
            "1,Mina (2),true,1,3",
            "2,\"'=1,\"\"\",true,1,3",
            "3,Mina (1),true,2.5,3",
            "4,Far,false,0.9,3",
            "5,Near,false,0.001,2",
            "6,Helped,true,0.01,3,true",
            "7,Again,true,0.02,3,false,true"
        ]
    );
    entries.reverse();
    entries.push(entries[0].clone());
    assert_eq!(csv(&table(entries)), written);
}

#[test]
fn gains_and_losses_add_up_to_the_margin() {
    for seed in 0..20 {
        let first = played(board(Level::Intermediate, Mode::default(), seed), seed, 1 << 30, 50);
        let second = played(first.game.retried(), seed + 100, 1 << 30, 50);
        let [one, other] = [&first, &second].map(Course::of);
        let gained: i64 =
            one.stretches(&other).iter().map(|it| it.taken[1] as i64 - it.taken[0] as i64).sum();
        assert_eq!(gained, other.end().at as i64 - one.end().at as i64);
        assert_eq!(one.lead_over(&other).unwrap().is_first, gained > 0);
    }
}

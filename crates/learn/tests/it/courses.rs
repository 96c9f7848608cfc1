//! Every page of every lesson, held to the solvers.

use std::collections::BTreeSet;

use binkan_grid::Budget;
use binkan_learn::{Goal, Lesson, MinesDrill, MinesFault, Page, SlideFault, safe_cells};
use binkan_mines::{Analysis, Move, Square, Technique, View};
use binkan_play::{GameName, technique_key};

fn pages(subject: GameName) -> impl Iterator<Item = &'static Page> {
    Lesson::course(subject).iter().flat_map(|lesson| lesson.pages)
}

fn analysis(view: &View) -> Analysis {
    Analysis::of(view, &mut Budget::unlimited()).unwrap()
}

/// The technique of each step, when the easiest cell is always opened.
fn techniques_to_clear(mut drill: MinesDrill) -> Vec<Technique> {
    let mut used = Vec::new();
    while !drill.is_done() {
        let safe = safe_cells(drill.view(), &mut Budget::unlimited()).unwrap();
        let Some(&(cell, technique)) = safe.iter().min_by_key(|it| it.1.rank()) else {
            return vec![];
        };
        drill.play(Move::Open(cell)).unwrap();
        used.push(technique);
    }
    used
}

/// Whether any way of certain moves finishes it with a click to spare.
fn can_spare_a_click(drill: &MinesDrill, allowed: usize) -> bool {
    let mut moves =
        drill.view().size().cells().flat_map(|cell| [Move::Open(cell), Move::Flag(cell)]);
    drill.moves().len() + 1 < allowed
        && moves.any(|step| {
            let mut next = drill.clone();
            let is_made = next.play(step).is_ok() && next.moves().len() > drill.moves().len();
            is_made && (next.is_done() || can_spare_a_click(&next, allowed))
        })
}

#[test]
fn a_minesweeper_board_shows_what_is_written_and_its_flags_are_proved() {
    for page in pages(GameName::Mines) {
        let drill = page.mines().unwrap();
        let shown = drill.view().to_string().trim_end().replace('\n', "/");
        assert_eq!(shown, page.board.replace('*', "."));
        let odds = analysis(drill.view()).odds();
        for cell in drill.view().size().cells() {
            let is_flagged = drill.view().square(cell) == Some(Square::Flag);
            assert!(!is_flagged || odds.risk(cell) == Some(1.0), "{}", page.board);
        }
        assert!(page.marked.iter().all(|&cell| drill.view().squares()[cell].is_open()));
        assert!(!drill.is_done(), "{}", page.board);
    }
}

#[test]
fn a_board_to_clear_needs_its_technique_at_once_and_none_harder_later() {
    for page in pages(GameName::Mines) {
        let Goal::Clear(technique) = page.goal else { continue };
        let used = techniques_to_clear(page.mines().unwrap());
        assert_eq!(used.first(), Some(&technique), "{}", page.board);
        assert!(used.iter().all(|it| it.rank() <= technique.rank()), "{}: {used:?}", page.board);
    }
}

#[test]
fn the_clicks_that_a_page_allows_are_enough_and_are_the_fewest() {
    for page in pages(GameName::Mines) {
        let Goal::Clicks(way) = page.goal else { continue };
        let mut drill = page.mines().unwrap();
        assert!(!can_spare_a_click(&drill, way.len()), "{}", page.board);
        way.iter().for_each(|&step| drill.play(step).unwrap());
        assert!(drill.is_done(), "{}", page.board);
    }
}

#[test]
fn a_guessing_page_has_no_safe_cell_and_takes_exactly_the_cells_that_win_most() {
    for page in pages(GameName::Mines).filter(|page| page.goal == Goal::Guess) {
        let drill = page.mines().unwrap();
        let analysis = analysis(drill.view());
        assert_eq!(analysis.odds().safe().count(), 0, "{}", page.board);
        let choices = analysis.best_moves(usize::MAX, &mut Budget::unlimited()).unwrap();
        let best = choices[0].winning_chance.unwrap();
        for choice in choices {
            let is_best = best - choice.winning_chance.unwrap() < 1e-9;
            assert_eq!(
                drill.clone().play(Move::Open(choice.cell)).is_ok(),
                is_best,
                "{}",
                page.board
            );
        }
    }
}

#[test]
fn a_move_that_is_not_certain_is_refused_even_where_it_would_be_lucky() {
    for page in pages(GameName::Mines).filter(|page| page.goal != Goal::Guess) {
        let drill = page.mines().unwrap();
        let odds = analysis(drill.view()).odds();
        let is_covered = |&cell: &_| drill.view().square(cell) == Some(Square::Covered);
        for cell in drill.view().size().cells().filter(is_covered) {
            let [opened, flagged] =
                [Move::Open(cell), Move::Flag(cell)].map(|it| drill.clone().play(it));
            assert_eq!(opened == Err(MinesFault::Opened(cell)), odds.risk(cell) != Some(0.0));
            assert_eq!(flagged == Err(MinesFault::Flagged(cell)), odds.risk(cell) != Some(1.0));
        }
    }
}

#[test]
fn a_flagging_page_ends_when_every_mine_has_its_flag() {
    for page in pages(GameName::Mines).filter(|page| page.goal == Goal::Flag) {
        let mut drill = page.mines().unwrap();
        while let Some(mine) = drill.unflagged_mine() {
            drill.play(Move::Flag(mine)).unwrap();
        }
        assert_eq!(drill.moves().len(), page.board.matches('*').count(), "{}", page.board);
    }
}

#[test]
fn every_technique_has_a_lesson_and_no_two_lessons_share_a_key() {
    for &technique in Technique::ALL.iter() {
        let (subject, place) = Lesson::find(technique_key(technique)).unwrap();
        assert!(
            Lesson::course(subject)[place].pages.iter().all(|it| it.goal == Goal::Clear(technique))
        );
    }
    let keys: Vec<_> =
        GameName::ALL.into_iter().flat_map(Lesson::course).map(|it| it.key).collect();
    assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len());
}

#[test]
fn following_the_hints_finishes_every_sliding_page_with_no_fault() {
    for page in pages(GameName::Slide) {
        let mut drill = page.slide().expect(page.board);
        assert!(!drill.is_done(), "{}", page.board);
        while !drill.is_done() {
            let cell = drill.board().shape().cell_at(drill.next_cell().unwrap());
            drill.play(drill.board().moves_to(cell)[0]).unwrap();
            assert!(drill.moves() < 70, "{}", page.board);
        }
        assert!(drill.length().is_none_or(|length| length == drill.moves()), "{}", page.board);
    }
}

#[test]
fn a_longer_way_and_a_finished_tile_are_refused() {
    let first =
        |key| Lesson::find(key).map(|(subject, at)| Lesson::course(subject)[at].pages).unwrap();
    let mut drill = first("goal")[0].slide().unwrap();
    let fault = drill.play(binkan_slide::Move::Down);
    assert!(matches!(fault, Err(SlideFault::Longer(tile, 1)) if tile.number() == 5));
    let mut drill = first("row-end")[0].slide().unwrap();
    let fault = drill.play(binkan_slide::Move::Down);
    assert!(matches!(fault, Err(SlideFault::Finished(tile)) if tile.number() == 2));
    assert_eq!(drill.moves(), 0);
}

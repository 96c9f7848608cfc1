use binkan_grid::{Cell, Seed};
use binkan_mines::{FirstClick, Level, Move};
use binkan_play::{Action, Deal, Millis, MinesGame, MinesMove, Minesweeper, Outcome, SlideGame};

const NOW: Millis = Millis(0);

fn beginner(seed: u64) -> MinesGame {
    MinesGame::new(Minesweeper::random(Deal {
        field: Level::Beginner.field(),
        seed: Seed(seed),
        first_click: FirstClick::Safe,
        no_guess: false,
    }))
}

#[test]
fn the_first_click_is_safe_also_after_a_flag_or_an_undo() {
    for seed in 0..1000 {
        let mut game = beginner(seed);
        if seed % 2 == 0 {
            game.make(Move::Flag(Cell::new(4, 4)), NOW).unwrap();
        }
        for corner in [Cell::new(0, 0), Cell::new(8, 8)] {
            game.make(Move::Open(corner), NOW).unwrap();
            assert_ne!(game.outcome(), Some(Outcome::Lost));
            assert_eq!(game.position().board().layout().unwrap().mines().count(), 10);
            assert!(game.undo(NOW));
        }
    }
}

#[test]
fn the_log_holds_the_layout_that_was_dealt() {
    let mut game = beginner(1);
    game.make(Move::Open(Cell::new(0, 0)), NOW).unwrap();
    let layout = game.position().board().layout().unwrap().clone();
    assert_eq!(game.log()[0].action, Action::Move(MinesMove::Deal(Cell::new(0, 0), layout.into())));
}

#[test]
fn an_undo_stays_on_the_record() {
    let mut game = SlideGame::new("1 2 3/4 5 6/0 7 8".parse().unwrap());
    assert!(!game.undo(NOW) && !game.is_assisted());
    game.play(binkan_slide::Move::Left, NOW).unwrap();
    assert!(game.undo(NOW));
    assert_eq!(game.position(), game.start());
    assert!(game.redo(NOW) && !game.redo(NOW));
    assert_eq!((game.moves().len(), game.log().len(), game.is_assisted()), (1, 3, true));
}

#[test]
fn the_clock_runs_from_the_first_cell_to_the_end_without_pauses() {
    let second = |count: u64| Millis(count * 1000);
    for (won_at, expected) in [(13, 3), (1210, 1200)] {
        let mut game = MinesGame::new(Minesweeper::fixed(".*.".parse().unwrap()));
        game.make(Move::Flag(Cell::new(0, 1)), second(1)).unwrap();
        game.make(Move::Open(Cell::new(0, 0)), second(5)).unwrap();
        game.pause(second(7));
        game.resume(second(12));
        game.make(Move::Open(Cell::new(0, 2)), second(won_at)).unwrap();
        assert_eq!(game.elapsed(second(9999)), second(expected));
    }
}

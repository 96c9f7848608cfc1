use binkan_grid::{Budget, Cell, Seed, Size};
use binkan_mines::{Analysis, Choice, Field, FirstClick, Level, View, autoplay, tuning};

use crate::reference;

/// The rows are the top left corner of a field that is otherwise covered.
fn corner(field: Field, rows: &[&str]) -> View {
    let (width, height) = (field.size().width(), field.size().height());
    let row = |index| format!("{:.<width$}", rows.get(index).unwrap_or(&""));
    View::from_rows(&(0..height).map(row).collect::<Vec<_>>(), field.mines()).unwrap()
}

fn choice(view: &View) -> Choice {
    let budget = &mut Budget::unlimited();
    Analysis::of(view, budget).unwrap().best_move(budget).unwrap().unwrap()
}

/// Both are from the answers to Code Golf's question 34276.
#[test]
fn published_chances_of_winning_are_matched() {
    let chance = |rows, mines| choice(&View::read(rows, Some(mines)).unwrap()).winning_chance;
    assert_eq!(chance("....\n....\n....\n....", 4), Some(961.0 / 1820.0));
    assert_eq!(chance(".....\n.1...\n.3...\n.....", 5), Some(285.0 / 360.0));
}

#[test]
fn a_one_in_a_corner_is_followed_by_another_corner() {
    for level in [Level::Beginner, Level::Intermediate] {
        let (cell, last) =
            (choice(&corner(level.field(), &["1"])).cell, level.field().size().width() - 1);
        assert!(cell.row() % last == 0 && cell.column() % last == 0, "{cell}");
    }
}

#[test]
fn weighted_games_agree_with_counting_wins() {
    const GAMES: u64 = 2_000;
    // It is dense, so that a game has several guesses and its layout is often drawn again.
    let field = Field::new(Size::of::<14, 14>(), 40).unwrap();
    let seeds = || (0..GAMES).map(|game| Seed(1).nth(game));
    let wins = seeds().filter(|&seed| autoplay(field, FirstClick::Safe, seed)).count();
    let weight: f64 = seeds().map(|seed| tuning::score(field, FirstClick::Safe, seed)).sum();
    // Three standard deviations of the count.
    assert!((weight - wins as f64).abs() < 1.5 * (GAMES as f64).sqrt(), "{weight} {wins}");
}

#[test]
fn playing_out_agrees_with_the_whole_game_tree() {
    let mut checked = 0;
    for view in (0..600).map(|seed| reference::position(seed, false)) {
        let layouts = reference::all_layouts(&view);
        let odds = Analysis::of(&view, &mut Budget::unlimited()).unwrap().odds();
        let is_open_question = |&cell: &Cell| odds.risk(cell).is_some_and(|risk| risk < 1.0);
        let cells: Vec<Cell> = view.size().cells().filter(is_open_question).collect();
        if layouts.len() > 40 || odds.safe().next().is_some() {
            continue;
        }
        let known = &mut Default::default();
        for (&cell, found) in
            cells.iter().zip(tuning::play_out(&view, &cells, 500, Seed(1)).unwrap())
        {
            let wins = reference::wins(&view, &layouts, Some(cell), known);
            assert!((found - wins as f64 / layouts.len() as f64).abs() < 0.05, "{cell} in\n{view}");
            checked += 1;
        }
    }
    assert!(checked > 200, "{checked}");
}

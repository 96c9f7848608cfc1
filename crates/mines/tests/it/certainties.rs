//! What is certain without the number of mines, against every layout.

use binkan_grid::Random;
use binkan_mines::{Budget, Cell, Certainties, Seed, Size, Square, View};

#[test]
fn they_are_what_all_layouts_of_any_size_agree_on() {
    let (size, mut possible) = (Size::of::<4, 3>(), 0);
    for seed in 0..1500 {
        let mut random = Random::new(Seed(seed));
        let mut row = |_| (0..4).map(|_| char::from(b"........011123"[random.below(14)])).collect();
        let view = View::from_rows(&(0..3).map(&mut row).collect::<Vec<String>>(), 1).unwrap();
        let fits = |mines: &u32| {
            view.squares().iter().enumerate().all(|(cell, square)| match square {
                Square::Open(number) => {
                    let round = size.neighbour_indices(cell).filter(|near| mines >> near & 1 == 1);
                    mines >> cell & 1 == 0 && round.count() == number.get().into()
                }
                _ => true,
            })
        };
        let layouts: Vec<u32> = (0..1 << size.area()).filter(fits).collect();
        let always = |bit: u32| -> Vec<Cell> {
            let covered = (0..size.area()).filter(|&cell| !view.squares()[cell].is_open());
            let agreed =
                covered.filter(|cell| layouts.iter().all(|mines| mines >> cell & 1 == bit));
            agreed.map(|cell| size.cell_at(cell)).collect()
        };
        let budget = &mut Budget::unlimited();
        let found = Certainties::of(&view, budget);
        assert_eq!(found.is_ok(), !layouts.is_empty(), "{view}");
        if let Ok(certain) = found {
            assert_eq!((certain.safe(), certain.mines()), (always(0), always(1)), "{view}");
            let proof = certain.easiest_proof(|_| true, budget).unwrap();
            assert_eq!(proof.map(|proof| proof.uses_mine_count), always(0).first().map(|_| false));
            possible += 1;
        }
    }
    assert!(possible > 100);
}

//! The engine playing whole games.

use binkan_grid::{Budget, Cell, Seed};

use crate::{
    Board, Field, FirstClick, Level, Move, Status, View,
    count::Counter,
    guess::guess,
    overlap::Overlaps,
    position::{Event, Position, State},
};

/// It is shown only views, so it cannot know where the mines are.
struct Player {
    position: Position,
    overlaps: Overlaps,
    counter: Counter,
    /// How much of the trail has been searched for safe cells to open.
    opened: usize,
}

impl Player {
    /// A game with a position that takes more is given up as lost, so that every game ends.
    const WORK_PER_COUNT: u64 = 20_000_000;

    fn new(view: &View) -> Self {
        let position = Position::of(view);
        Self {
            overlaps: Overlaps::new(&position),
            position,
            counter: Counter::default(),
            opened: 0,
        }
    }

    fn see(&mut self, view: &View, opened: &[Cell]) {
        for &cell in opened {
            if let Some(number) = view.number(cell) {
                self.position.open(self.position.place(cell), number.into());
            }
        }
    }

    /// `None` when it gives up, because the position is too hard to count.
    /// It takes the cheapest reasoning that finds a cell: one number, two, a count, and last a
    /// guess.
    fn choose(&mut self) -> Option<Cell> {
        let (position, unlimited) = (&mut self.position, &mut Budget::unlimited());
        loop {
            position.settle();
            while let Some(&(place, event)) = position.trail.get(self.opened) {
                self.opened += 1;
                if event == Event::Safe && position.at(place).is(State::Safe) {
                    return Some(position.cell(place));
                }
            }
            if self.overlaps.apply(position, unlimited).ok()? {
                continue;
            }
            position.tidy();
            let layouts =
                self.counter.count(position, &mut Budget::new(Self::WORK_PER_COUNT)).ok()?;
            self.counter.find_risks(unlimited).ok()?;
            if !self.counter.apply_certainties(position) {
                let guess = guess(position, &mut self.counter, layouts, unlimited).ok()?;
                return Some(position.cell(guess.place));
            }
        }
    }
}

/// A corner, or with a sure opening a cell far enough in to open a large one.
fn first_cell(field: Field, rule: FirstClick) -> Cell {
    // The insets are tuned: `binkan mines autoplay --first-click opening` measures a change.
    let is_large = field.size().area() > Level::Intermediate.field().size().area();
    let inset = match rule {
        FirstClick::Opening if is_large => 3,
        FirstClick::Opening => 2,
        FirstClick::Safe | FirstClick::Any => 0,
    };
    let centre = field.size().centre();
    Cell::new(centre.row().min(inset) as u16, centre.column().min(inset) as u16)
}

/// Whether the engine wins the seed's game. Its limits count work, so every machine agrees.
///
/// ```
/// use binkan_mines::{FirstClick, Level, Seed, autoplay};
///
/// let is_won = |&game: &u64| autoplay(Level::Beginner.field(), FirstClick::Safe, Seed(1).nth(game));
/// assert!((0..100).filter(is_won).count() > 80);
/// ```
pub fn autoplay(field: Field, rule: FirstClick, seed: Seed) -> bool {
    let mut next = Some(first_cell(field, rule));
    let Some(Ok(layout)) = next.map(|start| field.deal(seed, rule, start)) else { return false };
    let mut board = Board::new(layout);
    let mut player = Player::new(board.view());
    while let Some(Ok(change)) = next.map(|cell| board.apply(Move::Open(cell))) {
        if board.has_ended() {
            break;
        }
        player.see(board.view(), change.opened());
        next = player.choose();
    }
    board.status() == Status::Won
}

//! The engine playing whole games.

use binkan_grid::{Budget, Cell, Exhausted, Seed};

use crate::{
    Board, Field, FirstClick, Level, Move, Status, View,
    count::{Counter, Wide},
    guess::{Guess, guess},
    overlap::Overlaps,
    position::{Event, Place, Position, State},
};

/// It is shown only numbers, so it cannot know where the mines are.
pub(crate) struct Player {
    pub(crate) position: Position,
    pub(crate) counter: Counter,
    overlaps: Overlaps,
    /// How much of the trail has been searched for safe cells to open.
    opened: usize,
}

/// How far logic gets.
pub(crate) enum Deduced {
    Safe(Place),
    /// No cell is safe. The counter has just found the risks, among so many layouts.
    Stuck(Wide),
}

impl Player {
    /// A game with a position that takes more is given up as lost, so that every game ends.
    const WORK_PER_COUNT: u64 = 20_000_000;

    pub(crate) fn new(position: Position) -> Self {
        let overlaps = Overlaps::new(&position);
        Self { position, counter: Counter::default(), overlaps, opened: 0 }
    }

    /// Takes up another position of the same size, which has no safe cell waiting.
    pub(crate) fn reset_to(&mut self, position: &Position) {
        self.position.reset_to(position);
        self.overlaps.reset();
        self.opened = position.trail.len();
    }

    fn see(&mut self, view: &View, opened: &[Cell]) {
        for &cell in opened {
            if let Some(number) = view.number(cell) {
                self.position.open(self.position.place(cell), number.into());
            }
        }
    }

    /// It takes the cheapest reasoning that finds a cell: one number, two, and last a count.
    pub(crate) fn deduce(&mut self) -> Result<Deduced, Exhausted> {
        let (position, unlimited) = (&mut self.position, &mut Budget::unlimited());
        loop {
            position.settle();
            while let Some(&(place, event)) = position.trail.get(self.opened) {
                self.opened += 1;
                if event == Event::Safe && position.at(place).is(State::Safe) {
                    return Ok(Deduced::Safe(place));
                }
            }
            if self.overlaps.apply(position, unlimited)? {
                continue;
            }
            position.tidy();
            let layouts = self.counter.count(position, &mut Budget::new(Self::WORK_PER_COUNT))?;
            self.counter.find_risks(unlimited)?;
            if !self.counter.apply_certainties(position) {
                return Ok(Deduced::Stuck(layouts));
            }
        }
    }

    /// For a player who is stuck among so many layouts.
    pub(crate) fn guess(&mut self, layouts: Wide) -> Result<Guess, Exhausted> {
        guess(&mut self.position, &mut self.counter, layouts, &mut Budget::unlimited())
    }
}

/// A corner, or with a sure opening a cell far enough in to open a large one.
pub(crate) fn first_cell(field: Field, rule: FirstClick) -> Cell {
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
    play(field, rule, seed, |_, player, layouts| player.guess(layouts).ok())
}

/// Whether the seed's game is won with these guesses. With `None` for a guess, it is given up.
pub(crate) fn play(
    field: Field,
    rule: FirstClick,
    seed: Seed,
    mut guess: impl FnMut(&View, &mut Player, Wide) -> Option<Guess>,
) -> bool {
    let mut next = Some(first_cell(field, rule));
    let Some(Ok(layout)) = next.map(|start| field.deal(seed, rule, start)) else { return false };
    let mut board = Board::new(layout);
    let mut player = Player::new(Position::of(board.view()));
    while let Some(Ok(change)) = next.map(|cell| board.apply(Move::Open(cell))) {
        if board.has_ended() {
            break;
        }
        player.see(board.view(), change.opened());
        let place = player.deduce().ok().and_then(|deduced| match deduced {
            Deduced::Safe(place) => Some(place),
            Deduced::Stuck(layouts) => Some(guess(board.view(), &mut player, layouts)?.place),
        });
        next = place.map(|place| player.position.cell(place));
    }
    board.status() == Status::Won
}

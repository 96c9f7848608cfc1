//! The engine playing whole games.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted, Seed};

use crate::{
    Board, Field, FirstClick, Layout, Level, Move, Status, View,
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

/// The game that [`autoplay`] plays from a seed, as each position with the cell that is opened in it.
///
/// ```
/// use binkan_mines::{FirstClick, Level, Playthrough, Seed};
///
/// let mut game = Playthrough::of(Level::Beginner.field(), FirstClick::Safe, Seed(1));
/// let (view, cell) = game.next().ok_or("a game has a move")?;
/// assert!(!view.squares().iter().any(|square| square.is_open()) && !game.layout().is_mine(cell));
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playthrough {
    board: Board,
    cells: alloc::vec::IntoIter<Cell>,
    is_won: bool,
}

impl Playthrough {
    /// Plays the whole game at once. The positions are made again as they are asked for.
    pub fn of(field: Field, rule: FirstClick, seed: Seed) -> Self {
        let (board, mut cells) = (Board::new(dealt(field, rule, seed)), Vec::new());
        let guess = |_: &View, player: &mut Player, layouts| player.guess(layouts).ok();
        let is_won =
            play_on(board.clone(), first_cell(field, rule), guess, |cell| cells.push(cell));
        Self { board, cells: cells.into_iter(), is_won }
    }

    /// Where the mines are.
    pub fn layout(&self) -> &Layout {
        self.board.layout().expect("the board was dealt")
    }

    /// Whether the game ends in a win.
    pub fn is_won(&self) -> bool {
        self.is_won
    }
}

impl Iterator for Playthrough {
    type Item = (View, Cell);

    fn next(&mut self) -> Option<(View, Cell)> {
        let (cell, view) = (self.cells.next()?, self.board.view().clone());
        self.board.apply(Move::Open(cell)).ok().map(|_| (view, cell))
    }
}

/// Whether the seed's game is won with these guesses. With `None` for a guess, it is given up.
pub(crate) fn play(
    field: Field,
    rule: FirstClick,
    seed: Seed,
    guess: impl FnMut(&View, &mut Player, Wide) -> Option<Guess>,
) -> bool {
    let start = first_cell(field, rule);
    play_on(Board::new(dealt(field, rule, seed)), start, guess, |_| ())
}

fn dealt(field: Field, rule: FirstClick, seed: Seed) -> Layout {
    field.deal(seed, rule, first_cell(field, rule)).expect("the first cell is on the board")
}

fn play_on(
    mut board: Board,
    start: Cell,
    mut guess: impl FnMut(&View, &mut Player, Wide) -> Option<Guess>,
    mut note: impl FnMut(Cell),
) -> bool {
    let mut next = Some(start);
    let mut player = Player::new(Position::of(board.view()));
    while let Some(Ok(change)) =
        next.inspect(|&cell| note(cell)).map(|cell| board.apply(Move::Open(cell)))
    {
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

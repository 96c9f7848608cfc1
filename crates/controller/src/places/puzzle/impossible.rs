//! A board that no sliding can solve. It is mistyped, meant for the other goal, or put together wrongly.

use binkan_slide::Arrangement;

use super::{PuzzleCommand, target};
use crate::{
    Action, Input, Light, Picture, Screen, Stage, Words, board::picture::moved, prelude::*,
};

pub(super) struct Impossible {
    pub(super) tiles: Arrangement,
    is_blank_first: bool,
    fits_other_goal: bool,
    /// The cells of the two tiles to lift out and swap.
    remedy: [usize; 2],
    /// The first of two cells that were entered the wrong way round.
    picked: Option<usize>,
    cursor: Option<usize>,
}

/// Swapping any two tiles would do, so these are the neighbours that it brings nearest home.
fn remedy(tiles: &Arrangement, is_blank_first: bool) -> [usize; 2] {
    let (shape, numbers) = (tiles.shape(), tiles.numbers());
    let distance = |tile: usize, cell: usize| {
        let (home, at) = (shape.cell_at(tile - usize::from(!is_blank_first)), shape.cell_at(cell));
        (home.row().abs_diff(at.row()) + home.column().abs_diff(at.column())) as isize
    };
    let beside = |cell: usize| {
        [(cell + 1, !(cell + 1).is_multiple_of(shape.width())), (cell + shape.width(), true)]
            .map(|(next, is_beside)| is_beside.then_some([cell, next]))
    };
    let pairs = (0..shape.area()).flat_map(beside).flatten();
    let gain = |&[one, other]: &[usize; 2]| {
        let [first, second] = [numbers[one], numbers[other]];
        distance(first, one) + distance(second, other)
            - distance(first, other)
            - distance(second, one)
    };
    pairs
        .filter(|pair| pair.iter().all(|&cell| numbers.get(cell).is_some_and(|&tile| tile > 0)))
        .max_by_key(gain)
        .unwrap_or([0, 1])
}

impl Impossible {
    pub(super) fn new(tiles: Arrangement, is_blank_first: bool) -> Self {
        let fits_other_goal = target(tiles.shape(), !is_blank_first).board(&tiles).is_ok();
        Self {
            remedy: remedy(&tiles, is_blank_first),
            tiles,
            is_blank_first,
            fits_other_goal,
            picked: None,
            cursor: None,
        }
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        Action::ARROWS
            .into_iter()
            .chain([Action::Open, Action::Confirm])
            .chain(self.fits_other_goal.then_some(Action::Hint))
            .collect()
    }

    fn swap(&self, [one, other]: [usize; 2], context: &mut Context) {
        let mut numbers = self.tiles.numbers().to_vec();
        numbers.swap(one, other);
        let text = Picture::tiles(self.tiles.shape(), numbers, Default::default()).rows();
        context.send(PuzzleCommand::Show { text, is_blank_first: None });
    }

    pub(super) fn input(&mut self, input: Input, context: &mut Context) {
        let cell = match input {
            Input::Act(Action::Confirm) => return self.swap(self.remedy, context),
            Input::Act(Action::Hint) => {
                return context.send(PuzzleCommand::BlankFirst(!self.is_blank_first));
            }
            Input::Act(Action::Open) => *self.cursor.get_or_insert(0),
            Input::Act(action) => {
                return self.cursor =
                    Some(self.cursor.map_or(0, |at| moved(*self.tiles.shape(), at, action)));
            }
            Input::Choose(cell) | Input::Press { cell: Some(cell), .. }
                if cell < self.tiles.shape().area() =>
            {
                cell
            }
            _ => return,
        };
        match self.picked.take() {
            None => self.picked = Some(cell),
            Some(picked) if picked != cell => self.swap([picked, cell], context),
            Some(_) => {}
        }
    }

    pub(super) fn draw(&self, picture: Picture, screen: &mut Screen) {
        let mut stage = Stage::new("impossible", picture);
        stage.light(
            self.picked
                .map_or(self.remedy.into(), |cell| vec![cell])
                .into_iter()
                .map(|cell| (cell, Light::Played))
                .collect(),
        );
        stage.cursor = self.cursor;
        let [one, other] = self.remedy.map(|cell| self.tiles.numbers()[cell]);
        let other_goal = if self.is_blank_first {
            message!("blank-belongs-last")
        } else {
            message!("blank-belongs-first")
        };
        screen.words = vec![
            Words::Lead(message!("puzzle-cannot-be-solved")),
            Words::Plain(message!("check-for-a-slip")),
            Words::Plain(message!("lift-out-and-swap", one, other)),
        ];
        screen
            .words
            .extend(self.fits_other_goal.then(|| Words::Offer(Action::Hint, other_goal.clone())));
        screen.words.push(Words::Offer(Action::Confirm, message!("i-swapped-them", one, other)));
        screen.labels.extend([(Action::Open, Action::Select.label()), (Action::Hint, other_goal)]);
        screen.stage = Some(stage);
    }
}

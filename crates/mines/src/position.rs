//! What is known about each cell, with the one-number rules applied and every change undoable.
//!
//! The one-number rules: a number that has all its mines makes its other neighbours safe, and one
//! with just as many cells as it needs makes them mines. Every change goes on a trail, so a solver
//! can try something and undo it in the time that it took, whatever the size of the board.

use alloc::{vec, vec::Vec};

use binkan_grid::{Cell, Size};

use crate::{Square, View};

/// An index into the padded board. The padding lets a look two cells away skip its edge checks. The
/// cells between two rows pad both.
///
/// ```text
/// - - - - -
/// - - - - -
/// - - a b c    a board of 3x2, with a stride of 5
/// - - d e f
/// - - - - -
/// - - - - -
/// - - - -
/// ```
pub(crate) type Place = u32;

const PADDING: usize = 2;
const _: () = assert!(
    (Size::MAX_SIDE + 2 * PADDING).pow(2) <= i32::MAX as usize,
    "steps between places are signed"
);

/// The lists start with room for so many, which spares a small board from growing them.
const LIST_CAPACITY: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum State {
    Outside,
    Unknown,
    Mine,
    /// No mine, and no number that may be used.
    Safe,
    Open,
}

/// One cell in one word, so that a neighbour's change is one subtraction.
///
/// ```text
///  31      24 23      16 15       8 7        0
/// |   need   |  state   |   free   |  around  |
/// ```
/// `around` has a bit for each unknown neighbour, in reading order, and `free` counts them.
/// `need` is the cell's number less the known mines round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(u32);

// `Position::of` opens a safe cell by adding one to its state.
const _: () = assert!(State::Open as u8 == State::Safe as u8 + 1);

impl Spot {
    const FREE_SHIFT: u32 = 8;
    const STATE_SHIFT: u32 = 16;
    /// `need` is on top, so it can go below zero and borrow from no other field.
    const NEED_SHIFT: u32 = 24;
    const NEED_AND_AROUND: u32 = 0xff << Self::NEED_SHIFT | 0xff;

    /// What a cell's `bit`-th neighbour loses when the cell is decided. Reading order is symmetric,
    /// so that neighbour has the cell as its `7 - bit`-th.
    #[inline]
    fn loss(bit: usize, mine: bool) -> u32 {
        u32::from(mine) << Self::NEED_SHIFT | 1 << Self::FREE_SHIFT | 0x80 >> bit
    }
    pub(crate) fn around(self) -> u8 {
        self.0 as u8
    }

    pub(crate) fn free(self) -> i32 {
        i32::from((self.0 >> Self::FREE_SHIFT) as u8)
    }

    pub(crate) fn need(self) -> i32 {
        self.0 as i32 >> Self::NEED_SHIFT
    }

    pub(crate) fn is(self, state: State) -> bool {
        (self.0 >> Self::STATE_SHIFT) as u8 == state as u8
    }

    pub(crate) fn state_index(self) -> usize {
        usize::from((self.0 >> Self::STATE_SHIFT) as u8)
    }

    /// Whether it is a number with unknown neighbours.
    pub(crate) fn is_clue(self) -> bool {
        self.is(State::Open) & (self.around() != 0)
    }

    /// Whether it is a number that decides its neighbours, or cannot be met.
    fn is_pressing(self) -> bool {
        let (need, free) = (self.need(), self.free());
        self.is(State::Open) & ((need <= 0) | (need >= free)) & (need | free != 0)
    }

    fn set(&mut self, state: State) {
        self.0 = self.0 & !(0xff << Self::STATE_SHIFT) | (state as u32) << Self::STATE_SHIFT;
    }

    fn add_need(&mut self, mines: i32) {
        self.0 = self.0.wrapping_add((mines << Self::NEED_SHIFT) as u32);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Mine,
    Safe,
    Opened(i8),
}

/// A moment that [`Position::undo`] can go back to. Nothing may be waiting to settle at it.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) events: usize,
    clues: usize,
}

#[derive(Clone)]
pub(crate) struct Position {
    size: Size,
    stride: usize,
    /// What is added to a place to reach each neighbour, in reading order.
    steps: [i32; 8],
    spots: Vec<Spot>,
    /// The numbers that [`Position::settle`] has yet to look at.
    pressing: Vec<Place>,
    /// Every open cell with unknown neighbours, among others that once had them.
    pub(crate) clues: Vec<Place>,
    /// Every change so far, the oldest first.
    pub(crate) trail: Vec<(Place, Event)>,
    pub(crate) unknown: usize,
    /// The mines not yet placed. It is below zero when too many have been assumed.
    pub(crate) mines_left: i64,
}

/// The places of a mask's set bits.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// A branch for each item would be mispredicted, so they are tested 64 at a time, into a mask.
pub(crate) fn indices_where<T: Copy>(
    items: &[T],
    is_wanted: impl Fn(T) -> bool,
) -> impl Iterator<Item = usize> {
    /// Multiplying by it gathers the lowest bits of a word's eight bytes in its top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    items.chunks(64).enumerate().flat_map(move |(chunk, items)| {
        let mut flags = [0; 64];
        flags.iter_mut().zip(items).for_each(|(flag, &item)| *flag = u8::from(is_wanted(item)));
        let words = flags.as_chunks().0.iter().rev().map(|&bytes| u64::from_le_bytes(bytes));
        let mask = words.fold(0, |mask, word| mask << 8 | word.wrapping_mul(GATHER) >> 56);
        bits(mask).map(move |bit| chunk * 64 + bit)
    })
}

impl Position {
    /// The view with its numbers not yet usable: open cells are only known to be safe.
    pub(crate) fn without_numbers(view: &View) -> Self {
        let (width, stride) = (view.size.width(), view.size.width() + PADDING);
        let length = stride * (view.size.height() + 2 * PADDING) + 2 * PADDING;
        let mut states = vec![State::Outside as u8; length];
        for (row, squares) in view.squares.chunks_exact(width).enumerate() {
            for (state, square) in
                states[(row + PADDING) * stride + PADDING..].iter_mut().zip(squares)
            {
                *state = if square.is_open() { State::Safe } else { State::Unknown } as u8;
            }
        }
        let row = stride as i32;
        let steps = [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1];
        // One direction at a time over plain bytes, which the compiler can vectorise.
        let (mut around, mut free) = (vec![0u8; length], vec![0u8; length]);
        for (bit, step) in steps.into_iter().enumerate() {
            let neighbours = &states[(row + 1 + step) as usize..];
            let tallies = around[stride + 1..].iter_mut().zip(&mut free[stride + 1..]);
            for ((around, free), &state) in tallies.zip(neighbours) {
                let unknown = state == State::Unknown as u8;
                *around |= if unknown { 1 << bit } else { 0 };
                *free += u8::from(unknown);
            }
        }
        let spot = |((&around, &free), &state): ((&u8, &u8), &u8)| {
            Spot(u32::from_le_bytes([around, free, state, 0]))
        };
        Self {
            size: view.size,
            stride,
            steps,
            spots: around.iter().zip(&free).zip(&states).map(spot).collect(),
            pressing: Vec::new(),
            clues: Vec::with_capacity(LIST_CAPACITY),
            trail: Vec::with_capacity(LIST_CAPACITY),
            unknown: states.iter().filter(|&&state| state == State::Unknown as u8).count(),
            mines_left: view.mines.min(view.size.area() + 1) as i64,
        }
    }

    /// The view with all its numbers, waiting for [`Position::settle`].
    pub(crate) fn of(view: &View) -> Self {
        let mut position = Self::without_numbers(view);
        let width = view.size.width();
        for (row, squares) in view.squares.chunks_exact(width).enumerate() {
            let start = (row + PADDING) * position.stride + PADDING;
            for (spot, square) in position.spots[start..].iter_mut().zip(squares) {
                let number = if let Square::Open(number) = square { number.get() } else { 0 };
                spot.0 += u32::from(number) << Spot::NEED_SHIFT
                    | u32::from(square.is_open()) << Spot::STATE_SHIFT;
            }
        }
        let is_listed = |spot: Spot| spot.is(State::Open) & (spot.0 & Spot::NEED_AND_AROUND != 0);
        // Branches would be mispredicted, so each place is written and then kept or not.
        let (mut pressing, mut count) = (vec![0; view.size.area() + 1], 0);
        for place in indices_where(&position.spots, is_listed) {
            position.clues.push(place as Place);
            pressing[count] = place as Place;
            count += usize::from(position.spots[place].is_pressing());
        }
        pressing.truncate(count);
        Self { pressing, ..position }
    }

    /// Becomes a copy of a position of the same size, without allocating.
    pub(crate) fn reset_to(&mut self, other: &Self) {
        self.spots.copy_from_slice(&other.spots);
        self.pressing.clone_from(&other.pressing);
        self.clues.clone_from(&other.clues);
        self.trail.clone_from(&other.trail);
        (self.unknown, self.mines_left) = (other.unknown, other.mines_left);
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn stride(&self) -> i32 {
        self.stride as i32
    }

    /// One more than the last place.
    pub(crate) fn span(&self) -> usize {
        self.spots.len()
    }

    pub(crate) fn place(&self, cell: Cell) -> Place {
        ((cell.row() + PADDING) * self.stride + cell.column() + PADDING) as Place
    }

    pub(crate) fn cell(&self, place: Place) -> Cell {
        let (place, stride) = (place - PADDING as Place, self.stride as u32);
        Cell::new((place / stride - PADDING as Place) as u16, (place % stride) as u16)
    }

    /// Every cell of the board, in reading order.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let (width, stride) = (self.size.width() as Place, self.stride as Place);
        let padding = PADDING as Place;
        (padding..self.size.height() as Place + padding)
            .flat_map(move |row| row * stride + padding..row * stride + padding + width)
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Spot]> {
        let rows = self.spots[PADDING * self.stride + PADDING..]
            .chunks(self.stride)
            .take(self.size.height());
        rows.map(|row| &row[..self.size.width()])
    }

    #[inline]
    pub(crate) fn at(&self, place: Place) -> Spot {
        self.spots[place as usize]
    }

    #[inline]
    pub(crate) fn neighbours(&self, place: Place) -> [Place; 8] {
        self.steps.map(|step| place.wrapping_add_signed(step))
    }

    #[inline]
    pub(crate) fn unknown_round(
        &self,
        place: Place,
    ) -> impl Iterator<Item = Place> + Clone + use<> {
        let steps = self.steps;
        bits(self.at(place).around().into())
            .map(move |bit| place.wrapping_add_signed(steps[bit & 7]))
    }

    /// The covered cells that have been found safe since the trail was so long.
    pub(crate) fn safe_since(&self, events: usize) -> impl Iterator<Item = Place> {
        let places = self.trail[events..].iter().map(|&(place, _)| place);
        places.filter(|&place| self.at(place).is(State::Safe))
    }

    /// Decides an unknown cell.
    #[inline]
    pub(crate) fn assume(&mut self, place: Place, mine: bool) {
        self.spots[place as usize].set(if mine { State::Mine } else { State::Safe });
        self.trail.push((place, if mine { Event::Mine } else { Event::Safe }));
        self.unknown -= 1;
        self.mines_left -= i64::from(mine);
        let mut pressed = 0;
        for (bit, neighbour) in self.neighbours(place).into_iter().enumerate() {
            let spot = &mut self.spots[neighbour as usize];
            spot.0 = spot.0.wrapping_sub(Spot::loss(bit, mine));
            pressed |= u64::from(spot.is_pressing()) << bit;
        }
        for bit in bits(pressed) {
            self.pressing.push(place.wrapping_add_signed(self.steps[bit & 7]));
        }
    }

    /// Shows the number of a cell that is unknown or safe.
    #[inline]
    pub(crate) fn open(&mut self, place: Place, number: i32) {
        if self.at(place).is(State::Unknown) {
            self.assume(place, false);
        }
        let spot = &mut self.spots[place as usize];
        spot.set(State::Open);
        spot.add_need(number);
        if spot.is_pressing() {
            self.pressing.push(place);
        } else if spot.is_clue() {
            self.clues.push(place);
        }
        self.trail.push((place, Event::Opened(number as i8)));
    }

    /// Counts a mine, or with -1 takes one away, in the numbers round a cell. It is for a dealer,
    /// who knows the numbers before they are opened, and cannot be undone.
    #[inline]
    pub(crate) fn change_numbers_round(&mut self, place: Place, mines: i32) {
        for neighbour in self.neighbours(place) {
            self.spots[neighbour as usize].add_need(mines);
        }
    }

    /// Makes [`Position::settle`] look at the numbers round a cell again.
    pub(crate) fn recheck_round(&mut self, place: Place) {
        self.pressing.extend(self.neighbours(place));
    }

    /// Applies the one-number rules until none is left. False if a number cannot be met.
    pub(crate) fn settle(&mut self) -> bool {
        while let Some(place) = self.pressing.pop() {
            let spot = self.at(place);
            if !spot.is_pressing() {
                continue;
            }
            if spot.need() < 0 || spot.need() > spot.free() {
                self.pressing.clear();
                return false;
            }
            self.unknown_round(place).for_each(|cell| self.assume(cell, spot.need() > 0));
        }
        true
    }

    /// Drops the clues that have no unknown neighbour left. Earlier marks become useless.
    pub(crate) fn tidy(&mut self) {
        let mut kept = 0;
        for index in 0..self.clues.len() {
            self.clues[kept] = self.clues[index];
            kept += usize::from(self.at(self.clues[kept]).is_clue());
        }
        self.clues.truncate(kept);
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark { events: self.trail.len(), clues: self.clues.len() }
    }

    pub(crate) fn undo(&mut self, mark: Mark) {
        self.pressing.clear();
        self.clues.truncate(mark.clues);
        for index in (mark.events..self.trail.len()).rev() {
            let (place, event) = self.trail[index];
            let spot = &mut self.spots[place as usize];
            if let Event::Opened(number) = event {
                spot.set(State::Safe);
                spot.add_need(-i32::from(number));
                continue;
            }
            spot.set(State::Unknown);
            let mine = event == Event::Mine;
            self.unknown += 1;
            self.mines_left += i64::from(mine);
            for (bit, neighbour) in self.neighbours(place).into_iter().enumerate() {
                let spot = &mut self.spots[neighbour as usize];
                spot.0 = spot.0.wrapping_add(Spot::loss(bit, mine));
            }
        }
        self.trail.truncate(mark.events);
    }
}

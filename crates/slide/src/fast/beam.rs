//! Beam search: at each depth only the best few positions go on.
//!
//! It is breadth-first search that forgets all but the `width` best-scoring positions of each
//! layer. So its time grows only with the length of the solution, which is short but not proved
//! shortest.

use alloc::{vec, vec::Vec};

use binkan_grid::Budget;

use super::trail::{Recent, Trail, hash_of};
use crate::{Board, Move, shape::NO_CELL};

/// A tile going from one cell to the blank's, on a board that does not show it yet.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub(super) number: u16,
    pub(super) from: usize,
    pub(super) to: usize,
}

/// Tells the beam which positions are promising.
pub(super) trait Guide {
    type State: Copy;

    /// The state after a move and its score, the lower the better. `None` forbids the move.
    fn after(
        &self,
        state: &Self::State,
        numbers: &[u16],
        slide: Slide,
    ) -> Option<(Self::State, i64)>;

    /// Whether to go deeper, given the best position of a layer.
    fn goes_on(&mut self, depth: usize, state: &Self::State, numbers: &[u16]) -> bool;
}

/// The way to the best position that the search reached.
pub(super) struct Run<S> {
    pub(super) moves: Vec<Move>,
    pub(super) board: Board,
    pub(super) state: S,
}

#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    /// Relative to the start.
    hash: u64,
    /// See [`Trail`]. The first node has [`NO_ORIGIN`].
    origin: u32,
    /// Which of the beam's boards is this node's.
    slot: u32,
    blank: u16,
}

/// A move that is yet to be scored. `from` becomes [`NO_CELL`] if it repeats a recent position.
struct Candidate {
    hash: u64,
    origin: u32,
    number: u16,
    from: u16,
}

const NO_ORIGIN: u32 = u32::MAX;

/// A child's score and place share one word, so that choosing the best shuffles only integers.
///
/// ```text
///  63           21 20                   0
/// | score, signed | place among children |
/// ```
const PLACE_BITS: u32 = 21;
/// The widest beam all of whose children have a place.
pub(super) const WIDEST: usize = (1 << PLACE_BITS) / Move::ALL.len();
/// A guide's scores must be nearer to zero than this.
const SCORE_LIMIT: i64 = 1 << (i64::BITS - 1 - PLACE_BITS);

struct Beam<S> {
    area: usize,
    /// By cell of the blank and move, the cell whose tile slides.
    sources: Vec<[u16; 4]>,
    /// One board for each place in the beam, end to end.
    boards: Vec<u16>,
    free_slots: Vec<u32>,
    nodes: Vec<Node<S>>,
    candidates: Vec<Candidate>,
    children: Vec<Node<S>>,
    scores: Vec<i64>,
    recent: Recent,
}

pub(super) fn run<G: Guide>(
    guide: &mut G,
    board: &Board,
    start: G::State,
    width: usize,
    budget: &mut Budget,
) -> Run<G::State> {
    let (mut beam, mut trail, mut best) = (Beam::new(board, start, width), Trail::default(), 0);
    for depth in 0.. {
        let Node { state, slot, .. } = &beam.nodes[best];
        if !guide.goes_on(depth, state, beam.board(*slot))
            || budget.spend(beam.nodes.len() as u64).is_err()
        {
            break;
        }
        beam.make_children(guide);
        if beam.children.is_empty() {
            break;
        }
        best = beam.keep_best(width);
        trail.add_layer(beam.nodes.iter().map(|node| node.origin).collect());
    }
    let node = beam.nodes[best];
    let board = Board::unchecked(board.shape(), beam.board(node.slot).to_vec());
    Run { moves: trail.way_to(best), board, state: node.state }
}

impl<S: Copy> Beam<S> {
    fn new(board: &Board, state: S, width: usize) -> Self {
        assert!(width <= WIDEST, "every child needs a place");
        let area = board.shape().area();
        let mut boards = vec![0; area * width];
        boards[..area].copy_from_slice(board.numbers());
        Self {
            area,
            sources: board.shape().sources(),
            boards,
            free_slots: (1..width as u32).rev().collect(),
            nodes: vec![Node {
                state,
                hash: 1,
                origin: NO_ORIGIN,
                slot: 0,
                blank: board.blank_index() as u16,
            }],
            candidates: Vec::new(),
            children: Vec::new(),
            scores: Vec::new(),
            recent: Recent::for_width(width),
        }
    }

    fn board(&self, slot: u32) -> &[u16] {
        &self.boards[slot as usize * self.area..][..self.area]
    }

    /// Separate passes let the cache misses of each overlap.
    fn make_children(&mut self, guide: &impl Guide<State = S>) {
        self.list_moves();
        self.strike_out_repeats();
        self.score_moves(guide);
    }

    /// Every move of every node, except the one that takes its last move back.
    fn list_moves(&mut self) {
        const NO_MOVE: usize = Move::ALL.len();
        self.candidates.clear();
        for (index, node) in self.nodes.iter().enumerate() {
            // A move and its opposite differ in the lowest bit.
            let reversal =
                if node.origin == NO_ORIGIN { NO_MOVE } else { (node.origin as usize % 4) ^ 1 };
            for (step, &from) in self.sources[usize::from(node.blank)].iter().enumerate() {
                if from != NO_CELL && step != reversal {
                    let number = self.boards[node.slot as usize * self.area + usize::from(from)];
                    let hash = node.hash ^ hash_of(number, from) ^ hash_of(number, node.blank);
                    self.candidates.push(Candidate {
                        hash,
                        origin: (index * 4 + step) as u32,
                        number,
                        from,
                    });
                }
            }
        }
    }

    fn strike_out_repeats(&mut self) {
        for candidate in &mut self.candidates {
            // `NO_CELL` is all ones, so this marks a repeat without a branch.
            candidate.from |= NO_CELL * u16::from(self.recent.repeats(candidate.hash));
        }
    }

    fn score_moves(&mut self, guide: &impl Guide<State = S>) {
        self.children.clear();
        self.scores.clear();
        for &Candidate { hash, origin, number, from } in
            self.candidates.iter().filter(|candidate| candidate.from != NO_CELL)
        {
            let node = &self.nodes[origin as usize / 4];
            let numbers = &self.boards[node.slot as usize * self.area..][..self.area];
            if let Some((state, score)) = guide.after(
                &node.state,
                numbers,
                Slide { number, from: from.into(), to: node.blank.into() },
            ) {
                debug_assert!(score.abs() < SCORE_LIMIT);
                self.children.push(Node { state, hash, origin, slot: node.slot, blank: from });
                // The low bits make every score distinct, so the cut is the same on every platform.
                self.scores.push(score << PLACE_BITS | self.scores.len() as i64);
            }
        }
    }

    /// Makes the best children the beam, and says which is the very best.
    fn keep_best(&mut self, width: usize) -> usize {
        let kept = width.min(self.scores.len());
        self.scores.select_nth_unstable(kept - 1);
        let place = |score: &i64| (score & ((1 << PLACE_BITS) - 1)) as usize;
        let best_origin =
            self.scores[..kept].iter().min().map(|score| self.children[place(score)].origin);
        let mut is_kept = vec![false; self.children.len()];
        self.scores[..kept].iter().for_each(|score| is_kept[place(score)] = true);
        // The kept children close ranks in their old order, and each parent counts its heirs.
        let mut count = 0;
        let mut heirs = vec![0u8; self.nodes.len()];
        for (index, is_kept) in is_kept.into_iter().enumerate() {
            self.children[count] = self.children[index];
            heirs[self.children[count].origin as usize / 4] += u8::from(is_kept);
            count += usize::from(is_kept);
        }
        self.children.truncate(count);
        self.hand_down_boards(heirs);
        core::mem::swap(&mut self.nodes, &mut self.children);
        self.nodes.iter().position(|node| Some(node.origin) == best_origin).unwrap_or(0)
    }

    /// Gives each child a board that shows its move. A parent's last child takes over its board, so
    /// most nodes copy nothing. `heirs` has the number of each parent's children.
    fn hand_down_boards(&mut self, mut heirs: Vec<u8>) {
        self.free_slots.extend(
            self.nodes
                .iter()
                .zip(&heirs)
                .filter(|(_, heirs)| **heirs == 0)
                .map(|(node, _)| node.slot),
        );
        for child in &mut self.children {
            let parent = child.origin as usize / 4;
            heirs[parent] -= 1;
            if heirs[parent] > 0 {
                let shared = child.slot as usize * self.area;
                child.slot =
                    self.free_slots.pop().expect("there is a board for each place in the beam");
                self.boards
                    .copy_within(shared..shared + self.area, child.slot as usize * self.area);
            }
            self.boards[child.slot as usize * self.area..]
                .swap(child.blank.into(), self.nodes[parent].blank.into());
        }
    }
}

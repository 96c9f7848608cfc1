//! Beam search: at each depth only the best few positions go on.
//!
//! It is breadth-first search that forgets all but the `width` best-scoring positions of each
//! layer. So its time grows only with the length of the solution, which is short but not proved
//! shortest.

use alloc::{collections::VecDeque, vec, vec::Vec};

use binkan_grid::Budget;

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

    /// How far the search has come. It has arrived at [`Guide::last_milestone`].
    fn milestone(&self, state: &Self::State) -> usize;

    fn last_milestone(&self) -> usize;

    /// The moves without a new milestone after which the search gives up.
    fn patience(&self) -> usize;
}

pub(super) enum Ending {
    Arrived,
    Stuck,
    Exhausted,
}

/// The way to the best position that the search reached.
pub(super) struct Run<S> {
    pub(super) moves: Vec<Move>,
    pub(super) board: Board,
    pub(super) state: S,
    pub(super) ending: Ending,
}

#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    /// A Zobrist hash: the XOR of [`hash_of`] for each tile, relative to the start. A move changes
    /// two terms.
    hash: u64,
    /// The parent's place in its layer, times four, plus the move. The first node has
    /// [`NO_ORIGIN`].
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
pub(super) const SCORE_LIMIT: i64 = 1 << (i64::BITS - 1 - PLACE_BITS);

/// The table of recent positions has room for a few layers of children, and for many in a narrow
/// beam. Tuned.
const RECENT_PER_PLACE: usize = 8;
const FEWEST_RECENT: usize = 1 << 12;

/// Looking for agreed layers walks back through all that are kept, so it is done only now and then.
const LAYERS_BETWEEN_FORGETTING: usize = 128;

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
    /// Hashes of recent positions: the high half chooses the slot, and the low half is kept in it.
    /// A clash only forgets one, so there is no probing.
    recent: Vec<u32>,
    /// The origins of the recent layers, and the moves before them, on which all nodes agree.
    layers: VecDeque<Vec<u32>>,
    agreed: Vec<Move>,
}

pub(super) fn run<G: Guide>(
    guide: &G,
    board: &Board,
    start: G::State,
    width: usize,
    budget: &mut Budget,
) -> Run<G::State> {
    let mut beam = Beam::new(board, start, width);
    let (mut milestone, mut waited, mut best) = (guide.milestone(&start), 0, 0);
    let ending = loop {
        if milestone >= guide.last_milestone() {
            break Ending::Arrived;
        }
        if budget.spend(beam.nodes.len() as u64).is_err() {
            break Ending::Exhausted;
        }
        beam.make_children(guide);
        if beam.children.is_empty() || waited > guide.patience() {
            break Ending::Stuck;
        }
        best = beam.keep_best(width);
        let reached = guide.milestone(&beam.nodes[best].state);
        (milestone, waited) =
            if reached > milestone { (reached, 0) } else { (milestone, waited + 1) };
        if beam.layers.len() % LAYERS_BETWEEN_FORGETTING == 0 {
            beam.forget_agreed_layers();
        }
    };
    let node = beam.nodes[best];
    let board = Board::unchecked(board.shape(), beam.board(node.slot).to_vec());
    beam.agree_on(beam.layers.len(), best);
    Run { moves: beam.agreed, board, state: node.state, ending }
}

/// A random-looking word for a tile on a cell. It is mixed on the spot, with two of SplitMix64's
/// multipliers, because a table of them would have 10^8 entries at 100x100.
fn hash_of(number: u16, cell: u16) -> u64 {
    let mixed = (u64::from(number) << 16 | u64::from(cell)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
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
            recent: vec![0; (width * RECENT_PER_PLACE).next_power_of_two().max(FEWEST_RECENT)],
            layers: VecDeque::new(),
            agreed: Vec::new(),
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
        let mask = self.recent.len() - 1;
        for candidate in &mut self.candidates {
            let known = core::mem::replace(
                &mut self.recent[(candidate.hash >> 32) as usize & mask],
                candidate.hash as u32,
            );
            // `NO_CELL` is all ones, so this marks a repeat without a branch.
            candidate.from |= NO_CELL * u16::from(known == candidate.hash as u32);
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
        self.layers.push_back(self.nodes.iter().map(|node| node.origin).collect());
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

    /// Layers keep their parents' order, so all nodes agree wherever the first and the last do.
    fn forget_agreed_layers(&mut self) {
        let (mut depth, mut ends) = (self.layers.len(), [0, self.nodes.len() - 1]);
        while depth > 0 && ends[0] != ends[1] {
            depth -= 1;
            ends = ends.map(|end| self.layers[depth][end] as usize / 4);
        }
        self.agree_on(depth, ends[0]);
    }

    /// Moves the way to a node, `depth` layers down, into the agreed moves.
    fn agree_on(&mut self, depth: usize, mut index: usize) {
        let before = self.agreed.len();
        for layer in self.layers.drain(..depth).rev() {
            self.agreed.push(Move::ALL[layer[index] as usize % 4]);
            index = layer[index] as usize / 4;
        }
        self.agreed[before..].reverse();
    }
}

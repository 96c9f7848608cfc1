use alloc::vec::Vec;
use core::fmt::Debug;

use binkan_formats::MOST_MOVES;

use crate::{Millis, Style, log::clock::Clock};

/// The most [work](Rules::work) in one game, which takes a few seconds to play through again.
const MOST_WORK: usize = 100_000_000;

/// How a game ended. An undo can take either back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every safe cell is open, or every tile is home.
    Won,
    /// A mine was opened.
    Lost,
}

/// What a [`Game`] needs to know about a puzzle.
pub trait Rules: Clone {
    /// A move as the log keeps it. With the position, it must decide the result alone.
    type Move: Clone + Debug + PartialEq;
    /// What it takes to undo a move.
    type Change: Clone + Debug;
    /// Why a move was refused.
    type Error;

    /// Makes a move, or fails and changes nothing. `None` is a move that leaves nothing to undo.
    fn apply(&mut self, step: &Self::Move) -> Result<Option<Self::Change>, Self::Error>;

    /// Takes back a move. Changes come back in the reverse of the order in which they were made.
    fn revert(&mut self, change: &Self::Change);

    /// `None` while the puzzle can still be played.
    fn outcome(&self) -> Option<Outcome>;

    /// How long the move just made takes to make again, in about the time of opening one cell.
    fn work(&self, change: &Self::Change) -> usize;
    /// Whether the position, reached by at least one move, has the clock running.
    fn starts_clock(&self) -> bool;
}

/// Something that the player did, as the log keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<M> {
    /// A move that the rules accepted. It stays in the log when it is undone.
    Move(M),
    /// The last move that stood was taken back.
    Undo,
    /// The last move taken back was made again.
    Redo,
    /// A hint was shown. It changes no position, but makes the game assisted.
    Hint,
    /// The clock was stopped. It keeps the time spent since the last move. In a blindfold game, one
    /// at time 0 is the first look, which starts the clock.
    Pause,
    /// The program ended while the clock ran, so up to a second may be missing from the time.
    Interruption,
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<M> {
    /// The game's own clock, which leaves out pauses.
    pub at: Millis,
    /// What was done at that time.
    pub action: Action<M>,
}

/// A starting position and everything that the player has done since.
///
/// Every `now` is a moment on the caller's clock, which may start anywhere.
///
/// ```
/// use binkan_play::{Millis, SlideGame};
/// use binkan_slide::Move;
///
/// let mut game = SlideGame::new("1 2 3/4 5 6/0 7 8".parse()?);
/// game.make(Move::Down, Millis(0))?;
/// assert!(game.undo(Millis(900)));
/// assert_eq!(game.position(), game.start());
/// // The log remembers what the position does not.
/// assert_eq!((game.moves().len(), game.log().len(), game.is_assisted()), (0, 2, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<R: Rules> {
    /// A relay or a marathon has several.
    boards: Vec<R>,
    pub(crate) style: Style,
    log: Vec<Entry<R::Move>>,
    // The rest follows from the fields above.
    /// For each board that has given way to the next: the length of the log then, and its moves.
    solved: Vec<(usize, usize)>,
    position: R,
    standing: Vec<(Millis, R::Move, R::Change)>,
    undone: Vec<R::Move>,
    assisted: bool,
    interrupted: bool,
    timed: bool,
    /// The undos since the last move that no redo has answered yet.
    recent_undos: usize,
    /// What playing the log through again takes. A redo that answers a recent undo takes nothing.
    work: usize,
    /// The length of the log when the game first ended.
    first_result: Option<usize>,
    clock: Clock,
}

impl<R: Rules> Game<R> {
    /// A game with an empty log. Its clock stands at 0 until a move starts it.
    pub fn new(start: R) -> Self {
        Self::in_style(start, Vec::new(), Style::Single)
    }

    pub(crate) fn in_style(start: R, later: Vec<R>, style: Style) -> Self {
        Self {
            position: start.clone(),
            boards: [start].into_iter().chain(later).collect(),
            style,
            solved: Vec::new(),
            log: Vec::new(),
            standing: Vec::new(),
            undone: Vec::new(),
            assisted: false,
            interrupted: false,
            recent_undos: 0,
            work: 0,
            timed: false,
            first_result: None,
            clock: Clock::default(),
        }
    }

    /// The position before any move. A random Minesweeper board has no mines in it yet. In a relay
    /// or a marathon this, the position and the moves are those of the board in hand.
    pub fn start(&self) -> &R {
        &self.boards[self.solved.len()]
    }

    /// How a sliding game is played. For Minesweeper it is always [`Style::Single`].
    pub fn style(&self) -> Style {
        self.style
    }

    /// Every board as it starts. There is one, except in a relay or a marathon.
    pub fn boards(&self) -> &[R] {
        &self.boards
    }

    /// For each board that is solved: the clock then, and the moves that it took.
    pub fn splits(&self) -> impl Iterator<Item = (Millis, usize)> {
        let earlier = self.solved.iter().map(|&(logged, moves)| (self.log[logged - 1].at, moves));
        let is_won = self.outcome() == Some(Outcome::Won);
        earlier.chain(is_won.then(|| (self.logged_time(), self.standing.len())))
    }

    /// The moves that stand, on all the boards together.
    pub fn moves_in_all(&self) -> usize {
        self.solved.iter().map(|&(_, moves)| moves).sum::<usize>() + self.standing.len()
    }

    /// The play on one of the boards, as a game of its own. `None` if it was not reached.
    pub(crate) fn leg(&self, index: usize) -> Option<Self> {
        let from = index.checked_sub(1).map_or(Some(0), |last| Some(self.solved.get(last)?.0))?;
        let to = self.solved.get(index).map_or(self.log.len(), |&(logged, _)| logged);
        let since = self.log[..from].last().map_or(Millis(0), |entry| entry.at);
        Some(Self::new(self.boards[index].clone()).after(&self.log[from..to], since))
    }

    /// The same boards, with nothing played.
    pub(crate) fn afresh(&self) -> Self {
        Self::in_style(self.boards[0].clone(), self.boards[1..].to_vec(), self.style)
    }

    fn after(mut self, entries: &[Entry<R::Move>], since: Millis) -> Self {
        let mut playback = Playback::new(&mut self);
        for Entry { at, action } in entries {
            playback.follow(action.clone(), at.since(since));
        }
        playback.finish();
        self
    }

    /// The position after the moves that stand.
    pub fn position(&self) -> &R {
        &self.position
    }

    /// Everything that was done, the oldest first, undone moves included. It only grows.
    pub fn log(&self) -> &[Entry<R::Move>] {
        &self.log
    }

    /// The moves that lead from the start to the position, without those that were undone.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (Millis, &R::Move)> {
        self.standing.iter().map(|(at, step, _)| (*at, step))
    }

    /// How it ended. `None` while it goes on, and again once the last move is undone.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// Whether a hint or an undo was ever used. In [`Style::Fewest`] an undo does not count.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether the program ever ended while the clock ran.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted
    }

    /// Whether it is so near the limits on reading a game that no more may be played.
    pub fn is_full(&self) -> bool {
        // The margins are more than one click can add.
        self.log.len() > MOST_MOVES - 10_000 || self.work > MOST_WORK - 2_000_000
    }

    pub(crate) fn is_too_long(&self) -> bool {
        self.log.len() > MOST_MOVES || self.work > MOST_WORK
    }

    /// The time played, from the move that started the clock to the end.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.clock.read(now)
    }

    /// Makes and logs a move. One that changes the position leaves nothing to redo. After an error
    /// nothing has changed.
    pub fn play(&mut self, step: R::Move, now: Millis) -> Result<(), R::Error> {
        if self.advance(&step, now)? {
            self.undone.clear();
        }
        self.recent_undos = 0;
        self.record(Action::Move(step), now);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.standing.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last move, even one that ended the game. False when there is none.
    pub fn undo(&mut self, now: Millis) -> bool {
        let is_undone = self.take_back();
        if is_undone {
            self.note_undo(now);
        }
        is_undone
    }

    fn take_back(&mut self) -> bool {
        let Some((_, step, change)) = self.standing.pop() else { return false };
        self.position.revert(&change);
        self.undone.push(step);
        true
    }

    fn note_undo(&mut self, now: Millis) {
        self.recent_undos += 1;
        self.assisted |= self.style.is_timed();
        self.record(Action::Undo, now);
    }

    /// Makes the last undone move again. False when there is none.
    pub fn redo(&mut self, now: Millis) -> bool {
        let work_before = self.work;
        let redone = self.undone.pop().is_some_and(|step| self.advance(&step, now).is_ok());
        if redone {
            if self.recent_undos > 0 {
                (self.recent_undos, self.work) = (self.recent_undos - 1, work_before);
            }
            self.record(Action::Redo, now);
        }
        redone
    }

    /// Takes up a game whose program ended while the clock ran, at the last time that was saved.
    pub fn note_interruption(&mut self, saved_time: Millis) {
        let at = saved_time.max(self.logged_time());
        self.replay(Action::Interruption, at);
        self.stop_clock(at);
    }

    /// Notes that the player was shown a hint.
    pub fn note_hint(&mut self, now: Millis) {
        self.assisted = true;
        self.record(Action::Hint, now);
    }

    /// Starts the clock of a blindfold game, as the player begins to learn the board.
    pub fn look(&mut self, now: Millis) {
        if self.style.hides_tiles() && !self.timed {
            self.timed = true;
            self.record(Action::Pause, now);
        }
    }

    /// Runs the clock from a race's, which does not wait for a first move. It never goes back.
    pub fn follow_clock(&mut self, elapsed: Millis, now: Millis) {
        if self.outcome().is_none() {
            (self.timed, self.clock) = (true, Clock::stopped_at(elapsed.max(self.clock.read(now))));
            self.resume(now);
        }
    }

    /// Stops the clock until [`Game::resume`] or the next action.
    pub fn pause(&mut self, now: Millis) {
        if self.clock.read(now) > self.logged_time() {
            self.record(Action::Pause, now);
        }
        self.stop_clock(now);
    }

    pub(crate) fn stop_clock(&mut self, now: Millis) {
        self.clock.set_running(false, now);
    }

    /// The clock at the last entry of the log, which for a finished game is its time.
    pub fn logged_time(&self) -> Millis {
        self.log.last().map_or(Millis(0), |entry| entry.at)
    }

    /// Whether the clock has ever started.
    pub fn has_begun(&self) -> bool {
        self.timed
    }

    /// Does what a log says was done at a time on the game's own clock. False if it cannot be.
    pub(crate) fn replay(&mut self, action: Action<R::Move>, at: Millis) -> bool {
        self.clock = Clock::stopped_at(at);
        match action {
            Action::Move(step) => return self.play(step, at).is_ok(),
            Action::Undo => return self.undo(at),
            Action::Redo => return self.redo(at),
            Action::Hint => self.note_hint(at),
            Action::Pause if self.style.hides_tiles() && !self.timed => self.look(at),
            Action::Pause => self.record(Action::Pause, at),
            Action::Interruption => {
                self.interrupted = true;
                self.record(Action::Interruption, at);
            }
        }
        true
    }

    /// The game as it stood when it first ended, if anything was done after that.
    pub(crate) fn until_first_result(&self) -> Option<Self> {
        let end = self.first_result.filter(|&end| end < self.log.len())?;
        Some(self.afresh().after(&self.log[..end], Millis(0)))
    }

    /// Undoes and redoes without a trace in the log, so the copy is good only for watching.
    pub(crate) fn seek(&mut self, plies: usize) {
        let logged = self.log.len();
        while self.standing.len() > plies && self.undo(Millis(0)) {}
        while self.standing.len() < plies && self.redo(Millis(0)) {}
        self.log.truncate(logged);
    }

    /// Starts the clock again after a pause, unless the game has not begun or has ended.
    pub fn resume(&mut self, now: Millis) {
        self.clock.set_running(self.timed && self.outcome().is_none(), now);
    }

    fn advance(&mut self, step: &R::Move, now: Millis) -> Result<bool, R::Error> {
        let Some(change) = self.position.apply(step)? else { return Ok(false) };
        self.work += self.position.work(&change);
        self.standing.push((self.clock.read(now), step.clone(), change));
        self.timed |= self.position.starts_clock();
        Ok(true)
    }

    fn record(&mut self, action: Action<R::Move>, now: Millis) {
        self.log.push(Entry { at: self.clock.read(now), action });
        if self.solved.len() + 1 < self.boards.len() && self.outcome() == Some(Outcome::Won) {
            self.solved.push((self.log.len(), self.standing.len()));
            (self.position, self.standing, self.undone) =
                (self.start().clone(), Vec::new(), Vec::new());
        }
        self.first_result = self.first_result.or(self.outcome().map(|_| self.log.len()));
        self.resume(now);
    }
}

/// Plays a log through. An undo is put off until a move needs it, since a redo may come first, and
/// taking back and remaking a huge opening is slow.
pub(crate) struct Playback<'a, R: Rules> {
    game: &'a mut Game<R>,
    undos_put_off: usize,
}

impl<'a, R: Rules> Playback<'a, R> {
    pub(crate) fn new(game: &'a mut Game<R>) -> Self {
        Self { game, undos_put_off: 0 }
    }

    /// The game, with every undo so far made.
    pub(crate) fn game(&mut self) -> &mut Game<R> {
        for _ in 0..core::mem::take(&mut self.undos_put_off) {
            self.game.take_back();
        }
        self.game
    }

    /// False if the action cannot be done.
    pub(crate) fn follow(&mut self, action: Action<R::Move>, at: Millis) -> bool {
        self.game.clock = Clock::stopped_at(at);
        let plies = self.game.standing.len() - self.undos_put_off;
        match action {
            Action::Undo if plies == 0 => return false,
            Action::Undo => {
                self.undos_put_off += 1;
                self.game.note_undo(at);
            }
            Action::Redo if self.undos_put_off > 0 => {
                self.undos_put_off -= 1;
                self.game.recent_undos -= 1;
                self.game.standing[plies].0 = at;
                self.game.record(Action::Redo, at);
            }
            Action::Move(_) => return self.game().replay(action, at),
            _ => return self.game.replay(action, at),
        }
        true
    }

    pub(crate) fn is_too_long(&self) -> bool {
        self.game.is_too_long()
    }

    /// Leaves the game with its clock stopped at the last entry.
    pub(crate) fn finish(mut self) {
        let game = self.game();
        game.clock = Clock::stopped_at(game.logged_time());
    }
}

//! What a game gains when a friend has sent a game on its board: a ghost to race, and a result.

use binkan_play::{
    Millis, Origin, Replay,
    contest::{Course, Entry, Key, Share},
    words::contest::{Side, lead},
};

use crate::{
    Action, Bar, Stage, Words,
    places::{compare::Pair, contests::entries},
    prelude::*,
};

/// The ghost moves no more often than every so many milliseconds.
const GHOST_FRAME: u64 = 100;

#[derive(Default)]
pub(super) struct Rivalry {
    /// The edition of the contests that the rest is from.
    edition: u32,
    rival: Option<(Entry, Course)>,
    /// The game's marks when it was last entered. They can change after it has ended.
    entered: Option<(Origin, bool)>,
    result: Vec<Words>,
    is_behind: bool,
}

impl Rivalry {
    pub(super) fn rival(&self) -> Option<&Entry> {
        self.rival.as_ref().map(|(entry, _)| entry)
    }

    pub(super) fn pair(&self, replay: &Replay) -> Option<Pair> {
        let rival = self.rival().filter(|_| !self.result.is_empty())?;
        Some(Pair { contest: rival.contest, ids: [replay.stamp.id, rival.id()] })
    }

    pub(super) fn settle(
        &mut self,
        replay: &Replay,
        has_result: bool,
        is_running: bool,
        context: &mut Context,
    ) {
        let marks = (replay.origin, replay.is_assisted());
        let is_to_enter =
            has_result && !context.first_tries.is_undecided() && self.entered != Some(marks);
        if self.edition != context.history.contests_edition || is_to_enter && self.rival.is_some() {
            let contest = Key::of(&replay.first_result().game);
            let rival = contest.and_then(|contest| entries::latest_rival(contest, context));
            self.rival = rival
                .filter(|it| it.id() != replay.stamp.id)
                .map(|it| (it.clone(), Course::of(&it.replay)));
            if is_to_enter && self.rival.is_some() {
                self.entered = Some(marks);
                enter(replay, context);
            }
            self.edition = context.history.contests_edition;
            (self.result, self.is_behind) = self.result(replay, context).unwrap_or_default();
        }
        let time = Course::time_of(&replay.game, context.now.clock);
        if let Some((_, course)) =
            self.rival.as_ref().filter(|_| is_running && replay.game.mode().is_timed())
            && let Some(next) = course.move_after(time)
        {
            context.wake_by(Millis(
                context.now.clock.0.saturating_add((next - time).max(GHOST_FRAME)),
            ));
        }
    }

    /// What to say of the two games, and whether the rival's ranks higher.
    fn result(&self, replay: &Replay, context: &Context) -> Option<(Vec<Words>, bool)> {
        let (rival, course) = self.rival.as_ref().filter(|_| self.entered.is_some())?;
        let (rows, own_ids) = entries::rows_of(rival.contest, context);
        let own = rows.iter().find(|row| row.entry.id() == replay.stamp.id)?;
        let sides = [
            Side { name: None, course: &Course::of(&own.entry.replay) },
            Side { name: Some(&rival.name), course },
        ];
        let place = (rows.len() > own_ids.len() + 1)
            .then(|| message!("place-in-table", rank = own.rank, count = rows.len()));
        let more = Message::sentences(lead(sides).into_iter().chain(place));
        let said = [own.entry.against(rival), more].into_iter().filter(|it| !it.is_empty());
        let is_behind = rows.iter().any(|row| row.entry.id() == rival.id() && row.rank < own.rank);
        Some((Words::paragraphs(said), is_behind))
    }

    /// The ghost shows how far it has come, and never a cell.
    pub(super) fn draw_bars(&self, replay: &Replay, stage: &mut Stage, now: Millis) {
        let Some((rival, course)) = &self.rival else { return };
        let time = if replay.game.has_begun() { Course::time_of(&replay.game, now) } else { 0 };
        let ghost = if replay.game.has_begun() { course.share_at(time) } else { course.start() };
        // Under a blindfold, the count of tiles at home would be help.
        let own =
            (!stage.is_blind).then(|| Bar::of_share(message!("you"), Share::of(&replay.game)));
        stage.rivals =
            own.into_iter().chain([Bar::of_share(Message::text(&rival.name), ghost)]).collect();
    }

    /// They follow an ending's headline and time.
    pub(super) fn add_result(&self, replay: &Replay, words: &mut Vec<Words>) {
        if self.result.is_empty() {
            return;
        }
        // "You won" would contradict the sentence that follows it.
        if self.is_behind && matches!(words.first(), Some(Words::Won(_))) {
            words[0] = Words::Won(message!("board-cleared"));
            words.retain(|words| !matches!(words, Words::Lead(_)));
        }
        let is_replayed = replay.first_result().game.log_length() < replay.game.log_length();
        let caveat = is_replayed.then(|| Words::Quiet(message!("first-result-counts")));
        let after_time = words.len().min(2);
        words.splice(after_time..after_time, self.result.iter().cloned().chain(caveat));
        words.push(Words::Offer(Action::Share, message!("reply")));
        words.push(Words::Offer(Action::Table, Action::Table.label().capitalised()));
    }
}

/// An entry that the player has removed stays so, and one that they have sent keeps its name.
fn enter(replay: &Replay, context: &mut Context) {
    let Ok(mut entry) = entries::own(replay, context) else { return };
    match context
        .history
        .contests
        .get(entry.contest, entry.id())
        .map(|kept| (kept.is_removed, kept.entry()))
    {
        Some((true, _)) => return,
        Some((_, Some(kept))) => {
            (entry.name, entry.is_unconfirmed) = (kept.name, kept.is_unconfirmed)
        }
        _ => {}
    }
    entries::keep([(entry, true)], context);
}

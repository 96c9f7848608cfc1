//! What every place shares.

use alloc::collections::VecDeque;

use binkan_grid::Seed;
use binkan_play::{
    Day, Millis, Stamp,
    history::{Activity, Event, Missed},
};
use binkan_saved::{Change, Face, Settings};

use crate::{
    Command, Effect, Now, PlayCommand, Route,
    history::HistoryCache,
    places::{Dialog, play::FirstTries},
    preferences::Preferences,
    prelude::*,
};

pub(crate) struct Context {
    pub(crate) face: Face,
    pub(crate) now: Now,
    pub(crate) route: Route,
    /// Whether the player can see the screen.
    pub(crate) is_seen: bool,
    /// The player has not come for a certain board, so a newcomer may be offered a lesson.
    pub(crate) is_welcoming: bool,
    /// Nothing is remembered of the player, and the history is being read to see if they have played.
    pub(crate) may_be_new: bool,
    pub(crate) dialog: Option<Box<dyn Dialog>>,
    /// It is shown until the player's next command.
    pub(crate) notice: Option<Message>,
    pub(crate) preferences: Preferences,
    pub(crate) history: HistoryCache,
    pub(crate) first_tries: FirstTries,
    pub(crate) effects: Vec<Effect>,
    /// What the places have asked of each other. It is all done before the face hears back.
    pub(crate) commands: VecDeque<Command>,
    /// The soonest time at which a place will look different without any input.
    pub(crate) wake_at: Option<Millis>,
    seed: Seed,
    seeds_drawn: u64,
    last_event: u64,
}

impl Context {
    pub(crate) fn new(seed: Seed, face: Face, preferences: Preferences) -> Self {
        Self {
            face,
            now: Now::default(),
            route: Route::Home,
            is_seen: true,
            is_welcoming: false,
            may_be_new: false,
            dialog: None,
            notice: None,
            preferences,
            history: HistoryCache::default(),
            first_tries: FirstTries::default(),
            effects: Vec::new(),
            commands: VecDeque::new(),
            wake_at: None,
            seed,
            seeds_drawn: 0,
            last_event: 0,
        }
    }

    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push_back(command.into());
    }

    /// A place that has made one of its own screens ready puts it in view with this. To go to
    /// another place, it sends the route.
    pub(crate) fn show(&mut self, route: Route) {
        (self.route, self.dialog, self.is_welcoming) = (route, None, false);
    }

    pub(crate) fn open(&mut self, dialog: impl Dialog + 'static) {
        self.dialog = Some(Box::new(dialog));
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// The console has no pictures, so there the coach names cells by their rows and columns.
    pub(crate) fn has_pictures(&self) -> bool {
        self.face != Face::Console
    }

    /// Reads all that is stored again, since another window may have changed it.
    pub(crate) fn read_storage(&mut self) {
        self.send(PlayCommand::ListSaved);
        self.history.read_games();
        self.history.read_practice();
    }

    pub(crate) fn fresh_seed(&mut self) -> Seed {
        self.seeds_drawn += 1;
        self.seed.nth(self.seeds_drawn)
    }

    pub(crate) fn fresh_stamp(&mut self) -> Stamp {
        Stamp { id: self.fresh_seed().0, started: self.now.date }
    }

    pub(crate) fn today(&self) -> Day {
        self.day_at(self.now.date)
    }

    /// The player's own date at a time.
    pub(crate) fn day_at(&self, date: u64) -> Day {
        Day::local(date, self.now.utc_offset)
    }

    /// Each event gets a later date than the last, since equal events are one.
    fn event(&mut self, activity: Activity) -> Event {
        self.last_event = self.now.date.max(self.last_event + 1);
        Event { date: self.last_event, day: self.today(), activity }
    }

    pub(crate) fn note(&mut self, activity: Activity, missed: Option<Missed>) {
        let event = self.event(activity);
        self.history.keep_event(&event, missed);
    }

    /// A change to an entry must come after its last one, even if that was dated by a clock that is ahead.
    pub(crate) fn note_entries(&mut self, activities: Vec<Activity>) {
        let mut events = Vec::new();
        for activity in activities {
            if let Activity::Entered { contest, id, .. } | Activity::Withdrew { contest, id } =
                activity
            {
                let last = self.history.contests.get(contest, id).map_or(0, |kept| kept.date);
                self.last_event = self.last_event.max(last);
            }
            events.push(self.event(activity).to_text());
        }
        if !events.is_empty() {
            self.history.keep_learning(events, Vec::new());
        }
    }

    pub(crate) fn wake_by(&mut self, time: Millis) {
        self.wake_at = Some(self.wake_at.map_or(time, |sooner| sooner.min(time)));
    }

    pub(crate) fn journal(&mut self, key: &str, change: Change) {
        self.effects.push(Effect::Journal { key: key.into(), change });
    }
}

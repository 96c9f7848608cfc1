//! Taking a command to its place, and putting together the effects and the screen.

use binkan_grid::Seed;
use binkan_play::Replay;
use binkan_saved::{Change, Face, Settings, StorageReply, Unsaved};

use crate::{
    Action, Command, Effect, Input, Now, PlayCommand, Screen, System, Words,
    board::remark::Remark,
    links,
    places::{Places, learn::welcome},
    preferences::Preferences,
    prelude::*,
    slot::{AnySlot, Reply},
};

pub struct Controller {
    context: Context,
    places: Places,
    last_ticket: u32,
    /// The tickets of the tasks that have gone to the face, and are not answered yet.
    thinking: Vec<u32>,
}

impl Controller {
    /// `seed` is a random number, and `remembered` is what [`Effect::Remember`] has stored.
    pub fn new(
        seed: u64,
        face: Face,
        mut settings: Settings,
        remembered: impl IntoIterator<Item = (String, String)>,
    ) -> Self {
        settings.keys.use_on(face);
        let mut preferences = Preferences::new(settings);
        remembered.into_iter().for_each(|(key, value)| preferences.take_in(&key, &value));
        preferences.follow_first_choice();
        Self {
            context: Context::new(Seed(seed), face, preferences),
            places: Places::default(),
            last_ticket: 0,
            thinking: Vec::new(),
        }
    }

    pub fn handle(&mut self, command: impl Into<Command>, now: Now) -> Vec<Effect> {
        self.context.now = now;
        self.receive(command.into());
        loop {
            while let Some(command) = self.context.commands.pop_front() {
                self.apply(command);
            }
            self.settle();
            if self.context.commands.is_empty() {
                break;
            }
        }
        self.send_requests();
        self.ask_to_be_woken();
        self.context.preferences.save(&mut self.context.effects);
        core::mem::take(&mut self.context.effects)
    }

    /// Does what holds only for a face's own commands, and not for those that places send on.
    fn receive(&mut self, command: Command) {
        match command {
            Command::Input(Input::Act(action)) | Command::Key(action, _)
                if !self.actions().contains(&action) =>
            {
                return;
            }
            // A button comes up long after the notice that its press brought.
            Command::Input(Input::Release { .. } | Input::Drag(_) | Input::Hover(_)) => {}
            Command::System(_) => {}
            _ => self.context.notice = None,
        }
        let may_welcome = match &command {
            Command::Go(_) => true,
            Command::Visit(address) => !links::holds_board(address),
            _ => false,
        };
        if may_welcome {
            welcome::arrive(&mut self.context);
        }
        self.apply(command);
        while let Some(command) = self.context.commands.pop_front() {
            self.apply(command);
        }
        self.context.is_welcoming |= may_welcome;
    }

    fn apply(&mut self, command: Command) {
        let context = &mut self.context;
        match command {
            Command::Go(route) => {
                let from = context.route;
                context.show(route);
                self.places.at_mut(route).enter(from, context);
            }
            Command::Visit(address) => links::follow(&address, context),
            Command::Paste(text) => links::paste(text, context),
            Command::Submit(values) => {
                if let Some(mut dialog) = context.dialog.take() {
                    dialog.submit(values, context);
                    context.dialog = Some(dialog);
                }
            }
            Command::Set(setting, value) => self.change_settings(|it| _ = it.set(setting, &value)),
            Command::ResetKeys => context.preferences.settings.keys.reset(),
            Command::Key(action, pointed) => self.input(self.meaning_of_key(action, pointed)),
            Command::Input(input) => self.input(input),
            Command::Place(command) => self.places.handle(command, context),
            Command::System(news) => self.hear(news),
        }
    }

    /// Where keys act at the pointer, the flag key also opens round a number.
    fn meaning_of_key(&self, action: Action, pointed: Option<usize>) -> Input {
        let is_at_pointer =
            self.settings().keys_at_pointer && self.actions().contains(&Action::Flag);
        match (action, pointed.filter(|_| is_at_pointer)) {
            (Action::Open, Some(cell)) => Input::Choose(cell),
            (Action::Flag, Some(cell)) => Input::Mark(cell),
            _ => Input::Act(action),
        }
    }

    fn input(&mut self, input: Input) {
        let route = self.context.route;
        match input {
            Input::Act(Action::TryAgain) => self.slots().into_iter().for_each(AnySlot::try_again),
            Input::Act(Action::Back) if self.context.dialog.is_some() => self.context.dialog = None,
            _ if self.context.dialog.is_some() => {}
            Input::Act(Action::Back) => self.places.at_mut(route).back(&mut self.context),
            Input::Act(action)
                if let Some(remark) = self.remark().filter(|it| it.actions().contains(&action)) =>
            {
                remark.turn(action)
            }
            _ => self.places.at_mut(route).input(input, &mut self.context),
        }
    }

    fn hear(&mut self, news: System) {
        let context = &mut self.context;
        match news {
            System::Tick => {}
            System::Seen(is_seen) => context.is_seen = is_seen,
            System::Answer { ticket, answer } => self.deliver(ticket, Reply::Answer(answer)),
            System::Stored { ticket, reply } => self.deliver(ticket, Reply::Stored(reply)),
            System::Failed { ticket, cause } => self.deliver(ticket, Reply::Failed(cause)),
            System::Remembered { key, value } => {
                context.preferences.change_unsaved(|settings| _ = settings.take_in(&key, &value));
                context.preferences.take_in(&key, &value);
            }
            System::Settings(mut read) => {
                read.keys.use_on(context.face);
                context.preferences.change_unsaved(|settings| settings.clone_from(&read));
                context.preferences.follow_first_choice();
            }
            System::Saving(trouble) => context.history.journal_trouble = trouble,
            System::Served(page) => self.places.room.note_server(&page, context),
            System::Socket(news) => self.places.room.hear(news, context),
            System::Leave => context.send(PlayCommand::Leave),
        }
    }

    /// Lets every place take in its answers and the time.
    fn settle(&mut self) {
        for key in self.context.history.settle(self.context.now.clock) {
            self.context.journal(&key, Change::Discard);
        }
        self.places.settle(&mut self.context);
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        let of_places = self.places.all_mut().into_iter().flat_map(|place| place.slots());
        self.context.history.slots().into_iter().chain(of_places).collect()
    }

    fn deliver(&mut self, ticket: u32, reply: Reply) {
        self.thinking.retain(|&other| other != ticket);
        if let Some(slot) = self.slots().into_iter().find(|slot| slot.ticket() == Some(ticket)) {
            slot.receive(reply);
        } else if let Reply::Stored(StorageReply::Taken(Some(saved))) = reply {
            self.places.play.release_unless_wanted(&saved, &mut self.context);
        }
    }

    fn send_requests(&mut self) {
        let (mut last_ticket, mut slots) = (self.last_ticket, self.slots());
        let mut sent: Vec<Effect> =
            slots.iter_mut().filter_map(|slot| slot.send(&mut last_ticket)).collect();
        let wanted: Vec<u32> = slots.iter().filter_map(|slot| slot.ticket()).collect();
        self.last_ticket = last_ticket;
        // Tasks that nobody waits for are cancelled first, to make room for the new ones.
        let unwanted = self.thinking.extract_if(.., |ticket| !wanted.contains(ticket));
        self.context.effects.extend(unwanted.map(Effect::Cancel));
        // Storage is read last, so that a read sees every change that was sent with it.
        sent.sort_by_key(
            |effect| matches!(effect, Effect::Store { request, .. } if request.reads()),
        );
        for effect in sent {
            if let Effect::Think { ticket, .. } = effect {
                self.thinking.push(ticket);
            }
            self.context.effects.push(effect);
        }
    }

    fn ask_to_be_woken(&mut self) {
        let context = &mut self.context;
        let times = context.wake_at.take().into_iter().chain(context.history.next_try());
        if let Some(time) = times.min() {
            // A browser's timer fires at once if it is given more than this.
            let wait = time.since(context.now.clock).0.min(i32::MAX as u64);
            context.effects.push(Effect::Wake(wait as u32));
        }
    }
}

/// What a face can ask between commands.
impl Controller {
    pub fn screen(&self) -> Screen {
        let (context, route) = (&self.context, self.context.route);
        let mut screen = Screen {
            route,
            place: route,
            title: route.label(),
            actions: self.actions(),
            is_sliding: self.is_sliding(),
            not_saving: self.not_saving(),
            ..Screen::default()
        };
        self.places.at(route).draw(&mut screen, context);
        self.places.all().into_iter().for_each(|place| place.add_to(&mut screen, context));
        if let Some(dialog) = &context.dialog {
            dialog.draw(&mut screen, &self.places, context);
        }
        if context.face == Face::Page {
            crate::board::pointing::point_at_cells(&mut screen);
        }
        screen.words.retain(
            |words| !matches!(words, Words::Quiet(said) if Some(said) == context.notice.as_ref()),
        );
        screen.words.splice(..0, self.notice().map(Words::Notice));
        if !screen.words.iter().any(|words| matches!(words, Words::Offer(Action::TryAgain, _))) {
            screen.actions.retain(|&action| action != Action::TryAgain);
        }
        screen
    }

    /// What [`Input::Act`] can do now.
    pub fn actions(&self) -> Vec<Action> {
        let own = match self.context.dialog {
            Some(_) => Vec::new(),
            None => self.places.at(self.context.route).actions(&self.context),
        };
        let turning = self.remark().map_or(&[][..], Remark::actions);
        [&own, turning, &[Action::TryAgain, Action::Back]].concat()
    }

    fn remark(&self) -> Option<&Remark> {
        let place = self.places.at(self.context.route);
        place.remark(&self.context).filter(|_| self.context.dialog.is_none())
    }

    /// As [`Screen::is_sliding`], without drawing a game, whose board may be huge.
    pub fn is_sliding(&self) -> bool {
        self.places.at(self.context.route).is_sliding(&self.context)
    }

    /// The game in view.
    pub fn replay(&self) -> Option<&Replay> {
        self.places.play.replay(&self.context).or(self.places.room.replay(&self.context))
    }

    /// Why the last command did not do what the player may have expected.
    pub fn notice(&self) -> Option<Message> {
        self.context.notice.clone()
    }

    /// The warning that something is not being saved.
    pub fn not_saving(&self) -> Option<Message> {
        let cause = self.context.history.trouble()?;
        Some(message!("not-saving-cause", cause))
    }

    /// Whether ending the program now would lose something that the player did.
    pub fn would_lose(&self) -> bool {
        self.context.history.would_lose()
    }

    /// What the history does not have yet, which a backup must include.
    pub fn unsaved(&self) -> Unsaved {
        self.context.history.unsaved()
    }

    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    /// For a change whose result the face needs, such as why a key is refused. It takes effect,
    /// and is saved, with the next command.
    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let was_no_guess = self.settings().no_guess;
        let result = change(&mut self.context.preferences.settings);
        if self.settings().no_guess != was_no_guess {
            self.context.send(PlayCommand::NoGuess(!was_no_guess));
        }
        result
    }
}

//! Which key does what, once the player's own choices are counted in.

use binkan_grid::text;

use super::{Action, SLIDING_LETTERS};
use crate::{Face, prelude::*};

/// The keys that type no character, and how each is written. `f1` to `f12` are keys too.
const NAMED: &[(&str, &str)] = &[
    ("up", "↑"),
    ("down", "↓"),
    ("left", "←"),
    ("right", "→"),
    ("enter", "Enter"),
    ("space", "Space"),
    ("tab", "Tab"),
    ("esc", "Esc"),
    ("backspace", "Backspace"),
    ("delete", "Delete"),
    ("insert", "Insert"),
    ("home", "Home"),
    ("end", "End"),
    ("pageup", "PageUp"),
    ("pagedown", "PageDown"),
];

/// An action that has keys of the player's own loses its usual ones, and the player's own win where
/// they meet a usual one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keys {
    own: Vec<(String, Action)>,
    /// The key that was last refused, which a second press takes all the same.
    asked_for: Option<(String, Action)>,
    /// The actions that this face does not have. They hold no key, and are not listed.
    absent: &'static [Action],
}

fn is_letter(key: &str) -> bool {
    key.parse().is_ok_and(char::is_alphabetic)
}

fn sliding_letters() -> impl Iterator<Item = (&'static str, Action)> {
    SLIDING_LETTERS.iter().flat_map(|&(action, keys)| keys.split(' ').map(move |key| (key, action)))
}

fn label(key: &str) -> String {
    match NAMED.iter().find(|(known, _)| *known == key) {
        Some((_, label)) => (*label).into(),
        None if key.chars().count() > 1 => key.to_ascii_uppercase(),
        None => text::printable(key),
    }
}

impl Keys {
    /// Leaves out the actions that a face does not have, or has its own ways to do.
    pub fn use_on(&mut self, face: Face) {
        self.absent = match face {
            Face::Page => &[Action::Select, Action::More, Action::Unclaim, Action::Quit],
            Face::Terminal | Face::Console => &[Action::FlagMode],
        };
    }

    /// The player's own keys as a face stores them, such as `flag=b flag=;`.
    pub(crate) fn to_text(&self) -> String {
        self.own.iter().map(|(key, action)| format!("{}={key} ", action.name())).collect()
    }

    /// The reverse of [`Keys::to_text`]. A pair that names no action or no key is passed over.
    pub(crate) fn take_in(&mut self, stored: &str) {
        let pair = |pair: &str| {
            let (action, key) = pair.split_once('=')?;
            Self::read(key).zip(Action::named(action))
        };
        self.own = stored.split(' ').filter_map(pair).collect();
    }

    /// Adds one of the player's own keys, whatever else has it.
    pub fn add(&mut self, key: String, action: Action) {
        self.own.push((key, action));
    }

    pub fn reset(&mut self) {
        self.own.clear();
    }

    /// The actions whose keys the player can see and change.
    pub fn listed(&self) -> impl Iterator<Item = Action> {
        Action::all().filter(|action| !self.absent.contains(action))
    }

    /// Takes from a backup's settings the keys of each action that has none of the player's own,
    /// unless one of those keys is spoken for. Gives how many actions that was.
    pub fn restore(&mut self, settings: &[(String, String)]) -> usize {
        let (chosen, mut restored) = (self.own.clone(), 0);
        for (name, value) in settings {
            let Some(action) = name.strip_prefix("keys.").and_then(Action::named) else { continue };
            let keys: Vec<String> = value.split(' ').filter_map(Self::read).collect();
            let is_taken = |(key, own): &(String, Action)| *own == action || keys.contains(key);
            if !keys.is_empty() && !chosen.iter().any(is_taken) {
                self.give(action, keys);
                restored += 1;
            }
        }
        restored
    }

    /// The player's own keys as a backup's settings.
    pub fn for_backup(&self) -> Vec<(String, String)> {
        let setting = |action: Action| {
            let own =
                self.own.iter().filter(|(_, own)| *own == action).map(|(key, _)| key.as_str());
            let keys = own.collect::<Vec<_>>().join(" ");
            (!keys.is_empty()).then(|| (format!("keys.{}", action.name()), keys))
        };
        Action::all().filter_map(setting).collect()
    }

    /// On a sliding board a letter that moves goes on moving, as it does with the usual keys, if
    /// the action that has it is one of Minesweeper's too and has another key.
    fn gives_way(&self, key: &str, action: Action) -> bool {
        let moves = |key: &str| sliding_letters().any(|(letter, _)| letter == key);
        moves(key)
            && !Action::ARROWS.contains(&action)
            && action.screens().iter().any(|screen| screen.is_of_mines())
            && self.own.iter().any(|(other, own)| *own == action && !moves(other))
    }

    /// What a face stores.
    pub fn own(&self) -> &[(String, Action)] {
        &self.own
    }

    /// The keys that were pressed to type a character, whatever the input method and Caps Lock
    /// made of them.
    pub fn typing(typed: char) -> Vec<String> {
        let name =
            |key: char| if key == ' ' { "space".into() } else { key.to_ascii_lowercase().into() };
        super::korean::keys_of(typed).chars().map(name).collect()
    }

    /// The name of a key as a player wrote it, if it is one.
    pub fn read(written: &str) -> Option<String> {
        let name = written.to_ascii_lowercase();
        let function = name.strip_prefix('f').and_then(text::natural);
        match (name.parse(), function) {
            (Ok(letter), _) => Self::typing(letter).into_iter().next(),
            (_, Some(number @ 1..=12)) => Some(format!("f{number}")),
            _ => NAMED.iter().any(|(known, _)| *known == name).then_some(name),
        }
    }

    /// Every key with its action, those that win first.
    fn all(&self, is_sliding: bool) -> Vec<(&str, Action)> {
        let mut all = Vec::new();
        let moves = |key: &str| is_sliding && sliding_letters().any(|(letter, _)| letter == key);
        for action in self.listed() {
            if self.own.iter().all(|(_, own)| *own != action) {
                all.extend(action.usual_keys().filter(|key| !moves(key)).map(|key| (key, action)));
            }
            all.extend(sliding_letters().filter(|&(_, own)| is_sliding && own == action));
        }
        let own = self.own.iter().map(|(key, action)| (key.as_str(), *action));
        let own = own.filter(|&(key, action)| !(is_sliding && self.gives_way(key, action)));
        [own.collect(), all].concat()
    }

    pub fn action(&self, key: &str, among: &[Action], is_sliding: bool) -> Option<Action> {
        let mut all = self.all(is_sliding).into_iter();
        all.find(|(name, action)| *name == key && among.contains(action)).map(|(_, action)| action)
    }

    /// How an action's keys are written, the main one first.
    pub fn labels(&self, wanted: Action, is_sliding: bool) -> Vec<String> {
        let mut labels = Vec::new();
        for (key, _) in self.all(is_sliding).into_iter().filter(|&(_, action)| action == wanted) {
            labels.extend(Some(label(key)).filter(|label| !labels.contains(label)));
        }
        labels
    }

    /// The same for a list of all the keys, which must also show those of a sliding board.
    pub fn all_labels(&self, action: Action) -> Vec<String> {
        let mut labels = self.labels(action, false);
        let sliding = self.labels(action, true).into_iter().filter(|it| !labels.contains(it));
        labels.extend(sliding.collect::<Vec<_>>());
        labels
    }

    /// Another action that has the key, on a screen that has this one too.
    fn rival(&self, key: &str, action: Action) -> Option<Action> {
        action.screens().iter().find_map(|screen| {
            let is_sliding = screen.is_sliding();
            let is_there = |&other: &Action| other != action && other.screens().contains(screen);
            let there: Vec<_> = self.listed().filter(is_there).collect();
            self.action(key, &there, is_sliding)
                .filter(|_| !(is_sliding && self.gives_way(key, action)))
        })
    }

    /// The first of the player's own keys that two actions have, in a sentence.
    pub fn clash(&self) -> Option<Message> {
        self.own.iter().find_map(|(key, action)| {
            let [one, other] = [*action, self.rival(key, *action)?].map(|it| it.label());
            let key = label(key);
            Some(message!("key-two-actions-one-key", key, one, other))
        })
    }

    /// Makes a key an action's main one. It keeps its usual keys that are not letters.
    ///
    /// A key that another action has is refused, with a sentence that names that one. Asking again
    /// takes it, unless it is a movement key or the other's last.
    pub fn bind(&mut self, action: Action, key: &str) -> Result<(), Message> {
        let wish = Some((key.into(), action));
        let is_sure = core::mem::replace(&mut self.asked_for, wish.clone()) == wish;
        let mut changed = Self { asked_for: None, ..self.clone() };
        let kept = action
            .usual_keys()
            .filter(|&own| !is_letter(own) && own != key && changed.rival(own, action).is_none());
        changed.give(action, [key.into()].into_iter().chain(kept.map(String::from)).collect());
        while let Some(rival) = changed.rival(key, action) {
            let (name, other) = (label(key), rival.label());
            let taken = message!("key-already-key", name, other);
            let is_sliding = rival.screens().iter().any(|screen| screen.is_sliding());
            let left =
                changed.all(is_sliding).into_iter().filter(|&(own, it)| it == rival && own != key);
            let left: Vec<String> = left.map(|(own, _)| own.into()).collect();
            if left.is_empty() || Action::ARROWS.contains(&rival) {
                return Err(message!("key-press-another-key", taken));
            } else if !is_sure {
                return Err(message!("key-press-again-take", taken));
            }
            changed.give(rival, left);
        }
        *self = changed;
        Ok(())
    }

    fn give(&mut self, action: Action, keys: Vec<String>) {
        self.own.retain(|(_, own)| *own != action);
        self.own.extend(keys.into_iter().map(|key| (key, action)));
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use binkan_translate::Translator;

    use super::*;

    #[test]
    fn every_action_has_a_key_that_is_not_a_letter() {
        for action in Action::all() {
            assert!(action.usual_keys().all(|key| Keys::read(key).as_deref() == Some(key)));
            assert!(!action.usual_keys().all(is_letter), "{action:?}");
        }
    }

    #[test]
    fn no_usual_keys_clash() {
        let keys = Keys::default();
        for (key, action) in keys.all(false) {
            let slides = sliding_letters().any(|(letter, _)| letter == key);
            let rival =
                keys.rival(key, action).filter(|it| !(slides && Action::ARROWS.contains(it)));
            assert_eq!(rival, None, "{key} of {action:?}");
        }
    }

    #[test]
    fn no_movement_key_does_anything_else_on_a_sliding_board() {
        let all: Vec<_> = Action::all()
            .filter(|it| it.screens().contains(&crate::keys::KeyScreen::Slide))
            .collect();
        for (key, action) in "wasdijkl"
            .chars()
            .zip([Action::Up, Action::Left, Action::Down, Action::Right].repeat(2))
        {
            assert_eq!(Keys::default().action(&key.to_string(), &all, true), Some(action));
        }
        assert_eq!(Keys::default().labels(Action::Hint, true), ["/"]);
        assert_eq!(Keys::default().labels(Action::Hint, false), ["i", "/"]);
    }

    #[test]
    fn a_sliding_letter_is_free_in_minesweeper_and_an_absent_action_holds_no_key() {
        let mut keys = Keys::default();
        keys.use_on(Face::Page);
        assert_eq!(keys.bind(Action::Open, "s"), Ok(()));
        let among = [Action::Open, Action::Down];
        assert_eq!([false, true].map(|it| keys.action("s", &among, it)), among.map(Some));
        assert_eq!((keys.bind(Action::Hint, "q"), keys.clash()), (Ok(()), None));
        assert_eq!(keys.all_labels(Action::Down), ["↓", "j", "s", "k"]);
    }

    #[test]
    fn a_clash_is_named_and_a_second_press_takes_the_key() {
        let mut keys = Keys::default();
        let mut bind = |action, key| {
            keys.bind(action, key).map_err(|refusal| Translator::english().say(&refusal))
        };
        let taken = "Space is already the key for 'open'. Press it again to reassign it.";
        assert_eq!(
            [bind(Action::Flag, "space"), bind(Action::Flag, "space")],
            [Err(taken.into()), Ok(())]
        );
        for (action, key, other) in
            [(Action::Show, "s", "down"), (Action::Pause, "enter", "choose")]
        {
            let refusals = [(); 2].map(|()| bind(action, key));
            assert!(
                refusals[0].as_ref().is_err_and(|it| it.contains(other) || it.contains("open"))
            );
            assert!(refusals[1].as_ref().is_err_and(|it| it.ends_with("Press another key.")));
        }
        assert_eq!(
            (keys.labels(Action::Flag, false), keys.labels(Action::Open, false)),
            (vec!["Space".into(), ";".into()], vec!["Enter".into()])
        );
        assert_eq!(keys.clash(), None);
        keys.take_in("flag=u");
        let written = keys.clash().map(|clash| Translator::english().say(&clash));
        assert_eq!(
            written.as_deref(),
            Some("Two actions have one key: u does 'flag', so it cannot do 'undo'.")
        );
    }
}

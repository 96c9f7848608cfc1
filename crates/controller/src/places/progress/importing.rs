//! The end of an import, which is the same however the files were chosen.

use alloc::collections::BTreeSet;

use binkan_play::history::ImportReport;

use crate::{
    Action, Choice, Field, Form, Menu, MenuKind, Panel, ProgressCommand, Screen,
    places::{Dialog, Places},
    prelude::*,
};

/// For a face that has no way of its own to choose files.
pub(super) struct PathForm;

impl Dialog for PathForm {
    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        let label = message!("file-or-folder");
        screen.form = Some(Form {
            title: message!("import-replays-backup"),
            notes: vec![message!("type-paste-path")],
            fields: vec![Field { label, value: String::new(), problem: None, is_number: false }],
            button: Action::Import.label(),
        });
    }

    fn submit(&mut self, values: Vec<String>, context: &mut Context) {
        context.send(ProgressCommand::Import(values.concat()));
    }
}

pub(super) struct Summary(pub(super) ImportReport);

impl Dialog for Summary {
    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        screen.panel = Some(summary(&self.0));
    }
}

fn summary(report: &ImportReport) -> Panel {
    let (mut sentences, mut choices) = (report.sentences(), Vec::new());
    if !report.claimable.is_empty() {
        // One game may have come in several files.
        let keys = Vec::from_iter(BTreeSet::from_iter(report.claimable.iter().cloned()));
        let count = keys.len();
        let games = message!("count-games", count = count);
        sentences.push(message!("statistics-leave-out-unless", games));
        let mine = match count {
            1 => message!("it-is-mine"),
            _ => message!("they-are-mine"),
        };
        choices.push(Choice::new(mine, ProgressCommand::ClaimImported(keys)));
        let by_name = message!("choose-by-name");
        choices.extend((count > 1).then(|| Choice::new(by_name, crate::Route::Claim)));
    }
    let refused = report.refusals.len();
    Panel {
        link: None,
        title: message!("what-was-imported"),
        lead: Message::sentences(sentences),
        menus: vec![Menu::new(MenuKind::Links, "", choices)],
        note: Message::default(),
        list_heading: message!("what-was-refused", refused),
        list: report.refusals.clone(),
    }
}

//! The end of an import, which is the same however the files were chosen.

use binkan_play::{
    keeping::{ImportReport, Mark},
    words::counted,
};

use crate::{Action, Choice, Command, Field, Form, Menu, MenuKind, Panel, prelude::*};

/// For a face that has no way of its own to choose files.
pub(crate) fn form(lang: Lang) -> Form {
    let label = say!(lang, "파일이나 폴더", "File or folder");
    Form {
        title: say!(lang, "리플레이나 백업 가져오기", "Import replays or a backup"),
        notes: vec![say!(lang, "경로를 입력하거나 붙여 넣으세요.", "Type or paste its path.")],
        fields: vec![Field { label, value: String::new(), problem: None, is_number: false }],
        button: Action::Import.label(lang).into(),
    }
}

pub(crate) fn summary(report: &ImportReport, lang: Lang) -> Panel {
    let (mut sentences, mut choices) = (report.sentences(lang), Vec::new());
    if !report.claimable.is_empty() {
        let (count, keys) = (report.claimable.len(), report.claimable.clone());
        let games = counted(lang, count, "개", "game");
        sentences.push(say!(
            lang,
            "직접 한 게임이라고 알려 주기 전에는 게임 {games}를 통계에 넣지 않습니다.",
            "Your statistics leave out {games} unless you say that you played them."
        ));
        let mine = match count {
            1 => lang.pick("내가 한 게임입니다", "It is mine"),
            _ => lang.pick("내가 한 게임입니다", "They are mine"),
        };
        choices.push(Choice::new(mine, Command::MarkGames { keys, mark: Mark::Claim }));
        let by_name = lang.pick("이름으로 고르기", "Choose by name");
        choices.extend((count > 1).then(|| Choice::new(by_name, Command::Go(crate::Route::Claim))));
    }
    let refused = report.refusals.len();
    Panel {
        title: say!(lang, "가져오기 결과", "What was imported"),
        lead: sentences.join(" "),
        menus: vec![Menu::new(MenuKind::Links, "", choices)],
        note: String::new(),
        list_heading: say!(lang, "읽지 못한 것 {refused}개", "What was refused ({refused})"),
        list: report.refusals.clone(),
    }
}

//! The full screen's home: the five places, under the games that are waiting.

use binkan_play::words::modes::parts;

use crate::{
    Choice, Command, GameName, Menu, MenuKind, Route, desk::Desk, games::Games, modes, prelude::*,
    setup,
};

pub(crate) fn menus(games: &Games, desk: &Desk, lang: Lang) -> Vec<Menu> {
    let lessons = GameName::ALL.map(|game| {
        Choice::new(game.wording(lang), Command::Learn(game)).detailed(lang.pick(
            "처음부터 배우고, 실력에 맞는 문제를 풉니다",
            "A course from nothing, and puzzles at your level",
        ))
    });
    let calendar = Choice::new(lang.pick("달력", "Calendar"), Command::Go(Route::Daily)).detailed(
        lang.pick("지난날의 판과 연속 기록을 봅니다", "Past days' boards, and your streak"),
    );
    let analyses = GameName::ALL.map(|game| {
        Choice::new(game.wording(lang), Command::Analyse(game)).detailed(
            lang.pick("어떤 국면이든 그리거나 붙여 넣어 살펴봅니다", "Paint or paste any position"),
        )
    });
    let statistics = Choice::new(lang.pick("통계", "Insights"), Command::Go(Route::Progress))
        .detailed(lang.pick(
            "최고 기록, 그리고 시간과 클릭이 어디에 드는지 봅니다",
            "Your records, and where your time and clicks go",
        ));
    let history = Choice::new(Route::History.label(lang), Command::Go(Route::History))
        .detailed(lang.pick("지난 게임을 한 수씩 복기합니다", "Review any game, move by move"));

    let mut menus = vec![games.to_continue(true, lang)];
    for game in GameName::ALL {
        let mut own = setup::menus(game, None, desk, lang);
        own[0].choices.push(mode_choice(game, desk, lang));
        menus.extend(own);
    }
    menus.extend([
        Menu::new(MenuKind::Links, Route::Learn.label(lang), lessons.into_iter().chain([calendar])),
        Menu::new(MenuKind::Links, Route::Analysis.label(lang), analyses),
        Menu::new(MenuKind::Links, Route::Progress.label(lang), [statistics, history]),
    ]);
    menus
}

/// It names the mode, unless that is the plain one.
fn mode_choice(game: GameName, desk: &Desk, lang: Lang) -> Choice {
    let chosen = parts(modes::next(game, desk), modes::next_set(game, desk).as_deref(), lang);
    let name = lang.pick("모드", "Mode");
    let label =
        if chosen.is_empty() { name.into() } else { format!("{name}: {}", chosen.join(" · ")) };
    Choice::new(label, Command::Modes(game)).detailed(match game {
        GameName::Mines => lang.pick(
            "공정한 추측, 추측 없는 판의 난이도",
            "Fair guesses, and how hard a no-guess board is",
        ),
        GameName::Slide => lang.pick(
            "릴레이, 마라톤, 눈 가리고, 최소 이동, 세트",
            "Relay, marathon, blindfold, fewest moves, and sets",
        ),
    })
}

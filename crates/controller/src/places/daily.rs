//! The daily boards: their calendar, the streak, and a result to share.

use binkan_play::{
    Day, Origin, Replay,
    keeping::{Deed, Did},
    words::counted,
};

use super::learn;
use crate::{
    Action, Choice, Command, GameName, Menu, MenuKind, Route, Screen, Words, desk::Desk, prelude::*,
};

const WEEKS_A_PAGE: u32 = 5;
/// 1970 began on a Thursday, three days after a Monday.
const FIRST_WEEKDAY: u32 = 3;

fn weekday(day: u32) -> u32 {
    (day + FIRST_WEEKDAY) % 7
}

/// The player's own date when a daily game began.
fn day_begun(replay: &Replay, desk: &Desk) -> Day {
    let own_day = replay.daily_of().filter(|_| replay.origin == Origin::Daily);
    own_day.unwrap_or(desk.day_at(replay.stamp.started))
}

/// It is dated by the game's start, so an ending that is restored adds nothing.
pub(crate) fn note_ending(replay: &Replay, desk: &mut Desk) {
    let Some(day) = replay.daily_of() else { return };
    if replay.summary().won() {
        let did = Did::Daily(GameName::of(&replay.game), day);
        desk.ledger.keep_deed(
            &Deed { date: replay.stamp.started, day: day_begun(replay, desk), did },
            None,
        );
    }
    desk.ledger.read_practice();
}

pub(crate) fn streak(game: GameName, desk: &Desk, lang: Lang) -> Option<String> {
    let days = desk.ledger.record.streak(game, desk.today());
    let days = (days > 0).then(|| counted(lang, days, "일", "day"))?;
    Some(say!(lang, "{days} 연속", "Streak: {days}"))
}

/// What a daily game's ending has that others lack.
pub(crate) fn epilogue(replay: &Replay, desk: &Desk, lang: Lang) -> Vec<Words> {
    if replay.daily_of().is_none() {
        return Vec::new();
    }
    let share = Words::offer(Action::Share, lang.pick("결과 공유", "Share the result"));
    let streak = streak(GameName::of(&replay.game), desk, lang).filter(|_| replay.summary().won());
    streak.map(Words::Plain).into_iter().chain([share]).collect()
}

pub(crate) fn result(replay: &Replay, desk: &Desk, lang: Lang) -> String {
    let (summary, game) = (replay.summary(), GameName::of(&replay.game));
    let notes = [
        Some(summary.result(lang).into()),
        Some(summary.time.wording(lang)),
        (game == GameName::Slide).then(|| counted(lang, summary.moves, "수", "move")),
        summary.assisted.then(|| say!(lang, "도움 받음", "assisted")),
        (summary.origin == Origin::Retried).then(|| say!(lang, "재도전", "retried")),
        summary.interrupted.then(|| say!(lang, "도중에 꺼짐", "interrupted")),
        match replay.daily_of() >= Some(day_begun(replay, desk)) {
            true => streak(game, desk, lang),
            false => Some(say!(lang, "지난 날의 판", "played later")),
        },
    ];
    let (title, notes) =
        (replay.title(lang), notes.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    say!(lang, "빈칸 · {title} · {notes}", "Binkan · {title} · {notes}")
}

fn choice_of(day: Day, game: GameName, desk: &Desk, lang: Lang) -> Choice {
    let names = lang.pick(
        ["월", "화", "수", "목", "금", "토", "일"],
        ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
    );
    let (mark, state) = match desk.ledger.record.dailies(game).get(&day) {
        Some(true) => ('✓', lang.pick("그날 완성", "cleared on the day")),
        Some(false) => ('✓', lang.pick("나중에 완성", "cleared later")),
        None => ('·', lang.pick("아직 완성하지 않음", "not cleared yet")),
    };
    let label = format!("{} {:2} {mark}", names[weekday(day.0) as usize], day.date().day());
    let choice = Choice::new(label, Command::DailyOf(game, day.0));
    choice.detailed(format!("{day}: {state}")).chosen(day == desk.today())
}

/// The latest week is first, so today is near the top. `page` counts back from today's.
pub(crate) fn draw_calendar(page: u32, screen: &mut Screen, desk: &Desk, lang: Lang) {
    let (game, today) = (learn::game(desk), desk.today().0);
    let monday = |weeks: u32| today.checked_sub(weekday(today).checked_add(weeks.checked_mul(7)?)?);
    let week = |monday: u32| {
        let days = (monday..=today).take(7).map(|day| choice_of(Day(day), game, desk, lang));
        let date = Day(today.min(monday + 6)).date();
        Menu::new(MenuKind::Week, &format!("{}-{:02}", date.year(), date.month()), days)
    };
    let first = page.saturating_mul(WEEKS_A_PAGE);
    let mondays = (first..).take(WEEKS_A_PAGE as usize).map_while(monday);
    let mut weeks: Vec<Menu> = mondays.map(week).collect();
    // A month is named once.
    for later in (1..weeks.len()).rev() {
        if weeks[later].heading == weeks[later - 1].heading {
            weeks[later].heading.clear();
        }
    }
    let turns = [
        page.checked_add(1).map(|page| (lang.pick("더 지난 날", "Earlier"), page)),
        page.checked_sub(1).map(|page| (lang.pick("더 최근", "Later"), page)),
    ];
    let turns = turns
        .into_iter()
        .flatten()
        .map(|(label, page)| Choice::new(label, Command::Calendar(page)));
    let streak = streak(game, desk, lang).unwrap_or(say!(lang, "연속 기록 없음", "No streak yet"));
    let todays = Choice::new(
        say!(lang, "오늘의 판 · {streak}", "Today's board · {streak}"),
        Command::Daily(game),
    )
    .detailed(lang.pick(
        "그날 안에 완성하면 연속 기록이 이어집니다. 날짜는 내가 있는 곳의 자정에 바뀝니다.",
        "A board cleared on its day adds to the streak. The day changes at your own midnight.",
    ));
    screen.place = Route::Learn;
    screen.menus = vec![learn::picker(desk, lang), Menu::new(MenuKind::Links, "", [todays])];
    screen.menus.extend(weeks.into_iter().chain([Menu::new(MenuKind::Links, "", turns)]));
}

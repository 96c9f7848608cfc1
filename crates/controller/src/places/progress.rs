//! Progress: the records on each kind of board, and the history.

use binkan_play::{Stats, keeping::misses_by_technique, words::results::most_missed};

use crate::{Action, Brief, Command, Listed, Records, Screen, Words, desk::Desk, prelude::*};

/// How many more games are listed at a time.
const PAGE: usize = 50;

/// How much of the history is listed. It outlasts a visit to a review.
#[derive(Default)]
pub(crate) struct Progress {
    more_pages: usize,
}

impl Progress {
    fn listed(&self) -> usize {
        (self.more_pages + 1) * PAGE
    }

    pub(crate) fn actions(&self, desk: &Desk) -> Vec<Action> {
        (desk.ledger.games.len() > self.listed()).then_some(Action::More).into_iter().collect()
    }

    pub(crate) fn list_more(&mut self) {
        self.more_pages += 1;
    }

    pub(crate) fn draw(&self, screen: &mut Screen, desk: &Desk, lang: Lang) {
        let ledger = &desk.ledger;
        let listed = |brief: &Brief| {
            let game = brief.summary();
            Listed {
                command: Command::Recall(brief.id.clone()),
                number: brief.number,
                date: Some(brief.started).filter(|&date| date > 0.0),
                board: game.kind.wording(lang),
                result: game.result(lang).into(),
                is_won: game.won(),
                time: game.time.wording(lang),
                remark: game.remark(lang).into(),
            }
        };
        screen.records = Some(Records {
            headings: Stats::headings(lang).map(String::from).into(),
            boards: ledger
                .stats
                .iter()
                .map(|stats| (stats.row(lang).into(), stats.times.clone()))
                .collect(),
            games: ledger.games.iter().take(self.listed()).map(listed).collect(),
        });
        let note = match ledger.stats.is_empty() {
            true => lang.pick(
                "게임을 끝내면 통계가 생깁니다. 가져온 게임은 세지 않습니다.",
                "Finish a game, and its figures will be here. Imported games do not count.",
            ),
            false => Stats::footnote(lang),
        };
        let missed = most_missed(&misses_by_technique(&ledger.practice), lang).map(Words::Plain);
        let status = ledger.reading_games.status(lang);
        screen.words = status
            .filter(|_| ledger.games.is_empty() || ledger.reading_games.has_failed())
            .unwrap_or_else(|| missed.into_iter().chain([Words::Quiet(note.into())]).collect());
        screen.help = say!(
            lang,
            "한 판은 첫 결과로 한 번만 셉니다. 시간과 연승은 도움 없이 한 무작위 판만 셉니다.\n5회와 12회 평균은 최근 승리에서 가장 빠른 것과 느린 것을 뺀 평균입니다. 중단한 숫자퍼즐은 가장 느린 것으로 치고, 두 번이면 DNF입니다.",
            "A board counts once, by its first result. Times and streaks count only random boards played without help.\nAo5 and Ao12 are means of the last wins, without the fastest and the slowest. An abandoned sliding solve is the slowest, and two make the mean DNF."
        );
    }
}

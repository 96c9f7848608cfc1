//! Boards, results and statistics in words.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use binkan_mines::{Level, Technique};

use super::{Lang, Wording, counted, percent, report::Fact};
use crate::{
    AnyGame, BoardKind, GameName, Millis, Origin, Outcome, Replay, Stats, Style, Summary, Tally,
    per_second, say,
};

/// `12.34 s` below a minute, and `2:03.45` from then on.
impl Wording for Millis {
    fn wording(&self, lang: Lang) -> String {
        let (minutes, seconds, hundredths) =
            (self.0 / 60_000, self.0 / 1000 % 60, self.0 / 10 % 100);
        if minutes == 0 {
            say!(lang, "{seconds}.{hundredths:02}초", "{seconds}.{hundredths:02} s")
        } else {
            format!("{minutes}:{seconds:02}.{hundredths:02}")
        }
    }
}

impl Wording for GameName {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Mines => say!(lang, "지뢰찾기", "Minesweeper"),
            Self::Slide => say!(lang, "숫자퍼즐", "Sliding puzzle"),
        }
    }
}

impl Wording for Level {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Beginner => say!(lang, "초급", "Beginner"),
            Self::Intermediate => say!(lang, "중급", "Intermediate"),
            Self::Expert => say!(lang, "고급", "Expert"),
        }
    }
}

impl Wording for BoardKind {
    fn wording(&self, lang: Lang) -> String {
        match *self {
            Self::Slide { size } => say!(lang, "숫자퍼즐 {size}", "Sliding {size}"),
            Self::Mines { size, mines, no_guess } => {
                let level = Level::ALL
                    .into_iter()
                    .find(|level| (level.field().size(), level.field().mines()) == (size, mines));
                let board = match (level, size.width(), size.height(), mines) {
                    (Some(level), ..) => level.wording(lang),
                    (_, 8, 8, 10) => say!(lang, "공인 초급", "ranked Beginner"),
                    _ => format!("{size}/{mines}"),
                };
                let rule = if no_guess { lang.pick(" (추측 없음)", ", no guess") } else { "" };
                say!(lang, "지뢰찾기 {board}{rule}", "Mines {board}{rule}")
            }
        }
    }
}

impl Wording for Technique {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Counting => say!(lang, "숫자 하나씩 세기", "simple counting"),
            Self::Pattern(pattern) => pattern.wording(lang),
            Self::Chain => say!(lang, "긴 추론", "a longer chain"),
            Self::MineCount => say!(lang, "남은 지뢰 수", "the mine count"),
            _ => say!(lang, "두 숫자의 겹침", "two overlapping numbers"),
        }
    }
}

impl Summary {
    /// How the game ended, in a word.
    pub fn result(&self, lang: Lang) -> &'static str {
        match (self.outcome, self.kind) {
            (Some(Outcome::Won), BoardKind::Slide { .. }) => lang.pick("완성", "Solved"),
            (Some(Outcome::Won), _) => lang.pick("승리", "Won"),
            (Some(Outcome::Lost), _) => lang.pick("패배", "Lost"),
            (None, _) => lang.pick("중단", "Unfinished"),
        }
    }

    /// The first words of the end screen.
    pub fn headline(&self, is_record: bool, lang: Lang) -> String {
        let result = match (self.won(), self.kind) {
            (true, BoardKind::Slide { .. }) => lang.pick("완성했습니다!", "Solved!"),
            (true, _) => lang.pick("이겼습니다!", "You won!"),
            (false, _) => lang.pick("지뢰를 밟았습니다.", "You hit a mine."),
        };
        match self.remark(lang) {
            _ if is_record => {
                say!(lang, "{result} 새 최고 기록입니다.", "{result} That is a new record.")
            }
            remark if remark.is_empty() || !self.won() => result.into(),
            remark => say!(
                lang,
                "{result} ({remark}, 최고 기록 제외)",
                "{result} ({remark}, so no record)"
            ),
        }
    }

    /// Why the game sets no record, if it does not.
    pub fn remark(&self, lang: Lang) -> &'static str {
        match self.origin {
            Origin::Imported => lang.pick("가져옴", "imported"),
            _ if self.assisted => lang.pick("도움 받음", "assisted"),
            Origin::Random if self.interrupted => lang.pick("도중에 꺼짐", "interrupted"),
            Origin::Random => "",
            Origin::Daily => lang.pick("오늘의 판", "daily"),
            Origin::Chosen => lang.pick("고른 판", "chosen board"),
            Origin::Retried => lang.pick("재도전", "retried"),
        }
    }
}

impl Replay {
    /// The board, and whose game it is if not the player's own.
    pub fn title(&self, lang: Lang) -> String {
        let board = self.group().wording(lang);
        match (&self.player, self.counted_origin(), self.daily_of()) {
            (Some(player), ..) => format!("{board} · {player}"),
            (_, Origin::Imported, _) => say!(lang, "{board} · 가져옴", "{board} · imported"),
            (.., Some(day)) => {
                let game = self
                    .kind()
                    .mines()
                    .map_or(lang.pick("숫자퍼즐", "Slide"), |_| lang.pick("지뢰찾기", "Mines"));
                say!(lang, "오늘의 판({game}) · {day}", "Daily {game} · {day}")
            }
            _ => board,
        }
    }
}

fn rate(count: usize, time: Millis) -> Option<String> {
    per_second(count, time).map(|rate| format!("{rate:.2}"))
}

/// The figures that speed players use.
pub fn figures(replay: &Replay, lang: Lang) -> Vec<Fact> {
    let time = replay.game.logged_time();
    let mut facts = vec![(lang.pick("시간", "Time"), time.wording(lang))];
    match &replay.game {
        AnyGame::Slide(game) => {
            facts.retain(|_| time > Millis(0));
            facts.push((lang.pick("이동", "Moves"), game.moves_in_all().to_string()));
            facts.extend(
                rate(game.moves_in_all(), time)
                    .map(|rate| (lang.pick("초당 이동", "Moves/s"), rate)),
            );
        }
        AnyGame::Mines(game) => {
            let tally @ Tally { bbbv, solved_bbbv, left, right, chord, .. } = Tally::of(game);
            if tally.clicks() == 0 {
                return vec![("3BV", bbbv.to_string())];
            }
            facts.push((
                "3BV",
                if solved_bbbv == bbbv {
                    bbbv.to_string()
                } else {
                    format!("{solved_bbbv}/{bbbv}")
                },
            ));
            facts.extend(rate(solved_bbbv, time).map(|rate| ("3BV/s", rate)));
            facts.push((
                lang.pick("클릭", "Clicks"),
                format!("{} ({left}+{right}+{chord})", tally.clicks()),
            ));
            facts.push((
                lang.pick("효율", "Efficiency"),
                format!("{:.0}%", solved_bbbv as f64 * 100.0 / tally.clicks() as f64),
            ));
        }
    }
    facts
}

impl Stats {
    /// The columns of a table of statistics.
    pub fn headings(lang: Lang) -> [&'static str; 8] {
        lang.pick(
            ["판", "게임", "승률", "최고", "평균", "5회 평균", "12회 평균", "연승"],
            ["Board", "Games", "Won", "Best", "Mean", "Ao5", "Ao12", "Streak"],
        )
    }

    /// A [score](Stats::score) with its unit.
    pub fn score_in_words(&self, score: f64, lang: Lang) -> String {
        let (whole, tenths) = ((score * 10.0 + 0.5) as u64 / 10, (score * 10.0 + 0.5) as u64 % 10);
        match self.mode.style {
            _ if score == f64::INFINITY => "DNF".into(),
            Style::Fewest if tenths == 0 => counted(lang, whole as usize, "수", "move"),
            Style::Fewest => say!(lang, "{whole}.{tenths}수", "{whole}.{tenths} moves"),
            _ => Millis::of_seconds(score).wording(lang),
        }
    }

    /// A row under [`Stats::headings`]. The streak is the current one and then the longest.
    pub fn row(&self, lang: Lang) -> [String; 8] {
        let time =
            |score: Option<f64>| score.map_or("-".into(), |it| self.score_in_words(it, lang));
        let wins = self.attempts().iter().filter(|score| score.is_finite());
        let [best, mean, of_five, of_twelve] = [
            self.best.map(|best| self.score(&best)),
            (!self.times.is_empty()).then(|| wins.sum::<f64>() / self.times.len() as f64),
            self.trimmed_mean(5),
            self.trimmed_mean(12),
        ]
        .map(time);
        [
            self.group().wording(lang),
            self.games.to_string(),
            percent(self.win_rate()),
            best,
            mean,
            of_five,
            of_twelve,
            format!("{}/{}", self.streak, self.best_streak),
        ]
    }

    /// Which games that table counts.
    pub fn footnote(lang: Lang) -> &'static str {
        lang.pick(
            "시간과 연승(지금/최고)은 도움 없이 한 무작위 판만 셉니다.",
            "Times and streaks (now/best) count only random boards played without help.",
        )
    }

    /// Whether a game that has just been counted holds the best time.
    pub fn is_record(&self, id: u64) -> bool {
        self.best.is_some_and(|best| best.stamp.id == id)
    }

    /// The best time and the averages, where there are any.
    pub fn facts(&self, lang: Lang) -> Vec<Fact> {
        let all = Self::headings(lang).into_iter().zip(self.row(lang)).enumerate();
        all.filter(|(index, (_, value))| matches!(index, 3 | 5 | 6) && value != "-")
            .map(|(_, fact)| fact)
            .collect()
    }
}

/// The techniques that the player misses most, from counts that come highest first.
pub fn most_missed(misses: &[(Technique, u32)], lang: Lang) -> Option<String> {
    let named: Vec<String> = misses
        .iter()
        .take(4)
        .map(|(technique, count)| format!("{} ({count})", technique.wording(lang)))
        .collect();
    let named = Some(named.join(", ")).filter(|named| !named.is_empty())?;
    Some(say!(lang, "자주 놓치는 것: {named}", "Missed most: {named}"))
}

/// Why the daily board of a later day is refused.
pub fn day_to_come(lang: Lang) -> String {
    say!(lang, "아직 오지 않은 날의 판입니다.", "That is the board of a day that has not come yet.")
}

use binkan_mines::{Field, FirstClick, Level};
use binkan_play::{
    AnyGame, BoardKind, Deal, Millis, Minesweeper, Origin, Replay, say, words::Wording,
};
use binkan_slide::{Board, Shape};
use binkan_store::{Saved, Setting, fresh_seed, fresh_stamp};
use crossterm::event::MouseEvent;
use ratatui::{buffer::Buffer, layout::Rect, style::Color};

use super::{
    Flow, Screen,
    custom::Custom,
    history::Games,
    play::Play,
    practice_menu::PracticeMenu,
    settings::{self, Preferences},
    stats::Statistics,
};
use crate::{
    context::Context,
    keys::Action,
    theme::{BLACK, FAINT, STRONG, painted},
    widgets::{
        menu::{self, Menu, Row},
        text,
    },
};

#[derive(Clone, Copy)]
enum Choice {
    Continue(u64),
    Mines(Level),
    Slide(usize),
    Custom { mines: bool },
    Daily { mines: bool },
    NoGuess,
    Practice,
    History,
    Stats,
    Settings,
}

#[derive(Default)]
pub(crate) struct Home {
    menu: Menu,
    saved: Vec<(u64, BoardKind, Millis)>,
}

pub(super) fn random_mines(field: Field, context: &Context) -> AnyGame {
    Minesweeper::random(Deal {
        field,
        seed: fresh_seed(),
        first_click: FirstClick::Safe,
        no_guess: context.settings.is_on(Setting::NO_GUESS),
    })
    .into()
}

impl Home {
    fn rows(&self, context: &Context) -> Vec<Row<Choice>> {
        let (lang, item) = (context.lang, |korean, english, choice| {
            (context.tr(korean, english).to_owned(), choice)
        });
        let others = |mines| {
            [
                item("직접 정하기", "Custom", Choice::Custom { mines }),
                item("오늘의 판", "Daily", Choice::Daily { mines }),
            ]
        };
        let saved = self.saved.iter().map(|&(id, kind, time)| {
            (format!("{} · {}", kind.wording(lang), time.wording(lang)), Choice::Continue(id))
        });
        let levels = Level::ALL.map(|level| (level.wording(lang), Choice::Mines(level)));
        let sides = [3, 4, 5].map(|side| (format!("{side}x{side}"), Choice::Slide(side)));
        vec![
            (context.tr("이어 하기", "Continue"), saved.collect()),
            (
                context.tr("지뢰찾기", "Minesweeper"),
                levels.into_iter().chain(others(true)).collect(),
            ),
            (
                "",
                vec![(
                    menu::ticked(
                        context.tr("추측 없는 판", "No guessing"),
                        context.settings.is_on(Setting::NO_GUESS),
                    ),
                    Choice::NoGuess,
                )],
            ),
            (
                context.tr("숫자퍼즐", "Sliding puzzle"),
                sides.into_iter().chain(others(false)).collect(),
            ),
            (
                context.tr("나의 빈칸", "You"),
                vec![
                    item("연습", "Practice", Choice::Practice),
                    item("기록", "History", Choice::History),
                    item("통계", "Statistics", Choice::Stats),
                    item("설정", "Settings", Choice::Settings),
                ],
            ),
        ]
    }

    fn choose(&mut self, choice: Option<Choice>, context: &mut Context) -> Flow {
        let stamp = fresh_stamp();
        let (game, origin) = match choice {
            None => return Flow::Stay,
            Some(Choice::Mines(level)) => (random_mines(level.field(), context), Origin::Random),
            Some(Choice::Slide(side)) => (
                Board::scrambled(Shape::new(side, side).unwrap_or(Shape::FIFTEEN), fresh_seed())
                    .into(),
                Origin::Random,
            ),
            Some(Choice::Daily { mines: true }) => {
                (AnyGame::daily_mines(stamp.started), Origin::Daily)
            }
            Some(Choice::Daily { mines: false }) => {
                (AnyGame::daily_slide(stamp.started), Origin::Daily)
            }
            Some(Choice::Custom { mines }) => return Flow::push(Custom::new(mines)),
            Some(Choice::Practice) => return Flow::push(PracticeMenu::default()),
            Some(Choice::History) => return Flow::push(Games::default()),
            Some(Choice::Stats) => return Flow::push(Statistics::new(context)),
            Some(Choice::Settings) => return Flow::push(Preferences::default()),
            Some(Choice::NoGuess) => {
                settings::change(
                    Setting::NO_GUESS,
                    if context.settings.is_on(Setting::NO_GUESS) { "false" } else { "true" },
                    context,
                );
                return Flow::Stay;
            }
            Some(Choice::Continue(id)) => {
                if let Some(saved) = Saved::take(&context.folders, id) {
                    return Flow::push(Play::resumed(saved, context));
                }
                context.warn(
                    "그 게임은 다른 창에서 하고 있습니다.",
                    "That game is being played in another window.",
                );
                self.reveal(context);
                return Flow::Stay;
            }
        };
        Flow::push(Play::new(Replay::new(game, origin, stamp), context))
    }

    fn description(choice: Choice, context: &Context) -> String {
        let lang = context.lang;
        match choice {
            Choice::Mines(level) => {
                let (size, mines) = (level.field().size(), level.field().mines());
                say!(lang, "{size} 판에 지뢰 {mines}개", "{size} with {mines} mines")
            }
            Choice::Continue(_) => {
                say!(lang, "그만둔 곳에서 이어 합니다", "Go on from where you stopped")
            }
            Choice::Slide(_) => {
                say!(lang, "타일을 밀어 순서대로 맞춥니다", "Slide the tiles into order")
            }
            Choice::Custom { .. } => say!(lang, "크기를 직접 정합니다", "A size of your own"),
            Choice::Daily { .. } => {
                say!(lang, "오늘은 모두가 같은 판을 풉니다", "The same board for everyone today")
            }
            Choice::NoGuess => say!(
                lang,
                "논리만으로 끝까지 풀리는 판만 냅니다",
                "Deal only boards that logic alone can clear"
            ),
            Choice::Practice => {
                say!(lang, "틀렸던 국면과 새 문제를 풉니다", "Your own mistakes, and fresh puzzles")
            }
            Choice::History => {
                say!(lang, "지난 게임을 한 수씩 복기합니다", "Review any game, move by move")
            }
            Choice::Stats => {
                say!(lang, "최고 기록과 실력의 변화를 봅니다", "Best times, and your progress")
            }
            Choice::Settings => {
                say!(lang, "언어, 색, 조작을 바꿉니다", "Language, colours and controls")
            }
        }
    }
}

fn draw_logo(frame: &mut Buffer, area: Rect, context: &Context) {
    let palette = &context.theme.palette;
    let letters = context.lang.pick(&["빈", "칸"][..], &["B", "I", "N", "K", "A", "N"][..]);
    let mut x = area.x;
    for (letter, &colour) in letters.iter().zip(&palette.tiles) {
        let tile = format!("  {letter}  ");
        for (y, half) in [(area.y, "▄"), (area.y + 2, "▀")]
            .into_iter()
            .filter(|_| context.theme.has_colour && !context.theme.is_ascii)
        {
            text::put(
                frame,
                area,
                x,
                y,
                &half.repeat(text::width(&tile).into()),
                STRONG.fg(Color::Indexed(colour)),
            );
        }
        x = text::put(frame, area, x, area.y + 1, &tile, painted(BLACK, colour).bold()) + 1;
    }
    text::put(
        frame,
        area,
        area.x,
        area.y + 3,
        context.tr(
            "지뢰찾기와 숫자퍼즐, 그리고 틀리지 않는 코치",
            "Minesweeper and the sliding puzzle, with a coach that is never wrong",
        ),
        FAINT,
    );
}

impl Screen for Home {
    fn actions(&self) -> Vec<Action> {
        menu::ACTIONS.into()
    }

    fn hints(&self) -> Vec<Action> {
        vec![Action::Select]
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let (mut area, rows) = (text::middle(area, 72, 18), self.rows(context));
        if area.height >= 18 {
            draw_logo(frame, area, context);
            (area.y, area.height) = (area.y + 5, area.height - 5);
        }
        let below = self.menu.draw(frame, area, &rows);
        if let Some(choice) = self.menu.current(&rows) {
            text::put(frame, area, area.x, below, &Self::description(choice, context), FAINT);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let choice = self.menu.act(action, &self.rows(context));
        self.choose(choice, context)
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> Flow {
        let choice = self.menu.point(mouse, &self.rows(context));
        self.choose(choice, context)
    }

    fn reveal(&mut self, context: &mut Context) {
        const MOST_OFFERED: usize = 3;
        let describe = |saved: Saved| {
            (saved.replay.stamp.id, saved.replay.kind(), saved.replay.game.elapsed(Millis(0)))
        };
        let saved: Vec<_> = Saved::all(&context.folders).take(MOST_OFFERED).map(describe).collect();
        if std::mem::replace(&mut self.saved, saved) != self.saved
            || self.menu.current(&self.rows(context)).is_none()
        {
            self.menu = Menu::starting_at(usize::from(self.saved.is_empty()));
        }
    }
}

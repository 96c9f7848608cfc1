//! Analysis: any position, painted, typed, pasted or read from a screenshot. Its text is the truth.

mod draft;
mod drawing;
mod editing;
mod menus;
mod painting;
mod solution;

use binkan_play::Exercise;
use binkan_slide::{Arrangement, Board};
use binkan_typed::{self as typed, Position, SlideReading};

pub(crate) use self::draft::{Draft, Scan};
use self::{painting::Stroke, solution::Solution};
use crate::{
    Action, Choice, Input, Kind, Layout, Menu, MenuKind, Picture, Route, Screen,
    board::remark::Remark,
    places::Place,
    prelude::*,
    slot::{AnySlot, Slot},
    tasks,
    tasks::{Analysed, Way},
};

const FIRST_BRUSH: char = '1';

json_types! {
    pub enum AnalysisCommand {
        /// The board of a game that the tab had last.
        Analyse(GameName),
        /// What was read from a screenshot, and the cells that the player should check.
        Scan { rows: String, unsure: Vec<usize> },
        #[serde(skip)]
        Show(Box<Draft>),
        Paste(String),
        Edit { text: String, mines: String },
        Empty(Kind),
        Brush(char),
        /// What the unsure cell in hand shows. With nothing, all of them were read right.
        Correct(Option<char>),
    }
}

#[derive(Default)]
pub(crate) struct Analysis {
    draft: Draft,
    /// What undo goes back to, the latest last.
    earlier: Vec<Draft>,
    /// The last change was typed into a field. All that is typed in one go is undone in one step.
    is_typing: bool,
    has_stated_mines: bool,
    /// The board came with no count, so digits go to that until the player turns to the cells.
    is_asking_count: bool,
    /// An impossible board has a picture too, so that it can be corrected.
    picture: Option<Picture>,
    problem: Option<Message>,
    analysing: Slot<Analysed>,
    solving: Slot<Way>,
    /// A sliding board that can be solved, and then its solution.
    board: Option<Board>,
    solution: Option<Solution>,
    /// A screenshot's board has none until one is chosen, since a tap on its hint would spoil it.
    brush: Option<char>,
    /// The cell that was chosen with no brush, about which the player is asked.
    asked: Option<usize>,
    stroke: Option<Stroke>,
    cursor: usize,
    /// The first of two tiles that will change places.
    picked: Option<usize>,
}

impl Place for Analysis {
    fn enter(&mut self, from: Route, context: &mut Context) {
        if from != Route::Analysis {
            self.open(Draft::recalled(None, context), context);
        }
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        use crate::Action::*;
        let own = match self.draft.game {
            GameName::Mines => &[Flag, Remove, AddMine, RemoveMine],
            GameName::Slide => self.solution.as_ref().map_or(&[][..], Solution::actions),
        };
        let mut actions = [&Action::ARROWS, &[Open, New][..], own].concat();
        actions.extend(
            self.earlier
                .last()
                .map(|_| Undo)
                .into_iter()
                .chain(self.picture.as_ref().map(|_| Share)),
        );
        actions
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        self.edit_by(input, context);
    }

    fn settle(&mut self, is_shown: bool, context: &mut Context) {
        if !is_shown {
            *self = Self::default();
        }
        if let Some(way) = self.solving.take() {
            self.solution = self.board.take().map(|board| Solution::new(board, way));
        }
        self.solution.iter_mut().for_each(|solution| solution.settle(context));
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        vec![&mut self.analysing, &mut self.solving]
    }

    fn remark(&self, _: &Context) -> Option<&Remark> {
        self.analysing.answer().map(|analysed| &analysed.remark)
    }

    fn is_sliding(&self, _: &Context) -> bool {
        matches!(self.picture, Some(Picture::Slide { .. }))
    }

    fn draw(&self, screen: &mut Screen, _: &Context) {
        let open = match self.draft.game {
            GameName::Mines => message!("paint"),
            GameName::Slide => Action::Select.label(),
        };
        screen.layout = Layout::Board;
        screen.labels = vec![
            (Action::Open, open),
            (Action::Remove, message!("cover")),
            (Action::New, message!("terminal-reset")),
        ];
        self.draw_board(screen);
        screen.offer_tools(&[Action::New, Action::Undo, Action::Share]);
        if self.solution.is_some() {
            screen.offer_tools(&[
                Action::New,
                Action::Undo,
                Action::Share,
                Action::StepBack,
                Action::Step,
                Action::Show,
            ]);
            screen.primary = Some(Action::Show);
        }
    }

    fn add_to(&self, screen: &mut Screen, context: &Context) {
        if context.route == Route::Home {
            let link = |game: GameName| {
                Choice::new(game.wording(), AnalysisCommand::Analyse(game))
                    .detailed(message!("paint-paste-any-position"))
            };
            screen.menus.push(Menu::new(
                MenuKind::Links,
                Route::Analysis.label(),
                GameName::ALL.map(link),
            ));
        }
    }
}

impl Analysis {
    pub(super) fn handle(&mut self, command: AnalysisCommand, context: &mut Context) {
        match command {
            AnalysisCommand::Analyse(game) => {
                self.open(Draft::recalled(Some(game), context), context)
            }
            AnalysisCommand::Scan { rows, unsure } => {
                self.bring_in(Draft::scanned(rows, unsure), context)
            }
            AnalysisCommand::Show(draft) => self.bring_in(*draft, context),
            _ if context.route != Route::Analysis => {}
            AnalysisCommand::Paste(text) => self.paste(text, context),
            AnalysisCommand::Edit { text, mines } => self.retype(text, mines, context),
            AnalysisCommand::Empty(kind) => self.start_empty(kind, context),
            AnalysisCommand::Correct(symbol) => self.correct(symbol, context),
            AnalysisCommand::Brush(symbol) => {
                self.turn_to_cells();
                (self.brush, self.asked) = (Some(symbol), None);
            }
        }
    }

    fn open(&mut self, draft: Draft, context: &mut Context) {
        *self =
            Self { brush: (!draft.is_scanned).then_some(FIRST_BRUSH), draft, ..Self::default() };
        self.read(context);
        self.is_asking_count = self.draft.mines.is_empty();
        context.show(Route::Analysis);
    }

    /// Opens a board from elsewhere. Undo brings back the one that it replaces.
    fn bring_in(&mut self, draft: Draft, context: &mut Context) {
        // The face has only the latest screenshot.
        let before = Draft { is_scanned: false, ..Draft::recalled(Some(draft.game), context) };
        self.open(draft, context);
        self.earlier.push(before);
        self.cursor = self.draft.unsure.first().copied().unwrap_or(0);
    }

    fn read(&mut self, context: &mut Context) {
        let (picture, position) = match self.draft.game {
            GameName::Mines => self.read_position(),
            GameName::Slide => match SlideReading::default().board(&self.draft.text) {
                Ok(read) => (Some(Picture::of_board(&read.board)), Ok(Exercise::Slide(read.board))),
                Err(error) => {
                    let tiles = Arrangement::read(&self.draft.text, None).ok();
                    (
                        tiles.map(|tiles| {
                            Picture::tiles(
                                tiles.shape(),
                                tiles.numbers().into(),
                                Default::default(),
                            )
                        }),
                        Err(error.wording()),
                    )
                }
            },
        };
        if picture.as_ref().map(Picture::size) != self.picture.as_ref().map(Picture::size) {
            (self.cursor, self.picked, self.stroke) = (0, None, None);
        }

        (self.board, self.solution, self.asked) = (None, None, None);
        (self.analysing, self.solving) = Default::default();
        match &position {
            Ok(Exercise::Slide(board)) => {
                (self.board, self.solving) =
                    (Some(board.clone()), tasks::Solve(board.clone()).ask())
            }
            Ok(Exercise::Mines(view)) => {
                let (is_counted, unsure) =
                    (self.draft.count().is_some(), self.draft.unsure.clone());
                self.analysing = tasks::Analyse { view: view.clone(), is_counted, unsure }.ask();
            }
            Err(_) => {}
        }
        (self.picture, self.problem) = (picture, position.err());
        self.draft.remember(context);
    }

    fn read_position(&mut self) -> (Option<Picture>, Result<Exercise, Message>) {
        let Position { view, is_counted, .. } = match typed::position(&self.draft.text, None) {
            Ok(position) => position,
            Err(error) => {
                self.has_stated_mines = false;
                return (None, Err(error.wording()));
            }
        };
        self.draft.take_size(view.size());
        self.has_stated_mines = is_counted;
        if is_counted {
            self.draft.mines = view.mines().to_string();
        }
        let view = view.with_mines(self.draft.count().unwrap_or(0));
        (Some(Picture::of_view(&view)), Ok(Exercise::Mines(view)))
    }
}

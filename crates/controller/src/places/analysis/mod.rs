//! Analysis: any Minesweeper position, painted, typed, pasted or read from a screenshot. Its text is the truth.

mod arrival;
mod draft;
mod drawing;
mod editing;
mod menus;
mod painting;

use binkan_saved::Face;
use binkan_typed::{self as typed, Position};

use self::painting::Stroke;
pub(crate) use self::{
    arrival::{ADDRESS, BLANK_FIRST, address, is_picture_path, of_link, recognised},
    draft::{Draft, Scan},
    menus::picker,
};
use crate::{
    Action, Choice, Input, Kind, Layout, Menu, MenuKind, Picture, PuzzleCommand, Route, Screen,
    board::remark::Remark,
    places::Place,
    prelude::*,
    slot::{AnySlot, Slot},
    storage, tasks,
    tasks::Analysed,
};

const FIRST_BRUSH: char = '1';

json_types! {
    pub enum AnalysisCommand {
        /// The board of a game that the tab had last.
        Analyse(GameName),
        /// What was read from a screenshot: its rows, and its notes as comments.
        Scan(String),
        /// A picture, by the path that the player typed.
        #[serde(skip)]
        Screenshot(String),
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
    scanning: Slot<Result<String, Message>>,
    /// A screenshot's board has none until one is chosen, since a tap on its hint would spoil it.
    brush: Option<char>,
    /// The cell that was chosen with no brush, about which the player is asked.
    asked: Option<usize>,
    stroke: Option<Stroke>,
    cursor: usize,
}

impl Place for Analysis {
    fn enter(&mut self, from: Route, context: &mut Context) {
        if from != Route::Analysis {
            self.handle(
                AnalysisCommand::Analyse(context.preferences.analysis_game.or(GameName::Mines)),
                context,
            );
        }
    }

    fn actions(&self, context: &Context) -> Vec<Action> {
        use crate::Action::*;
        let sometimes = [
            self.earlier.last().map(|_| Undo),
            self.picture.as_ref().map(|_| Share),
            self.to_confirm().map(|_| Confirm),
            (context.face == Face::Terminal).then_some(Import),
        ];
        Action::ARROWS
            .into_iter()
            .chain([Open, New, Flag, Remove, AddMine, RemoveMine])
            .chain(sometimes.into_iter().flatten())
            .collect()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Act(Action::Import) => context.open(arrival::PathForm),
            _ => self.edit_by(input, context),
        }
    }

    fn settle(&mut self, _: bool, context: &mut Context) {
        if context.route != Route::Analysis {
            *self = Self::default();
        }
        match self.scanning.take() {
            Some(Ok(text)) => self.bring_in(Draft::scanned(&text), context),
            Some(Err(cause)) => context.notice = Some(cause),
            None => {}
        }
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        vec![&mut self.analysing, &mut self.scanning]
    }

    fn remark(&self, _: &Context) -> Option<&Remark> {
        self.analysing.answer().map(|analysed| &analysed.remark)
    }

    fn draw(&self, screen: &mut Screen, _: &Context) {
        screen.layout = Layout::Board;
        screen.labels = vec![
            (Action::Open, message!("paint")),
            (Action::Remove, message!("cover")),
            (Action::New, message!("terminal-reset")),
            (Action::Import, message!("screenshot")),
        ];
        self.draw_board(screen);
        screen.offer_tools(&[Action::New, Action::Undo, Action::Share]);
    }

    fn add_to(&self, screen: &mut Screen, context: &Context) {
        if context.route == Route::Home {
            let details = [message!("paint-paste-any-position"), message!("help-with-real-puzzle")];
            let link = |(game, detail): (GameName, Message)| {
                Choice::new(game.wording(), AnalysisCommand::Analyse(game)).detailed(detail)
            };
            screen.menus.push(Menu::new(
                MenuKind::Links,
                Route::Analysis.label(),
                GameName::ALL.into_iter().zip(details).map(link),
            ));
        }
    }
}

impl Analysis {
    pub(super) fn handle(&mut self, command: AnalysisCommand, context: &mut Context) {
        let to_puzzle = |text| PuzzleCommand::Show { text, is_blank_first: None };
        match command {
            AnalysisCommand::Analyse(GameName::Slide) => context.send(Route::Puzzle),
            AnalysisCommand::Analyse(GameName::Mines) => {
                self.open(Draft::recalled(context), context)
            }
            AnalysisCommand::Scan(text) => self.bring_in(Draft::scanned(&text), context),
            AnalysisCommand::Screenshot(path) => {
                self.open(Draft::recalled(context), context);
                self.scanning = storage::screenshot(path);
            }
            AnalysisCommand::Show(draft) => self.bring_in(*draft, context),
            AnalysisCommand::Paste(text) if context.route == Route::Puzzle => {
                context.send(recognised(&text).unwrap_or(to_puzzle(text).into()))
            }
            AnalysisCommand::Edit { text, .. } if context.route == Route::Puzzle => {
                context.send(to_puzzle(text))
            }
            _ if context.route != Route::Analysis => {}
            AnalysisCommand::Paste(text)
                if binkan_slide::Arrangement::read(&text, None).is_ok() =>
            {
                context.send(to_puzzle(text))
            }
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
        let before = Draft { is_scanned: false, ..Draft::recalled(context) };
        self.open(draft, context);
        self.earlier.push(before);
    }

    /// The unsure cells that the advice depends on. Nothing is asked about the others.
    fn questions(&self) -> Vec<usize> {
        match self.analysing.answer() {
            Some(analysed) => self
                .draft
                .unsure
                .iter()
                .copied()
                .filter(|cell| analysed.to_check.contains(cell))
                .collect(),
            None => Vec::new(),
        }
    }

    fn read(&mut self, context: &mut Context) {
        let read = typed::position(&self.draft.text, None);
        let picture = read.as_ref().ok().map(|position| Picture::of_view(&position.view));
        if picture.as_ref().map(Picture::size) != self.picture.as_ref().map(Picture::size) {
            (self.cursor, self.stroke) = (0, None);
        }
        (self.asked, self.analysing, self.picture) = (None, Slot::default(), picture);
        self.problem = read.as_ref().err().map(Wording::wording);
        self.has_stated_mines = read.as_ref().is_ok_and(|position| position.is_counted);
        if let Ok(Position { view, is_counted, .. }) = read {
            self.draft.take_size(view.size());
            if is_counted {
                self.draft.mines = view.mines().to_string();
            }
            let Draft { unsure, notes, .. } = &self.draft;
            let scan = binkan_play::Scan {
                unsure: unsure.iter().map(|&cell| view.size().cell_at(cell)).collect(),
                ..notes.clone()
            };
            let (view, is_counted) =
                (view.with_mines(self.draft.count().unwrap_or(0)), self.draft.count().is_some());
            self.analysing =
                tasks::Analyse { view, is_counted, scan: scan.lines().join("\n") }.ask();
        }
        self.draft.remember(context);
    }
}

//! A board with a title above it, and words beside or under it.

use std::time::Instant;

use binkan_grid::{Cell, Direction, Size};
use binkan_mines::Odds;
use binkan_play::{Highlight, Shown};
use binkan_slide::{Board, Tile};
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    hover::Hover,
    mines_board::{self, Look},
    panel::{Block, Panel},
    slide_board, text,
    viewport::{self, Viewport},
};
use crate::{
    context::Context,
    keys::Action,
    theme::{ACCENT, STRONG},
};

pub(crate) enum Scene<'a> {
    Mines {
        size: Size,
        shown: &'a dyn Fn(Cell) -> Shown,
        highlights: &'a [(Cell, Highlight)],
        odds: Option<&'a Odds>,
        cursor: Option<Cell>,
    },
    Slide {
        board: &'a Board,
        lit: Option<Tile>,
    },
}

pub(crate) struct Heading {
    pub(crate) title: String,
    pub(crate) status: String,
}

#[derive(Default)]
pub(crate) struct Stage {
    viewport: Viewport,
    panel: Panel,
    hover: Hover,
    pub(crate) is_hidden: bool,
    /// Whether to keep room for a graph, and where that room was last.
    pub(crate) has_graph: bool,
    pub(crate) graph: Rect,
}

const NARROWEST_PANEL: u16 = 28;

/// Where the cursor goes for an action, if the action moves it.
pub(crate) fn moved(size: Size, cursor: Cell, action: Action) -> Option<Cell> {
    let direction = match action {
        Action::Up => Direction::Up,
        Action::Down => Direction::Down,
        Action::Left => Direction::Left,
        Action::Right => Direction::Right,
        _ => return None,
    };
    Some(size.step(cursor, direction).unwrap_or(cursor))
}

impl Stage {
    pub(crate) fn turn_page(&mut self) {
        self.panel.turn_page();
    }

    /// Takes the wheel for itself. For anything else it gives the cell under the pointer,
    /// unless the pointer is only passing over.
    pub(crate) fn point(&mut self, mouse: MouseEvent) -> Option<Cell> {
        let cell = self.viewport.cell_at(mouse.column, mouse.row);
        if cell.is_some() && mouse.kind == MouseEventKind::Down(MouseButton::Left) {
            self.hover.click();
        }
        let (columns, rows) = match mouse.kind {
            MouseEventKind::ScrollUp => (0, -3),
            MouseEventKind::ScrollDown => (0, 3),
            MouseEventKind::ScrollLeft => (-3, 0),
            MouseEventKind::ScrollRight => (3, 0),
            MouseEventKind::Moved => return self.hover.moved(cell, Instant::now()),
            _ => return cell.inspect(|&cell| self.viewport.hold_still_at(cell)),
        };
        if mouse.modifiers.contains(KeyModifiers::SHIFT) {
            self.viewport.scroll(rows, columns)
        } else {
            self.viewport.scroll(columns, rows)
        }
        None
    }

    /// The places of the heading, the board and the panel. They depend on no words, so nothing jumps.
    fn arrange(&mut self, area: Rect, (width, height): (u16, u16)) -> [Rect; 3] {
        let is_beside = area.width >= width.min(76) + NARROWEST_PANEL + 3;
        let (whole, board, mut panel);
        if is_beside {
            let width = width.min(area.width - NARROWEST_PANEL - 3);
            whole = text::middle(area, (width + 2 + 46).min(area.width - 1), height.max(19) + 1);
            board = Rect { y: whole.y + 1, width, height: height.min(whole.height - 1), ..whole };
            panel = Rect {
                x: board.right() + 2,
                y: board.y + 1,
                width: whole.width - width - 2,
                height: whole.height - 2,
            };
        } else {
            whole = text::middle(area, width.max(78), height + 9);
            let room = whole.height - 1 - (whole.height / 4).min(4);
            board = Rect { y: whole.y + 1, height: height.min(room), ..whole };
            panel = Rect { y: board.bottom(), height: whole.bottom() - board.bottom(), ..whole };
        }
        let graph = if !self.has_graph {
            0
        } else if is_beside {
            3
        } else {
            1
        };
        self.graph = Rect { height: graph, ..panel }.intersection(panel);
        let taken = (graph + u16::from(graph > 1)).min(panel.height);
        (panel.y, panel.height) = (panel.y + taken, panel.height - taken);
        let heading =
            if is_beside { whole } else { text::middle(whole, width.max(50), whole.height) };
        [Rect { height: 1, ..heading }, board, panel]
    }

    pub(crate) fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        heading: &Heading,
        scene: &Scene,
        words: &[Block],
        context: &Context,
    ) {
        let (size, cell, focus) = match *scene {
            Scene::Mines { size, highlights, cursor, .. } => {
                (size, mines_board::CELL, cursor.or(highlights.last().map(|(cell, _)| *cell)))
            }
            Scene::Slide { board, .. } => {
                self.hover.see(Some(board.blank()).filter(|_| !self.is_hidden));
                let room = (area.width.saturating_sub(NARROWEST_PANEL + 3), area.height - 1);
                (*board.shape(), slide_board::tile_size(board.shape(), room), Some(board.blank()))
            }
        };
        let [top, board, panel] = self.arrange(area, viewport::wanted(size, cell));
        let status_x = top.right().saturating_sub(text::width(&heading.status) + 1).max(top.x);
        text::put(
            frame,
            Rect { width: (status_x - top.x).saturating_sub(1), ..top },
            top.x + 1,
            top.y,
            &heading.title,
            ACCENT,
        );
        text::put(frame, top, status_x, top.y, &heading.status, STRONG);
        let cells = self.viewport.frame(frame, board, size, cell, focus);
        self.panel.draw(frame, panel, board.bottom().saturating_sub(1), words, context);
        if self.is_hidden {
            return text::centred(
                frame,
                board,
                board.y + board.height / 2,
                context.tr("일시 정지", "Paused"),
                STRONG,
            );
        }
        if matches!(scene, Scene::Mines { .. }) {
            self.viewport.ruler(frame, area, &cells);
        }
        for (cell, place) in cells {
            match *scene {
                Scene::Slide { board, lit } => board.tile_at(cell).into_iter().for_each(|tile| {
                    slide_board::draw(frame, place, board.shape(), tile, lit == Some(tile), context)
                }),
                Scene::Mines { shown, highlights, odds, cursor, .. } => {
                    let highlight = highlights
                        .iter()
                        .rfind(|(lit, _)| *lit == cell)
                        .map(|(_, highlight)| *highlight);
                    // Far from the numbers every cell has the same risk, and a wall of it would hide the rest.
                    let is_near = || {
                        size.neighbours(cell).any(|other| matches!(shown(other), Shown::Open(_)))
                    };
                    let risk = odds
                        .and_then(|odds| odds.risk(cell))
                        .filter(|&risk| risk == 0.0 || risk == 1.0 || is_near());
                    let look = Look {
                        cell,
                        shown: shown(cell),
                        highlight,
                        risk,
                        has_cursor: cursor == Some(cell),
                    };
                    mines_board::draw(frame, place, &look, &context.theme);
                }
            }
        }
    }
}

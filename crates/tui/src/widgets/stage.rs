//! A board with a title above it, and words beside or under it.

use binkan_controller::{self as controller, GaugeKind, Graph, Picture};
use binkan_grid::Cell;
use binkan_locales::message;
use binkan_saved::TileColours;
use crossterm::event::{KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    graph, mines_board,
    panel::{Block, Panel},
    slide_board, text,
    viewport::{self, Viewport},
};
use crate::{
    context::Context,
    theme::{ACCENT, ALARM, CALM, FAINT, STRONG},
};

#[derive(Default)]
pub(crate) struct Stage {
    /// The name of the board that the rest is about.
    name: String,
    viewport: Viewport,
    /// For the second of two games.
    other_viewport: Viewport,
    panel: Panel,

    graph: Rect,
    face: Rect,
    /// Where the pointer last was.
    pointer: Option<(u16, u16)>,
}

const NARROWEST_PANEL: u16 = 28;

impl Stage {
    pub(crate) fn follow(&mut self, shown: Option<&controller::Stage>) {
        if let Some(shown) = shown.filter(|shown| shown.name != self.name) {
            // The viewport stays until the next frame, for a click that is already on its way.
            self.name.clone_from(&shown.name);
            self.viewport.follow_afresh();
        }
    }

    pub(crate) fn turn_page(&mut self) {
        self.panel.turn_page();
    }

    /// The move under the pointer, if that is on the graph.
    pub(crate) fn ply_at(&self, mouse: MouseEvent, graph: &Graph) -> Option<usize> {
        let is_on_it = self.graph.contains((mouse.column, mouse.row).into());
        is_on_it.then(|| graph::values_at(self.graph, mouse.column, graph.plies).start)
    }

    pub(crate) fn is_on_face(&self, mouse: MouseEvent) -> bool {
        self.face.contains((mouse.column, mouse.row).into())
    }

    pub(crate) fn pointed(&self) -> Option<Cell> {
        self.pointer.and_then(|(column, row)| self.viewport.cell_at(column, row))
    }

    /// Takes the wheel for itself. For anything else it gives the cell under the pointer,
    /// unless the pointer is only passing over.
    pub(crate) fn point(&mut self, mouse: MouseEvent) -> Option<Cell> {
        self.pointer = Some((mouse.column, mouse.row));
        let cell = self.pointed();

        let (columns, rows) = match mouse.kind {
            MouseEventKind::ScrollUp => (0, -3),
            MouseEventKind::ScrollDown => (0, 3),
            MouseEventKind::ScrollLeft => (-3, 0),
            MouseEventKind::ScrollRight => (3, 0),
            MouseEventKind::Moved => return cell,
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
    fn arrange(&mut self, area: Rect, (width, height): (u16, u16), has_graph: bool) -> [Rect; 3] {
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
        let graph = match (has_graph, is_beside) {
            (false, _) => 0,
            (true, true) => 4,
            (true, false) => 2,
        };
        self.graph = Rect { height: graph, ..panel }.intersection(panel);
        let taken = (graph + u16::from(graph > 2)).min(panel.height);
        (panel.y, panel.height) = (panel.y + taken, panel.height - taken);
        let heading =
            if is_beside { whole } else { text::middle(whole, width.max(50), whole.height) };
        [Rect { height: 1, ..heading }, board, panel]
    }

    pub(crate) fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        title: &str,
        shown: &controller::Stage,
        words: &[Block],
        context: &Context,
    ) {
        let size = shown.picture.size();
        let blank = shown.picture.blank().map(|blank| size.cell_at(blank));

        let room = (area.width.saturating_sub(NARROWEST_PANEL + 3), area.height - 1);
        let cell = blank.map_or(mines_board::cell_size(&context.settings), |_| {
            slide_board::tile_size(size, room)
        });
        let [top, board, panel] =
            self.arrange(area, viewport::wanted(size, cell), shown.graph.is_some());
        self.face = draw_heading(frame, top, title, shown, context);
        let focus = shown.focus.map(|focus| size.cell_at(focus));
        let cells = self.viewport.frame(frame, board, size, cell, focus);
        self.panel.draw(frame, panel, board.bottom().saturating_sub(1), words, context);
        if let Some(graph) = &shown.graph {
            self.draw_graph(frame, graph, context);
        }
        if shown.is_paused {
            return text::centred(
                frame,
                board,
                board.y + board.height / 2,
                &context.say(&message!("paused")),
                STRONG,
            );
        }
        if blank.is_none() {
            self.viewport.ruler(frame, area, &cells);
        }
        cells.into_iter().for_each(|(cell, place)| draw_cell(frame, place, cell, shown, context));
    }

    /// Two games in the two halves, each following its last move, over their graph and their words.
    pub(crate) fn draw_pair(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        pair: [&controller::Stage; 2],
        words: &[Block],
        context: &Context,
    ) {
        const UNDER_BOARDS: u16 = 7;
        let size = pair[0].picture.size();
        let room = (
            (area.width / 2).saturating_sub(1),
            area.height.saturating_sub(UNDER_BOARDS + 1).max(3),
        );
        let cell =
            pair[0].picture.blank().map_or(mines_board::cell_size(&context.settings), |_| {
                slide_board::tile_size(size, room)
            });
        let (width, height) = viewport::wanted(size, cell);
        let (half, height) = (width.max(38).min(room.0), height.min(room.1));
        let whole = text::middle(area, 2 * half + 2, height + UNDER_BOARDS + 4);
        for ((viewport, shown), x) in [&mut self.viewport, &mut self.other_viewport]
            .into_iter()
            .zip(pair)
            .zip([whole.x, whole.x + half + 2])
        {
            let top = Rect { x, width: half, height: 1, ..whole };
            let title: String = shown
                .rivals
                .iter()
                .map(|bar| format!("{} {}", context.say(&bar.label), context.say(&bar.figures)))
                .collect();
            draw_heading(frame, top, &title, shown, context);
            let board = Rect { y: top.y + 1, height, ..top }.intersection(area);
            let cells = viewport.frame(
                frame,
                board,
                size,
                cell,
                shown.focus.map(|focus| size.cell_at(focus)),
            );
            cells
                .into_iter()
                .for_each(|(cell, place)| draw_cell(frame, place, cell, shown, context));
        }
        self.graph = Rect { y: whole.y + height + 1, height: 2, ..whole }.intersection(whole);
        if let Some(graph) = &pair[0].graph {
            self.draw_graph(frame, graph, context);
        }
        let panel = Rect { y: self.graph.bottom(), ..whole }.intersection(whole);
        self.panel.draw(frame, panel, panel.y.saturating_sub(1), words, context);
    }

    /// The pace has the upper half, with its legend under it where there is room, and the risks the lower.
    fn draw_graph(
        &self,
        frame: &mut Buffer,
        Graph { bars, pace, legend, ply, plies }: &Graph,
        context: &Context,
    ) {
        let half = if pace.is_empty() { 0 } else { self.graph.height / 2 };
        let upper = Rect { height: half, ..self.graph };
        let lower = Rect { y: upper.bottom(), height: self.graph.height - half, ..self.graph };
        for (area, series, plain) in [(upper, pace, CALM), (lower, bars, FAINT)] {
            let heights: Vec<f64> = series.iter().map(|&(height, _)| height).collect();
            if !series.is_empty() {
                graph::draw(frame, area, &heights, |own| {
                    match own.contains(&(ply * series.len() / plies)) {
                        true => ACCENT.reversed(),
                        false
                            if area == lower
                                && series[own].iter().any(|&(_, is_marked)| is_marked) =>
                        {
                            ALARM
                        }
                        false => plain,
                    }
                });
            }
        }
        if half > 1 {
            let above = Rect { y: upper.y - 1, height: 1, ..upper };
            text::put(frame, above, above.x, above.y, &context.say(legend), CALM);
        }
    }
}

/// Gives the place of the face, which is empty where there is none.
fn draw_heading(
    frame: &mut Buffer,
    top: Rect,
    title: &str,
    shown: &controller::Stage,
    context: &Context,
) -> Rect {
    let gauges = shown.gauges.iter().map(|gauge| match gauge.kind {
        GaugeKind::Flags => format!("⚑ {}", context.say(&gauge.value)),
        _ => context.say(&gauge.phrase),
    });
    let status = gauges.collect::<Vec<_>>().join("   ");
    let status_x = top.right().saturating_sub(text::width(&status) + 1).max(top.x);
    let left = Rect { width: (status_x - top.x).saturating_sub(1), ..top };
    text::put(frame, left, top.x + 1, top.y, title, ACCENT);
    if text::width(title) >= left.width {
        text::put(frame, left, left.right().saturating_sub(2), top.y, "… ", ACCENT);
    }
    text::put(frame, top, status_x, top.y, &status, STRONG);
    let face = shown.gauges.iter().find(|gauge| gauge.kind == GaugeKind::Face);
    let place = |face: &controller::Gauge| {
        let x = status_x + text::width(status.split_once(&context.say(&face.phrase))?.0);
        Some(Rect { x, width: text::width(&context.say(&face.phrase)), ..top })
    };
    face.and_then(place).unwrap_or_default()
}

fn draw_cell(
    frame: &mut Buffer,
    place: Rect,
    cell: Cell,
    shown: &controller::Stage,
    context: &Context,
) {
    let Ok(index) = shown.picture.size().index(cell) else { return };
    let highlight = shown.lights.iter().rfind(|(lit, _)| *lit == index).map(|&(_, light)| light);
    // A terminal cannot draw the pointer's path, so the cursor follows it.
    let is_pointed = |&(x, y): &(f64, f64)| (x as usize, y as usize) == (cell.column(), cell.row());
    let has_cursor = shown.cursor == Some(index) || shown.trail.last().is_some_and(is_pointed);
    match &shown.picture {
        Picture::Mines { cells, .. } => {
            let risk = shown
                .risks
                .binary_search_by_key(&index, |risk| risk.0)
                .ok()
                .map(|at| shown.risks[at].1);
            let look = mines_board::Look {
                cell,
                shown: cells.as_bytes()[index],
                highlight,
                letter: shown.letters.iter().find(|(own, _)| *own == index).map(|&(_, it)| it),
                is_shaded: shown.shaded.contains(&index),
                is_pressed: shown.pressed.contains(&index),
                risk,
                heat: shown
                    .heat
                    .binary_search_by_key(&index, |heat| heat.0)
                    .ok()
                    .map(|at| shown.heat[at].1),
                has_cursor,
            };
            mines_board::draw(frame, place, &look, &context.theme);
        }
        Picture::Slide { tiles, fringes, rows, halves, .. } => {
            let tile = tiles[index];
            let band = tile.checked_sub(1).and_then(|place| match context.settings.tile_colours {
                _ if shown.is_blind => None,
                TileColours::Halves => *halves.get(place)?,
                TileColours::Fringe => fringes.get(place).copied(),
                TileColours::Rows => rows.get(place).copied(),
                _ => None,
            });
            let target = shown.targets.iter().find(|(own, _)| *own == index).map(|&(_, it)| it);
            let look = slide_board::Look {
                tile,
                band,
                target,
                is_lit: highlight.is_some(),
                is_blind: shown.is_blind,
                has_cursor,
            };
            slide_board::draw(frame, place, &look, &context.theme);
        }
    }
}

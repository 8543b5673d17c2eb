//! What each square of a search's board shows.

use ratatui::layout::Rect;

use super::grid::{Cell, Grid};
use crate::engine::{Direction, Event, Fate, Outcome, Square, TourKind};
use crate::listing::Finding;
use crate::playback::Scene;
use crate::tui::painter::Painter;
use crate::tui::theme::Role;

/// In a narrower pane, the lines of a finished tour would only hide its numbers.
const ROUTE_WIDTH: u16 = 28;

/// What to show over the numbers.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    pub route: bool,
    /// The eight numbered moves around the knight.
    pub moves: bool,
    /// Only those of them that are free.
    pub free_moves: bool,
    pub onward_counts: bool,
    /// A level for each square that has one.
    pub heat: Option<&'a dyn Fn(Square) -> Option<(u8, usize)>>,
    pub cursor: Option<Square>,
    /// Squares that prove a point.
    pub witnesses: &'a [Square],
}

pub fn draw(p: &mut Painter, area: Rect, title: &str, scene: &Scene, extras: Extras) {
    let inside = p.frame(area, title);
    let (setup, now) = (scene.search.setup(), &scene.now);
    let toured = scene.outcome == Some(Outcome::Tour);
    let mut path: Vec<Square> = scene.search.path().collect();
    path.extend((toured && setup.kind == TourKind::Closed).then_some(setup.start));
    let route = extras.route || (toured && extras.heat.is_none() && area.width >= ROUTE_WIDTH);
    let selected = scene.selected.and_then(|index| now.stack.get(index)).map(|spot| spot.square);
    let marks = marks(scene, extras);
    let cell = |square: Square| {
        let mut cell = match (now.board.step_at(square), extras.heat.and_then(|heat| heat(square)))
        {
            (step, Some((level, pops))) => {
                Cell::new(Role::Heat(level), step.map_or(String::new(), |s| s.to_string()))
                    .noted(format!("×{pops}"), Role::Heat(level))
            }
            (Some(step), _) if route => Cell::new(Role::Paper(square.colour()), step),
            (None, _) if route => Cell::new(Role::Paper(square.colour()), ""),
            (Some(step), _) => Cell::new(Role::Visited(square.colour()), step),
            (None, _) => Cell::new(Role::Free(square.colour()), ""),
        };
        if let Some((_, mark)) = marks.iter().rfind(|mark| mark.0 == square) {
            let label = if mark.label.is_empty() { cell.label } else { mark.label.clone() };
            let role = if mark.role == Role::Text { cell.role } else { mark.role };
            cell = Cell { label, role, ..mark.clone() };
        }
        if square == now.cur.square {
            cell = Cell { role: Role::Knight, knight: true, ..cell };
        } else if Some(square) == selected.or(extras.cursor) {
            cell = Cell {
                role: Role::Selected,
                note: cell.note.map(|note| (note.0, Role::Selected)),
                ..cell
            };
        }
        cell
    };
    let focus = extras.cursor.or(selected).unwrap_or(now.cur.square);
    Grid { size: setup.size, focus, cell: &cell, path: &path, route: route.then_some(&path) }
        .draw(p, inside);
}

/// Changes to single squares; later ones win. An empty label, or the role `Text`, changes nothing.
fn marks(scene: &Scene, extras: Extras) -> Vec<(Square, Cell)> {
    let mut marks = Vec::new();
    let witness = |label: String| Cell::new(Role::Witness, label);
    marks.extend(extras.witnesses.iter().map(|&square| (square, witness("!".into()))));
    if !scene.mid_tick && scene.outcome != Some(Outcome::Tour) && extras.heat.is_none() {
        marks.extend(last_tick(scene));
        if !scene.secret {
            for (direction, cut) in scene.cuts() {
                marks.extend(
                    cut.witnesses()
                        .iter()
                        .map(|&square| (square, witness(format!("!{direction}")))),
                );
            }
            marks.extend(coming_tick(scene));
        }
    }
    let targets = scene.probes.iter().filter_map(|probe| Some((probe.square?, probe.direction)));
    for (square, direction) in targets {
        if let Some(line) = scene.line.filter(|_| scene.mid_tick) {
            marks.extend(
                probed(direction, line.verdicts[direction.index()], line.i)
                    .map(|cell| (square, cell)),
            );
        } else if extras.onward_counts && scene.now.board.is_free(square) {
            let onward = scene.now.board.onward(square);
            marks.push((
                square,
                Cell::new(Role::Next, format!("→{direction}"))
                    .noted(format!("({onward})"), Role::Next),
            ));
        } else if extras.free_moves && scene.now.board.is_free(square) {
            marks.push((square, Cell::new(Role::Next, format!("→{direction}"))));
        } else if extras.moves {
            marks.push((
                square,
                Cell::new(Role::Text, "").noted(format!("→{direction}"), Role::Next),
            ));
        }
    }
    marks
}

fn last_tick(scene: &Scene) -> Option<(Square, Cell)> {
    Some(match scene.event? {
        Event::Push { from, .. } => {
            (from.square, Cell::new(Role::Pushed, "").noted("▲", Role::Pushed))
        }
        Event::Pop { from, to, .. } => {
            let label = if scene.now.board.is_free(from) {
                format!("×{}", to.d_number())
            } else {
                String::new()
            };
            (from, Cell::new(Role::Popped, label).noted("▼", Role::Popped))
        }
    })
}

fn coming_tick(scene: &Scene) -> Vec<(Square, Cell)> {
    let ranking = scene.search.setup().strategy.ranks();
    let mut marks = Vec::new();
    for (probe, square) in scene.probes.iter().filter_map(|probe| Some((probe, probe.square?))) {
        let direction = probe.direction;
        let cell = match probe.fate {
            Fate::Next => Cell::new(Role::Next, format!("→{direction}")),
            Fate::Waiting if ranking => Cell::new(Role::Text, ""),
            Fate::Cut(_) if scene.cuts().any(|cut| cut.0 == direction) => {
                Cell::new(Role::Witness, format!("×{direction}"))
            }
            _ => continue,
        };
        let count_role = if probe.fate == Fate::Next { Role::Next } else { Role::Witness };
        marks.push((
            square,
            if ranking {
                cell.noted(format!("({})", scene.now.board.onward(square)), count_role)
            } else {
                cell
            },
        ));
    }
    marks
}

/// A square that `NextDirection` is looking at, or has looked at.
fn probed(
    direction: Direction,
    verdict: Option<Finding>,
    probing: Option<Direction>,
) -> Option<Cell> {
    let (sign, role) = match verdict {
        Some(Finding::Free) => ('→', Role::Next),
        Some(Finding::Cut) => ('×', Role::Witness),
        Some(Finding::Visited(_) | Finding::OffBoard) => ('×', Role::Popped),
        None => (probing.filter(|&i| i == direction).map(|_| '?')?, Role::Selected),
    };
    Some(Cell::new(role, "").noted(format!("{sign}{direction}"), role))
}

/// Probes that fall off the board have no square, so they are listed on its edge.
pub fn off_board_caption(p: &mut Painter, area: Rect, scene: &Scene, moves: bool) {
    let off = |direction: &Direction| match scene.line.filter(|_| scene.mid_tick) {
        Some(line) => line.verdicts[direction.index()] == Some(Finding::OffBoard),
        None => moves && scene.probes[direction.index()].fate == Fate::OffBoard,
    };
    let directions: Vec<String> = Direction::all().filter(off).map(|d| d.to_string()).collect();
    if !directions.is_empty() {
        p.caption(area, &p.lang.off_board_list(&directions.join(" ")));
    }
}

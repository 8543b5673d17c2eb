//! Arranges the visualizer's panes: one view at 80×24, and more as the terminal grows.

use ratatui::layout::Rect;

use crate::playback::Scene;
use crate::playback::{Player, TreeSizes};
use crate::tui::action::View;
use crate::tui::layout::{
    Bands, DIRECTIONS_HEIGHT, STACK_WIDTH, STATE_HEIGHT, STATE_WIDTH, VIEW_WIDTH,
};
use crate::tui::painter::{Painter, Slice};
use crate::tui::panes::board::{self, Extras};
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::{Narration, stop_name};
use crate::tui::panes::{chrome, code, depth, flowchart, grid, stack, state, timeline, tree};

/// The fewest rows in which these are worth adding.
const LEAST_CODE: u16 = 8;
const LEAST_DEPTH: u16 = 4;

pub struct Views<'a> {
    pub player: &'a Player,
    pub view: View,
    pub show_moves: bool,
    pub sizes: &'a TreeSizes,
}

impl Views<'_> {
    pub fn draw_foot(&self, p: &mut Painter, page: &Bands, scene: &Scene) {
        Narration::of_player(p.lang, self.player, || Narration::of_scene(p.lang, scene))
            .draw(p, page.narration);
        timeline::draw(p, page.timeline, self.player);
    }

    pub fn draw_body(&self, p: &mut Painter, page: &Bands, scene: &Scene) {
        let size = scene.search.setup().size;
        let (mut left, right) = page.beside_board(size);
        let calm = matches!(self.view, View::Stack | View::Route);
        let spare = left.height - grid::pane_size(size, left).height;
        if page.is_roomy()
            && right.width < STATE_WIDTH + VIEW_WIDTH + STACK_WIDTH
            && spare >= LEAST_DEPTH
            && self.view != View::Depth
        {
            let under;
            (left, under) = left.split_bottom(spare);
            depth::draw(p, under, &self.player.runs()[0]);
        }
        self.draw_board(p, left, scene);

        if calm || page.is_roomy() {
            let (middle, column) = right.split_right(STACK_WIDTH);
            stack::draw(p, column, scene, false);
            self.draw_middle(p, middle, scene, calm);
        } else {
            let rows =
                if self.view == View::Flowchart { right.height - flowchart::HEIGHT } else { 3 };
            let (strip, view) =
                right.split_top(rows.min(if self.view == View::Code { 3 } else { 2 }));
            state::strip(p, strip, scene, self.view == View::Code);
            self.draw_view(p, view, self.view, scene);
        }
        chrome::view_tabs(p, right.split_bottom(1).1, self.view);
    }

    fn draw_middle(&self, p: &mut Painter, area: Rect, scene: &Scene, calm: bool) {
        let main = if calm { View::Code } else { self.view };
        if area.width >= STATE_WIDTH + VIEW_WIDTH {
            // A column for the state, and one for the view, over a second view if that fits.
            let (column, mut views) = area.split_left((area.width - VIEW_WIDTH + STATE_WIDTH) / 2);
            let (top, rest) = column.split_top(STATE_HEIGHT);
            self.draw_state(p, top, scene);
            let with_depth = self.view != View::Depth
                && rest.height >= DIRECTIONS_HEIGHT + flowchart::HEIGHT / 2;
            let (fates, rest) =
                rest.split_top(if with_depth { DIRECTIONS_HEIGHT } else { rest.height });
            directions::draw(p, fates, scene, Show::Fates);
            if with_depth {
                depth::draw(p, rest, &self.player.runs()[0]);
            }
            if views.height >= 2 * flowchart::HEIGHT {
                let (second, under);
                (views, under) = views.split_bottom(flowchart::HEIGHT);
                second = if main == View::Code { View::Flowchart } else { View::Code };
                self.draw_view(p, under, second, scene);
            }
            return self.draw_view_with_locals(p, views, main, scene);
        }
        let (top, mut rest) = area.split_top(STATE_HEIGHT);
        self.draw_state(p, top, scene);
        if calm {
            let with_code =
                area.width >= VIEW_WIDTH && rest.height >= DIRECTIONS_HEIGHT + LEAST_CODE;
            let fates;
            (fates, rest) = rest.split_top(if with_code { DIRECTIONS_HEIGHT } else { rest.height });
            directions::draw(p, fates, scene, Show::Fates);
        }
        if !rest.is_empty() {
            self.draw_view_with_locals(p, rest, main, scene);
        }
    }

    fn draw_view_with_locals(&self, p: &mut Painter, area: Rect, view: View, scene: &Scene) {
        let (locals, area) = area.split_top((self.view == View::Code).into());
        state::locals(p, locals.beyond(2), scene);
        self.draw_view(p, area, view, scene);
    }

    pub fn draw_board(&self, p: &mut Painter, area: Rect, scene: &Scene) {
        let run = &self.player.runs()[0];
        let heat = (self.view == View::Depth).then(|| depth::heat(run));
        let title = heat.as_ref().map_or(p.lang.board_title(), |_| p.lang.heat_title());
        let heat = heat.as_ref().map(|heat| heat as _);
        let extras = Extras {
            route: self.view == View::Route,
            moves: self.show_moves,
            heat,
            ..Extras::default()
        };
        board::draw(p, area, &title, scene, extras);
        if heat.is_some() {
            p.caption(area, &p.lang.depth_window(run.recent().len()));
        } else {
            board::off_board_caption(p, area, scene, self.show_moves);
        }
    }

    pub fn draw_view(&self, p: &mut Painter, area: Rect, view: View, scene: &Scene) {
        match view {
            View::Code => code::draw(p, area, scene),
            View::Flowchart => flowchart::draw(p, area, scene),
            View::Tree => tree::draw(p, area, scene, self.sizes, self.player.solution(0)),
            View::Depth => depth::draw(p, area, &self.player.runs()[0]),
            View::Stack | View::Route => self.draw_board(p, area, scene),
        }
    }

    fn draw_state(&self, p: &mut Painter, area: Rect, scene: &Scene) {
        let stop =
            self.player.stop().map(|stop| (p.lang.label_stops_at(), stop_name(p.lang, stop)));
        state::draw(p, area, scene, stop.as_slice());
    }
}

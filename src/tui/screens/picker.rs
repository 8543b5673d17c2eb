//! The first screen: the question, a start to choose, and what there is to do.

use std::time::Duration;

use num_bigint::BigUint;
use ratatui::layout::Rect;

use super::screen::{Launch, Screen, changed, moved};
use crate::classroom::{
    BoardView, Control, CostBand, CostMap, Forecast, Job, Mark, Way, soonest, tour_count,
};
use crate::engine::{Mistake, Search, Setup, Square};
use crate::language::Lang;
use crate::tui::action::{Action, Kind};
use crate::tui::keymap::key_for;
use crate::tui::layout::{Bands, VIEW_WIDTH};
use crate::tui::painter::Painter;
use crate::tui::panes::{board, chrome};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

/// The question, its explanation and the menu, set close.
const SIDE_ROWS: u16 = 16;
const SIDE_WIDTH: u16 = VIEW_WIDTH - 3;
const KEY_WIDTH: u16 = 5;

pub struct Picker {
    /// At tick 0 of the square under the cursor.
    search: Search,
    /// What the right program costs from there, and how many tours it could find.
    facts: Option<(Forecast, Job<BigUint>)>,
    shows_costs: bool,
    map: Option<CostMap>,
}

impl Picker {
    pub fn new(setup: Setup) -> Self {
        let mut picker =
            Self { search: Search::new(setup), facts: None, shows_costs: false, map: None };
        picker.point_at(setup);
        picker
    }

    fn setup(&self) -> Setup {
        self.search.setup()
    }

    /// The work for the last square is cancelled. The map is kept if only the start has changed.
    fn point_at(&mut self, setup: Setup) {
        self.search = Search::new(setup);
        let right = Search::new(setup.with_mistake(None));
        self.facts =
            setup.why_no_tour().is_none().then(|| (Forecast::of(&right), tour_count(setup)));
        self.map.take_if(|map| !map.serves(setup));
        if self.shows_costs && self.map.is_none() {
            self.map = CostMap::new(setup);
        }
    }

    fn diagram(&self) -> BoardView {
        let (setup, mut diagram) = (self.setup(), BoardView::of_start(self.setup()));
        match self.map.as_ref().filter(|_| self.shows_costs) {
            Some(map) => {
                let cost = |square: Square| match setup.with_start(square).why_no_tour() {
                    Some(_) => Some((square, Mark::Failed)),
                    None => Some((square, map.band(square)?.map_or(Mark::CostUnknown, Mark::Cost))),
                };
                diagram.marks.extend(setup.size.squares().filter_map(cost));
            }
            None => {
                for probe in self.search.probes() {
                    diagram
                        .marks
                        .extend(probe.square.map(|to| (to, Mark::Free(probe.direction, None))));
                }
            }
        }
        diagram
    }

    fn draw_menu(&self, p: &mut Painter, area: Rect, pitch: u16) {
        let (lang, [forget_d, no_erase]) = (p.lang, Mistake::ALL);
        let rest = p.paragraph(area, &lang.the_question(), Role::Strong).below(1);
        let mut rest = p.paragraph(rest, &lang.the_invitation(), Role::Text).below(pitch);
        for (action, label) in [
            (Action::Choose, lang.menu_watch(self.setup().start)),
            (Action::Open(Kind::Lesson), lang.menu_lesson()),
            (Action::Open(Kind::Quiz), lang.menu_quiz()),
            (Action::Open(Kind::FreePlay), lang.menu_free_play()),
            (Action::Open(Kind::Race), lang.menu_race()),
            (Action::WatchMistake(forget_d), lang.menu_forget_d()),
            (Action::WatchMistake(no_erase), lang.menu_no_erase()),
            (Action::SetUp, lang.menu_set_up()),
        ] {
            let (key, text) = rest.row(0).split_left(KEY_WIDTH);
            p.put_right(key, &key_for(Kind::Picker, action), Role::Accent);
            p.put(
                text.beyond(2),
                &label,
                if action == Action::Choose { Role::Strong } else { Role::Text },
            );
            p.on_click(rest.row(0), action);
            rest = rest.below(pitch);
        }
    }

    fn draw_legend(&self, p: &mut Painter, area: Rect, pitch: u16) {
        let lang = p.lang;
        let rest = p.paragraph(area, &lang.map_title(), Role::Strong).below(1);
        if self.map.is_none() {
            p.paragraph(rest, &lang.map_too_large(), Role::Text);
            return;
        }
        let mut rest = p.paragraph(rest, &lang.map_explanation(), Role::Text).below(pitch);
        let bands = CostBand::ALL
            .map(|band| (Role::Cost(band), lang.band_label(band), lang.band_meaning(band)));
        for (role, label, meaning) in
            bands.into_iter().chain([(Role::Failed, "×".into(), lang.map_no_tour())])
        {
            let (chip, text) = rest.row(0).split_left(KEY_WIDTH + 1);
            p.fill(chip, role);
            p.put_centred(chip, &label, role);
            p.put(text.beyond(2), &meaning, Role::Text);
            rest = rest.below(pitch);
        }
    }

    /// What the search from the cursor costs, and a remark on that.
    fn cost(&self, lang: Lang) -> (String, String) {
        let setup = self.setup();
        if let Some(why) = setup.why_no_tour() {
            return (lang.no_tour(setup, why), String::new());
        }
        let Some((forecast, tours)) = &self.facts else { return Default::default() };
        let tours = tours.answer().map(|tours| lang.tours_here(setup.kind, tours));
        match forecast.result().map(|end| end.ok()?.backoffs()) {
            None => (lang.working_it_out(setup.start), String::new()),
            Some(None) => (lang.cost_unknown(setup.start), tours.unwrap_or_default()),
            Some(Some(backoffs)) => {
                let mut remarks =
                    vec![lang.computer_takes(&lang.running_time(backoffs + backoffs))];
                remarks.extend(tours);
                (
                    lang.start_costs(setup.start, &lang.backoffs_in_full(backoffs)),
                    lang.join(&remarks),
                )
            }
        }
    }
}

impl Screen for Picker {
    fn kind(&self) -> Kind {
        Kind::Picker
    }

    fn search(&self) -> &Search {
        &self.search
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        let setup = self.setup();
        let watch = |setup, first| Some(Launch::Visualizer(Search::new(setup), first));
        match action {
            Action::Choose => return watch(setup, None),
            Action::Time(play @ Control::PlayPause) => return watch(setup, Some(play)),
            Action::WatchMistake(mistake) => {
                return watch(
                    setup.with_mistake(Some(mistake)),
                    Some(Control::DeadEnd(Way::Forward)),
                );
            }
            // The first click asks about a square, and the second starts from it.
            Action::Point(square) if square == setup.start => return watch(setup, None),
            Action::Point(square) => self.point_at(setup.with_start(square)),
            Action::Cursor(rows, columns) => {
                self.point_at(setup.with_start(moved(setup.start, rows, columns, setup.size)));
            }
            Action::ShowCosts => {
                self.shows_costs ^= true;
                self.map.take_if(|map| map.wait().is_some());
                self.point_at(setup);
            }
            _ => self.point_at(changed(&self.search, action)?.setup()),
        }
        None
    }

    fn launch(&self, kind: Kind) -> Launch {
        Launch::afresh(kind, self.setup())
    }

    fn resume(&mut self, launch: &Launch) -> bool {
        let &Launch::Picker(setup) = launch else { return false };
        self.point_at(setup.with_mistake(None));
        true
    }

    /// Takes up again what `leave` has cancelled.
    fn advance(&mut self, _: Duration) {
        if self.facts.is_none() {
            self.point_at(self.setup());
        }
    }

    fn wait(&self) -> Option<Duration> {
        let facts =
            self.facts.as_ref().and_then(|(cost, tours)| soonest([cost.wait(), tours.wait()]));
        soonest([facts, self.map.as_ref().and_then(CostMap::wait)])
    }

    fn escape(&mut self) -> bool {
        std::mem::take(&mut self.shows_costs)
    }

    fn leave(&mut self) {
        self.facts = None;
        self.map.take_if(|map| map.wait().is_some());
    }

    fn hints(&self) -> Vec<Action> {
        let costs = if self.shows_costs { Action::Back } else { Action::ShowCosts };
        vec![
            Action::Cursor(0, 1),
            Action::Choose,
            costs,
            Action::Language,
            Action::NextStrategy,
            Action::Theme,
        ]
    }

    fn draw(&self, p: &mut Painter, page: &Bands) {
        let (lang, setup) = (p.lang, self.setup());
        chrome::header(
            p,
            page.header,
            &lang.setup_words(setup, false, !setup.is_plain()),
            &lang.choose_start(),
        );
        let columns = page.columns(p.appearance, setup.size, false, SIDE_WIDTH);
        board::draw(p, columns.board, &self.diagram());
        let pitch = if columns.side.height >= 2 * SIDE_ROWS - 6 { 2 } else { 1 };
        let side = columns.side.centred(SIDE_WIDTH, SIDE_ROWS + (pitch - 1) * 7);
        let side = side.union(columns.side.split_bottom(1).1.centred(SIDE_WIDTH, 1)).below(1);
        if self.shows_costs {
            self.draw_legend(p, side, pitch);
        } else {
            self.draw_menu(p, side, pitch);
        }
        let (cost, remark) = self.cost(lang);
        let rest = p.paragraph(page.message(), &cost, Role::Text);
        p.paragraph(rest, &remark, Role::Dim);
    }
}

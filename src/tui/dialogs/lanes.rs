//! The form that sets up the lanes of a race. Each lane is a line of a lesson's words.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::DialogResult;
use super::set_up::draw_label;
use super::text_field::TextField;
use crate::classroom::lanes::{self, BadLane, MAX_LANES};
use crate::classroom::playback::Run;
use crate::classroom::view::Role;
use crate::classroom::{Action, DialogAction, Screen};
use crate::engine::{Search, Setup};
use crate::tui::painter::Painter;

pub struct LanesForm {
    fields: [TextField; MAX_LANES],
    focus: usize,
    error: Option<BadLane>,
}

impl LanesForm {
    /// It opens on the second lane, since the first is mostly the search that is being asked about.
    pub fn new(runs: &[Run]) -> Self {
        let mut fields: [TextField; MAX_LANES] = Default::default();
        let mut base = None;
        for (field, run) in fields.iter_mut().zip(runs) {
            *field = TextField::new(lanes::words(run.search(), base));
            base.get_or_insert(run.search().setup());
        }
        Self { fields, focus: 1, error: None }
    }

    pub fn update(&mut self, action: DialogAction) -> DialogResult {
        self.error = None;
        match action {
            DialogAction::Choose => match self.read() {
                Ok(lanes) => return DialogResult::Lanes(lanes),
                Err(error) => self.error = Some(error),
            },
            DialogAction::Select(way) => self.focus = way.cycle_index(self.focus, MAX_LANES),
            DialogAction::Item(index) => self.focus = index,
            DialogAction::Change(_) | DialogAction::Type(_) | DialogAction::Erase => {
                self.fields[self.focus].edit(action)
            }
        }
        DialogResult::StaysOpen
    }

    /// If a lane cannot be read, the focus goes to it.
    fn read(&mut self) -> Result<Vec<Search>, BadLane> {
        let mut searches: Vec<Search> = Vec::new();
        for (index, field) in self.fields.iter().enumerate() {
            if field.text().trim().is_empty() {
                continue;
            }
            let base = searches.first().map_or(Setup::default(), Search::setup);
            match lanes::read(field.text(), base, &searches) {
                Ok(search) => searches.push(search),
                Err(error) => {
                    self.focus = index;
                    return Err(error);
                }
            }
        }
        lanes::check_number(&searches)?;
        Ok(searches)
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        let lang = p.lang;
        let keys = [Action::NEXT_ROW, Action::CONFIRM, Action::Back];
        let frame = area.centered(Length(62), Length(10));
        let inside = p.popup(frame, &lang.lanes_title(), &Screen::SetUp.hint_line(&keys, lang));
        let [form, foot] =
            Layout::vertical([Length(MAX_LANES as u16), Fill(1)]).spacing(1).areas(inside);
        for (index, (field, place)) in self.fields.iter().zip(form.rows()).enumerate() {
            let value = draw_label(p, place, &lang.lane_label(index + 1), index == self.focus);
            field.draw(p, value, index == self.focus);
            p.on_click(place, Action::Dialog(DialogAction::Item(index)));
        }
        match &self.error {
            Some(error) => p.paragraph(&format!("× {}", error.message(lang)), Role::Fail, foot),
            None if self.focus == 0 => p.paragraph(&lang.advice_first_lane(), Role::Dim, foot),
            None => p.paragraph(&lang.advice_other_lane(), Role::Dim, foot),
        }
    }
}

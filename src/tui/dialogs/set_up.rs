//! The form that changes the board, the order, the mistake and the strategy.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::DialogResult;
use super::text_field::TextField;
use crate::classroom::playback::Way;
use crate::classroom::view::Role;
use crate::classroom::{Action, DialogAction, Screen, SetupChange};
use crate::engine::{Mistake, Setup, Size, Strategy, TourKind};
use crate::language::Lang;
use crate::notation::{self, BadValue, MAX_SCREEN_SIDE};
use crate::tui::painter::Painter;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SetUpRow {
    Size,
    Order,
    Closed,
    Mistake,
    Strategy,
}

const ROWS: [SetUpRow; 5] =
    [SetUpRow::Size, SetUpRow::Order, SetUpRow::Closed, SetUpRow::Mistake, SetUpRow::Strategy];
/// The lecture's order, the same backwards, and those that begin with (2,1) and go either way round.
const COMMON_ORDERS: [&str; 4] = ["12345678", "87654321", "43218765", "45678123"];
const KINDS: [TourKind; 2] = [TourKind::Open, TourKind::Closed];
const MISTAKES: [Option<Mistake>; 3] = [None, Some(Mistake::ALL[0]), Some(Mistake::ALL[1])];

pub struct SetUp {
    /// The set-up with which the form opened.
    before: Setup,
    /// What is chosen in the rows that have no text field.
    choices: Setup,
    size: TextField,
    order: TextField,
    focus: SetUpRow,
    error: Option<BadValue>,
}

impl SetUp {
    pub fn new(setup: Setup) -> Self {
        Self {
            before: setup,
            choices: setup,
            size: TextField::new(setup.size.to_string()),
            order: TextField::new(setup.order.to_string()),
            focus: SetUpRow::Size,
            error: None,
        }
    }

    pub fn update(&mut self, action: DialogAction) -> DialogResult {
        self.error = None;
        match action {
            DialogAction::Choose => return self.apply(),
            DialogAction::Select(way) => self.focus = way.cycle(&ROWS, self.focus),
            DialogAction::Change(way) => self.change(way),
            DialogAction::Item(index) if ROWS[index] != self.focus => self.focus = ROWS[index],
            DialogAction::Item(_) | DialogAction::Type(_) | DialogAction::Erase => {
                self.edit(action)
            }
        }
        DialogResult::StaysOpen
    }

    /// In a row of choices, a space or a second click takes the next choice.
    fn edit(&mut self, action: DialogAction) {
        match self.focus {
            SetUpRow::Size => self.size.edit(action),
            SetUpRow::Order => self.order.edit(action),
            SetUpRow::Closed | SetUpRow::Mistake | SetUpRow::Strategy => {
                if matches!(action, DialogAction::Type(' ') | DialogAction::Item(_)) {
                    self.change(Way::Forward);
                }
            }
        }
    }

    fn change(&mut self, way: Way) {
        let setup = self.choices;
        match self.focus {
            SetUpRow::Size => self.change_size(way),
            SetUpRow::Order => self.change_order(way),
            SetUpRow::Closed => self.choices = setup.with_kind(way.cycle(&KINDS, setup.kind)),
            SetUpRow::Mistake => {
                self.choices = setup.with_mistake(way.cycle(&MISTAKES, setup.mistake))
            }
            SetUpRow::Strategy => {
                self.choices = setup.with_strategy(way.cycle(&Strategy::ALL, setup.strategy))
            }
        }
    }

    /// Makes both sides of the board one square shorter or longer.
    fn change_size(&mut self, way: Way) {
        let size = notation::size(self.size.text(), MAX_SCREEN_SIDE).unwrap_or(self.choices.size);
        let changed = |side: u16| match way {
            Way::Back => (side - 1).max(1),
            Way::Forward => (side + 1).min(MAX_SCREEN_SIDE),
        };
        let size = Size::new(changed(size.rows()), changed(size.cols())).unwrap_or(size);
        self.size = TextField::new(size.to_string());
    }

    /// Goes to the next of the common orders. From any other, it goes to the lecture's.
    fn change_order(&mut self, way: Way) {
        let typed = COMMON_ORDERS.into_iter().find(|&order| order == self.order.text());
        let next = typed.map_or(COMMON_ORDERS[0], |typed| way.cycle(&COMMON_ORDERS, typed));
        self.order = TextField::new(next.into());
    }

    fn apply(&mut self) -> DialogResult {
        let size = match notation::size(self.size.text(), MAX_SCREEN_SIDE) {
            Ok(size) => size,
            Err(bad) => return self.refuse(SetUpRow::Size, bad),
        };
        let order = match notation::order(self.order.text()) {
            Ok(order) => order,
            Err(bad) => return self.refuse(SetUpRow::Order, bad),
        };
        let setup = self.choices.with_size(size).with_order(order);
        if setup == self.before {
            DialogResult::Closed
        } else {
            DialogResult::Chosen(Action::ChangeSetup(SetupChange::Apply(setup)))
        }
    }

    fn refuse(&mut self, row: SetUpRow, bad: BadValue) -> DialogResult {
        self.focus = row;
        self.error = Some(bad);
        DialogResult::StaysOpen
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        let lang = p.lang;
        let change = Action::Dialog(DialogAction::Change(Way::Forward));
        let keys = [Action::NEXT_ROW, change, Action::CONFIRM, Action::Back];
        let frame = area.centered(Length(62), Length(10));
        let inside = p.popup(frame, &lang.set_up_title(), &Screen::SetUp.hint_line(&keys, lang));
        let [form, foot] =
            Layout::vertical([Length(ROWS.len() as u16), Fill(1)]).spacing(1).areas(inside);
        for (index, (row, place)) in ROWS.into_iter().zip(form.rows()).enumerate() {
            let value = draw_label(p, place, &row.label(lang), row == self.focus);
            self.draw_value(p, row, value);
            p.on_click(place, Action::Dialog(DialogAction::Item(index)));
        }
        match self.error {
            Some(bad) => p.paragraph(&format!("× {}", lang.bad_value(bad)), Role::Fail, foot),
            None => p.paragraph(&self.focus.advice(lang), Role::Dim, foot),
        }
    }

    fn draw_value(&self, p: &mut Painter, row: SetUpRow, area: Rect) {
        let lang = p.lang;
        let is_focused = row == self.focus;
        match row {
            SetUpRow::Size => self.size.draw(p, area, is_focused),
            SetUpRow::Order => self.order.draw(p, area, is_focused),
            SetUpRow::Closed => {
                let name = |kind| if kind == TourKind::Open { lang.no() } else { lang.yes() };
                draw_choices(p, area, &KINDS, self.choices.kind, name);
            }
            SetUpRow::Mistake => {
                let name = |mistake| match mistake {
                    Some(mistake) => lang.mistake_name(mistake),
                    None => lang.no_mistake(),
                };
                draw_choices(p, area, &MISTAKES, self.choices.mistake, name);
            }
            SetUpRow::Strategy => {
                let name = |strategy| lang.strategy_name(strategy);
                draw_choices(p, area, &Strategy::ALL, self.choices.strategy, name);
            }
        }
    }
}

impl SetUpRow {
    fn label(self, lang: Lang) -> String {
        match self {
            Self::Size => lang.item_size(),
            Self::Order => lang.item_order(),
            Self::Closed => lang.item_closed(),
            Self::Mistake => lang.item_mistake(),
            Self::Strategy => lang.label_strategy(),
        }
    }

    fn advice(self, lang: Lang) -> String {
        match self {
            Self::Size => lang.advice_size(MAX_SCREEN_SIDE),
            Self::Order => lang.advice_order(),
            Self::Closed => lang.help_closed(),
            Self::Mistake => lang.advice_mistake(),
            Self::Strategy => lang.advice_strategy(),
        }
    }
}

/// Draws the label of a form's row, and returns the room that is left for its value.
pub fn draw_label(p: &mut Painter, row: Rect, label: &str, is_focused: bool) -> Rect {
    let [left, right] = Layout::horizontal([Length(13), Fill(1)]).areas(row);
    if is_focused {
        p.put(format!("› {label}"), Role::Accent, left);
    } else {
        p.put(format!("  {label}"), Role::Dim, left);
    }
    right
}

fn draw_choices<T: Copy + PartialEq>(
    p: &mut Painter,
    area: Rect,
    all: &[T],
    chosen: T,
    name: impl Fn(T) -> String,
) {
    let mut line = Line::default();
    for &choice in all {
        if choice == chosen {
            line.push_span(p.span(format!("● {}  ", name(choice)), Role::Strong));
        } else {
            line.push_span(p.span(format!("○ {}  ", name(choice)), Role::Dim));
        }
    }
    p.line(line, area);
}

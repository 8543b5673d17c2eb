use ratatui::layout::Rect;

use super::prompt::Field;
use crate::classroom::Way;
use crate::engine::{Mistake, Setup, Size, Strategy, TourKind};
use crate::notation::{self, BadValue, MAX_SCREEN_SIDE};
use crate::tui::action::Action;
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Size,
    Order,
    Closed,
    Mistake,
    Strategy,
}

const ITEMS: [Item; 5] = [Item::Size, Item::Order, Item::Closed, Item::Mistake, Item::Strategy];
const KINDS: [TourKind; 2] = [TourKind::Open, TourKind::Closed];
const MISTAKES: [Option<Mistake>; 3] = [None, Some(Mistake::ALL[0]), Some(Mistake::ALL[1])];

pub struct SetUp {
    before: Setup,
    choices: Setup,
    size: Field,
    order: Field,
    focus: Item,
    error: Option<BadValue>,
}

impl SetUp {
    pub fn new(setup: Setup) -> Self {
        let (size, order) =
            (Field::new(setup.size.to_string()), Field::new(setup.order.to_string()));
        Self { before: setup, choices: setup, size, order, focus: Item::Size, error: None }
    }

    pub fn update(&mut self, action: Action) -> Option<Action> {
        self.error = None;
        match (action, self.focus) {
            (Action::Choose, _) => return self.apply(),
            (Action::Select(way), _) => self.focus = way.cycle(&ITEMS, self.focus),
            (Action::Item(index), _) if ITEMS[index] != self.focus => self.focus = ITEMS[index],
            (Action::Change(way), _) => self.change(way),
            (_, Item::Size) => self.size.edit(action),
            (_, Item::Order) => self.order.edit(action),
            (Action::Type(' ') | Action::Item(_), _) => self.change(Way::Forward),
            _ => {}
        }
        None
    }

    fn change(&mut self, way: Way) {
        let setup = self.choices;
        match self.focus {
            Item::Size => {
                let size = notation::size(&self.size.text, MAX_SCREEN_SIDE).unwrap_or(setup.size);
                let side = |side: u16| {
                    way.step_index(usize::from(side) - 1, MAX_SCREEN_SIDE.into()) as u16 + 1
                };
                self.size = Field::new(
                    Size::new(side(size.rows()), side(size.cols())).unwrap_or(size).to_string(),
                );
            }
            Item::Order => {}
            Item::Closed => self.choices = setup.with_kind(way.cycle(&KINDS, setup.kind)),
            Item::Mistake => self.choices = setup.with_mistake(way.cycle(&MISTAKES, setup.mistake)),
            Item::Strategy => {
                self.choices = setup.with_strategy(way.cycle(&Strategy::ALL, setup.strategy))
            }
        }
    }

    fn apply(&mut self) -> Option<Action> {
        let size =
            notation::size(&self.size.text, MAX_SCREEN_SIDE).map_err(|bad| (Item::Size, bad));
        let order = notation::order(&self.order.text).map_err(|bad| (Item::Order, bad));
        match size.and_then(|size| Ok(self.choices.with_size(size).with_order(order?))) {
            Ok(setup) if setup == self.before => Some(Action::Back),
            Ok(setup) => Some(Action::Apply(setup)),
            Err((item, bad)) => {
                (self.focus, self.error) = (item, Some(bad));
                None
            }
        }
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        let (lang, setup) = (p.lang, self.choices);
        let frame = area.centred(62, 10);
        let inside = p.popup(frame, &lang.set_up_title());
        let labels = [
            lang.item_size(),
            lang.item_order(),
            lang.item_closed(),
            lang.item_mistake(),
            lang.label_strategy(),
        ];
        for (index, (item, label)) in ITEMS.into_iter().zip(labels).enumerate() {
            let (row, focused) = (inside.row(index as u16), item == self.focus);
            p.on_click(row, Action::Item(index));
            let (sign, role) = if focused { ('›', Role::Accent) } else { (' ', Role::Dim) };
            p.put(row, &format!("{sign} {label}"), role);
            let row = row.beyond(13);
            match item {
                Item::Size => self.size.draw(p, row, focused),
                Item::Order => self.order.draw(p, row, focused),
                Item::Closed => choices(
                    p,
                    row,
                    &[
                        (lang.no(), setup.kind == TourKind::Open),
                        (lang.yes(), setup.kind == TourKind::Closed),
                    ],
                ),
                Item::Mistake => choices(
                    p,
                    row,
                    &MISTAKES.map(|m| {
                        (m.map_or(lang.no_mistake(), |m| lang.mistake_name(m)), m == setup.mistake)
                    }),
                ),
                Item::Strategy => choices(
                    p,
                    row,
                    &Strategy::ALL.map(|s| (lang.strategy_name(s), s == setup.strategy)),
                ),
            }
        }
        let advice = match self.focus {
            Item::Size => lang.advice_size(MAX_SCREEN_SIDE),
            Item::Order => lang.bad_order(),
            Item::Closed => lang.help_closed(),
            Item::Mistake => lang.advice_mistake(),
            Item::Strategy => lang.advice_strategy(),
        };
        match self.error {
            Some(bad) => {
                p.paragraph(inside.below(6), &format!("× {}", lang.bad_value(bad)), Role::Fail)
            }
            None => p.paragraph(inside.below(6), &advice, Role::Dim),
        };
        p.caption(frame, &lang.set_up_keys());
    }
}

fn choices(p: &mut Painter, mut row: Rect, choices: &[(String, bool)]) {
    for (name, chosen) in choices {
        let (sign, role) = if *chosen { ('●', Role::Strong) } else { ('○', Role::Dim) };
        row = p.put(row, &format!("{sign} {name}  "), role);
    }
}

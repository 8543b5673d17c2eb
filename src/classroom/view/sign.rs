//! The signs that stand on the squares of a board.

use super::{Label, Role, TextPane, TextRow};
use crate::classroom::{CostBand, Screen};
use crate::engine::{Count, Direction, Square, Strategy};
use crate::language::{Lang, short_cost_figure};

/// A mark means the same on every screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// The next tick moves here. The number counts the onward moves, where those matter.
    Next(Direction, Option<usize>),
    /// A free square that this direction leads to.
    Free(Direction, Option<usize>),
    /// This direction leads to a square that is not free.
    Blocked(Direction),
    /// `NextDirection` is looking here.
    Probing(Direction),
    /// It was tried and taken back, or it is a start with no tour.
    Failed,
    /// The move here from this square is the one that costs the search its time.
    WrongMove(Square),
    /// No tour lies this way, and that is known without trying it.
    Cut(Direction),
    /// It proves that a move loses.
    Witness,
    /// The back-offs of the search from this start.
    Cost(Count),
    CostUnknown,
}

impl Sign {
    /// What is written on its square.
    pub fn label(self, lang: Lang) -> Label {
        match self {
            Self::Next(k, _) => Label::new(format!("→{k}"), Role::Next),
            Self::Free(k, _) => Label::new(format!("→{k}"), Role::Good),
            Self::Blocked(k) => Label::new(format!("#{k}"), Role::Blocked),
            Self::Probing(k) => Label::new(format!("?{k}"), Role::Selected),
            Self::Failed | Self::WrongMove(_) => Label::new("×", Role::Failed),
            Self::Cut(k) => Label::new(format!("×{k}"), Role::Cut),
            Self::Witness => Label::new("!", Role::Witness),
            Self::Cost(cost) => {
                Label::new(lang.cost_figure(cost).0, Role::Cost(CostBand::of(cost)))
            }
            Self::CostUnknown => Label::new("?", Role::Text),
        }
    }

    /// Its label in ASCII letters, for where no second row can give a unit.
    pub fn short_label(self, lang: Lang) -> Label {
        match self {
            Self::Cost(cost) => Label { text: short_cost_figure(cost), ..self.label(lang) },
            _ => self.label(lang),
        }
    }

    /// A sample of each mark that a screen can show with this strategy, and what it means.
    pub fn legend_of(screen: Screen, strategy: Strategy, lang: Lang) -> Vec<(Label, String)> {
        let [_, _, three, _, five, ..] = Direction::ALL;
        let next = (Self::Next(five, None).label(lang), lang.legend_next());
        let blocked = (Self::Blocked(three).label(lang), lang.legend_blocked());
        let onward = (Label::new("(2)", Role::Good), lang.legend_onward());
        let failed = (Self::Failed.label(lang), lang.legend_failed());
        let cut = (Self::Cut(three).label(lang), lang.legend_cut());
        let witness = (Self::Witness.label(lang), lang.legend_witness());
        let is = |screens: &[Screen]| screens.contains(&screen);
        // A race and a lesson go through every strategy, and free play can show onward moves and cuts.
        let has_all = is(&[Screen::Race, Screen::Lesson, Screen::FreePlay]);
        let follows_strategy = is(&[Screen::Visualizer, Screen::Quiz]);
        let cuts = has_all || (follows_strategy && strategy.prunes());
        let marks = [
            (next, true),
            (blocked, is(&[Screen::Visualizer, Screen::Lesson, Screen::Replay])),
            (onward, has_all || (follows_strategy && strategy.ranks())),
            (failed, screen != Screen::Picker),
            (cut, cuts),
            (witness, cuts || screen == Screen::Replay),
        ];
        marks.into_iter().filter_map(|(mark, can_appear)| can_appear.then_some(mark)).collect()
    }

    pub fn legend_pane(strategy: Strategy, lang: Lang) -> TextPane {
        let row = |(sample, meaning): (Label, String)| {
            let sample = Label::new(format!("{:4}", sample.text), sample.role);
            TextRow::of([sample, Label::new(meaning, Role::Text)])
        };
        let legend = Self::legend_of(Screen::Visualizer, strategy, lang);
        TextPane::new(lang.the_marks(), 0, legend.into_iter().map(row).collect())
    }

    /// The unit of a cost that is a time.
    pub fn unit(self, lang: Lang) -> Option<Label> {
        let Self::Cost(cost) = self else { return None };
        let unit = lang.cost_figure(cost).1;
        (!unit.is_empty()).then(|| Label::new(unit, self.label(lang).role))
    }

    /// The onward moves from its square, in brackets.
    pub fn onward(self, lang: Lang) -> Option<Label> {
        match self {
            Self::Next(_, Some(onward)) | Self::Free(_, Some(onward)) => {
                Some(Label::new(format!("({onward})"), self.label(lang).role))
            }
            _ => None,
        }
    }
}

//! The boxes of the main loop's flowchart, and the one that the program stands in.

use super::{Moment, Role};
use crate::classroom::listing::Line;
use crate::engine::{Setup, TourKind};
use crate::language::Lang;

#[derive(Clone, Copy, PartialEq)]
pub enum FlowBox {
    IsFull,
    Tour,
    NextDirection,
    HasDirection,
    IsEmpty,
    NoTour,
    Push,
    Pop,
}

pub struct Flowchart {
    pub boxes: [FlowBoxView; FlowBox::ALL.len()],
    /// For the arrows that leave a question.
    pub yes: String,
    pub no: String,
}

pub struct FlowBoxView {
    pub kind: FlowBox,
    pub lines: Vec<String>,
    /// `None` unless the program stands in it.
    pub role: Option<Role>,
}

impl Flowchart {
    pub(in crate::classroom) fn of(moment: &Moment) -> Self {
        let (lang, active) = (moment.lang, FlowBox::active(moment));
        let boxes = FlowBox::ALL.map(|kind| FlowBoxView {
            kind,
            lines: kind.lines(moment.search.setup(), lang),
            role: (kind == active).then(|| kind.role_when_active()),
        });
        Self { boxes, yes: lang.yes(), no: lang.no() }
    }
}

impl FlowBox {
    const ALL: [Self; 8] = {
        use FlowBox::*;
        [IsFull, Tour, NextDirection, HasDirection, IsEmpty, NoTour, Push, Pop]
    };

    fn lines(self, setup: Setup, lang: Lang) -> Vec<String> {
        match self {
            Self::IsFull if setup.kind == TourKind::Closed => vec![lang.flow_closed()],
            Self::IsFull => vec![lang.flow_full()],
            Self::Tour => vec![lang.flow_tour()],
            Self::NextDirection if setup.remembers_d() => vec!["k = NextDirection(Cur)".into()],
            Self::NextDirection => vec![lang.flow_from_one()],
            Self::HasDirection => vec!["k != 0?".into()],
            Self::IsEmpty => vec![lang.flow_empty()],
            Self::NoTour => vec![lang.flow_no_tour()],
            Self::Push => vec!["Cur.d = k".into(), "Push(Cur)".into(), lang.flow_move()],
            Self::Pop => {
                let erase = if setup.erases() { lang.flow_erase() } else { lang.flow_no_erase() };
                vec![erase, "Cur = Pop()".into(), "count++".into()]
            }
        }
    }

    fn role_when_active(self) -> Role {
        match self {
            Self::Tour => Role::Next,
            Self::NoTour => Role::Failed,
            Self::Push => Role::Pushed,
            Self::Pop => Role::Popped,
            _ => Role::Knight,
        }
    }

    fn active(moment: &Moment) -> Self {
        match moment.lit_lines()[0] {
            Line::While => Self::IsFull,
            Line::ReturnTour => Self::Tour,
            Line::IfK => Self::HasDirection,
            Line::IfEmpty if moment.outcome.is_some() => Self::NoTour,
            Line::IfEmpty => Self::IsEmpty,
            Line::SetD
            | Line::Push
            | Line::Recurse
            | Line::MoveCur
            | Line::StepUp
            | Line::Write => Self::Push,
            Line::Erase | Line::StepDown | Line::Pop | Line::Return | Line::Count => Self::Pop,
            _ => Self::NextDirection,
        }
    }
}

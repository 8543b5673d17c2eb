//! The boxes of the main loop's flowchart, and the one that the program stands in.

use super::Moment;
use crate::classroom::listing::Line;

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

impl FlowBox {
    pub const ALL: [Self; 8] = {
        use FlowBox::*;
        [IsFull, Tour, NextDirection, HasDirection, IsEmpty, NoTour, Push, Pop]
    };

    pub fn active(moment: &Moment) -> Self {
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

//! The stack as a container on a floor, with `Cur` above its mouth.

use std::ops::RangeInclusive;

use super::{Field, Label, Moment, Role, Shade};
use crate::classroom::playback::Scroll;
use crate::engine::{Colour, Event, Size, Spot, Square};

/// This many entries stay in view under the top.
const BELOW_THE_TOP: usize = 3;

/// How much of a spot is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum StackDetail {
    Whole,
    /// `d` has not been taught yet.
    WithoutD,
}

/// What is in one row of the container.
#[derive(PartialEq)]
pub enum Slot {
    Entry {
        /// The bottom entry has index 0.
        index: usize,
        /// This is `None` while the spot is on its way here from `Cur`.
        fields: Option<Vec<String>>,
        role: Role,
        is_top: bool,
    },
    /// The entry that has just been popped was here.
    Vacated,
    Free,
    /// Says how many entries are left out.
    Gap(String),
}

pub struct StackView<'a> {
    moment: Moment<'a>,
    detail: StackDetail,
    /// True in the view that gives the stack its room before the board.
    pub comes_first: bool,
    /// If true, a movement is labelled with the program's own names, which need no language.
    pub uses_program_names: bool,
}

impl<'a> StackView<'a> {
    pub(in crate::classroom) fn of(moment: &Moment<'a>, detail: StackDetail) -> Self {
        Self { moment: moment.clone(), detail, comes_first: false, uses_program_names: false }
    }

    pub fn height(&self) -> usize {
        self.moment.now.stack.len()
    }

    /// The most entries that it can hold: every square but the knight's own.
    pub fn max_height(&self) -> usize {
        self.moment.search.setup().size.area() - 1
    }

    /// What is written in it while it has no entries.
    pub fn if_empty(&self) -> Option<String> {
        (self.height() == 0).then(|| self.moment.lang.stack_is_empty())
    }

    pub fn headings(&self) -> Vec<String> {
        self.shown(["x", "y", "d"].map(String::from))
    }

    pub fn cur(&self) -> Vec<String> {
        self.fields(self.moment.now.cur)
    }

    /// The knight's square, and the size of its board.
    pub fn knight(&self) -> (Square, Size) {
        (self.moment.now.cur.square, self.moment.search.setup().size)
    }

    pub fn cur_field(&self) -> Field {
        Field::new("Cur", self.cur().join(","), Role::Knight)
    }

    /// `Cur`, `top` and the entry there, for where the container does not fit.
    pub fn summary(&self) -> Vec<Field> {
        let now = &self.moment.now;
        let mut fields =
            vec![self.cur_field(), Field::new("top", now.top.to_string(), Role::Strong)];
        if let Some(index) = now.top.0
            && index < self.height()
        {
            let role = Role::Square(Shade::Trail(0), Colour::Light);
            fields.push(Field::new(index_label(index), self.entry_fields(index).join(","), role));
        }
        fields
    }

    pub fn name(&self) -> String {
        if self.uses_program_names { "Stack".into() } else { self.moment.lang.stack_name() }
    }

    /// Says what the numbers beside the entries are.
    pub fn name_of_labels(&self) -> String {
        if self.uses_program_names { "Step".into() } else { self.moment.lang.name_of_step_labels() }
    }

    /// Names the last movement between `Cur` and the stack. It is an arrow while the spot moves.
    /// Afterwards it is in the past tense, so that nobody takes it for what comes next, and it
    /// names the spot's square, because after a push that is no longer `Cur`'s square.
    pub fn movement(&self) -> Option<Label> {
        let has_grown = self.has_grown()?;
        let lang = self.moment.lang;
        let cur = self.moment.now.cur.square;
        let top = self.moment.now.stack.last().map_or(cur, |spot| spot.square);
        let (during, after) = match (has_grown, self.moment.listing.is_recursive()) {
            _ if self.uses_program_names => {
                let name = if has_grown { "Push" } else { "Pop" };
                (name.into(), name.into())
            }
            (true, false) => (lang.arrow_push(), lang.just_pushed(top)),
            (false, false) => (lang.arrow_pop(), lang.just_popped(cur)),
            (true, true) => (lang.arrow_call(), lang.just_called()),
            (false, true) => (lang.arrow_return(), lang.just_returned()),
        };
        Some(match self.moment.motion {
            Some(_) => Label::new(during, if has_grown { Role::Push } else { Role::Pop }),
            None => Label::new(after, Role::Dim),
        })
    }

    /// The spot on its way between `Cur` and the stack, and how far down it is, from 0 to 1.
    pub fn moving_spot(&self) -> Option<(Vec<String>, f32)> {
        let motion = self.moment.motion?;
        Some(match self.moment.now.stack.last() {
            Some(&top) if motion.deeper => (self.fields(top), motion.eased()),
            _ => (self.cur(), 1.0 - motion.eased()),
        })
    }

    /// Keeps the selected entry, or else the top, in view in a container of this many slots.
    pub fn scroll(&self, rows: usize) -> Scroll {
        let focus = self.moment.selected.unwrap_or(self.height().saturating_sub(1));
        self.moment.scrolls.stack.following(focus, &self.in_view(rows))
    }

    /// The rows of the container, from its floor up. The bottom entry is always shown, and a row is
    /// kept free above the top, for the gap that a pop leaves.
    pub fn slots(&self, rows: usize) -> Vec<Slot> {
        let lang = self.moment.lang;
        let height = self.height();
        let skipped = self.scroll(rows).skipped(&self.in_view(rows));
        let slot = |row: usize| match row {
            0 => self.slot(0),
            1 if skipped > 0 => Slot::Gap(lang.more(skipped + 1)),
            _ if row + 1 == rows && row + skipped + 1 < height => {
                Slot::Gap(lang.more(height - row - skipped))
            }
            _ => self.slot(row + skipped),
        };
        (0..rows).map(slot).collect()
    }

    /// Every entry, from the floor up, and the row above them.
    pub fn all_slots(&self) -> Vec<Slot> {
        (0..=self.height()).map(|index| self.slot(index)).collect()
    }

    /// Says that so many entries are left out.
    pub fn gap_label(&self, entries: usize) -> String {
        self.moment.lang.more(entries)
    }

    /// The slots in which the focus may stand. A container that holds every entry never scrolls.
    fn in_view(&self, rows: usize) -> RangeInclusive<usize> {
        let highest = if rows >= self.max_height() { rows } else { rows.saturating_sub(2) };
        BELOW_THE_TOP..=highest.max(BELOW_THE_TOP)
    }

    fn slot(&self, index: usize) -> Slot {
        if index >= self.height() {
            let is_vacated = index == self.height() && self.has_grown() == Some(false);
            return if is_vacated { Slot::Vacated } else { Slot::Free };
        }
        let is_top = self.moment.now.top.0 == Some(index);
        let is_on_its_way = is_top && self.moment.motion.is_some_and(|motion| motion.deeper);
        let role = if self.moment.selected == Some(index) {
            Role::Selected
        } else {
            Role::Square(self.moment.entry_shade(index), Colour::Light)
        };
        let fields = if is_on_its_way { None } else { Some(self.entry_fields(index)) };
        Slot::Entry { index, fields, role, is_top }
    }

    /// Whether the last change to the stack was a push, or `None` if there is no change to show.
    /// Undoing a pop is seen as a push, and undoing a push as a pop.
    fn has_grown(&self) -> Option<bool> {
        match self.moment.motion {
            Some(motion) => Some(motion.deeper),
            None => self.moment.event.map(|event| matches!(event, Event::Push { .. })),
        }
    }

    fn entry_fields(&self, index: usize) -> Vec<String> {
        self.fields(self.moment.now.stack[index])
    }

    fn fields(&self, spot: Spot) -> Vec<String> {
        let numbers = [spot.square.x, spot.square.y, spot.d_number().into()];
        self.shown(numbers.map(|number| number.to_string()))
    }

    fn shown(&self, [x, y, d]: [String; 3]) -> Vec<String> {
        if self.detail == StackDetail::WithoutD { vec![x, y] } else { vec![x, y, d] }
    }
}

impl Slot {
    /// Whether the moving spot is going to this row, or coming from it.
    pub fn is_end_of_move(&self) -> bool {
        matches!(self, Self::Vacated | Self::Entry { fields: None, .. })
    }
}

/// An entry is labelled with its step, which is the number on its square.
pub fn step_label(index: usize) -> String {
    (index + 1).to_string()
}

/// Writes an index as in "[50]".
pub fn index_label(index: impl std::fmt::Display) -> String {
    format!("[{index}]")
}

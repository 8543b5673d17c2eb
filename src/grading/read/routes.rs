//! Finds lists of squares, as coordinates or as chess names.

use rustc_hash::FxHashSet;

use super::lines::{Content, FileLine, HUGE};
use super::{Answer, Found, Route, Unreadable};
use crate::engine::{Size, Square};
use crate::grading::trail::{Pair, Span, is_leap};

/// A route being gathered from one line after another.
#[derive(Default)]
struct Gathering {
    pairs: Vec<Pair>,
    line: usize,
    /// Whether its squares have chess names, and the words that its lines share.
    style: (bool, Option<u32>),
    span: Option<Span>,
}

impl Gathering {
    fn is_full(&self) -> bool {
        self.span.is_some_and(|span| span.is_filled_by(self.pairs.len()))
    }

    fn add(&mut self, pairs: &[Pair]) {
        // Each move may name both of its squares, and the start may be echoed.
        let names_both =
            pairs.len().is_multiple_of(2) && pairs[1..].chunks_exact(2).all(|two| two[0] == two[1]);
        for (index, &pair) in pairs.iter().enumerate() {
            let may_echo = if names_both {
                index.is_multiple_of(2)
            } else {
                self.pairs.len() == 1 && index == 0
            };
            if !may_echo || self.pairs.last() != Some(&pair) {
                self.span = Some(Span::with(self.span, pair));
                self.pairs.push(pair);
            }
        }
    }
}

pub fn find(lines: &[FileLine], size: Option<Size>) -> Result<Vec<Found>, Unreadable> {
    let (mut found, mut current) = (Vec::new(), Gathering::default());
    let mut close = |done: Gathering| {
        let route = route(done.pairs, done.line, done.style.0, size)?;
        found.extend(route.map(|route| Found { worded: done.style.1.is_some(), ..route }));
        Ok(())
    };
    for line in lines {
        let (pairs, chess) = match &line.content {
            Content::Pairs(pairs) => (pairs, false),
            Content::Chess(pairs) => (pairs, true),
            Content::Gap => continue,
            _ => {
                close(std::mem::take(&mut current))?;
                continue;
            }
        };
        // Words around a square or two set a line apart, as in "Start (0,4)"; before a list they do not.
        let style = (chess, line.wording.filter(|_| pairs.len() < 3));
        let closing = pairs.len() <= 2 && pairs.last() == current.pairs.first();
        if current.pairs.is_empty() || style != current.style || (current.is_full() && !closing) {
            close(std::mem::replace(
                &mut current,
                Gathering { line: line.number, style, ..Gathering::default() },
            ))?;
        }
        // A title may name the start just before the list does.
        let titled = line.wording.is_some() && pairs.len() > 3 && pairs[0] == pairs[1];
        current.add(&pairs[usize::from(titled)..]);
    }
    close(current)?;
    Ok(found)
}

/// The board is what the squares span, or the assignment's if they do not fill that.
pub fn route(
    mut pairs: Vec<Pair>,
    line: usize,
    chess: bool,
    assigned: Option<Size>,
) -> Result<Option<Found>, Unreadable> {
    let leaps = leaps(&pairs);
    if pairs.len() < 3 || leaps == 0 {
        return Ok(None);
    }
    if pairs.iter().any(|pair| pair.0 == HUGE || pair.1 == HUGE) {
        return Err(Unreadable::HugeNumber { line });
    }
    let convincing = 2 * leaps >= pairs.len();
    let off_board = pairs.iter().position(|pair| pair.0 < 0 || pair.1 < 0);
    let leaves_for = off_board.and_then(|at| pairs.drain(at..).next());
    let from_one = !chess && pairs.iter().all(|pair| pair.0 > 0 && pair.1 > 0);
    let first = if chess { (1, 0) } else { (from_one.into(), from_one.into()) };
    let side = |line: fn(&Pair) -> i32| {
        pairs.iter().map(line).max().and_then(|last| u16::try_from(last + 1 - line(&first)).ok())
    };
    let spanned = Size::new(side(|pair| pair.0).unwrap_or(0), side(|pair| pair.1).unwrap_or(0));
    let spanned = spanned.map_err(|_| Unreadable::SideTooLong { line });
    let Some(spanned) = (!pairs.is_empty()).then_some(spanned).transpose()? else {
        return Ok(None);
    };

    let returns = pairs.len() == spanned.area() + 1
        && pairs.first() == pairs.last()
        && self::leaps(&pairs[pairs.len() - 2..]) == 1;
    pairs.truncate(pairs.len() - usize::from(returns));
    let holds = |size: &Size| size.rows() >= spanned.rows() && size.cols() >= spanned.cols();
    let unfilled = || pairs.iter().collect::<FxHashSet<_>>().len() < spanned.area();
    let size = assigned.filter(holds).filter(|_| unfilled()).unwrap_or(spanned);
    let square = |&(x, y): &Pair| {
        let x = if chess { i32::from(size.rows()) - x } else { x - first.0 };
        Square::new(x as u16, (y - first.1) as u16)
    };
    let route = Route { size, squares: pairs.iter().map(square).collect(), from_one, leaves_for };
    Ok(Some(Found::new(Answer::Route(route), line, convincing)))
}

/// How many of the moves from one pair to the next are a knight's.
pub fn leaps(pairs: &[Pair]) -> usize {
    pairs.windows(2).filter(|two| is_leap(two[0], two[1])).count()
}

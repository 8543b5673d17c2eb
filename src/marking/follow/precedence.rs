//! What is known of a direction order: which moves come before which.

use crate::engine::Order;

/// A set of the eight moves. Bit 0 is the first move of some order.
pub type MoveSet = u8;

/// The places of a set's moves, from the lowest.
pub fn members(mut set: MoveSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let place = set.trailing_zeros() as usize;
        set &= !(1 << place);
        Some(place)
    })
}

/// For each move, those that come after it.
#[derive(Clone, Copy, Default)]
pub struct Precedence([MoveSet; 8]);

impl Precedence {
    pub fn learn(&mut self, first: usize, later: MoveSet) {
        self.0[first] |= later;
    }

    pub fn knows(&self, first: usize, later: usize) -> bool {
        self.0[first] & 1 << later != 0
    }

    /// Up to `most` rearrangements of `order` that agree with it, the nearest to `order` first.
    pub fn orders(&self, order: Order, most: usize) -> Vec<Order> {
        let mut found = Vec::new();
        self.arrange(&mut Vec::new(), MoveSet::MAX, &mut found, most);
        let leap = |place: usize| (order.leaps()[place].dx, order.leaps()[place].dy);
        found.into_iter().flat_map(|places| Order::from_moves(places.map(leap))).collect()
    }

    /// Puts the moves that are left after those that are chosen, in each way that is allowed.
    fn arrange(
        &self,
        chosen: &mut Vec<usize>,
        left: MoveSet,
        found: &mut Vec<[usize; 8]>,
        most: usize,
    ) {
        if let Ok(all_eight) = chosen[..].try_into() {
            found.push(all_eight);
        }
        let must_wait = members(left).fold(0, |set, place| set | self.0[place]);
        for next in members(left & !must_wait) {
            let before = found.len();
            chosen.push(next);
            self.arrange(chosen, left & !(1 << next), found, most);
            chosen.pop();
            // If one choice leads nowhere, the moves that are left go round in a circle.
            if found.len() == before || found.len() >= most {
                return;
            }
        }
    }
}

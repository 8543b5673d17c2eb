//! Moves a search or a recording in time: steps, play and jumps.
//! Time is an argument, so tests need no clock.

mod control;
mod costly_move;
mod futures;
mod history;
mod motion;
mod player;
mod player_jumps;
mod player_time;
mod run;
mod scroll;
mod scrolled_run;
mod speed;
mod tick_source;
mod tree_sizes;
mod way;

pub use control::{Breakpoint, Control};
pub use costly_move::CostlyMove;
pub use futures::{Futures, PendingFuture};
pub use motion::{MOVE_TIME, Motion};
pub use player::{Notice, Player};
pub use player_time::soonest;
pub use run::Run;
pub use scroll::{ListingScroll, Scroll, Scrolls};
pub use scrolled_run::ScrolledRun;
pub use speed::Speed;
pub use tick_source::{SideMoves, TickSource};
pub use tree_sizes::TreeSizes;
pub use way::Way;

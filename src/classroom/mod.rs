//! Searches in time: play, jumps, work in the background, the quiz and free play, and the `Moment`
//! that each moment makes. It knows nothing of terminals, and time is an argument.

mod control;
mod cost_map;
mod diagram;
mod figures;
mod flow;
mod forecast;
mod free_play;
mod job;
mod jump;
pub mod lesson;
pub mod listing;
mod moment;
mod motion;
mod player;
mod quiz;
mod replayer;
mod run;
mod scroll;
mod shade;
mod speed;
mod text;
mod tree;
mod tree_plan;
mod tree_sizes;

pub use control::{Breakpoint, Control, Way};
pub use cost_map::{CostBand, CostMap, tour_count};
pub use diagram::{BoardView, Mark, ShownMoves};
pub use figures::QuotedCosts;
pub use flow::FlowBox;
pub use forecast::Forecast;
pub use free_play::{Game, Prospect, Refusal};
pub use job::{Job, POLL, soonest};
pub use moment::Moment;
pub use motion::{MOVE_TIME, Motion};
pub use player::{Notice, Player, Progress};
pub use quiz::{Diversion, Exam, Phase, QUESTIONS};
pub use replayer::Replayer;
pub use run::Run;
pub use scroll::{Scroll, StackSlot, stack_slots};
pub use shade::{Shade, TRAIL};
pub use speed::Speed;
pub use tree_plan::{LARGEST_TREE_DRAWN_WHOLE, NodeKind, TreeLayout, TreeNode, TreeSpace};
pub use tree_sizes::TreeSizes;

//! Searches in time: play, jumps, work in the background, the quiz and free play, and the `Scene`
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
mod motion;
mod player;
mod quiz;
mod replayer;
mod run;
mod scene;
mod scroll;
mod shade;
mod speed;
mod text;
mod tree;
mod tree_plan;
mod tree_sizes;

pub use control::{Control, Stop, Way};
pub use cost_map::{Band, CostMap, tour_count};
pub use diagram::{Diagram, Moves, Sign};
pub use figures::Figures;
pub use flow::FlowBox;
pub use forecast::Forecast;
pub use free_play::{Game, Prospect, Refusal};
pub use job::{Job, POLL, soonest};
pub use motion::{MOVE_TIME, Motion};
pub use player::{Notice, Player, Progress};
pub use quiz::{Diversion, Exam, Phase, QUESTIONS};
pub use replayer::Replayer;
pub use run::Run;
pub use scene::Scene;
pub use scroll::{Scroll, Shelf, shelves};
pub use shade::{Shade, TRAIL};
pub use speed::Speed;
pub use tree_plan::{Knot, LARGEST_TREE_DRAWN_WHOLE, Placed, TreePlan, TreeRoom};
pub use tree_sizes::TreeSizes;

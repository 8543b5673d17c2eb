//! All that is shown of a moment, decided and worded. The terminal, the pictures and the web only
//! place it.

mod board;
mod code;
mod description;
mod directions;
mod fields;
mod flowchart;
mod futures;
mod label;
mod line_narration;
mod memory;
mod moment;
mod narration;
mod shade;
mod stack;
mod text_pane;
mod timeline;
mod tree;
mod tree_layout;
mod tree_levels;
mod variables;
mod whole;
mod wrong_move;

pub use board::{BoardView, Mark, ShownMoves};
pub use code::{CodeLine, CodeView};
pub use directions::{Directions, DirectionsDetail, MoveTable};
pub use fields::Field;
pub use flowchart::{Cell, Flowchart};
pub use futures::{FutureRow, FuturesView};
pub use label::{Label, Role};
pub use memory::{MemoryRow, MemoryView};
pub(super) use moment::Moment;
pub use narration::Narration;
pub use shade::{Shade, TRAIL};
pub use stack::{Slot, StackDetail, StackView, index_label};
pub use text_pane::{TextPane, TextRow};
pub use timeline::{Landmark, StepGraph, Timeline};
pub use tree::{LARGEST_TREE_DRAWN_WHOLE, TreeView};
pub use tree_layout::{NodeKind, TreeLayout, TreeNode, TreeSpace};
pub use whole::{Choice, Lane, LessonText, Menu, MenuRow, Paging, Pane, TextBlock, View};
pub use wrong_move::WrongMoveView;

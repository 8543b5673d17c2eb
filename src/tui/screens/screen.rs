//! What every screen can do, and how one asks for another.

use std::sync::Arc;
use std::time::Duration;

use crate::classroom::lesson::Lesson;
use crate::classroom::listing::Listing;
use crate::classroom::{Control, Speed, Way};
use crate::engine::{Recording, Search, Setup, Size, Square, Tick};
use crate::grading::Mark;
use crate::language::Lang;
use crate::tui::action::{Action, Kind, View};
use crate::tui::layout::Bands;
use crate::tui::painter::Painter;

/// A student's run, the name of its file, and the mark for it.
pub struct Tape {
    pub recording: Recording,
    pub name: String,
    pub mark: Mark,
}

/// A screen to open.
pub enum Launch {
    Picker(Setup),
    /// With what it does first.
    Visualizer(Search, Option<Control>),
    Race(Setup, Tick),
    FreePlay(Setup),
    /// With the seed, and the tick of the first question. With no set-up, it climbs from easy to hard.
    Quiz(Option<Setup>, Option<u64>, Option<Tick>),
    QuizFrom(Search),
    Replay(Box<Tape>),
    /// A teacher's own or else ours, with the page from 0.
    Lesson(Option<Arc<Lesson>>, usize),
}

impl Launch {
    /// A screen that takes this search up.
    pub fn on(kind: Kind, search: &Search) -> Self {
        match kind {
            Kind::Quiz => Self::QuizFrom(search.clone()),
            Kind::Visualizer => Self::Visualizer(search.clone(), None),
            _ => Self::afresh(kind, search.setup()),
        }
    }

    /// A screen that begins with this set-up.
    pub fn afresh(kind: Kind, setup: Setup) -> Self {
        match kind {
            Kind::Picker => Self::Picker(setup),
            Kind::Visualizer | Kind::Replay => Self::Visualizer(Search::new(setup), None),
            Kind::Race => Self::Race(setup, 0),
            Kind::Lesson => Self::Lesson(None, 0),
            Kind::Quiz => {
                Self::Quiz(Some(setup).filter(|&setup| setup != Setup::default()), None, None)
            }
            Kind::FreePlay => Self::FreePlay(setup),
        }
    }

    /// The visualizer, for a change of set-up or strategy that a screen cannot take itself.
    pub fn changed(search: &Search, action: Action) -> Option<Self> {
        Some(Self::Visualizer(changed(search, action)?, None))
    }
}

/// The search at tick 0 after a change of set-up or strategy; `None` for any other action.
pub fn changed(search: &Search, action: Action) -> Option<Search> {
    let setup = search.setup();
    match action {
        Action::Apply(setup) => Some(Search::new(setup)),
        Action::NextStrategy => {
            Some(search.restarted_as(setup.with_strategy(setup.strategy.next())))
        }
        _ => None,
    }
}

/// What a new visualizer takes over from the last.
#[derive(Clone, Copy, Default)]
pub struct ViewSettings {
    pub view: View,
    pub speed: Speed,
    pub listing: Listing,
}

pub trait Screen {
    fn kind(&self) -> Kind;

    /// The search that another screen, opened from here, takes up.
    fn search(&self) -> &Search;

    fn update(&mut self, action: Action) -> Option<Launch>;

    fn advance(&mut self, _elapsed: Duration) {}

    /// How long until `advance` has something to do.
    fn wait(&self) -> Option<Duration>;

    fn draw(&self, p: &mut Painter, page: &Bands);

    /// The actions that matter just now, the most useful first.
    fn hints(&self) -> Vec<Action>;

    /// Ends any movement.
    fn stop_animation(&mut self) {}

    /// True if Esc had something to cancel here, and so does not leave the screen.
    fn escape(&mut self) -> bool {
        false
    }

    /// Another screen is taking its place.
    fn leave(&mut self) {}

    /// What the key for another screen opens from here.
    fn launch(&self, kind: Kind) -> Launch {
        Launch::on(kind, self.search())
    }

    /// True if this screen, which is open already, has taken the launch up.
    fn resume(&mut self, _launch: &Launch) -> bool {
        false
    }

    /// Whether it has a page or a score to keep after Esc has left it.
    fn is_kept(&self) -> bool {
        false
    }

    /// Whether a press of the clicker this way would go past its first or its last moment.
    fn is_at_boundary(&self, _way: Way) -> bool {
        false
    }

    /// The titles of its pages, and the one that is open.
    fn contents(&self, _lang: Lang) -> (Vec<String>, usize) {
        Default::default()
    }

    fn settings(&self) -> Option<ViewSettings> {
        None
    }

    /// What should stay on the terminal after exit.
    fn exit_message(&self, _lang: Lang) -> Option<String> {
        None
    }
}

/// A cursor stops at the edge of the board.
pub fn moved(cursor: Square, rows: i16, columns: i16, size: Size) -> Square {
    let x = cursor.x.saturating_add_signed(rows).min(size.rows() - 1);
    Square::new(x, cursor.y.saturating_add_signed(columns).min(size.cols() - 1))
}

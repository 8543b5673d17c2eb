//! What every activity can do.

use std::time::Duration;

use super::jobs::NeedsJobs;
use super::layout::Layout;
use super::playback::Player;
use super::view::{View, Viewport};
use super::{Action, LabUpdate, Launch, Screen, ViewSettings};
use crate::engine::{Search, Size, Square};
use crate::language::Lang;

pub trait Activity: NeedsJobs {
    fn screen(&self) -> Screen;

    /// The player that moves the knight on screen.
    fn player(&self) -> &Player;

    fn player_mut(&mut self) -> &mut Player;

    fn advance(&mut self, elapsed: Duration) {
        self.player_mut().advance(elapsed);
    }

    /// How long until `advance` has something to do; `None` if only input can change the screen.
    fn wait(&self) -> Option<Duration> {
        self.player().wait()
    }

    /// Only the lab's own screen is given these.
    fn take_lab_update(&mut self, _update: LabUpdate) {}

    fn view(&self, lang: Lang) -> View<'_>;

    /// Does what an action asks, or names the activity that will. It matches every action, with no
    /// `_` arm.
    fn update(&mut self, action: Action) -> Option<Launch>;

    /// Whether one of its screen's actions would do anything just now.
    fn offers(&self, _action: Action) -> bool {
        true
    }

    /// The search from which another activity can begin.
    fn search(&self) -> &Search {
        self.player().run().search()
    }

    /// Settles whatever depends on the room, such as how far the panes scroll.
    fn fit(&mut self, Viewport { extent, lang }: Viewport) {
        let scrolls = Layout::of(&self.view(lang), extent).scrolls(self.player().scrolls);
        self.player_mut().scrolls = scrolls;
    }

    /// True if there was something to cancel, so that going back does not leave the activity.
    fn cancel(&mut self) -> bool {
        self.player_mut().cancel_jump()
    }

    /// Is called when another activity covers this one.
    fn leave(&mut self) {
        self.player_mut().pause();
    }

    /// What the key for another activity opens from here.
    fn launch(&self, screen: Screen) -> Launch {
        Launch::continuing(screen, self.search())
    }

    /// Gives the knight to a person. If that is not possible now, it returns `None`, and the
    /// activity's view says why.
    fn take_over(&mut self) -> Option<Launch> {
        Some(self.launch(Screen::FreePlay))
    }

    /// Returns true if this activity can do what the launch asks, so that no new one is needed.
    fn resume(&mut self, _launch: &Launch) -> bool {
        false
    }

    /// Whether it has a page or a score to keep after it has been left.
    fn is_kept(&self) -> bool {
        false
    }

    /// Whether a press of the clicker backwards would go past its first moment.
    fn is_at_its_beginning(&self) -> bool {
        false
    }

    fn page_titles(&self, _lang: Lang) -> Vec<String> {
        Vec::new()
    }

    /// The index of the page that is open.
    fn open_page(&self) -> usize {
        0
    }

    /// What the next viewer should take over from it.
    fn settings(&self) -> Option<ViewSettings> {
        None
    }

    /// What should stay on the terminal after exit.
    fn exit_message(&self, _lang: Lang) -> Option<String> {
        None
    }
}

/// A cursor stops at the edge of the board.
pub fn moved_cursor(cursor: Square, rows: i16, columns: i16, size: Size) -> Square {
    let x = cursor.x.saturating_add_signed(rows).min(size.rows() - 1);
    let y = cursor.y.saturating_add_signed(columns).min(size.cols() - 1);
    Square::new(x, y)
}

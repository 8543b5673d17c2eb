//! The lab's screen: a student's own source, board and stack, as of their last save.

use std::sync::Arc;
use std::time::Duration;

use super::jobs::{Jobs, NeedsJobs};
use super::lab_news::{LabNews, LabScene, LabUpdate, Tone};
use super::playback::{Control, Player, Run, Speed, Way};
use super::tape_player::TapePlayer;
use super::view::{
    BoardView, ColouredSource, Label, LitLines, Narration, Pane, Role, SourceView, View, WatchView,
};
use super::{Action, Activity, LabAction, Launch, Screen};
use crate::engine::{Search, Setup};
use crate::language::Lang;

const TO_FAULT: Action = Action::Lab(LabAction::ToFault);
const NEXT_SCENE: Action = Action::Lab(LabAction::NextScene);
const EXPLORE: Action = Action::Lab(LabAction::Explore);
const LESSON: Action = Action::Open(Screen::Lesson);

pub struct Workbench {
    /// It never moves. Other activities begin from its search, and it holds the scrolling.
    player: Player,
    file: String,
    is_building: bool,
    latest: Option<Save>,
    /// The last save that had something to show. It stays up while a later one builds, or fails to.
    picture: Option<ShownScene>,
}

struct Save {
    news: Arc<LabNews>,
    source: ColouredSource,
}

struct ShownScene {
    news: Arc<LabNews>,
    index: usize,
    player: TapePlayer,
}

impl ShownScene {
    /// A scene with a fault opens at that fault, and any other at its start.
    fn new(news: Arc<LabNews>, index: usize, speed: Speed) -> Self {
        let mut player = TapePlayer::new(Arc::clone(&news.scenes[index].tape), speed);
        player.control(if news.tone == Tone::Wrong { Control::End } else { Control::Seek(0) });
        Self { news, index, player }
    }

    fn scene(&self) -> &LabScene {
        &self.news.scenes[self.index]
    }

    fn has_fault(&self) -> bool {
        self.news.tone == Tone::Wrong && self.news.line.is_some()
    }

    fn is_at_fault(&self) -> bool {
        self.has_fault() && self.player.is_at_end()
    }
}

impl Workbench {
    pub fn new(task: Setup) -> Self {
        let player = Player::new(vec![Run::new(Search::new(task))]);
        Self { player, file: String::new(), is_building: true, latest: None, picture: None }
    }

    fn news(&self) -> Option<&LabNews> {
        Some(&self.latest.as_ref()?.news)
    }

    /// The picture, unless it is that of an earlier save.
    fn fresh_picture(&self) -> Option<&ShownScene> {
        let latest = self.latest.as_ref()?;
        self.picture.as_ref().filter(|shown| Arc::ptr_eq(&shown.news, &latest.news))
    }

    fn show_scene(&mut self, news: Arc<LabNews>, index: usize) {
        let speed = self.picture.as_ref().map_or(Speed::default(), |shown| shown.player.speed);
        self.picture = Some(ShownScene::new(news, index, speed));
    }

    fn control(&mut self, control: Control) {
        if self.fresh_picture().is_some()
            && let Some(shown) = &mut self.picture
        {
            shown.player.control(control);
        }
    }

    fn act(&mut self, action: LabAction) -> Option<Launch> {
        match action {
            LabAction::ToFault => self.control(Control::End),
            LabAction::NextScene => {
                let shown = self.fresh_picture()?;
                let next = Way::Forward.cycle_index(shown.index, shown.news.scenes.len());
                self.show_scene(Arc::clone(&shown.news), next);
            }
            LabAction::Explore => {
                let setup = self.news()?.search_to_explore?;
                return Some(Launch::Visualizer(Search::new(setup), Some(Control::PlayPause)));
            }
        }
        None
    }

    fn verdict(&self, lang: Lang) -> Narration {
        let Some(news) = self.news() else {
            return Narration::new(String::new(), Role::Text, lang.lab_is_building());
        };
        let words = &news.words[lang as usize];
        let role = match news.tone {
            Tone::Right => Role::Next,
            Tone::Wrong => Role::Failed,
            Tone::ToDo | Tone::Open => Role::Selected,
        };
        let mut verdict = Narration::new(words.badge.clone(), role, words.what.clone());
        if news.search_to_explore.is_some() {
            verdict.advice = lang.lab_explore(&Screen::Lab.key_for(EXPLORE));
        }
        verdict.with_next(words.why.clone())
    }

    fn lit_lines(&self, news: &LabNews) -> LitLines {
        let Some(shown) = self.fresh_picture().filter(|shown| !shown.player.tape.lines.is_empty())
        else {
            let role = if news.tone == Tone::Wrong { Role::Failed } else { Role::Selected };
            return LitLines { current: news.line, role, writers: Vec::new() };
        };
        let TapePlayer { tape, place, .. } = &shown.player;
        let has_written = |&at: &usize| !tape.changes_between(at, at + 1).is_empty();
        let this_tick = shown.player.tick_begins()..*place;
        let writers = this_tick.filter(has_written).map(|at| tape.lines[at].line).collect();
        match place.checked_sub(1) {
            _ if shown.is_at_fault() => {
                LitLines { current: news.line, role: Role::Failed, writers }
            }
            Some(last) => {
                LitLines { current: Some(tape.lines[last].line), role: Role::Knight, writers }
            }
            None => LitLines { current: Some(tape.lines[0].line), role: Role::Text, writers },
        }
    }

    fn stage_labels(&self) -> Vec<Label> {
        let tried = self.news().filter(|news| !news.stages.is_empty());
        let Some(news) = tried.or(self.picture.as_ref().map(|shown| &*shown.news)) else {
            return Vec::new();
        };
        let mut labels = Vec::new();
        for stage in &news.stages {
            let (sign, role) = match stage.tone {
                Tone::Right => ('✓', Role::Good),
                Tone::Wrong => ('×', Role::Fail),
                Tone::ToDo => ('›', Role::Accent),
                Tone::Open => ('·', Role::Dim),
            };
            let role = if tried.is_some() { role } else { Role::Dim };
            labels.push(Label::new(format!("{sign} {}", stage.name), role));
        }
        labels
    }

    fn hints(&self) -> Vec<Action> {
        let all = [
            TO_FAULT,
            Action::LINE,
            Action::STEP,
            LESSON,
            Action::PLAY,
            NEXT_SCENE,
            EXPLORE,
            Action::SPEED,
        ];
        let mut hints: Vec<Action> =
            all.into_iter().filter(|&action| self.offers(action)).collect();
        if self.fresh_picture().is_some_and(ShownScene::is_at_fault) {
            hints.retain(|&action| action != TO_FAULT);
        }
        if self.news().is_some_and(|news| news.lesson_page.is_none()) {
            hints.retain(|&action| action != LESSON);
        }
        hints
    }

    fn status(&self, lang: Lang) -> String {
        match self.fresh_picture() {
            _ if self.is_building => lang.lab_building(),
            Some(shown) if shown.player.is_playing() => {
                lang.lab_rate(shown.player.speed.ticks_per_second().unwrap_or_default())
            }
            _ => String::new(),
        }
    }
}

impl NeedsJobs for Workbench {
    fn take_answers(&mut self, _jobs: &Jobs) {}

    fn ask(&self, _jobs: &mut Jobs) {}
}

impl Activity for Workbench {
    fn screen(&self) -> Screen {
        Screen::Lab
    }

    fn player(&self) -> &Player {
        &self.player
    }

    fn player_mut(&mut self) -> &mut Player {
        &mut self.player
    }

    fn advance(&mut self, elapsed: Duration) {
        if let Some(shown) = &mut self.picture {
            shown.player.advance(elapsed);
        }
    }

    fn wait(&self) -> Option<Duration> {
        self.picture.as_ref()?.player.wait()
    }

    fn take_lab_update(&mut self, update: LabUpdate) {
        self.leave();
        match update {
            LabUpdate::Building(file) => {
                self.file = file;
                self.is_building = true;
            }
            LabUpdate::News(news) => {
                let news: Arc<LabNews> = news.into();
                self.file = news.file.clone();
                self.is_building = false;
                if !news.scenes.is_empty() {
                    self.show_scene(Arc::clone(&news), 0);
                }
                let source = ColouredSource::new(&news.source, news.is_python);
                self.latest = Some(Save { news, source });
            }
        }
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let mut panes = vec![Pane::Verdict(self.verdict(lang))];
        if let Some(Save { news, source }) = &self.latest {
            let first_shown = self.player.scrolls.listing.first_shown;
            panes.push(Pane::Source(SourceView { source, lit: self.lit_lines(news), first_shown }));
        }
        if let Some(shown) = &self.picture {
            let correction = if shown.is_at_fault() { shown.news.correction } else { None };
            let watch = WatchView::new(shown.scene(), &shown.player, correction, lang);
            let board = BoardView::of_program(&watch, lang);
            panes.extend([Pane::Watch(watch), Pane::Board(board)]);
        }
        View {
            heading: lang.lab_name(),
            title: vec![self.file.clone()],
            stages: self.stage_labels(),
            status: self.status(lang),
            is_stale: self.is_building || self.fresh_picture().is_none(),
            hints: self.hints(),
            ..View::new(panes, lang)
        }
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        match action {
            Action::Lab(action) => return self.act(action),
            Action::Control(control) => self.control(control),
            // These mean nothing here.
            Action::ChangeSetup(_) | Action::Page(_) | Action::Cursor(..) | Action::Choose => {}
            Action::Point(_) | Action::Direction(_) | Action::Pop | Action::SelectEntry(_) => {}
            Action::ShowMoves | Action::Viewer(_) | Action::Picker(_) | Action::Visualizer(_) => {}
            Action::Replay(_) | Action::Lesson(_) | Action::FreePlay(_) => {}
            // The terminal and the session take these.
            Action::Quit | Action::Help | Action::Switch(_) | Action::Ask(_) => {}
            Action::Dialog(_) | Action::Back | Action::Open(_) => {}
        }
        None
    }

    fn offers(&self, action: Action) -> bool {
        let shown = self.fresh_picture();
        match action {
            TO_FAULT => shown.is_some_and(ShownScene::has_fault),
            NEXT_SCENE => shown.is_some_and(|shown| shown.news.scenes.len() > 1),
            EXPLORE => self.news().is_some_and(|news| news.search_to_explore.is_some()),
            Action::Control(_) => shown.is_some_and(|shown| !shown.player.tape.lines.is_empty()),
            _ => true,
        }
    }

    fn leave(&mut self) {
        if let Some(shown) = &mut self.picture {
            shown.player.pause();
        }
    }

    fn launch(&self, screen: Screen) -> Launch {
        match self.news().and_then(|news| news.lesson_page) {
            Some(page) if screen == Screen::Lesson => Launch::LessonPage(page - 1),
            _ => Launch::afresh(screen, self.search().setup()),
        }
    }

    fn resume(&mut self, launch: &Launch) -> bool {
        matches!(launch, Launch::Lab(_))
    }

    fn is_kept(&self) -> bool {
        true
    }
}

//! The lab's screen: a student's own source, board and stack, as of their last save.

use std::sync::Arc;
use std::time::Duration;

use super::jobs::{Jobs, NeedsJobs};
use super::lab_news::{LabNews, LabScene, LabUpdate, Subject, Tone};
use super::playback::{Control, Player, Run, Speed, Way};
use super::tape_player::TapePlayer;
use super::view::{
    BoardView, ColouredSource, Label, LitLines, Narration, Pane, Role, SourceView, TextPane,
    TextRow, View, WatchView,
};
use super::{Action, Activity, LabAction, Launch, Screen, Topic};
use crate::engine::{Search, Setup, Tick};
use crate::language::Lang;

const LINES_PER_SCROLL: usize = 10;
const TO_FAULT: Action = Action::Lab(LabAction::ToFault);
const NEXT_SCENE: Action = Action::Lab(LabAction::NextScene);
const EXPLORE: Action = Action::Lab(LabAction::Explore);
const OUTPUT: Action = Action::Lab(LabAction::Output);
const INPUT: Action = Action::Ask(Topic::Input);
const LESSON: Action = Action::Open(Screen::Lesson);

pub struct Workbench {
    /// It never moves. Other activities begin from its search, and it holds the scrolling.
    player: Player,
    file: String,
    is_building: bool,
    latest: Option<Save>,
    /// The last save that had something to show. It stays up while a later one builds, or fails to.
    picture: Option<ShownScene>,
    /// While the output is shown in place of the source, this line of it is kept in sight.
    output_line: Option<usize>,
}

struct Save {
    news: Arc<LabNews>,
    source: ColouredSource,
    output: ColouredSource,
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
        let start = match news.scenes[index].subject {
            Subject::Writes { first_move, .. } => first_move as Tick,
            _ => 0,
        };
        player.control(Control::Seek(start));
        let mut shown = Self { news, index, player };
        if shown.has_fault() {
            shown.player.control(Control::End);
        }
        shown
    }

    fn scene(&self) -> &LabScene {
        &self.news.scenes[self.index]
    }

    fn has_fault(&self) -> bool {
        self.index == 0 && self.news.line.is_some() && self.news.tone != Tone::ToDo
    }

    fn is_at_fault(&self) -> bool {
        self.has_fault() && self.player.is_at_end()
    }
}

impl Workbench {
    pub fn new(task: Setup) -> Self {
        let player = Player::new(vec![Run::new(Search::new(task))]);
        Self {
            player,
            file: String::new(),
            is_building: true,
            latest: None,
            picture: None,
            output_line: None,
        }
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
        // While the output is shown, up and down scroll it, and any other control brings the source back.
        if let (Some(line), Some(save)) = (self.output_line.take(), &self.latest)
            && let Control::Speed(way) = control
        {
            let line = match way {
                Way::Forward => line.saturating_sub(LINES_PER_SCROLL),
                Way::Back => line + LINES_PER_SCROLL,
            };
            self.output_line = Some(line.min(save.output.length()));
        } else if self.fresh_picture().is_some()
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
            LabAction::Output if self.output_line.is_some() => self.output_line = None,
            LabAction::Output => self.output_line = Some(self.latest.as_ref()?.output.length()),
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
        if let Some(Setup { size, start, .. }) = news.search_to_explore {
            verdict.advice = lang.lab_explore(&Screen::Lab.key_for(EXPLORE), size, start);
        } else if news.needs_input {
            return verdict.with_next(lang.lab_type_it(&Screen::Lab.key_for(INPUT)));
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
            INPUT,
            Action::LINE,
            Action::STEP,
            LESSON,
            Action::PLAY,
            OUTPUT,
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
        if !self.news().is_some_and(|news| news.needs_input) {
            hints.retain(|&action| action != INPUT);
        }
        hints
    }

    /// The file that has the lit line, or else all the files.
    fn title(&self, lang: Lang) -> String {
        let Some(news) = self.news() else { return self.file.clone() };
        let lit = self.lit_lines(news).current.unwrap_or(0);
        match news.parts.iter().rfind(|part| part.lines_before < lit) {
            _ if self.output_line.is_some() => lang.labelled(&self.file, &lang.lab_output()),
            Some(part) => part.file.clone(),
            None => self.file.clone(),
        }
    }

    fn source_pane<'a>(&self, save: &'a Save, lang: Lang) -> Pane<'a> {
        let first_shown = self.player.scrolls.listing.first_shown;
        match self.output_line {
            Some(_) if save.output.length() == 0 => {
                let row = TextRow::plain(lang.lab_printed_nothing(), Role::Dim);
                Pane::Note(TextPane::new(lang.lab_output(), row.width(), vec![row]))
            }
            Some(line) => {
                let lit = LitLines { current: Some(line), role: Role::Text, writers: Vec::new() };
                Pane::Source(SourceView { source: &save.output, lit, first_shown })
            }
            None => {
                let lit = self.lit_lines(&save.news);
                Pane::Source(SourceView { source: &save.source, lit, first_shown })
            }
        }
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
                let files_begin = news.parts.iter().map(|part| part.lines_before).collect();
                let source = ColouredSource::new(&news.source, news.is_python, files_begin);
                let output = ColouredSource::of_output(&news.output);
                self.output_line = self.output_line.map(|_| output.length());
                self.latest = Some(Save { news, source, output });
            }
        }
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let mut panes = vec![Pane::Verdict(self.verdict(lang))];
        panes.extend(self.latest.as_ref().map(|save| self.source_pane(save, lang)));
        if let Some(shown) = &self.picture {
            let correction = if shown.is_at_fault() { shown.news.correction } else { None };
            let watch = WatchView::new(shown.scene(), &shown.player, correction, lang);
            let board = BoardView::of_program(&watch, lang);
            panes.push(Pane::Watch(watch));
            if !matches!(shown.scene().subject, Subject::Writes { has_board: false, .. }) {
                panes.push(Pane::Board(board));
            }
        }
        View {
            heading: lang.lab_name(),
            title: vec![self.title(lang)],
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
            Action::ShowAnswer => {}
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

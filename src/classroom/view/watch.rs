//! A student's own variables, stack and board. Nothing here is shown unless their program held it.

use super::knight_path::path_rows;
use super::{BoardView, Extent, Label, Role, Sign, TextRow};
use crate::classroom::lab_news::{Correction, LabScene, Subject};
use crate::classroom::tape_player::TapePlayer;
use crate::engine::{Board, Held, Setup, Snapshot, Square, Variable};
use crate::language::{Lang, grouped, printable};

/// The names of the variables take this many columns.
const NAME_COLUMNS: u16 = 7;

pub struct WatchView {
    heading: Vec<String>,
    subject: Subject,
    now: Snapshot,
    /// The variables that have changed during this tick.
    changed: Vec<Variable>,
    correction: Option<Correction>,
    lang: Lang,
}

impl WatchView {
    pub const COLUMNS: u16 = 19;
    pub const MIN_ROWS: u16 = 12;

    pub(in crate::classroom) fn new(
        scene: &LabScene,
        player: &TapePlayer,
        correction: Option<Correction>,
        lang: Lang,
    ) -> Self {
        let heading = match scene.subject {
            Subject::Search(Setup { size, start, .. }) => {
                vec![lang.watched_search(size, start), lang.watched_tick(player.tick())]
            }
            Subject::Writes { writes_before, .. } => {
                let writes = player.tape.tick_ends.partition_point(|&end| end <= player.place);
                vec![
                    printable(&scene.heading),
                    lang.watched_writes(&grouped(writes_before + writes)),
                ]
            }
            // A long call is parted at its bracket.
            _ if scene.heading.len() > Self::COLUMNS.into() => {
                scene.heading.split_inclusive('(').map(str::to_owned).collect()
            }
            _ => vec![scene.heading.clone()],
        };
        let changes = player.tape.changes_between(player.tick_begins(), player.place);
        Self {
            heading,
            subject: scene.subject,
            now: player.tape.snapshot_at(player.place),
            changed: changes.iter().map(|change| change.variable).collect(),
            correction,
            lang,
        }
    }

    /// With this many rows, the whole stack would be in sight.
    pub fn max_rows(&self) -> u16 {
        Self::MIN_ROWS + self.now.size.area() as u16
    }

    pub fn text_rows(&self, room: Extent) -> Vec<TextRow> {
        let mut rows: Vec<TextRow> =
            self.heading.iter().map(|text| TextRow::plain(text, Role::Strong)).collect();
        rows.push(TextRow::default());
        if let Subject::Writes { .. } = self.subject {
            let room_left = usize::from(room.rows).saturating_sub(rows.len());
            if self.now.height() > 0 {
                rows.extend(path_rows(
                    &self.stacked_squares(),
                    Self::COLUMNS,
                    room_left,
                    self.lang,
                ));
            }
            return rows;
        }
        for variable in self.plain_variables() {
            self.add_rows(variable, variable.to_string(), &mut rows);
        }
        if !matches!(self.subject, Subject::Square { .. }) {
            rows.push(TextRow::default());
            rows.push(named("Stack", Label::new("x y d", Role::Dim)));
            let room_left = usize::from(room.rows).saturating_sub(rows.len());
            rows.extend(self.stack_rows(room_left));
        }
        rows
    }

    /// The variables that the scene is about, and any other that is wrong, but for the stack's entries.
    fn plain_variables(&self) -> Vec<Variable> {
        let mut variables = match self.subject {
            Subject::Stack => vec![Variable::Top],
            Subject::Square { .. } | Subject::Writes { .. } => Vec::new(),
            Subject::Search(_) => {
                vec![Variable::Cur, Variable::Step, Variable::Count, Variable::Top]
            }
        };
        if self.now.get(Variable::Answer) != Held::Nothing {
            variables.push(Variable::Answer);
        }
        if let Some(Correction { variable, .. }) = self.correction
            && !variables.contains(&variable)
            && !matches!(variable, Variable::Stack(_))
        {
            variables.push(variable);
        }
        variables
    }

    fn right_value(&self, variable: Variable) -> Option<Held> {
        self.correction
            .filter(|correction| correction.variable == variable)
            .map(|correction| correction.right)
    }

    /// Adds the variable's row, and under it the right value if that is another.
    fn add_rows(&self, variable: Variable, name: String, rows: &mut Vec<TextRow>) {
        let right = self.right_value(variable);
        let role = match right {
            Some(_) => Role::Failed,
            None if self.changed.contains(&variable) => Role::Accent,
            None => Role::Text,
        };
        let mut row = named(&name, Label::new(spaced(self.now.get(variable)), role));
        if matches!(variable, Variable::Stack(index) if index + 1 == self.now.height()) {
            row.labels.push(Label::new(" ←top", Role::Dim));
        }
        rows.push(row);
        if let Some(right) = right {
            let label = self.lang.watched_right();
            let gap = super::width(&name).saturating_sub(super::width(&label));
            rows.push(named(
                &(label + &" ".repeat(gap.into())),
                Label::new(spaced(right), Role::Good),
            ));
        }
    }

    /// The top comes first. If they do not all fit, the bottom ones give way.
    fn stack_rows(&self, room: usize) -> Vec<TextRow> {
        let wrong_entry = match self.correction {
            Some(Correction { variable: Variable::Stack(index), .. }) => Some(index),
            _ => None,
        };
        let height = self.now.height().max(wrong_entry.map_or(0, |index| index + 1));
        if height == 0 {
            return vec![TextRow::plain(self.lang.watched_empty(), Role::Dim)];
        }
        let mut rows = Vec::new();
        for index in (0..height).rev() {
            self.add_rows(Variable::Stack(index), format!("[{index}]"), &mut rows);
        }
        if rows.len() > room && room > 0 {
            let hidden = rows.len() - (room - 1);
            rows.truncate(room - 1);
            rows.push(TextRow::plain(self.lang.watched_more(hidden), Role::Dim));
        }
        rows
    }

    fn stacked_squares(&self) -> Vec<Square> {
        (0..self.now.height()).map_while(|index| self.square_of(Variable::Stack(index))).collect()
    }

    fn square_of(&self, variable: Variable) -> Option<Square> {
        self.now.get(variable).spot()?.square_on(self.now.size)
    }
}

fn named(name: &str, value: Label) -> TextRow {
    let gap = NAME_COLUMNS.saturating_sub(super::width(name)).max(1);
    TextRow::of([Label::new(name, Role::Dim), Label::blank(gap), value])
}

fn spaced(value: Held) -> String {
    value.to_string().replace(',', " ")
}

impl BoardView {
    /// The knight stands where their `Cur` is, and is not shown if that is no square of the board.
    pub(in crate::classroom) fn of_program(watch: &WatchView, lang: Lang) -> Self {
        let size = watch.now.size;
        let mut view = Self::of_start(Setup::default().with_size(size), lang);
        view.path = watch.stacked_squares();
        if let Subject::Writes { .. } = watch.subject {
            view.show_writes(watch);
            return view;
        }
        let mut steps = Vec::new();
        for square in size.squares() {
            let number = watch.now.get(Variable::Board(square)).number().unwrap_or(0);
            steps.push(number.try_into().unwrap_or(0));
            if u32::try_from(number).is_err() {
                view.signs.push((square, Sign::Stored(number)));
            }
        }
        view.board = Board::from_steps(size, steps);

        let knight = match watch.subject {
            Subject::Stack | Subject::Writes { .. } => None,
            Subject::Square { knight, asked } => {
                view.framed.extend(asked);
                knight
            }
            Subject::Search(_) => watch.square_of(Variable::Cur),
        };
        view.stacked = view.path.len();
        if let Some(knight) = knight
            && view.path.last() != Some(&knight)
        {
            view.path.push(knight);
        }
        view.knight = knight.unwrap_or_default();
        view.shows_knight = knight.is_some();
        view.shows_stale = matches!(watch.subject, Subject::Search(_));
        if let Some(Correction { variable: Variable::Board(square), .. }) = watch.correction {
            view.framed.push(square);
        }
        view
    }

    /// The colours follow the knight's path, and the numbers are those that the program stored.
    fn show_writes(&mut self, watch: &WatchView) {
        let size = self.size();
        let mut steps = Vec::new();
        let mut stored = Vec::new();
        for square in size.squares() {
            let number = watch.now.get(Variable::Board(square)).number();
            let shown = number.and_then(|number| u32::try_from(number).ok());
            if let Some(number) = number
                && number < 0
            {
                self.signs.push((square, Sign::Stored(number)));
            }
            // A number that is not on the path gets a step that no path has.
            steps.push(if shown.is_some() { u32::MAX } else { 0 });
            stored.push(shown);
        }
        for (&square, step) in self.path.iter().zip(1..) {
            steps[size.index(square)] = step;
        }
        self.board = Board::from_steps(size, steps);
        self.stored = Some(stored);
        self.stacked = self.path.len().saturating_sub(1);
        self.knight = self.path.last().copied().unwrap_or_default();
        self.shows_knight = !self.path.is_empty();
        self.shows_stale = self.shows_knight;
    }
}

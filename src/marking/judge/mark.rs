//! The verdict on one file, and what a teaching assistant would remark on.

use super::{Bug, Cause, CountRemark, Fault, Origin, RunFault};
use crate::engine::{Count, Event, NoTour, Order, Setup, Size, Square, Tick, TourKind, TraceRow};
use crate::marking::read::{Numbers, StatedCount, Unreadable};
use crate::notation::{BadValue, TableReading};

/// A board with longer sides is cut down to the lines near its fault.
const LONGEST_SHOWN_WHOLE: u16 = 12;
const LINES_AROUND_A_FAULT: u16 = 2;

/// The verdicts run from the best to the worst. Their names are those of the `verdict` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// It says that there is none, and is right.
    NoTour,
    Trace,
    ClosedTour,
    Tour,
    Wrong,
    /// A student has handed in no file.
    Missing,
    Unreadable,
}

impl Verdict {
    pub fn is_right(self) -> bool {
        self < Self::Wrong
    }
}

pub struct Mark {
    pub verdict: Verdict,
    pub remarks: Vec<Remark>,
    pub evidence: Option<Evidence>,
    pub facts: Facts,
}

/// What a gradebook needs besides the verdict. Each is `None` where it is not known.
#[derive(Default)]
pub struct Facts {
    pub size: Option<Size>,
    pub start: Option<Square>,
    pub bug: Option<Bug>,
    /// An order with which the correct plain search gives this result.
    pub order: Option<Order>,
    /// Whether it is the whole result of the assignment's own search.
    pub matches: Option<bool>,
    pub is_count_right: Option<bool>,
    pub tour: Option<Tour>,
    /// The first few tours of the file, whichever of them the verdict is about.
    pub all_tours: Vec<Vec<Square>>,
    /// Whether the file holds a run that can be replayed.
    pub has_run: bool,
}

pub struct Tour {
    /// The assignment's rules, on the tour's own board and from its own start.
    pub setup: Setup,
    pub route: Vec<Square>,
}

impl Mark {
    pub fn new(verdict: Verdict, remark: Remark) -> Self {
        Self { verdict, remarks: vec![remark], evidence: None, facts: Facts::default() }
    }

    /// The square that its run should have gone to, at its first fault.
    pub fn witness(&self) -> Option<Square> {
        self.remarks.iter().find_map(|remark| match *remark {
            Remark::RunFault {
                fault:
                    RunFault::BackedOff { free: square, .. }
                    | RunFault::OutOfOrder { expected: square, .. },
                ..
            } => Some(square),
            _ => None,
        })
    }
}

pub enum Remark {
    Unreadable(Unreadable),
    EmptyFolder,
    NothingHandedIn,
    /// A student has handed in only source, prose or pictures.
    OnlyNoOutput,
    /// The file has this many results, and the rest is about one of them.
    AllRight(usize),
    WorstOf {
        results: usize,
        line: usize,
    },
    NoTourExists(Setup, NoTour),
    TourExists(Setup),

    IsTour(Size, Square, TourKind),
    MissesSize(Size),
    MissesStart(Square),
    StartSwapped,
    /// It ends on this square.
    NotClosed(Square),
    Origin(Origin),
    /// The same where no assignment was given, so that nothing was asked for.
    OriginAlone(Origin),
    /// The file has no count of back-offs, and should have this one.
    NoCount(Count),
    /// What we make of the count of back-offs, and the count that the file states.
    Count(CountRemark, StatedCount),

    Fault(Fault, Size),
    TwoReadings {
        from_one: Fault,
        from_zero: Fault,
        size: Size,
    },
    OtherSize {
        read: Size,
        assigned: Size,
    },
    LeavesBoard {
        step: usize,
        x: i32,
        y: i32,
    },
    StepsFromZero,
    /// The number of its first row and column.
    SquaresFrom(i32),
    /// What a wrong board looks like.
    Hint(Bug),

    SaysNoTour,
    /// Its labels count the rows from the bottom, and so read, it starts here.
    FromBottom(Square),
    RunFault {
        line: usize,
        fault: RunFault,
    },
    Bug(Bug),
    /// Where to look, for a fault with no known cause.
    LookAt(RunFault),
    /// A board's path jumps on from a dead end, as if the knight had backed off without erasing.
    JumpsFromDeadEnd,
    /// The fault before it could come from a right program that prunes or looks ahead.
    MayBeRight,
    /// The fault before it could come from a print line in the wrong place.
    LinesMayBeMisplaced,
    /// The program stopped by itself, with this many squares filled.
    EndsInMidSearch(usize),
    /// The log stops, and does not say whether the program did.
    StopsInMidSearch,
    /// The log was cut, so a fault in how the program ends would not show.
    EndIsUnseen,
    StartMayBeUnseen,
    TriedEveryPath,
    /// It filled the board, and then backed off.
    SearchedOn,
    NoMovesOnBoard,
    HowToLog,
    /// The way to have the run of this very source checked.
    InstrumentIt,
    /// The same for a language that `instrument` does not know.
    LogByHand,
    PythonIsSlower,
    /// The back-offs of the whole search.
    Cost(Setup, Count),
    /// A search that ends within a second, with its back-offs.
    QuickStart(Setup, Count),
    CostNeedsOrder,
    CostNeedsStart,
    SourceTable(TableReading),
    SourceTableFault(BadValue),
    SourceHasNoTable,
    /// So many results were marked, and the rest were not read.
    OnlyFirst(usize),
    /// The fault that follows is in the log of a run that ends well.
    FaultInLog,
    RunIsRight {
        size: Size,
        start: Square,
        ticks: usize,
    },
    /// `None` if no one order gives its moves.
    RunOrder(Option<Order>),
    Snapshots(usize),
    /// The time limit came after this many lines.
    CutShort(usize),
    /// The board and the start that a log was taken to have.
    Guessed(Setup),
    DenialNotJudged,
    GiveSize,
    GiveSizeAndStart,
    GiveOrder,
    ColumnsDisagree(usize),

    TraceOutOfTime,
    TraceHasNoRows,
    TraceAgrees {
        ticks: Tick,
        complete: bool,
    },
    /// The search that fits it best, where the assignment left that open.
    ComparedWith(Setup),
    TraceDiffers {
        ours: TraceRow,
        theirs: TraceRow,
    },
    TraceRunsOn(Tick),
    Cause(Cause),
    /// What the right search does.
    RightMove(Event, Setup),
}

/// What shows the fault.
pub enum Evidence {
    /// Some lines of a board, with its numbers row by row.
    Board { rows: Vec<u16>, cols: Vec<u16>, numbers: Vec<i32>, marked: Vec<Square> },
    /// `ours` is `None` if the right search has ended by then.
    Rows { setup: Setup, tick: Tick, ours: Option<TraceRow>, theirs: TraceRow },
}

impl Evidence {
    /// `None` for a large board with nothing marked.
    pub fn of_board(board: &Numbers, marked: Vec<Square>) -> Option<Self> {
        let shown = |lines: u16, line_of: fn(&Square) -> u16| -> Vec<u16> {
            let near = |line: u16| {
                marked.iter().any(|square| line_of(square).abs_diff(line) <= LINES_AROUND_A_FAULT)
            };
            (0..lines).filter(|&line| lines <= LONGEST_SHOWN_WHOLE || near(line)).collect()
        };
        let rows = shown(board.size.rows(), |square| square.x);
        let cols = shown(board.size.cols(), |square| square.y);
        let mut numbers = Vec::new();
        for &x in &rows {
            numbers.extend(cols.iter().map(|&y| board.cells[board.size.index(Square::new(x, y))]));
        }
        (!numbers.is_empty()).then_some(Self::Board { rows, cols, numbers, marked })
    }
}

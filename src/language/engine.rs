//! Puts the engine's results into words. Screens and reports share these sentences.

use super::{Lang, compact};
use crate::engine::work::{LECTURE_RATE, YEAR, lecture_seconds};
use crate::engine::{
    Count, Cut, Event, Mistake, NoTour, Order, Outcome, Search, Setup, Size, Square, Step,
    Strategy, Stuck, TourKind, TourNumber, cut,
};

texts! {
    disconnected(size: Size)
        "On {size}, a knight cannot reach every square."
        "在 {size} 的棋盘上，马走不到所有的格子。";
    small_board(size: Size)
        "{size} is too small: every path gets stuck, as a full search shows."
        "{size} 的棋盘太小：穷举可知，每条路都走不通。";
    odd_area()
        "A knight changes colour on every move, so a closed tour needs an even number of squares."
        "马每走一步都换一种颜色，所以闭合路线要求格子数是偶数。";
    side_of_four()
        "Across a side of 4, a closed tour would alternate between outer and inner lines as it \
         alternates colours, and so miss half the squares."
        "有一边长为 4 时，闭合路线必须内外两种线交替，又要黑白交替，因此会漏掉一半格子。";
    rarer_colour()
        "A knight changes colour on every move. This board has one square more of the corners' \
         colour, so a tour must start on that colour."
        "马每走一步都换一种颜色。这个棋盘上与角同色的格子多一个，所以必须从这种颜色出发。";
    inner_line()
        "Across a side of 4, the two outer lines lead only to the two inner ones. To cover both \
         colours, a tour must start on an outer line."
        "有一边长为 4 时，外侧两条线只通向内侧两条线。要走遍两种颜色，必须从外侧的线出发。";
    small_board_start(size: Size)
        "On {size}, every path from this square gets stuck, as a full search shows."
        "在 {size} 的棋盘上，穷举可知，从这一格出发的每条路都走不通。";
    exhausted() "Every path fails." "每条路都走不通。";
    no_open_tour(size: Size, start: Square)
        "There is no tour of {size} from {start}."
        "{size} 的棋盘上，从 {start} 出发无解。";
    no_tour_with_path() "No tour begins with this path." "没有以这条路径开头的路线。";
    no_closed_tour_with_path()
        "No closed tour begins with this path."
        "没有以这条路径开头的闭合路线。";
    lost_by_rule(why: &str) "It is lost already: {why}." "它已注定失败：{why}。";
    if_it_goes_to() "If it goes to…" "如果走到……";
    outcome_tour() "a tour" "有解";
    outcome_no_tour() "no tour" "无解";
    no_closed_tour(size: Size) "There is no closed tour of {size}." "{size} 的棋盘没有闭合路线。";

    cut_unreachable(square: Square) "{square} could never be reached" "{square} 将再也走不到";
    cut_two_last(a: Square, b: Square)
        "{a} and {b} would both have to be last"
        "{a} 和 {b} 都只能是最后一格";
    cut_wrong_colour(square: Square)
        "{square} would have to be last, but has the wrong colour"
        "{square} 只能是最后一格，颜色却不对";
    cut_start_shut_in(square: Square)
        "no way back to the start {square} would be left"
        "将没有回到起点 {square} 的路";
    cut_one_link(square: Square)
        "{square} would have a way in but no way out"
        "{square} 将有进无出";

    label_backoffs() "Back-offs" "回溯次数";
    label_tick() "Tick" "操作";
    label_ticks() "Ticks" "操作次数";
    label_stack() "Stack" "栈";
    label_strategy() "Strategy" "策略";
    label_closed() "closed" "闭合";
    label_from(start: Square) "from {start}" "起点 {start}";
    label_fixed(step: Step) "fixed to step {step}" "前 {step} 步固定";
    label_to_tour(tour: TourNumber) "to tour {tour}" "找第 {tour} 条路线";
    label_order(order: &str) "order {order}" "顺序 {order}";
    label_mistake(mistake: &str) "mistake {mistake}" "错误 {mistake}";
    years(number: &str) "{number} years" "{number} 年";
    unknown() "not known" "未知";
    lecture_pace(millions: f64, time: &str)
        "At {millions} million ticks a second, that is {time}."
        "按每秒 {millions}00 万次操作计算，需要 {time}。";

    because_free(d: u8) "Direction {d} is free" "方向 {d} 可行";
    because_fewest(d: u8) "Direction {d} ranks first" "方向 {d} 排在最前";
    because_dead_end(square: Square) "{square} is a dead end" "{square} 是死路";
    because_exhausted(square: Square) "{square} has no direction left" "{square} 已无方向可试";
    because_not_closed(square: Square) "{square} does not lead to the start" "{square} 回不到起点";
    because_passed(square: Square) "{square} counts as a dead end" "把 {square} 当作死路";
    pushed(why: &str, from: Square, d: u8, to: Square)
        "{why}. Push {from} with d = {d}, and move to {to}."
        "{why}。{from} 连同 d = {d} 入栈，走到 {to}。";
    popped(why: &str, to: Square)
        "{why}. Erase it, and pop {to} into Cur."
        "{why}。擦除它，弹出栈顶 {to}，赋给 Cur。";
    popped_unerased(why: &str, to: Square)
        "{why}. Pop {to} into Cur, with no erasing."
        "{why}。弹出栈顶 {to}，赋给 Cur，却没有擦除。";
}

impl Lang {
    pub fn strategy_name(self, strategy: Strategy) -> String {
        let chinese = match strategy {
            Strategy::Plain => "基本回溯",
            Strategy::Prune => "剪枝",
            Strategy::Warnsdorff => "出口最少优先",
        };
        match self {
            Self::En => strategy.name().into(),
            Self::Zh => chinese.into(),
        }
    }

    pub fn mistake_name(self, mistake: Mistake) -> String {
        let chinese = match mistake {
            Mistake::ForgetD => "忘了 d",
            Mistake::NoErase => "忘了擦除",
        };
        match self {
            Self::En => mistake.name().into(),
            Self::Zh => chinese.into(),
        }
    }

    pub fn event(self, event: Event, setup: Setup) -> String {
        match event {
            Event::Push { from, to } => {
                let why = if setup.strategy.ranks() {
                    self.because_fewest(from.d_number())
                } else {
                    self.because_free(from.d_number())
                };
                self.pushed(&why, from.square, from.d_number(), to)
            }
            Event::Pop { from, to, why } => {
                let why = match why {
                    Stuck::DeadEnd => self.because_dead_end(from),
                    Stuck::Exhausted => self.because_exhausted(from),
                    Stuck::NotClosed => self.because_not_closed(from),
                    Stuck::PassedTour => self.because_passed(from),
                };
                if setup.erases() {
                    self.popped(&why, to.square)
                } else {
                    self.popped_unerased(&why, to.square)
                }
            }
        }
    }

    pub fn why_no_tour(self, why: NoTour, size: Size) -> String {
        match why {
            NoTour::Disconnected => self.disconnected(size),
            NoTour::SmallBoard => self.small_board(size),
            NoTour::OddArea => self.odd_area(),
            NoTour::SideOfFour => self.side_of_four(),
            NoTour::RarerColour => self.rarer_colour(),
            NoTour::InnerLine => self.inner_line(),
            NoTour::SmallBoardStart => self.small_board_start(size),
            NoTour::Exhausted => self.exhausted(),
            NoTour::OffBoard => self.off_board(size, size.rows() - 1, size.cols() - 1),
        }
    }

    /// Says that there is no tour, and why.
    pub fn no_tour(self, setup: Setup, why: NoTour) -> String {
        let verdict = match setup.kind {
            TourKind::Open => self.no_open_tour(setup.size, setup.start),
            TourKind::Closed => self.no_closed_tour(setup.size),
        };
        self.join(&[verdict, self.why_no_tour(why, setup.size)])
    }

    /// Like `no_tour`, but for a search, which may have a fixed path.
    pub fn no_tour_for(self, search: &Search) -> String {
        let setup = search.setup();
        if search.given() == 0 || setup.why_no_tour().is_some() {
            return self.no_tour(setup, setup.why_no_tour().unwrap_or(NoTour::Exhausted));
        }
        let verdict = match setup.kind {
            TourKind::Open => self.no_tour_with_path(),
            TourKind::Closed => self.no_closed_tour_with_path(),
        };
        let origin = search.restarted();
        let why = match cut(&origin, origin.cur().square) {
            Some(cut) => self.lost_by_rule(&self.why_cut(&cut)),
            None => self.exhausted(),
        };
        self.join(&[verdict, why])
    }

    /// Says whether a tour lies beyond a move.
    pub fn outcome(self, outcome: Option<Outcome>) -> String {
        match outcome {
            Some(Outcome::Tour) => self.outcome_tour(),
            Some(Outcome::NoTour) => self.outcome_no_tour(),
            None => self.unknown(),
        }
    }

    pub fn why_cut(self, cut: &Cut) -> String {
        match *cut {
            Cut::Unreachable(ref squares) => self.cut_unreachable(squares[0]),
            Cut::TwoLast([a, b]) => self.cut_two_last(a, b),
            Cut::WrongColour(square) => self.cut_wrong_colour(square),
            Cut::StartShutIn(square) => self.cut_start_shut_in(square),
            Cut::OneLink(square) => self.cut_one_link(square),
        }
    }

    /// Describes the set-up in short phrases. The usual order and an open tour are not mentioned.
    pub fn setup_words(self, setup: Setup, with_start: bool, with_strategy: bool) -> Vec<String> {
        let mut words = vec![setup.size.to_string()];
        if with_start {
            words.push(self.label_from(setup.start));
        }
        if with_strategy && setup.has_no_mistake() {
            words.push(self.strategy_name(setup.strategy));
        }
        if let Some(mistake) = setup.mistake {
            words.push(self.label_mistake(&self.mistake_name(mistake)));
        }
        if setup.kind == TourKind::Closed {
            words.push(self.label_closed());
        }
        if setup.order != Order::LECTURE {
            words.push(self.label_order(&setup.order.to_string()));
        }
        words
    }

    /// Like `setup_words`, but for a search, which may have a fixed path.
    pub fn search_words(self, search: &Search) -> Vec<String> {
        let mut words = self.setup_words(search.setup(), true, true);
        if search.given() > 0 {
            words.push(self.label_fixed(search.given() as Step + 1));
        }
        if search.passes_tours() {
            words.push(self.label_to_tour(search.tour_wanted()));
        }
        words
    }

    /// How long a student's program would take over this many ticks.
    pub fn running_time(self, ticks: Count) -> String {
        let seconds = lecture_seconds(ticks);
        let time = self.duration(seconds);
        if ticks.is_exact() || seconds < 1.0 { time } else { self.about(&time) }
    }

    /// Whether a student's program would take a second or more over this many back-offs.
    pub fn takes_time(backoffs: Count) -> bool {
        lecture_seconds(backoffs.in_ticks()) >= 1.0
    }

    /// Gives a cost as a running time, or as back-offs if the time would be under a second.
    pub fn cost(self, backoffs: Count) -> String {
        if Self::takes_time(backoffs) {
            return self.running_time(backoffs.in_ticks());
        }
        match backoffs {
            Count::Exact(_) => self.backoffs(backoffs),
            Count::Estimate(_) => self.backoffs_in_words(backoffs),
        }
    }

    /// Like `cost`, but fits in 20 columns.
    pub fn short_cost(self, backoffs: Count) -> String {
        if !Self::takes_time(backoffs) {
            return self.many_backoffs(&compact(backoffs));
        }
        let seconds = lecture_seconds(backoffs.in_ticks());
        let years = seconds / YEAR;
        if years >= 1e9 {
            self.years(&compact(Count::Estimate(years)))
        } else {
            format!("≈{}", self.duration(seconds))
        }
    }

    pub fn at_lecture_pace(self, backoffs: Count) -> String {
        self.lecture_pace(LECTURE_RATE / 1e6, &self.running_time(backoffs.in_ticks()))
    }
}

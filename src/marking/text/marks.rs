//! What `check` tells a student.

use crate::engine::{Count, Order, Size, Square, Tick, TourKind};
use crate::language::{Lang, grouped};
use crate::marking::follow::Bug;
use crate::marking::gather::Flaw;
use crate::marking::judge::{CountRemark, Remark, TourOrigin, Verdict};
use crate::marking::path::Fault;
use crate::marking::read::{MAX_BYTES, StatedCount, Unreadable};
use crate::marking::word::{BadWordFile, MAX_WORD_FILE_BYTES, MAX_WORD_TEXT_BYTES};

texts! {
    verdict_tour() "tour" "正确";
    verdict_closed_tour() "closed tour" "正确（闭合）";
    verdict_trace() "right trace" "跟踪正确";
    heading_unfinished() "unfinished" "未完成";
    verdict_no_tour() "rightly no tour" "正确（无解）";
    verdict_wrong() "wrong" "有错";
    verdict_missing() "missing" "未交";
    verdict_unreadable() "unreadable" "无法识别";
    class_summary(files: usize, right: usize, wrong: usize, unreadable: usize)
        "{files} files: {right} right, {wrong} wrong, {unreadable} unreadable."
        "共 {files} 个文件：{right} 个正确，{wrong} 个有错，{unreadable} 个无法识别。";
    class_hint()
        "Check one file alone to see its fault drawn."
        "单独检查某个文件，可看到错误所在的图示。";
    one_of_several(all: usize, line: usize)
        "The file has {all} results; this is about the one at line {line}."
        "文件中有 {all} 个结果；以下针对第 {line} 行开始的那个。";
    all_of_several(all: usize)
        "All {all} results in the file are right; this is about one of them."
        "文件中的 {all} 个结果都正确；以下针对其中一个。";

    is_tour(size: Size, start: Square)
        "A tour of {size} from {start}."
        "这是 {size} 棋盘上从 {start} 出发的一条路线。";
    is_closed_tour(size: Size, start: Square)
        "A closed tour of {size} from {start}."
        "这是 {size} 棋盘上从 {start} 出发的一条闭合路线。";
    steps_from_zero() "Its steps are read as numbered from 0." "步数按从 0 开始编号理解。";
    squares_from(first: i32)
        "Its rows and columns are read as counted from {first}. This report counts them from 0."
        "文件中的行列号按从 {first} 开始理解；本报告中的行列号从 0 开始。";
    only_first(results: &str)
        "Only its first {results} results were marked."
        "只批改了前 {results} 个结果。";
    misses_size(size: Size) "But the assignment is for {size}." "但作业要求的棋盘是 {size}。";
    misses_start(start: Square)
        "But the assignment starts at {start}."
        "但作业要求从 {start} 出发。";
    start_swapped() "Are x and y swapped? x is the row." "是不是把 x 和 y 弄反了？x 是行。";
    misses_closed(last: Square)
        "But it is not closed: it ends on {last}, no knight's move from its start."
        "但它不闭合：终点 {last} 与起点之间不是马步。";
    origin_assignment()
        "It is the tour that the assignment's search gives."
        "它正是作业要求的搜索得到的路线。";
    origin_swapped()
        "It is the assignment's tour with x and y swapped; x should be the row."
        "它是作业的路线把 x、y 对调的结果；x 应当是行。";
    origin_warnsdorff()
        "It is Warnsdorff's tour, not the one that the assignment's search gives."
        "它是 Warnsdorff 规则得到的路线，不是作业要求的搜索得到的那条。";
    origin_closed()
        "It is the tour that the search gives when asked for a closed one."
        "它是要求闭合时该搜索得到的路线。";
    origin_other()
        "It is not the one that the assignment's search gives. Whether another order gives it is \
         out of reach."
        "它不是作业要求的搜索得到的那条；是否有别的方向顺序能得到它，无法算出。";
    origin_other_order(order: Order)
        "It is not the one that the assignment's search gives. The plain search finds it with \
         --order {order}."
        "它不是作业要求的搜索得到的那条。基本回溯用 --order {order} 可以得到它。";
    origin_no_order()
        "It is not the one that the assignment's search gives, and the plain search finds it in \
         no order."
        "它不是作业要求的搜索得到的那条，而且基本回溯用任何方向顺序都得不到它。";
    origin_lecture()
        "It is the tour that the lecture's search gives."
        "它正是讲义中的搜索得到的路线。";
    origin_is_warnsdorffs()
        "It is the tour that Warnsdorff's rule gives."
        "它是 Warnsdorff 规则得到的路线。";
    origin_lecture_closed()
        "It is the tour that the lecture's search gives when asked for a closed one."
        "它是要求闭合时，讲义中的搜索得到的路线。";
    origin_in_order(order: Order)
        "The plain search finds it with --order {order}."
        "基本回溯用 --order {order} 可以得到它。";
    origin_another_method()
        "The plain search finds it in no order, so it comes from another method."
        "基本回溯用任何方向顺序都得不到它，因此它来自别的方法。";
    origin_out_of_reach()
        "Which search gives it is out of reach on this board."
        "在这个棋盘上算不出它来自哪种搜索。";
    no_count(right: &str)
        "No count of back-offs was found in it. That search makes {right}."
        "其中没有找到回溯次数。该搜索应为 {right}。";
    word_damaged()
        "This Word file is damaged, or is no Word file. Ask for it again."
        "这个 Word 文件已损坏，或不是 Word 文件。请重新提交。";
    word_old_format()
        "This Word file has the old .doc format, or needs a password. Save it as .docx."
        "这个 Word 文件是旧的 .doc 格式，或设有密码。请另存为 .docx。";
    word_text_too_large(mebibytes: u64)
        "Unpacked, the text of this Word file is larger than the limit of {mebibytes} MiB."
        "这个 Word 文件的正文解压后超过了 {mebibytes} MiB 的上限。";
    labelled_from_bottom(start: Square)
        "Its labels count the rows from the bottom; read so, it starts at {start}."
        "它的行号自下而上；照此理解，起点是 {start}。";
    says_no_tour() "It says that there is no tour." "它说无解。";
    bad_row(line: usize)
        "Line {line} seems to be a row of the board, but is not a row of numbers."
        "第 {line} 行像是棋盘的一行，但不全是数字。";
    origin_unknown()
        "The assignment's own tour is out of reach on this board, so it was not compared."
        "在这个棋盘上算不出作业的路线，因此未作比较。";
    count_right(stated: &str) "Its back-off count, {stated}, is right." "回溯次数 {stated} 正确。";
    count_wrong(stated: &str, right: &str)
        "It states {stated} back-offs, but that search makes {right}."
        "文件中的回溯次数是 {stated}，而该搜索应为 {right}。";
    count_is_ticks()
        "The file's figure is the number of ticks: pushes and pops together."
        "文件中的数是操作总数，即入栈与出栈次数之和。";
    count_is_pushes() "The file's figure is the number of pushes." "文件中的数是入栈次数。";
    count_plausible(stated: &str, estimate: &str)
        "Its count of {stated} back-offs fits our estimate of {estimate}."
        "回溯次数 {stated} 与估计值（{estimate}）相符。";

    two_readings(from_one: &str, from_zero: &str)
        "It is no tour, however it is numbered. Read from 1, with 0 for empty: {from_one} Read \
         from 0: {from_zero}"
        "无论怎样理解编号，它都不是完整的路线。若从 1 编号、0 表示空闲格：{from_one}若从 0 编号：\
         {from_zero}";
    fault_no_move(step: i32, next: i32, from: Square, to: Square)
        "Step {step} to {next}, from {from} to {to}, is no knight's move."
        "第 {step} 步到第 {next} 步，即从 {from} 到 {to}，不是马步。";
    fault_repeated(step: i32, first: Square, second: Square)
        "Step {step} stands twice, on {first} and {second}."
        "第 {step} 步出现了两次，在 {first} 和 {second}。";
    fault_absent(step: i32) "Step {step} is missing." "缺少第 {step} 步。";
    fault_stray(number: i32, square: Square)
        "{number} on {square} is no step of this board."
        "{square} 上的 {number} 超出了这个棋盘的步数范围。";
    fault_revisited(step: i32, square: Square, earlier: i32)
        "Step {step} enters {square} again, which was step {earlier}."
        "第 {step} 步再次走到 {square}，那里是第 {earlier} 步。";
    fault_incomplete(squares: usize, area: usize, last: Square)
        "The path is legal, but covers only {squares} of {area} squares, and stops on {last}."
        "路径合法，但只走了 {area} 格中的 {squares} 格，停在 {last}。";
    fault_blank() "The board is empty." "棋盘是空的。";

    trace_against(setup: &str)
        "Compared with the search that fits it best: {setup}."
        "与最吻合的搜索作了比较：{setup}。";
    trace_complete(ticks: &str)
        "All {ticks} agree, to the end of the search."
        "全部 {ticks}都一致，直到搜索结束。";
    trace_partial(ticks: &str)
        "It is right as far as it goes: {ticks}, before the search ends."
        "已有的 {ticks}都正确，但搜索尚未结束。";
    trace_differs(tick: Tick, ours: &str, theirs: &str)
        "It first differs at tick {tick}: ours is {ours}, and the file has {theirs}."
        "从第 {tick} 次操作开始不同：应为 {ours}，文件中是 {theirs}。";
    trace_runs_on(tick: Tick)
        "It goes on to tick {tick}, after the search has ended."
        "搜索已经结束，它却继续到了第 {tick} 次操作。";
    trace_should(event: &str) "This is what should happen. {event}" "这次操作应当是：{event}";
    trace_ours() "ours" "应为";
    trace_theirs() "the file" "文件";
    mistake_is_forget_d()
        "This is the forget-d mistake: after a pop, NextDirection must go on from the direction \
         after Cur.d."
        "这是“忘了 d”的错误：出栈后，NextDirection 应从 Cur.d 的下一个方向接着试。";
    mistake_is_no_erase()
        "This is the no-erase mistake: a back-off must set Board[Cur.x][Cur.y] to 0."
        "这是“忘了擦除”的错误：回溯时应把 Board[Cur.x][Cur.y] 置为 0。";
    reaches_tour(size: Size, start: Square)
        "It ends with a tour of {size} from {start}."
        "最后得到 {size} 棋盘上从 {start} 出发的一条路线。";
    axes_swapped()
        "x and y are swapped: x is the row, and y the column."
        "x 和 y 弄反了：x 是行，y 是列。";
    trace_command(command: &str) "See it with: {command}" "查看这次操作：{command}";
    trace_has_no_rows() "The trace has its header, but no rows." "跟踪记录只有表头，没有数据行。";
    leaves_board(step: usize, x: i32, y: i32)
        "Step {step} goes to ({x},{y}), which is off the board."
        "第 {step} 步走到了 ({x},{y})，出界了。";
    other_size(size: Size, assigned: Size)
        "The board was read as {size}, and the assignment is for {assigned}."
        "读到的棋盘是 {size}，而作业要求 {assigned}。";
    trace_too_far()
        "its ticks could not be reached within --time-limit"
        "在 --time-limit 内无法到达其中的操作";

    file_empty() "The file is empty." "文件是空的。";
    folder_empty() "The folder has no files." "文件夹中没有文件。";
    read_too_slowly() "it did not end within --time-limit" "在 --time-limit 内没有读完";
    file_binary()
        "This is not a text file. Hand in what the program printed, saved as text. If it is \
         UTF-16, give --encoding utf-16le."
        "这不是文本文件。请把程序的输出保存为文本再提交；若是 UTF-16，请加 --encoding utf-16le。";
    file_too_large(mebibytes: u64)
        "It is larger than the limit of {mebibytes} MiB."
        "超过了 {mebibytes} MiB 的上限。";
    too_many_numbers(side: u16)
        "It has more lines or numbers than the largest board, {side} by {side}, needs."
        "其中的行数或数字比最大的 {side}×{side} 棋盘所需的还多。";
    nothing_found() "There is no board, route or trace in it." "其中没有棋盘、路线或跟踪记录。";
    not_program_output(lines: &str)
        "Its first {lines} lines are not like a program's output, and hold no board or route."
        "前 {lines} 行不像程序的输出，其中也没有棋盘或路线。";
    assignment_has_a_tour(size: Size, start: Square)
        "A tour of {size} from {start} does exist."
        "{size} 棋盘上从 {start} 出发的路线是存在的。";
    huge_number(line: usize)
        "A number at line {line} is far too large for a step. Are there spaces between the numbers?"
        "第 {line} 行附近有一个过大的数。数字之间有空格吗？";
    ragged(line: usize, found: usize, expected: usize)
        "Line {line} has {found} numbers, where the board's other rows have {expected}."
        "第 {line} 行有 {found} 个数，而棋盘的其他行有 {expected} 个。";
    one_row(line: usize, numbers: usize)
        "Line {line} has {numbers} numbers, with nothing to show where rows end. Give --size to \
         say."
        "第 {line} 行有 {numbers} 个数，看不出在哪里换行。请用 --size 说明。";
    side_too_long(line: usize, side: u16)
        "The board at line {line} has a side over the limit of {side}."
        "第 {line} 行开始的棋盘，边长超过了 {side} 的上限。";
    bad_trace_row(line: usize)
        "Line {line} is not a row of tick,event,step,x,y,d,backoffs."
        "第 {line} 行不符合 tick,event,step,x,y,d,backoffs 的格式。";
    cannot_read(why: &str) "It cannot be read: {why}." "无法读取：{why}。";
}

impl Lang {
    pub fn verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::NoTour => self.verdict_no_tour(),
            Verdict::Trace => self.verdict_trace(),
            Verdict::ClosedTour => self.verdict_closed_tour(),
            Verdict::Tour => self.verdict_tour(),
            Verdict::Missing => self.verdict_missing(),
            Verdict::Wrong => self.verdict_wrong(),
            Verdict::Unreadable => self.verdict_unreadable(),
        }
    }

    pub fn remark(self, remark: &Remark) -> String {
        match *remark {
            Remark::Unreadable(ref why) => self.unreadable(why),
            Remark::IsSource => self.is_source(),
            Remark::AllRight(results) => self.all_of_several(results),
            Remark::WorstOf { results, line } => self.one_of_several(results, line),
            Remark::NoTourExists(setup, why) => self.no_tour(setup, why),
            Remark::TourExists(setup) => self.assignment_has_a_tour(setup.size, setup.start),
            Remark::IsTour(size, start, TourKind::Open) => self.is_tour(size, start),
            Remark::IsTour(size, start, TourKind::Closed) => self.is_closed_tour(size, start),
            Remark::MissesSize(size) => self.misses_size(size),
            Remark::MissesStart(start) => self.misses_start(start),
            Remark::StartSwapped => self.start_swapped(),
            Remark::NotClosed(last) => self.misses_closed(last),
            Remark::Origin(origin) => self.origin(origin),
            Remark::OriginAlone(origin) => self.origin_alone(origin),
            Remark::NoCount(right) => self.no_count(&self.amount(right)),
            Remark::Count(remark, stated) => self.count_remark(remark, stated),
            Remark::Flaw(flaw, size) => self.flaw(flaw, size),
            Remark::OtherSize { read, assigned } => self.other_size(read, assigned),
            Remark::StepsFromZero => self.steps_from_zero(),
            Remark::SquaresFrom(first) => self.squares_from(first),
            Remark::OnlyFirst(results) => self.only_first(&grouped(results)),
            Remark::Hint(hint) => self.board_hint(hint),
            Remark::LookAt(fault) => self.look_at(fault),
            Remark::AxesSwapped => self.axes_swapped(),
            Remark::ReachesTour(size, start) => self.reaches_tour(size, start),
            Remark::MayBeRight => self.may_be_right(),
            Remark::LinesMayBeMisplaced => self.lines_may_be_misplaced(),
            Remark::EndsInMidSearch(squares) => self.ends_in_mid_search(squares),
            Remark::StopsInMidSearch => self.stops_in_mid_search(),
            Remark::EndIsUnseen => self.end_is_unseen(),
            Remark::StartMayBeUnseen => self.start_may_be_unseen(),
            Remark::TriedEveryPath => self.tried_every_path(),
            Remark::SearchedOn => self.searched_on(),
            Remark::NoMovesOnBoard => self.no_moves_on_board(),
            Remark::InstrumentIt => self.instrument_it(),
            Remark::LogByHand => self.log_by_hand(),
            Remark::InPython(backoffs) => self.python_time(backoffs),
            Remark::GiveStrategy => self.give_strategy(),
            Remark::LastSquareWasFree => self.last_square_was_free(),
            Remark::MayLackStepZero => self.may_lack_step_zero(),
            Remark::IsStuck => self.is_stuck(),
            Remark::StandsOn(square, step) => self.stands_on(square, step),
            Remark::EndsWithNoTour => self.went_on_to_no_tour(),
            Remark::SourceAssumes => self.source_assumes(),
            Remark::HowToLog => self.how_to_log(),
            Remark::Cost(setup, backoffs) => self.whole_cost(setup, backoffs),
            Remark::QuickStart(setup, backoffs) => {
                self.try_quick_start(setup.size, setup.start, &self.backoffs(backoffs))
            }
            Remark::CostNeedsOrder => self.cost_needs_order(),
            Remark::CostNeedsStart => self.cost_needs_start(),
            Remark::SourceTable(ref table) => {
                self.source_order(table.order, &self.rows_of_table(table))
            }
            Remark::SourceTableFault(fault) => self.source_table_fault(&self.bad_value(fault)),
            Remark::SourceHasNoTable => self.source_has_no_table(),
            Remark::SaysNoTour => self.says_no_tour(),
            Remark::FromBottom(start) => self.labelled_from_bottom(start),
            Remark::RunFault { line, fault } => self.run_fault(&self.at_log_line(line), fault),
            Remark::Bug(bug) => self.bug(bug),
            Remark::FaultInLog => self.fault_in_log(),
            Remark::RunIsRight { size, start, ticks } => {
                self.run_is_right(size, start, &self.ticks(Count::Exact(ticks as Tick)))
            }
            Remark::RunOrder(order) => {
                order.map_or(self.run_has_no_order(), |order| self.run_order(order))
            }
            Remark::Snapshots(boards) => self.snapshots(boards),
            Remark::CutShort(lines) => self.cut_short_at(&grouped(lines)),
            Remark::Guessed(setup) => self.guessed(setup.size, setup.start),
            Remark::DenialNotJudged => self.denial_not_judged(),
            Remark::GiveSize => self.give_size(),
            Remark::GiveSizeAndStart => self.give_size_and_start(),
            Remark::GiveOrder => self.give_order(),
            Remark::ColumnsDisagree(line) => self.columns_disagree(&self.at_log_line(line)),
            Remark::TraceOutOfTime => self.cannot_read(&self.trace_too_far()),
            Remark::TraceHasNoRows => self.trace_has_no_rows(),
            Remark::TraceAgrees { ticks, complete } => {
                let say = if complete { Self::trace_complete } else { Self::trace_partial };
                say(self, &self.ticks(Count::Exact(ticks)))
            }
            Remark::ComparedWith(setup) => {
                self.trace_against(&self.setup_words(setup, true, true).join(", "))
            }
            Remark::TraceDiffers { ours, theirs } => {
                self.trace_differs(ours.tick, &ours.to_string(), &theirs.to_string())
            }
            Remark::TraceRunsOn(tick) => self.trace_runs_on(tick),
            Remark::BugInTrace(Bug::ForgetD) => self.mistake_is_forget_d(),
            Remark::BugInTrace(Bug::NoErase) => self.mistake_is_no_erase(),
            Remark::BugInTrace(bug) => self.bug(bug),
            Remark::RightMove(event, setup) => self.trace_should(&self.event(event, setup)),
        }
    }

    fn flaw(self, flaw: Flaw, size: Size) -> String {
        match flaw {
            Flaw::Fault(fault) => self.fault(fault, size),
            Flaw::TwoReadings { from_one, from_zero } => {
                self.two_readings(&self.fault(from_one, size), &self.fault(from_zero, size))
            }
            Flaw::LeavesBoard { step, to: (x, y), .. } => self.leaves_board(step, x, y),
        }
    }

    fn fault(self, fault: Fault, size: Size) -> String {
        match fault {
            Fault::NoKnightMove { step, from, to } => self.fault_no_move(step, step + 1, from, to),
            Fault::Repeated { step, first, second, absent } => {
                let repeat = self.fault_repeated(step, first, second);
                match absent {
                    Some(absent) => self.join(&[repeat, self.fault_absent(absent)]),
                    None => repeat,
                }
            }
            Fault::Missing { step, .. } => self.fault_absent(step),
            Fault::OutOfRange { number, square } => self.fault_stray(number, square),
            Fault::Revisited { step, square, earlier } => {
                self.fault_revisited(step, square, earlier)
            }
            Fault::Incomplete { squares, last: Some(last) } => {
                self.fault_incomplete(squares, size.area(), last)
            }
            Fault::Incomplete { last: None, .. } => self.fault_blank(),
        }
    }

    fn origin(self, origin: TourOrigin) -> String {
        match origin {
            TourOrigin::Assignment => self.origin_assignment(),
            TourOrigin::Swapped => self.origin_swapped(),
            TourOrigin::Warnsdorff => self.origin_warnsdorff(),
            TourOrigin::Closed => self.origin_closed(),
            TourOrigin::OtherOrder(order) => self.origin_other_order(order),
            TourOrigin::NoOrder => self.origin_no_order(),
            TourOrigin::Other => self.origin_other(),
            TourOrigin::Unknown => self.origin_unknown(),
        }
    }

    fn origin_alone(self, origin: TourOrigin) -> String {
        match origin {
            TourOrigin::Assignment => self.origin_lecture(),
            TourOrigin::Warnsdorff => self.origin_is_warnsdorffs(),
            TourOrigin::Closed => self.origin_lecture_closed(),
            TourOrigin::OtherOrder(order) => self.origin_in_order(order),
            TourOrigin::Swapped => self.origin_in_order(Order::LECTURE.transposed()),
            TourOrigin::NoOrder => self.origin_another_method(),
            TourOrigin::Other | TourOrigin::Unknown => self.origin_out_of_reach(),
        }
    }

    fn bad_word_file(self, bad: BadWordFile) -> String {
        match bad {
            BadWordFile::Damaged => self.word_damaged(),
            BadWordFile::OldFormat => self.word_old_format(),
            BadWordFile::FileTooLarge => self.file_too_large(MAX_WORD_FILE_BYTES >> 20),
            BadWordFile::TextTooLarge => self.word_text_too_large(MAX_WORD_TEXT_BYTES >> 20),
        }
    }

    fn count_remark(self, remark: CountRemark, stated: StatedCount) -> String {
        let stated = if stated < 0 { stated.to_string() } else { grouped(stated) };
        let wrong = |right| self.count_wrong(&stated, &self.amount(right));
        match remark {
            CountRemark::Right => self.count_right(&stated),
            CountRemark::Wrong(right) => wrong(right),
            CountRemark::IsTicks(right) => self.join(&[wrong(right), self.count_is_ticks()]),
            CountRemark::IsPushes(right) => self.join(&[wrong(right), self.count_is_pushes()]),
            CountRemark::Plausible(estimate) => {
                self.count_plausible(&stated, &self.amount(estimate))
            }
        }
    }

    fn unreadable(self, why: &Unreadable) -> String {
        match *why {
            Unreadable::Io(ref error) => self.cannot_read(&self.io_error(error)),
            Unreadable::Zip(bad) => self.bad_zip(bad),
            Unreadable::Word(bad) => self.bad_word_file(bad),
            Unreadable::Empty => self.file_empty(),
            Unreadable::OutOfTime => self.cannot_read(&self.read_too_slowly()),
            Unreadable::Binary => self.file_binary(),
            Unreadable::TooLarge => self.file_too_large(MAX_BYTES >> 20),
            Unreadable::TooManyNumbers => self.too_many_numbers(Size::MAX_SIDE),
            Unreadable::NothingFound => self.nothing_found(),
            Unreadable::NotProgramOutput(lines) => self.not_program_output(&grouped(lines)),
            Unreadable::EmptyFolder => self.folder_empty(),
            Unreadable::OwnWords => self.own_words(),
            Unreadable::BadLogLine { line } => self.bad_log_line(line),
            Unreadable::BadRow { line } => self.bad_row(line),
            Unreadable::HugeNumber { line } => self.huge_number(line),
            Unreadable::Ragged { line, found, expected } => self.ragged(line, found, expected),
            Unreadable::OneRow { line, numbers } => self.one_row(line, numbers),
            Unreadable::SideTooLong { line } => self.side_too_long(line, Size::MAX_SIDE),
            Unreadable::BadTraceRow { line } => self.bad_trace_row(line),
        }
    }
}

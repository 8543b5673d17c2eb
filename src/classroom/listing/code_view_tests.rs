//! Runs the real listings with a report after each line, and compares the Code view with that.

use super::tests::output_of;
use super::{Listing, source};
use crate::classroom::playback::{Run, Way};
use crate::classroom::view::{Extent, MemoryView, Moment};
use crate::engine::testing::setup;
use crate::engine::{Mistake, Search, Setup, Strategy, TourKind};
use crate::language::Lang;

const MAX_REPORTS: usize = 6000;

/// These globals hold `NONE`, so that a variable is reported only where a local of its name exists.
const C_GLOBALS: &str = "int quiet = 1, held, given, reports, \
    k = NONE, i = NONE, d = NONE, x = NONE, y = NONE, tried = NONE, best = NONE, r = NONE; \
    Spot Cur = {NONE}, Next = {NONE}, s = {NONE};";

const C_MACROS: &str = r#"
#define NONE -99
#define INT(v) (void)(v != NONE && printf(" " #v "=%d", (int)v))
#define SPOT(v) (void)(v.x != NONE && printf(" " #v "=" FIELDS(v)))
#define REPORT_AT(line) (quiet ? (void)0 : (printf("@%d", line), INT(Step), INT(count), INT(k), \
  INT(i), INT(d), INT(tried), INT(best), INT(r), SPOT(Cur), SPOT(Next), SPOT(s), \
  (void)(x != NONE && printf(" x,y=%d,%d", x, y)), Arrays()))
#define REPORT REPORT_AT(__LINE__)
#define TEST(condition) (held = (condition), REPORT, held)
#define QUIET(f, ...) (quiet++, given = f(__VA_ARGS__), quiet--, given)
void Arrays(void);
"#;

const C_ARRAYS: &str = r#"
void Arrays(void) {
  printf(" Board=");
  for (int at = 0; at < AREA; at++) printf("%d,", Board[at / COLS][at % COLS]);
#ifdef HAS_STACK
  printf(" top=%d Stack=", top);
  for (int at = 0; at < AREA && Stack[at].d; at++) printf(FIELDS(Stack[at])), putchar(';');
#endif
  putchar('\n');
  if (++reports == MAX_REPORTS) exit(0);
}
"#;

/// Returns the C listing with a report added to each line. The line numbers do not change.
fn reporting_c(setup: Setup, listing: Listing) -> String {
    let fields = match listing {
        Listing::C => "#define HAS_STACK\n#define FIELDS(v) \"%d,%d,%d\", v.x, v.y, v.d",
        _ => "#define FIELDS(v) \"%d,%d\", v.x, v.y",
    };
    let mut program = format!("#define MAX_REPORTS {MAX_REPORTS}\n{fields}{C_MACROS}#line 1\n");
    let source = source(setup, listing);
    let number_of = |text| source.lines().position(|line| line.contains(text)).unwrap_or(0) + 1;
    let mut is_stepped = false;
    for line in source.lines() {
        if !line.starts_with(' ') {
            let names = [" Push(", " Pop(", " Move(", " Feasible(", " NextD", " Search(", " Tour("];
            is_stepped = names.iter().any(|name| line.contains(name));
        }
        program += &match line.trim() {
            code if code.starts_with("long long count") => format!("{code} {C_GLOBALS}"),
            // The Code view shows a call from inside the callee, and its return from the caller.
            code if code.starts_with("int Tour") => {
                format!("{code} REPORT_AT({});", number_of("Tour(Next)"))
            }
            code if code.contains("Tour(Next)") => {
                format!("{{ {code} REPORT_AT({}); }}", number_of("to the caller"))
            }
            code if is_stepped && line.starts_with(' ') && !code.contains("to the caller") => {
                reporting_line(code)
            }
            _ => line.to_owned(),
        };
        program += "\n";
    }
    program + C_ARRAYS
}

fn reporting_line(code: &str) -> String {
    let code = code.replace("Rank(", "QUIET(Rank, ").replace("Loses(", "QUIET(Loses, ");
    let stepped_into = ["Push(", "Pop(", "Move(", "Feasible(", "NextD"];
    let calls = stepped_into.iter().any(|function| code.contains(function));
    let before = if calls { "REPORT" } else { "(void)0" };
    let begins = code.starts_with("while") || code.contains("Step == AREA");
    let (first_word, rest) = code.split_once(' ').unwrap_or((&code, ""));
    match first_word {
        "}" | "//" => code,
        "if" | "while" => {
            let (condition, after) = rest.split_at(rest.rfind(')').unwrap() + 1);
            let quiet = if begins { "quiet = 0;" } else { "" };
            format!("{quiet} {first_word} ({before}, TEST{condition}){after}")
        }
        "for" => code.replacen("; ", "; TEST(", 1).replace("8;", "8);"),
        "return" => format!("return REPORT, {rest}"),
        "int" | "Spot" => format!("{before}; {code} REPORT;"),
        _ => format!("{before}, {}, REPORT;", code.trim_end_matches(';')),
    }
}

/// Returns the Code view's line, variables, board and stack, in the format of a report.
fn shown(run: &Run) -> Vec<String> {
    let moment = Moment::of(run, Lang::En);
    let memory = MemoryView::of(&moment);
    let size = run.search().setup().size;
    let mut words = vec![format!("@{}", moment.number_of(moment.line.as_ref().unwrap().line))];
    for field in memory.variables() {
        words.push(format!("{}={}", field.label, field.value));
    }
    let steps = size.squares().map(|square| moment.now.board.step_at(square).unwrap_or(0));
    let board: String = steps.map(|step| format!("{step},")).collect();
    words.push(format!("Board={board}"));
    let mut stack = "Stack=".to_owned();
    for row in memory.text_rows(Extent::new(0, u16::MAX)).iter().rev() {
        // A cell's row has its index, its contents and the pointer.
        if let [_, contents, _] = &row.labels[..]
            && contents.text.contains(|c: char| c.is_ascii_digit())
        {
            stack += &(contents.text.replace(' ', ",") + ";")
        }
    }
    words.push(stack);
    words
}

/// Checks each line of our run against its report. Returns true if both reach the search's end.
fn follows(reports: &str, setup: Setup, listing: Listing) -> bool {
    let mut run = Run::new(Search::new(setup));
    run.choose_listing(listing);
    let reports: Vec<&str> = reports.lines().filter(|line| line.starts_with('@')).collect();
    assert!(reports.len() > 500, "{setup:?} {listing:?}");
    for report in &reports {
        run.step_line(Way::Forward);
        let shown = shown(&run);
        for word in report.split(' ') {
            assert!(shown.iter().any(|ours| ours == word), "no {word} of\n{report}\nin {shown:?}");
        }
    }
    let last = run.last_line();
    run.step_line(Way::Forward);
    run.has_ended() && run.last_line() == last
}

#[test]
fn every_line_of_a_whole_5x5_search_shows_what_the_c_holds() {
    for listing in [Listing::C, Listing::CRecursive] {
        let setup = setup(5, 5, 0, 0);
        let reports = output_of(&reporting_c(setup, listing), setup, listing);
        assert!(follows(&reports, setup, listing), "{listing:?}");
    }
}

#[test]
fn every_line_of_each_strategy_and_mistake_shows_what_the_c_holds() {
    let small = setup(5, 5, 0, 0);
    let without_tour = setup(3, 4, 0, 1);
    let mut setups = vec![without_tour, small.with_kind(TourKind::Closed)];
    setups.extend(Mistake::ALL.map(|mistake| small.with_mistake(Some(mistake))));
    setups.push(setup(8, 8, 0, 6).with_strategy(Strategy::Prune));
    setups.push(without_tour.with_strategy(Strategy::Warnsdorff));
    for setup in setups {
        let reports = output_of(&reporting_c(setup, Listing::C), setup, Listing::C);
        let is_whole = follows(&reports, setup, Listing::C);
        assert!(is_whole || reports.lines().count() == MAX_REPORTS, "{setup:?}");
    }
}

/// Python's tracer reports before a line runs, and does not report it again when a call returns.
const PYTHON_TRACER: &str = r#"
def report(frame, event, _):
  if frame.f_code.co_name in "Search Tour NextDirection Feasible Move Push Pop".split():
    if event == "line" and Step > 0:
      print(f"@{frame.f_lineno} {Step} {count} {globals().get('top', '')}")
    return report
sys.settrace(report)
"#;

#[test]
#[ignore = "needs python3: .ci/run runs it"]
fn python_runs_its_lines_in_the_order_shown() {
    for listing in [Listing::Python, Listing::PythonRecursive] {
        let setup = setup(5, 5, 0, 0);
        let traced = source(setup, listing)
            .replace("\nif not Search", &format!("{PYTHON_TRACER}if not Search"));
        let traced = traced.replace("\nif not Tour", &format!("{PYTHON_TRACER}if not Tour"));
        let ours = python_lines_shown(setup, listing);
        let output = output_of(&traced, setup, listing);
        let theirs = output.lines().filter(|line| line.starts_with('@'));
        // The first call of Tour writes step 1 before tick 0.
        let before_tick_0 = if listing.is_recursive() { 1 } else { 0 };
        assert!(theirs.skip(before_tick_0).eq(&ours), "{listing:?}");
    }
}

/// Steps through a whole search, and returns its lines in the format of Python's tracer.
fn python_lines_shown(setup: Setup, listing: Listing) -> Vec<String> {
    let mut run = Run::new(Search::new(setup));
    run.choose_listing(listing);
    let mut lines = Vec::new();
    loop {
        let previous = run.last_line();
        run.step_line(Way::Forward);
        let step = run.last_line().unwrap();
        if previous.as_ref() == Some(&step) {
            return lines;
        }
        let has_returned =
            previous.is_some_and(|previous| previous.callers.len() > step.callers.len());
        if !has_returned {
            let line = Moment::of(&run, Lang::En).number_of(step.line);
            let now = step.before;
            let top = if listing.is_recursive() { String::new() } else { now.top.to_string() };
            lines.push(format!("@{line} {} {} {top}", now.step, now.count));
        }
    }
}

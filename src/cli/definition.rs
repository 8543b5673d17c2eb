//! The commands and their options. Help, completions and the manual page all come from here.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ValueHint, value_parser};

use crate::classroom::listing::Listing;
use crate::classroom::{Action, Screen};
use crate::engine::{Mistake, Strategy};
use crate::language::Lang;

pub const PROGRAM: &str = "knights-tour";
/// The one `--strategy` that is no search.
pub const CONSTRUCT: &str = "construct";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Visualizer,
    Lesson,
    Quiz,
    Play,
    Race,
    Solve,
    Show,
    Trace,
    Analyze,
    Count,
    Check,
    Replay,
    Worksheet,
    Export,
    Completions,
    Man,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opt {
    Size,
    Start,
    Order,
    Strategy,
    Closed,
    Mistake,
    Tick,
    From,
    To,
    Format,
    TimeLimit,
    MaxMemory,
    Lang,
    Theme,
    Ascii,
    Motion,
    Graphics,
    Listing,
    Exact,
    All,
    Seed,
    Page,
    Contents,
    File,
    Source,
    Check,
    Files,
    Log,
    Students,
    Roster,
    Assignments,
    Encoding,
    Output,
    Force,
    Stack,
    Speed,
    Shell,
}

impl Command {
    pub const NAMED: [Self; 15] = {
        use Command::*;
        [
            Lesson,
            Quiz,
            Play,
            Race,
            Solve,
            Show,
            Trace,
            Analyze,
            Count,
            Check,
            Replay,
            Worksheet,
            Export,
            Completions,
            Man,
        ]
    };

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// What it does, its options, and examples of its use.
    fn describe(self, lang: Lang) -> (String, Vec<Opt>, &'static [&'static str]) {
        use Opt::*;
        let search = [Size, Start, Order, Strategy, Closed];
        let screen = [Theme, Ascii, Graphics, Motion];
        let report = [Format, TimeLimit, MaxMemory, Ascii];
        let (about, options, examples): (_, &[&[Opt]], &[&str]) = match self {
            Self::Visualizer => (
                lang.about_program(),
                &[&search, &[Mistake, Tick, Listing], &screen],
                &["", "--start 0,6 --tick 53", "--size 5 --mistake forget-d", "solve --start 2,4"],
            ),
            Self::Lesson => (
                lang.about_lesson(),
                &[
                    &[File, Page, Contents, Source, Check, Listing, Output, Force, TimeLimit],
                    &[Encoding],
                    &screen,
                ],
                &[
                    "lesson",
                    "lesson --page 7 --lang zh",
                    "lesson --source",
                    "lesson -o lesson.html",
                    "lesson mine.txt --check",
                ],
            ),
            Self::Quiz => (
                lang.about_quiz(),
                &[&[Seed, Output, Force], &search, &[Tick], &screen],
                &["quiz --seed 7", "quiz --start 0,6 --tick 53"],
            ),
            Self::Play => (lang.about_play(), &[&search, &screen], &["play --size 5"]),
            Self::Race => (
                lang.about_race(),
                &[&[Size, Start, Order, Closed, Tick], &screen],
                &["race --start 2,4"],
            ),
            Self::Solve => (
                lang.about_solve(),
                &[&search, &[Exact], &report],
                &[
                    "solve --start 4,2",
                    "solve --start 2,4 --exact",
                    "solve --size 99 --strategy construct",
                ],
            ),
            Self::Show => (
                lang.about_show(),
                &[&[Tick], &search, &[Mistake], &report],
                &["show --start 0,6 --tick 53", "show --start 0,6 --tick 1e9 --format json"],
            ),
            Self::Trace => (
                lang.about_trace(),
                &[&[From, To], &search, &[Mistake], &report],
                &["trace --start 0,6 --from 53 --to 57", "trace --size 5 --format csv"],
            ),
            Self::Analyze => (
                lang.about_analyze(),
                &[&[All, Exact], &search, &report],
                &["analyze --start 2,4", "analyze --all --size 6"],
            ),
            Self::Count => (
                lang.about_count(),
                &[&[Size, Start, Closed], &report],
                &["count --size 5", "count --size 6 --closed"],
            ),
            Self::Check => (
                lang.about_check(),
                &[&[Files, Assignments, Encoding, Output, Force], &search, &report],
                &["check output.txt", "check --size 8 --start 0,0 --format csv class/"],
            ),
            Self::Replay => (
                lang.about_replay(),
                &[&[Log, Encoding], &search, &[TimeLimit], &screen],
                &["replay output.txt", "replay trace.csv --size 8 --start 0,0"],
            ),
            Self::Worksheet => (
                lang.about_worksheet(),
                &[&[Students, Roster, Encoding, Output, Force, Seed, Size]],
                &["worksheet --students 3 -o homework"],
            ),
            Self::Export => (
                lang.about_export(),
                &[
                    &[Output, Force, Tick, From, To, Stack, Speed],
                    &search,
                    &[Mistake, Listing, Theme, Motion, TimeLimit, MaxMemory],
                ],
                &[
                    "export -o tour.svg --theme light",
                    "export -o pops.gif --start 0,6 --from 50 --to 60 --stack",
                ],
            ),
            Self::Completions => (lang.about_completions(), &[&[Shell]], &["completions bash"]),
            Self::Man => (lang.about_man(), &[], &["man"]),
        };
        (about, [&options.concat()[..], &[Lang]].concat(), examples)
    }

    fn define(self, name: String, lang: Lang) -> clap::Command {
        let (about, options, examples) = self.describe(lang);
        let examples = examples.iter().map(|example| format!("\n  {PROGRAM} {example}"));
        let examples: String = examples.map(|line| line.trim_end().to_owned()).collect();
        let usage = lang.heading_usage();
        let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
        clap::Command::new(name)
            .about(about)
            .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
            .after_help(lang.heading_examples() + &examples)
            .args(options.into_iter().map(|option| option.define(self, lang)))
            .disable_help_flag(true)
            .arg(help.help(lang.help_help()).help_heading(lang.heading_options()))
            .args_override_self(true)
    }
}

impl Opt {
    pub fn name(self) -> String {
        match self {
            Self::TimeLimit => "time-limit".into(),
            Self::MaxMemory => "max-memory".into(),
            _ => format!("{self:?}").to_lowercase(),
        }
    }

    fn define(self, command: Command, lang: Lang) -> Arg {
        let bare = Arg::new(self.name()).help_heading(lang.heading_arguments());
        let long = bare.clone().long(self.name()).help_heading(lang.heading_options());
        let flag = |help: String| long.clone().action(ArgAction::SetTrue).help(help);
        // A negative number should get our own message, and not be taken for an option.
        let value = |name: &'static str, help: String| {
            long.clone().value_name(name).help(help).allow_hyphen_values(true)
        };
        let choice = |names: &[&'static str], help: String| {
            let parser = PossibleValuesParser::new(names.to_vec());
            let arg = long.clone().value_name(names.join("|")).help(help).value_parser(parser);
            arg.ignore_case(true).hide_possible_values(true)
        };
        let path = |arg: Arg| arg.required(true).value_parser(value_parser!(std::path::PathBuf));
        match self {
            Self::Size => value("SIZE", lang.help_size()),
            Self::Start => value("SQUARE", lang.help_start()),
            Self::Order => value("ORDER", lang.help_order()),
            Self::Strategy => {
                let builds = matches!(command, Command::Solve | Command::Export);
                let names = Strategy::ALL.map(Strategy::name).into_iter();
                choice(
                    &Vec::from_iter(names.chain(builds.then_some(CONSTRUCT))),
                    lang.help_strategy(),
                )
            }
            Self::Closed => flag(lang.help_closed()),
            Self::Mistake => choice(&Mistake::ALL.map(Mistake::name), lang.help_mistake()),
            Self::Tick => value("N", lang.help_tick()).required(command == Command::Show),
            Self::From => value("A", lang.help_from()),
            Self::To => value("B", lang.help_to()),
            Self::Format => choice(&["text", "json", "csv"], lang.help_format()),
            Self::TimeLimit => value("SECONDS", lang.help_time_limit()),
            Self::MaxMemory => value("BYTES", lang.help_max_memory()),
            Self::Lang => choice(&Lang::ALL.map(Lang::name), lang.help_lang()),
            Self::Theme => choice(&["auto", "dark", "light", "mono"], lang.help_theme()),
            Self::Graphics => {
                choice(&["auto", "off", "sixel", "kitty", "iterm"], lang.help_graphics())
            }
            Self::Listing => choice(&Listing::ALL.map(Listing::name), lang.help_listing()),
            Self::Motion => choice(&["on", "off"], lang.help_motion()),
            Self::Ascii => flag(lang.help_ascii()),
            Self::Exact => flag(lang.help_exact()),
            Self::All => flag(lang.help_all()).conflicts_with(Self::Start.name()),
            Self::Seed => value("N", lang.help_seed()),
            Self::Page => value("N", lang.help_page()),
            Self::Contents => flag(lang.help_contents()),
            Self::File => {
                path(bare).required(false).value_name("FILE").help(lang.help_lesson_file())
            }
            Self::Source => flag(lang.help_source()).conflicts_with(Self::File.name()),
            Self::Check => flag(lang.help_check()).requires(Self::File.name()),
            Self::Files => path(bare).value_name("FILE").num_args(1..).help(lang.help_files()),
            Self::Students => {
                value("N", lang.help_students()).required_unless_present(Self::Roster.name())
            }
            Self::Roster => path(value("FILE", lang.help_roster()))
                .required(false)
                .conflicts_with(Self::Students.name()),
            Self::Assignments => {
                let own = [Self::Size, Self::Start, Self::Order, Self::Strategy, Self::Closed];
                path(value("FILE", lang.help_assignments()))
                    .required(false)
                    .conflicts_with_all(own.map(Self::name))
            }
            Self::Log => path(bare).value_name("FILE").help(lang.help_log()),
            Self::Output => {
                let (name, help, is_required) = match command {
                    Command::Export => ("FILE", lang.help_output(), true),
                    Command::Worksheet => ("FOLDER", lang.help_folder(), true),
                    Command::Check => ("FILE", lang.help_report(), false),
                    _ => ("PAGE.html", lang.help_web_page(), false),
                };
                path(value(name, help))
                    .required(is_required)
                    .short('o')
                    .value_hint(ValueHint::AnyPath)
            }
            Self::Encoding => value("NAME", lang.help_encoding()),
            Self::Force => flag(lang.help_force()),
            Self::Stack => flag(lang.help_stack()),
            Self::Speed => value("N", lang.help_speed()),
            Self::Shell => {
                let shells = value_parser!(clap_complete::Shell);
                bare.value_name("SHELL").required(true).value_parser(shells).help(lang.help_shell())
            }
        }
    }
}

pub fn program(lang: Lang) -> clap::Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    Command::Visualizer
        .define(PROGRAM.into(), lang)
        .about(format!(
            "{}\n\n{}",
            lang.about_program(),
            lang.about_visualizer(&Screen::Picker.key_for(Action::Help))
        ))
        .bin_name(PROGRAM)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .arg(version.help(lang.help_version()).help_heading(lang.heading_options()))
        .subcommand_help_heading(lang.heading_commands())
        .disable_help_subcommand(true)
        .max_term_width(100)
        .subcommands(Command::NAMED.map(|command| command.define(command.name(), lang)))
}

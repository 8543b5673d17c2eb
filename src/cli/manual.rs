//! `completions` and `man`, generated from the argument definitions.

use std::io::{self, Write};

use anyhow::Result;
use clap_mangen::Man;

use super::definition::{Opt, PROGRAM, program};
use super::options::Options;
use super::{Exit, Output};

pub fn completions(options: &Options, out: &mut Output) -> Result<Exit> {
    // The script is built in memory first, because the generator panics if a write fails.
    let mut script = Vec::new();
    for shell in options.values::<clap_complete::Shell>(Opt::Shell) {
        clap_complete::generate(shell, &mut program(options.lang), PROGRAM, &mut script);
    }
    // In Bash's script, clap_complete spells a name with a hyphen in two ways that never match.
    let script = String::from_utf8_lossy(&script).replace("knights__subcmd__tour", "knights__tour");
    out.write_all(script.as_bytes())?;
    Ok(Exit::Done)
}

/// Writes one manual page for the program and all its commands.
pub fn page(options: &Options, out: &mut Output) -> Result<Exit> {
    let mut program = program(options.lang);
    program.build();
    let mut roff = Vec::new();
    let whole = Man::new(program.clone());
    whole.render_title(&mut roff)?;
    whole.render_name_section(&mut roff)?;
    render_usage(&whole, &mut roff)?;
    for command in program.get_subcommands() {
        let mut usage = Vec::new();
        render_usage(&Man::new(command.clone()), &mut usage)?;
        // The command is one section (`.SH`), so its own sections become subsections (`.SS`).
        writeln!(roff, ".SH \"{PROGRAM} {}\"", command.get_name())?;
        roff.extend(String::from_utf8_lossy(&usage).replace(".SH ", ".SS ").bytes());
    }
    out.write_all(&roff)?;
    Ok(Exit::Done)
}

fn render_usage(manual: &Man, roff: &mut Vec<u8>) -> io::Result<()> {
    manual.render_synopsis_section(roff)?;
    manual.render_description_section(roff)?;
    manual.render_options_section(roff)
}

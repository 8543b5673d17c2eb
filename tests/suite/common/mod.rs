//! Runs the real binary.

pub mod driver;
pub mod known;
#[cfg(unix)]
pub mod pty;
#[cfg(unix)]
pub mod starter;
pub mod zips;

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_knights-tour");

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

/// In English, whatever the locale of whoever runs the tests.
pub fn command(arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(BINARY);
    command
        .args(arguments.split_whitespace())
        .env("LANGUAGE", "en")
        .env("LC_ALL", "C")
        .env_remove("NO_COLOR");
    command
}

pub fn finish(command: &mut assert_cmd::Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &str) -> Ran {
    finish(&mut command(arguments))
}

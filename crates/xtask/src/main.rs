//! `cargo xtask`: sets up, builds, tests and measures the project.
//!
//! It has no dependencies, so that it starts at once on a fresh machine.

mod browsers;
mod setup;
mod shell;
mod tasks;
mod trunk;

use std::process::ExitCode;

use shell::Shell;

/// A failure is a message for the person at the terminal.
type Result<T = ()> = std::result::Result<T, String>;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play [--lan]   Build the game, serve it on this machine or the local network, and print its address
  build          Write the static site to dist/
  test [PART]    Run every check, or one part: quick, lint, rust or browser
  bench [PART]   Measure, and print figures beside their targets; parts: engine, size or browser

Each command first installs the tools that it lacks. docs/development.md has the settings.";

fn run(arguments: &[&str]) -> Result {
    match *arguments {
        ["play"] => tasks::play(&Shell::new()?, &[]),
        ["play", flag @ "--lan"] => tasks::play(&Shell::new()?, &[flag]),
        ["build"] => tasks::build(&Shell::new()?),
        ["test"] => tasks::test(&Shell::new()?),
        ["test", "quick"] => tasks::test_quickly(&Shell::new()?),
        ["test", "lint"] => tasks::lint(&Shell::new()?),
        ["test", "rust"] => tasks::test_rust(&Shell::new()?),
        ["test", "browser"] => tasks::test_in_browsers(&Shell::new()?),
        ["bench"] => tasks::bench(&Shell::new()?, &["engine", "size", "browser"]),
        ["bench", part @ ("engine" | "size" | "browser")] => tasks::bench(&Shell::new()?, &[part]),
        [] | ["help" | "--help" | "-h"] | [_, "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(format!("`{}` is not a command.\n\n{USAGE}", arguments.join(" "))),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(|word| word.to_str().unwrap_or("?")).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("\nerror: {message}");
            ExitCode::FAILURE
        }
    }
}

//! Runs programs in the checkout, with the cached tools first on `PATH`.

use std::env;
use std::ffi::OsStr;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::Result;

const TOOL_FOLDERS: [&str; 5] =
    ["conda/bin", "conda/Library/bin", "cargo/bin", "npm/node_modules/.bin", "actionlint/bin"];
const QUESTION_LIMIT: Duration = Duration::from_secs(60);
const PROGRESS_INTERVAL: Duration = Duration::from_secs(20);

pub(crate) struct Shell {
    /// The top of the checkout.
    pub(crate) root: PathBuf,
    /// Where installed tools are kept.
    pub(crate) cache: PathBuf,
    search_path: Vec<PathBuf>,
}

impl Shell {
    pub(crate) fn new() -> Result<Self> {
        // Read when run, so that a checkout that was moved or copied acts on itself.
        let mut root = setting("CARGO_MANIFEST_DIR").ok_or("Run this as `cargo xtask`.")?;
        root.pop();
        root.pop();
        let cache = setting("DUNGEON_CACHE")
            .or_else(|| Some(user_cache()?.join("dungeon-race")))
            .and_then(|folder| std::path::absolute(folder).ok())
            .ok_or("There is no home folder to keep tools in. Set DUNGEON_CACHE to a folder.")?;
        let mut search_path = TOOL_FOLDERS.map(|folder| cache.join(folder)).to_vec();
        search_path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        Ok(Self { root, cache, search_path })
    }

    pub(crate) fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        self.search_path.iter().find_map(|folder| {
            let mut paths = endings.iter().map(|ending| folder.join(format!("{program}{ending}")));
            paths.find(|path| path.is_file())
        })
    }

    /// A command from words that are separated by spaces. Add paths to it with `arg`.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command
            .args(words)
            .current_dir(&self.root)
            .env("DUNGEON_CACHE", &self.cache)
            // The cargo that runs this program may not be the one that can build wasm.
            .env_remove("CARGO")
            // Nothing may wait for an answer.
            .stdin(Stdio::null());
        if let Ok(path) = env::join_paths(&self.search_path) {
            command.env("PATH", path);
        }
        command
    }

    /// What a quick command prints, if it is installed and succeeds.
    pub(crate) fn ask(&self, line: &str) -> Option<String> {
        let mut command = self.command(line);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
        wait(&mut child, line, QUESTION_LIMIT).ok()?;
        let mut answer = String::new();
        child.stdout?.read_to_string(&mut answer).ok()?;
        Some(answer.trim().to_owned())
    }
}

/// Ways to run a command with its output shown. A failure names the command.
pub(crate) trait RunAloud {
    fn run(&mut self) -> Result;
    /// For whatever runs beside another command. Its output is shown only if it fails.
    fn run_quietly(&mut self) -> Result;
    /// For whatever uses the network, which can stall without failing.
    fn run_within(&mut self, minutes: u64) -> Result;
}

impl RunAloud for Command {
    fn run(&mut self) -> Result {
        let status = self.status().map_err(|error| not_started(self, error))?;
        succeeded(&describe(self), status)
    }

    fn run_quietly(&mut self) -> Result {
        let output = self.output().map_err(|error| not_started(self, error))?;
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        succeeded(&describe(self), output.status).map_err(|cause| format!("{cause}\n{said}"))
    }

    fn run_within(&mut self, minutes: u64) -> Result {
        let mut child = self.spawn().map_err(|error| not_started(self, error))?;
        wait(&mut child, &describe(self), Duration::from_secs(60 * minutes))
    }
}

fn not_started(command: &Command, error: io::Error) -> String {
    format!("`{}` could not start: {error}.", describe(command))
}

fn succeeded(name: &str, status: ExitStatus) -> Result {
    if status.success() { Ok(()) } else { Err(format!("`{name}` failed ({status}).")) }
}

fn wait(child: &mut Child, name: &str, limit: Duration) -> Result {
    let (start, most) = (Instant::now(), limit.as_secs());
    let mut next_report = PROGRESS_INTERVAL;
    loop {
        match child.try_wait().map_err(|error| format!("`{name}` was lost: {error}."))? {
            Some(status) => return succeeded(name, status),
            None if start.elapsed() >= limit => {
                // It may have ended by itself just now, which is as good.
                let _ = child.kill().and_then(|()| child.wait());
                return Err(format!("`{name}` did not finish in {most} s, and was stopped."));
            }
            None if start.elapsed() >= next_report => {
                eprintln!("    still working after {} s (limit {most} s)", next_report.as_secs());
                next_report += PROGRESS_INTERVAL;
            }
            None => thread::sleep(Duration::from_millis(10)),
        }
    }
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

/// A path from the environment. An empty value counts as none.
pub(crate) fn setting(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn user_cache() -> Option<PathBuf> {
    setting("XDG_CACHE_HOME")
        .or_else(|| setting("LOCALAPPDATA"))
        .or_else(|| Some(setting("HOME")?.join(".cache")))
}

pub(crate) fn announce(step: &str) {
    eprintln!("\n==> {step}");
}

/// A check that a user's machine cannot run is skipped aloud. In CI it is a failure.
pub(crate) fn skip_unless_in_ci(reason: &str) -> Result {
    if env::var("CI").is_ok_and(|value| value == "true") {
        return Err(format!("{reason}\nWith CI=true, no check may be skipped."));
    }
    eprintln!("\nSkipped: {reason}");
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_stalled_program_is_stopped_and_named() {
        let mut child = Command::new("sleep").arg("600").spawn().unwrap();
        let message = wait(&mut child, "sleep 600", Duration::ZERO).unwrap_err();
        assert!(message.contains("`sleep 600` did not finish"), "{message}");
        assert!(child.try_wait().unwrap().is_some());
    }

    #[test]
    fn a_missing_or_failing_program_is_named() {
        let missing = Command::new("no-such-tool").run().unwrap_err();
        assert!(missing.starts_with("`no-such-tool` could not start"), "{missing}");
        let failing = Command::new("false").run_within(1).unwrap_err();
        assert!(failing.starts_with("`false` failed"), "{failing}");
        let quiet = Command::new("sh").args(["-c", "expr 6 '*' 7 >&2; false"]).run_quietly();
        assert!(quiet.as_ref().is_err_and(|message| message.ends_with("42\n")), "{quiet:?}");
    }
}

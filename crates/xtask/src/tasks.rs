//! The commands.

use std::process::Command;
use std::thread;

use crate::setup::{self, CondaTool};
use crate::shell::{RunAloud, Shell, announce, skip_unless_in_ci};
use crate::{Result, browsers};

const BUILD_TOOLS: [CondaTool; 3] = [CondaTool::WasmTarget, CondaTool::Trunk, CondaTool::WasmOpt];

fn step(shell: &Shell, title: &str, line: &str) -> Result {
    announce(title);
    shell.command(line).run()
}

fn prepare_to_build(shell: &Shell) -> Result {
    setup::node_packages(shell)?;
    setup::tools(shell, &BUILD_TOOLS)?;
    setup::wasm_bindgen(shell)
}

pub(crate) fn build(shell: &Shell) -> Result {
    prepare_to_build(shell)?;
    build_site(shell)
}

fn build_site(shell: &Shell) -> Result {
    announce("Building the site (a few minutes, the first time)");
    site_builder(shell)?.run()?;
    eprintln!("The site is in {}", shell.root.join("dist").display());
    Ok(())
}

fn site_builder(shell: &Shell) -> Result<Command> {
    // Offline, Trunk cannot fetch crates.
    shell.command("cargo fetch").run_within(15)?;
    let mut trunk = shell.command("trunk build --release --offline");
    // Trunk refuses the usual NO_COLOR=1.
    trunk.env_remove("NO_COLOR");
    Ok(trunk)
}

pub(crate) fn play(shell: &Shell, flags: &[&str]) -> Result {
    prepare_to_build(shell)?;
    // A port that is taken is reported before the long build.
    shell.command("node scripts/serve.js --check").args(flags).run()?;
    build_site(shell)?;
    let mut server = shell.command("node scripts/serve.js");
    server.args(flags);
    // The server takes this process's place, so that stopping one leaves nothing running.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut server).to_string());
    #[cfg(not(unix))]
    server.run()
}

fn prepare_for_browsers(shell: &Shell) -> Result {
    prepare_to_build(shell)?;
    setup::test_relay(shell)?;
    browsers::chromium(shell)
}

pub(crate) fn test(shell: &Shell) -> Result {
    // Whatever cannot be installed is reported before the long steps.
    prepare_for_browsers(shell)?;
    prepare_to_lint(shell)?;
    check_sources(shell)?;
    let mut builder = site_builder(shell)?;
    // Linking the wasm and shrinking it each use one core, so the Rust checks run beside them.
    thread::scope(|scope| {
        announce("Building the site in the background");
        let site = scope.spawn(|| builder.run_quietly());
        let checks = lint_the_rest(shell).and_then(|()| test_rust(shell));
        announce(&match &checks {
            Ok(()) => "Waiting for the site".to_owned(),
            Err(cause) => format!("{cause} Letting the site's build finish; Ctrl+C stops it"),
        });
        checks.and(site.join().map_err(|_| "The site's build was lost.")?)
    })?;
    run_browser_tests(shell)?;
    announce("Every check that ran has passed");
    Ok(())
}

/// The checks that need no browser, no wasm and no long games.
pub(crate) fn test_quickly(shell: &Shell) -> Result {
    setup::node_packages(shell)?;
    setup::tools(shell, &[CondaTool::RustLinters])?;
    check_sources(shell)?;
    step(shell, "Running the unit tests", "cargo test --workspace --lib --bins")
}

fn check_sources(shell: &Shell) -> Result {
    step(shell, "Checking Rust's format", "cargo fmt --all --check")?;
    step(shell, "Linting scripts and styles", "npm run --silent lint")?;
    step(shell, "Checking that imports point one way", "npm run --silent imports")?;
    step(shell, "Checking the scripts' types", "npm run --silent types")
}

fn prepare_to_lint(shell: &Shell) -> Result {
    setup::node_packages(shell)?;
    setup::tools(shell, &[CondaTool::WasmTarget, CondaTool::RustLinters])
}

pub(crate) fn lint(shell: &Shell) -> Result {
    prepare_to_lint(shell)?;
    check_sources(shell)?;
    lint_the_rest(shell)
}

fn lint_the_rest(shell: &Shell) -> Result {
    match setup::actionlint(shell) {
        Ok(()) => step(shell, "Checking the workflow", "actionlint .github/workflows/pages.yml")?,
        Err(cause) => skip_unless_in_ci(&format!(
            "the workflow's check. {cause} Install actionlint to run it."
        ))?,
    }
    let clippy = |title, part: &str| {
        step(shell, title, &format!("cargo clippy {part} --all-targets -- -D warnings"))
    };
    clippy("Linting the crates", "--workspace --exclude dungeon-race --all-features")?;
    clippy("Linting the app", "--package dungeon-race --target wasm32-unknown-unknown")?;
    let fuzz = "--manifest-path fuzz/Cargo.toml";
    step(shell, "Checking the fuzz targets' format", &format!("cargo fmt {fuzz} --check"))?;
    clippy("Linting the fuzz targets", &format!("{fuzz} --target-dir target --no-default-features"))
}

pub(crate) fn test_rust(shell: &Shell) -> Result {
    step(shell, "Running the Rust tests", "cargo test --workspace")
}

pub(crate) fn test_in_browsers(shell: &Shell) -> Result {
    prepare_for_browsers(shell)?;
    build_site(shell)?;
    step(shell, "Building the simulator", "cargo build --workspace --bin dungeon-sim")?;
    run_browser_tests(shell)
}

/// They need the site, and the simulator that the Rust tests also build.
fn run_browser_tests(shell: &Shell) -> Result {
    step(shell, "Running the browser tests", "npm run --silent browser-tests")?;
    step(shell, "Running the tests of the direct link", "npm run --silent direct-tests")
}

pub(crate) fn bench(shell: &Shell, parts: &[&str]) -> Result {
    prepare_for_browsers(shell)?;
    if parts.contains(&"engine") {
        step(shell, "Building the simulator", "cargo build --release --package dungeon-sim")?;
        let build =
            "cargo build --package wasm-bench --profile web --target wasm32-unknown-unknown";
        step(shell, "Building the engine for the browser", build)?;
    }
    if parts != ["engine"] {
        build_site(shell)?;
    }
    announce("Measuring (best on a machine that is otherwise idle)");
    shell.command("node bench/run.js").args(parts).run()
}

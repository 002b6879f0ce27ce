//! Installs missing tools: with micromamba if it is on `PATH`, and otherwise with rustup,
//! a download, `cargo install` and npm.

use std::fs;
use std::path::Path;

use crate::shell::{RunAloud, Shell, announce};
use crate::{Result, trunk};

const RUST_VERSION: &str = "1.96.0";
const BINARYEN_VERSION: &str = "121";
const OLDEST_TRUNK: [u32; 2] = [0, 21];
const OLDEST_BINARYEN: [u32; 1] = [116];
const OLDEST_NODE: [u32; 1] = [20];

/// A tool that conda-forge has.
#[derive(Clone, Copy)]
pub(crate) enum CondaTool {
    WasmTarget,
    RustLinters,
    Trunk,
    WasmOpt,
}

impl CondaTool {
    fn name(self) -> &'static str {
        match self {
            Self::WasmTarget => "Rust's WebAssembly target",
            Self::RustLinters => "clippy and rustfmt",
            Self::Trunk => "Trunk",
            Self::WasmOpt => "wasm-opt",
        }
    }

    fn is_ready(self, shell: &Shell) -> bool {
        match self {
            Self::WasmTarget => shell
                .ask("rustc --print target-libdir --target wasm32-unknown-unknown")
                .is_some_and(|folder| Path::new(&folder).is_dir()),
            Self::RustLinters => {
                shell.ask("cargo clippy --version").and(shell.ask("cargo fmt --version")).is_some()
            }
            Self::Trunk => is_at_least(shell.ask("trunk --version"), &OLDEST_TRUNK),
            Self::WasmOpt => is_at_least(shell.ask("wasm-opt --version"), &OLDEST_BINARYEN),
        }
    }

    fn conda_packages(self) -> String {
        match self {
            Self::WasmTarget | Self::RustLinters => {
                format!("rust={RUST_VERSION} rust-std-wasm32-unknown-unknown={RUST_VERSION}")
            }
            Self::Trunk => format!("trunk={}", trunk::VERSION),
            Self::WasmOpt => format!("binaryen={BINARYEN_VERSION}"),
        }
    }

    fn install_without_conda(self, shell: &Shell) -> Result {
        match self {
            Self::WasmTarget => {
                shell.command("rustup target add wasm32-unknown-unknown").run_within(2)
            }
            Self::RustLinters => shell.command("rustup component add clippy rustfmt").run_within(2),
            Self::Trunk => trunk::download(shell).or_else(|cause| {
                eprintln!("{cause} Compiling it instead.");
                // Without its own lock file, Trunk does not compile.
                cargo_install(shell, &format!("trunk --version {} --locked", trunk::VERSION))
            }),
            // Binaryen's npm build needs no C++ compiler.
            Self::WasmOpt => shell
                .command(&format!("npm install binaryen@{BINARYEN_VERSION} --prefix"))
                .arg(shell.cache.join("npm"))
                .run_within(10),
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::WasmTarget => "Run `rustup target add wasm32-unknown-unknown`",
            Self::RustLinters => "Run `rustup component add clippy rustfmt`",
            Self::Trunk => {
                "Install Trunk 0.21 or later (https://github.com/trunk-rs/trunk/releases)"
            }
            Self::WasmOpt => "Install Binaryen 116 or later, which has wasm-opt",
        }
    }
}

pub(crate) fn tools(shell: &Shell, wanted: &[CondaTool]) -> Result {
    let missing = || wanted.iter().filter(|tool| !tool.is_ready(shell));
    let (names, packages): (Vec<_>, Vec<_>) =
        missing().map(|tool| (tool.name(), tool.conda_packages())).unzip();
    if names.is_empty() {
        return Ok(());
    }
    if shell.find("micromamba").is_some() {
        announce(&format!("Installing {} into {}", names.join(", "), shell.cache.display()));
        if let Err(cause) = conda_install(shell, "conda", &packages.join(" ")) {
            eprintln!("{cause} Trying another way.");
        }
    }
    for tool in missing() {
        announce(&format!("Installing {}", tool.name()));
        let cause = match tool.install_without_conda(shell) {
            Ok(()) if tool.is_ready(shell) => continue,
            Ok(()) => format!("{} was installed, but does not work.", tool.name()),
            Err(cause) => cause,
        };
        return Err(format!(
            "{cause}\n{}, or put micromamba on PATH. Then run this again.",
            tool.advice()
        ));
    }
    Ok(())
}

/// The program must be of the very version that the app's library is.
pub(crate) fn wasm_bindgen(shell: &Shell) -> Result {
    let lock = read(&shell.root.join("Cargo.lock"))?;
    let version = locked_version(&lock, "wasm-bindgen").ok_or("Cargo.lock has no wasm-bindgen.")?;
    let installed = shell.ask("wasm-bindgen --version").unwrap_or_default();
    if installed.split_whitespace().any(|word| word == version) {
        return Ok(());
    }
    announce(&format!("Installing wasm-bindgen {version} (about two minutes)"));
    let advice = format!("Install wasm-bindgen-cli {version}, then run this again.");
    cargo_install(shell, &format!("wasm-bindgen-cli --version {version} --bin wasm-bindgen"))
        .map_err(|cause| format!("{cause}\n{advice}"))
}

/// The Nostr relay that the tests and the benchmark of live play start on loopback.
pub(crate) fn test_relay(shell: &Shell) -> Result {
    let lock = read(&shell.root.join("tests/live/relay/Cargo.lock"))?;
    let installed = shell.ask("dungeon-test-relay --version");
    if installed.is_some() && installed.as_deref() == locked_version(&lock, "dungeon-test-relay") {
        return Ok(());
    }
    announce("Installing a Nostr relay for the tests (about a minute)");
    cargo_install(shell, "--path tests/live/relay --locked --target-dir target/test-relay")
}

pub(crate) fn node_packages(shell: &Shell) -> Result {
    if !is_at_least(shell.ask("node --version"), &OLDEST_NODE) || shell.find("npm").is_none() {
        return Err(
            "Install Node.js 20 or later, with npm (https://nodejs.org), then run this again."
                .into(),
        );
    }
    let lock = read(&shell.root.join("package-lock.json"))?;
    let installed = shell.root.join("node_modules/.installed-lock");
    if read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    announce("Installing the npm packages");
    shell
        .command("npm ci --include=dev --ignore-scripts --no-audit --no-fund")
        .run_within(10)
        .map_err(|cause| {
            format!("{cause}\nCheck that npm can reach its registry, then run this again.")
        })?;
    fs::write(&installed, lock).map_err(|error| format!("{}: {error}", installed.display()))
}

pub(crate) fn actionlint(shell: &Shell) -> Result {
    if shell.find("actionlint").is_some() {
        return Ok(());
    }
    if shell.find("micromamba").is_none() {
        return Err("Neither actionlint nor micromamba is on PATH.".into());
    }
    announce("Installing actionlint");
    conda_install(shell, "actionlint", "actionlint")
}

fn conda_install(shell: &Shell, folder: &str, packages: &str) -> Result {
    let prefix = shell.cache.join(folder);
    let verb = if prefix.join("conda-meta").is_dir() { "install" } else { "create" };
    shell
        .command(&format!("micromamba {verb} --yes --channel conda-forge {packages} --prefix"))
        .arg(prefix)
        .run_within(15)
}

/// Unoptimised, these tools compile in under half the time and still run in a second.
fn cargo_install(shell: &Shell, package: &str) -> Result {
    shell
        .command(&format!("cargo install {package} --debug --force --root"))
        .arg(shell.cache.join("cargo"))
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run_within(30)
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let heading = format!("name = \"{package}\"");
    let mut lines = lock.lines().skip_while(|line| *line != heading);
    lines.nth(1)?.split('"').nth(1)
}

/// Compares the numbers in what a program prints for `--version`.
fn is_at_least(answer: Option<String>, oldest: &[u32]) -> bool {
    answer.is_some_and(|answer| {
        let numbers = answer.split(|c: char| !c.is_ascii_digit());
        numbers.filter_map(|digits| digits.parse::<u32>().ok()).ge(oldest.iter().copied())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        let says = |text: &str| Some(text.to_owned());
        assert!(is_at_least(says("trunk 0.21.14"), &OLDEST_TRUNK));
        assert!(is_at_least(says("trunk 1.0.0"), &OLDEST_TRUNK));
        assert!(!is_at_least(says("trunk 0.9.30"), &OLDEST_TRUNK));
        assert!(!is_at_least(says("wasm-opt version 108"), &OLDEST_BINARYEN));
        assert!(is_at_least(says("v20.0.0"), &OLDEST_NODE));
        assert!(!is_at_least(None, &OLDEST_NODE));
    }

    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock =
            "name = \"a-b\"\r\nversion = \"1.0.0\"\r\n\r\nname = \"a\"\r\nversion = \"0.2.3\"\r\n";
        assert_eq!(locked_version(lock, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "b"), None);
    }
}

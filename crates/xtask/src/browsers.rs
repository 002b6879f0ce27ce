//! Makes sure that there is a Chromium for the tests and the benchmark.

use crate::Result;
use crate::shell::{RunAloud, Shell, announce, setting};

const ADVICE: &str = "Install Chromium or Google Chrome, or set DUNGEON_CHROMIUM to its program, then run this again.";

pub(crate) fn chromium(shell: &Shell) -> Result {
    // The tests' own search decides, so that the two cannot disagree.
    let is_found = || shell.ask("node scripts/find-chromium.js").is_some();
    if is_found() {
        return Ok(());
    }
    if let Some(path) = setting("DUNGEON_CHROMIUM") {
        return Err(format!("DUNGEON_CHROMIUM is {}, which is not a file.", path.display()));
    }
    if shell.find("apt-get").is_some() && shell.ask("id -u").as_deref() == Some("0") {
        announce("Installing Chromium with apt");
        match apt_install(shell) {
            Ok(()) if is_found() => return Ok(()),
            Ok(()) => {}
            Err(cause) => eprintln!("{cause} Trying another way."),
        }
    }
    announce("Downloading Playwright's Chromium");
    shell
        .command("node node_modules/@playwright/test/cli.js install --no-shell chromium")
        .run_within(5)
        .map_err(|cause| format!("{cause}\n{ADVICE}"))?;
    if is_found() { Ok(()) } else { Err(ADVICE.into()) }
}

fn apt_install(shell: &Shell) -> Result {
    shell.command("apt-get update").run_within(5)?;
    shell
        .command("apt-get install --yes --no-install-recommends chromium fonts-dejavu-core")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run_within(15)
}

//! Fetches the Trunk that its makers built. Compiling it takes minutes, and fails under GCC 16.

use std::env::consts::{ARCH, OS};
use std::fs;

use crate::Result;
use crate::shell::{RunAloud, Shell};

pub(crate) const VERSION: &str = "0.21.14";

/// The name of this machine's build, and the SHA-256 digest of its archive.
fn build_for_this_machine() -> Option<(&'static str, &'static str)> {
    Some(match (OS, ARCH) {
        ("linux", "x86_64") => (
            "x86_64-unknown-linux-musl",
            "a67f4054b249fe9acc5fabc25de1aebf19783aca3ad6ff64bf34d7da44d0ea20",
        ),
        ("linux", "aarch64") => (
            "aarch64-unknown-linux-musl",
            "e8e2a2bb423ce6702ab9f4f02f8c9ae99d790f0301f7634e986b2dd8706019cc",
        ),
        ("macos", "x86_64") => (
            "x86_64-apple-darwin",
            "f1ba0e3bbe24e0ae219c6d22c33e24e2825c1608dd27c2556e323495110f1a95",
        ),
        ("macos", "aarch64") => (
            "aarch64-apple-darwin",
            "764e299dd50d89442a4e96a236349f57961984b701e74d3dbdb39cd1c9f5101e",
        ),
        _ => return None,
    })
}

pub(crate) fn download(shell: &Shell) -> Result {
    let (build, digest) =
        build_for_this_machine().ok_or(format!("No built Trunk is listed for {OS} on {ARCH}."))?;
    let releases = "https://github.com/trunk-rs/trunk/releases/download";
    unpack(shell, &format!("{releases}/v{VERSION}/trunk-{build}.tar.gz"), digest)
}

fn unpack(shell: &Shell, address: &str, digest: &str) -> Result {
    let folder = shell.cache.join("cargo/bin");
    fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}.", folder.display()))?;
    let archive = shell.cache.join("trunk.tar.gz");
    shell
        .command("curl --fail --location --no-progress-meter --connect-timeout 20 --retry 2")
        .args([address, "--output"])
        .arg(&archive)
        .run_within(5)?;
    let outcome = shell
        .command("node scripts/check-digest.js")
        .arg(&archive)
        .arg(digest)
        .run()
        .and_then(|()| shell.command("tar -xzf").arg(&archive).arg("-C").arg(folder).run());
    // A leftover archive does no harm.
    let _ = fs::remove_file(archive);
    outcome
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_the_archive_that_was_expected_is_unpacked() {
        let mut shell = Shell::new().unwrap();
        let folder = std::env::temp_dir().join(format!("dungeon-trunk-{}", std::process::id()));
        shell.cache = folder.join("cache");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("trunk"), "a program").unwrap();
        shell.command("tar -czf made.tar.gz trunk").current_dir(&folder).run().unwrap();
        let archive = folder.join("made.tar.gz");
        let address = format!("file://{}", archive.display());
        let installed = shell.cache.join("cargo/bin/trunk");

        assert!(unpack(&shell, &address, "0").is_err());
        assert!(!installed.exists());

        let script =
            "crypto.createHash('sha256').update(fs.readFileSync(process.argv[1])).digest('hex')";
        let digest = shell.command("node -p").arg(script).arg(archive).output().unwrap().stdout;
        unpack(&shell, &address, str::from_utf8(&digest).unwrap().trim()).unwrap();
        assert_eq!(fs::read_to_string(installed).unwrap(), "a program");
        fs::remove_dir_all(folder).unwrap();
    }
}

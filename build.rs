//! Linker settings for the browser.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // Constants lie after the stack. Below one megabyte, each address is a byte shorter.
        println!("cargo::rustc-link-arg-bins=-zstack-size=524288");
    }
}

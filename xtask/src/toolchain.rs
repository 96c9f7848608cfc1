//! Finding, or installing, a Rust that can build for WebAssembly.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

fn has_target(rustc: &Path) -> bool {
    let folder =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    folder.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

fn succeeds(command: &mut Command) -> bool {
    command.stderr(Stdio::null()).status().is_ok_and(|status| status.success())
}

/// A `cargo` whose compiler has the target.
pub(crate) fn cargo(root: &Path) -> Result<Command, String> {
    let (usual, own) = (PathBuf::from("rustc"), root.join("target/wasm-toolchain"));
    let own_rustc = own.join("bin/rustc");
    if !has_target(&usual) && !has_target(&own_rustc) {
        eprintln!("Installing Rust's {TARGET} target");
        let packages = ["rust=1.96.0".to_owned(), format!("rust-std-{TARGET}=1.96.0")];
        let _ = succeeds(Command::new("rustup").args(["target", "add", TARGET]))
            || succeeds(
                Command::new("micromamba")
                    .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
                    .arg(&own)
                    .args(packages),
            );
    }
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    if !has_target(&usual) {
        if !has_target(&own_rustc) {
            return Err(format!(
                "Rust cannot build for WebAssembly yet. Run: rustup target add {TARGET}"
            ));
        }
        cargo.env("RUSTC", own_rustc);
    }
    Ok(cargo)
}

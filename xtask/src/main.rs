//! The project's own commands, which `cargo xtask` runs.

mod generated;
mod interface;
mod toolchain;

use std::{
    env, fs,
    path::Path,
    process::{Command, ExitCode},
};

use toolchain::TARGET;

const USAGE: &str = "Usage:
  cargo xtask web [--build-only] [--port N]   builds the page into web/dist, and serves it
  cargo xtask dist                            builds target/release/binkan with the page inside it
  cargo xtask interface                       checks the public crates against the last release
  cargo xtask interface --list CHECKOUT       prints a checkout's public items";

/// The modules that a first game does not need.
const LATER_MODULES: [(&str, &str); 3] = [
    ("binkan-wasm-solver", "solver"),
    ("binkan-wasm-files", "files"),
    ("binkan-wasm-screenshot", "screenshot"),
];

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let done = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["web"] => web(Some("4173")),
        ["web", "--port", port] if port.parse::<u16>().is_ok() => web(Some(port)),
        ["web", "--build-only"] => web(None),
        ["dist"] => web(None).and_then(|()| {
            run(Command::new(env!("CARGO"))
                .args(["build", "--release", "--locked", "--features", "page"])
                .current_dir(root()))
        }),
        ["interface"] => interface::check(root()),
        ["interface", "--list", checkout] => interface::listing(Path::new(checkout))
            .map(|lines| lines.iter().for_each(|line| println!("{line}"))),
        _ => Err(USAGE.into()),
    };
    done.map_err(|message| eprintln!("{message}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the checkout")
}

fn run(command: &mut Command) -> Result<(), String> {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("This failed: {command:?}")),
        Err(error) => Err(format!("{command:?}: {error}")),
    }
}

fn web(port: Option<&str>) -> Result<(), String> {
    let root = root();
    let web = root.join("web");
    let npm = |arguments: &[&str]| {
        run(Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
            .args(arguments)
            .current_dir(&web))
    };
    let node = Command::new("node")
        .arg("--version")
        .output()
        .ok()
        .and_then(|output| String::from_utf8(output.stdout).ok());
    if node
        .and_then(|version| version.trim_start_matches('v').split('.').next()?.parse::<u32>().ok())
        < Some(20)
    {
        return Err("The page is built with Node.js. Install version 20 or later, with npm.".into());
    }
    let changed = |name: &str| fs::metadata(web.join(name)).and_then(|data| data.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        npm(&["ci", "--no-audit", "--no-fund"])?;
    }
    let generated = web.join("src/generated");
    build_modules(root, "web", &[("binkan-wasm", "engine")], &generated)?;
    build_modules(root, "web-fast", &LATER_MODULES, &generated)?;
    generated::write(&generated).map_err(|error| error.to_string())?;
    let engine = "src/generated/engine_bg.wasm";
    npm(&["exec", "--", "wasm-opt", "-Oz", engine, "--output", engine])?;
    npm(&["run", "--silent", "build"])?;
    match port {
        Some(port) => run(Command::new(env!("CARGO"))
            .args([
                "run",
                "--release",
                "--locked",
                "--",
                "serve",
                "--page",
                "web/dist",
                "--port",
                port,
            ])
            .current_dir(root)),
        None => Ok(()),
    }
}

/// Each module is a crate, and the name that the page knows it by.
fn build_modules(
    root: &Path,
    profile: &str,
    modules: &[(&str, &str)],
    generated: &Path,
) -> Result<(), String> {
    /// Every browser that the page is built for has the vector instructions.
    const FLAGS: &str = "-C target-feature=+simd128 ";
    let built = root.join("target/web");
    run(toolchain::cargo(root)?
        .args(["build", "--locked", "--profile", profile, "--target", TARGET, "--target-dir"])
        .arg(&built)
        .args(modules.iter().map(|(package, _)| format!("--package={package}")))
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", FLAGS)
        .current_dir(root))?;
    for (package, name) in modules {
        let file = format!("{}.wasm", package.replace('-', "_"));
        let mut output = wasm_bindgen_cli_support::Bindgen::new()
            .input_path(built.join(TARGET).join(profile).join(file))
            .out_name(name)
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .web(true)
            .and_then(|bindgen| bindgen.generate_output())
            .map_err(|error| error.to_string())?;

        output.emit(generated).map_err(|error| error.to_string())?;
    }
    Ok(())
}

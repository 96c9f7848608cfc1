//! Checks that the public crates still have every item that the last release documented.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use crate::run;

/// `xtask/released/` has the listing of this commit's interface.
const RELEASE: &str = "50467be";
const PUBLIC_CRATES: [&str; 3] = ["grid", "mines", "slide"];

/// A line for each public item, with its signature.
pub(crate) fn listing(checkout: &Path) -> Result<BTreeSet<String>, String> {
    let built = checkout.join("target/interface");
    run(Command::new("cargo")
        .args(["doc", "--quiet", "--locked", "--no-deps", "--target-dir"])
        .arg(&built)
        .args(PUBLIC_CRATES.map(|name| format!("--package=binkan-{name}")))
        // Rustdoc's JSON is not stable yet.
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Z unstable-options --output-format json")
        .current_dir(checkout))?;
    let mut lines = BTreeSet::new();
    for name in PUBLIC_CRATES {
        let api =
            public_api::Builder::from_rustdoc_json(built.join(format!("doc/binkan_{name}.json")))
                .omit_blanket_impls(true)
                .omit_auto_trait_impls(true)
                .omit_auto_derived_impls(true)
                .build()
                .map_err(|error| error.to_string())?;
        // Dropping that attribute breaks no program.
        lines.extend(api.items().map(|item| item.to_string().replace("#[non_exhaustive] ", "")));
    }
    Ok(lines)
}

pub(crate) fn check(root: &Path) -> Result<(), String> {
    let path = root.join(format!("xtask/released/{RELEASE}.txt"));
    let released =
        fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let today = listing(root)?;
    // No program can tell one private field from several.
    let is_kept = |line: &str| today.contains(line) || today.contains(line.trim_end_matches("(_)"));
    let gone: Vec<&str> = released.lines().filter(|line| !is_kept(line)).collect();
    match released.lines().count() {
        0 => Err(format!("{} lists nothing.", path.display())),
        _ if gone.is_empty() => Ok(()),
        _ => Err(format!("Programs written for {RELEASE} may use these:\n{}", gone.join("\n"))),
    }
}

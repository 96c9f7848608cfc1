//! The table in ARCHITECTURE.md is the law for who may use whom.

use std::{collections::BTreeSet, fs, path::Path};

#[test]
fn each_crate_uses_exactly_what_the_map_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let map = fs::read_to_string(root.join("ARCHITECTURE.md")).unwrap();
    let mut listed = BTreeSet::new();
    for row in map.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        let (name, allowed) = (
            cells[1],
            cells[3].split("` `").filter(|name| !name.is_empty()).collect::<BTreeSet<_>>(),
        );
        assert!(allowed.is_subset(&listed), "{name} may use only crates above it");
        let folder = root.join("crates").join(name);
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let used: BTreeSet<String> = manifest
            .lines()
            .take_while(|line| *line != "[dev-dependencies]")
            .filter_map(|line| line.strip_prefix("binkan-")?.split(['.', ' ']).next())
            .filter(|name| *name != "locales")
            .map(|name| name.replace('-', "_"))
            .collect();
        assert_eq!(used.iter().map(String::as_str).collect::<BTreeSet<_>>(), allowed, "{name}");
        let is_no_std = fs::read_to_string(folder.join("src/lib.rs")).is_ok_and(|source| {
            source.lines().any(|line| line.starts_with("#![") && line.contains("no_std"))
        });
        assert_eq!(is_no_std, cells[4] == "Nothing", "{name}");
        listed.insert(name);
    }
    assert_eq!(listed.len(), fs::read_dir(root.join("crates")).unwrap().count());
}

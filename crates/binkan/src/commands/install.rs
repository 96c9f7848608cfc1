//! `completions` and `man`.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::{Man, roff::Roff};

use crate::{args, failure::Failure};

pub(super) fn completions(shell: Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::grammar(), "binkan", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each command.
pub(super) fn man() -> Result<(), Failure> {
    let (mut root, mut page) = (args::grammar(), Vec::new());
    root.build();
    let whole = Man::new(root.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    section(&mut root, &mut page);
    Ok(io::stdout().write_all(&page)?)
}

fn section(command: &mut Command, page: &mut Vec<u8>) {
    let mut roff = Roff::new();
    roff.control("SH", [command.get_bin_name().unwrap_or("binkan").to_uppercase().as_str()])
        .control("nf", []);
    for line in command.render_help().to_string().lines() {
        roff.text([clap_mangen::roff::roman(line)]);
    }
    page.extend(roff.control("fi", []).render().into_bytes());
    command.get_subcommands_mut().for_each(|below| section(below, page));
}

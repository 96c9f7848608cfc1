//! The parts of `--help` that clap would write in English.

use clap::{Arg, ArgAction, Command};

pub(super) fn examples(calls: &[&str]) -> String {
    let lines: String = calls.iter().map(|call| format!("\n  binkan {call}")).collect();
    format!("{}{lines}", text!("help-examples"))
}

pub(super) fn json() -> String {
    text!("help-write-each-result-line")
}

pub(super) fn translate(root: Command) -> Command {
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .global(true)
        .display_order(999);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let root = root.arg(help.help(text!("help-show-this-help")));
    translate_headings(
        root.disable_version_flag(true).arg(version.help(text!("help-show-the-version"))),
    )
}

fn translate_headings(command: Command) -> Command {
    let usage = text!("help-usage");
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(text!("help-commands"))
        .mut_args(|arg| {
            let heading =
                if arg.is_positional() { text!("help-arguments") } else { text!("help-options") };
            let takes_value = arg.get_action().takes_values();
            arg.help_heading(heading)
                .hide_default_value(takes_value)
                .allow_negative_numbers(takes_value)
        })
        .mut_subcommands(translate_headings)
}

pub(super) fn force() -> String {
    text!("help-write-over-backup-even")
}

//! The parts of `--help` that clap would write in English.

use clap::{Arg, ArgAction, Command};

use crate::language::tr;

pub(super) fn examples(calls: &[&str]) -> String {
    let lines: String = calls.iter().map(|call| format!("\n  binkan {call}")).collect();
    format!("{}{lines}", tr("예:", "Examples:"))
}

pub(super) fn json() -> &'static str {
    tr("결과마다 JSON 한 줄 출력", "Write each result as a line of JSON")
}

pub(super) fn translate(root: Command) -> Command {
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .global(true)
        .display_order(999);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let root = root.arg(help.help(tr("도움말 보기", "Show this help")));
    translate_headings(
        root.disable_version_flag(true).arg(version.help(tr("버전 보기", "Show the version"))),
    )
}

fn translate_headings(command: Command) -> Command {
    let usage = tr("사용법:", "Usage:");
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(tr("명령", "Commands"))
        .mut_args(|arg| {
            let heading = if arg.is_positional() {
                tr("인자", "Arguments")
            } else {
                tr("옵션", "Options")
            };
            let takes_value = arg.get_action().takes_values();
            arg.help_heading(heading)
                .hide_default_value(takes_value)
                .allow_negative_numbers(takes_value)
        })
        .mut_subcommands(translate_headings)
}

pub(super) fn force() -> &'static str {
    tr(
        "백업에 든 게임이나 기록을 잃더라도 그 파일을 덮어쓰기",
        "Write over a backup even if games or progress in it would be lost",
    )
}

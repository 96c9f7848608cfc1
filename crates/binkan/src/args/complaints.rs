//! A wrong call as one line in the user's language.

use std::error::Error as _;

use binkan_grid::text;
use binkan_play::say;
use clap::error::{ContextKind, Error, ErrorKind};

use crate::language::lang;

pub(super) fn one_line(error: &Error) -> String {
    let context = |kind: ContextKind| {
        error.get(kind).map(|value| text::excerpt(&value.to_string())).unwrap_or_default()
    };
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let command = context(ContextKind::InvalidSubcommand);
    let cause = match (error.kind(), error.source()) {
        (_, Some(reason)) => {
            let flag = argument.split(' ').next().unwrap_or_default();
            return format!("{flag} '{value}': {reason}");
        }
        (ErrorKind::UnknownArgument, _) => say!(
            lang(),
            "알 수 없는 인자입니다: '{argument}'.",
            "There is no argument '{argument}'."
        ),
        (ErrorKind::InvalidSubcommand, _) => {
            say!(lang(), "알 수 없는 명령입니다: '{command}'.", "There is no command '{command}'.")
        }
        (ErrorKind::ArgumentConflict, _) => {
            let (first, second) = (argument + &command, context(ContextKind::PriorArg));
            say!(
                lang(),
                "함께 쓸 수 없습니다: {first}, {second}.",
                "{first} cannot be used with {second}."
            )
        }
        (ErrorKind::MissingRequiredArgument, _) => {
            say!(lang(), "빠진 인자가 있습니다: {argument}.", "This needs {argument}.")
        }
        (ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand, _) => {
            say!(lang(), "하위 명령이 필요합니다.", "This needs a subcommand.")
        }
        (ErrorKind::InvalidUtf8, _) => {
            say!(lang(), "UTF-8이 아닌 인자가 있습니다.", "An argument is not UTF-8.")
        }
        _ if value.is_empty() => {
            say!(lang(), "값이 필요합니다: {argument}.", "{argument} needs a value.")
        }
        _ => say!(
            lang(),
            "{argument}에 쓸 수 없는 값입니다: '{value}'.",
            "{argument} cannot be '{value}'."
        ),
    };
    let suggestion =
        context(ContextKind::SuggestedSubcommand) + &context(ContextKind::SuggestedArg);
    if suggestion.is_empty() {
        say!(lang(), "{cause} 사용법은 --help로 볼 수 있습니다.", "{cause} See --help.")
    } else {
        say!(lang(), "{cause} 혹시 {suggestion} 아닌가요?", "{cause} Did you mean {suggestion}?")
    }
}

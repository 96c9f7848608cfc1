//! A wrong call as one line in the user's language.

use std::error::Error as _;

use binkan_grid::text;
use clap::error::{ContextKind, Error, ErrorKind};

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
        (ErrorKind::UnknownArgument, _) => text!("help-no-argument", argument),
        (ErrorKind::InvalidSubcommand, _) => {
            text!("help-no-command", command)
        }
        (ErrorKind::ArgumentConflict, _) => {
            let (first, second) = (argument + &command, context(ContextKind::PriorArg));
            text!("help-cannot-used", first, second)
        }
        (ErrorKind::MissingRequiredArgument, _) => {
            text!("help-this-needs-argument", argument)
        }
        (ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand, _) => {
            text!("help-needs-subcommand")
        }
        (ErrorKind::InvalidUtf8, _) => {
            text!("help-argument-not-utf-8")
        }
        _ if value.is_empty() => {
            text!("help-needs-a-value", argument)
        }
        _ => text!("help-cannot-be", argument, value),
    };
    let suggestion =
        context(ContextKind::SuggestedSubcommand) + &context(ContextKind::SuggestedArg);
    if suggestion.is_empty() {
        text!("help-cause-see-help", cause)
    } else {
        text!("help-did-you-mean", cause, suggestion)
    }
}

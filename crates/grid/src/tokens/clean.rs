//! Taking off what a chat, a terminal, a browser or a program's source has put round a board.

use alloc::string::String;

use crate::text;

/// What chats, Markdown, LaTeX and word processors write for a symbol, in the order of replacing.
const SPELLINGS: &[(&str, &str)] = &[
    (":zero:", "0"),
    (":one:", "1"),
    (":two:", "2"),
    (":three:", "3"),
    (":four:", "4"),
    (":five:", "5"),
    (":six:", "6"),
    (":seven:", "7"),
    (":eight:", "8"),
    (":nine:", "9"),
    (":bomb:", "💣"),
    (":boom:", "💥"),
    (":triangular_flag_on_post:", "🚩"),
    (":white_large_square:", "⬜"),
    (":black_large_square:", "⬛"),
    (":blue_square:", "🟦"),
    (":green_square:", "🟩"),
    (":white_medium_square:", "◻"),
    (":black_medium_square:", "◼"),
    (":question:", "❓"),
    (":grey_question:", "❔"),
    ("🔟", "10"),
    ("…", "..."),
    ("&nbsp;", " "),
    ("<br>", "/"),
    ("\\\\", "/"),
    ("\\hline", ""),
    ("\\n", "/"),
    ("\\", ""),
    // A spreadsheet's missing value is one field, so its slash must not end the row.
    ("N/A", "N∕A"),
];

/// One line as its writer meant it. A fence or a drawn border comes out empty.
pub(super) fn clean(written: &str) -> String {
    let linked = text::code_in_link(written);
    let mut line = visible(&text::fold(linked.as_deref().unwrap_or(written)));
    // Most lines of a large file end here.
    if line.bytes().all(|byte| byte.is_ascii_digit() || b" ,./*".contains(&byte)) {
        return line;
    }
    for (spelling, symbol) in SPELLINGS {
        if line.contains(spelling) {
            line = line.replace(spelling, symbol);
        }
    }
    if line.contains("!<") {
        line = line.replace(">!", "").replace("!<", "");
    }
    let quoting = line.len() - line.trim_start_matches(['>', ' ']).len();
    line.replace_range(..quoting, &" ".repeat(quoting));
    // Bars that come only in pairs are spoilers, and not a table with empty fields.
    if line.contains("||") && line.split("||").all(|between| !between.contains('|')) {
        line = line.replace("||", "");
    }
    if is_fence(line.trim()) || is_border(&line) {
        line.clear();
    }
    // The name before a list, as in `board = [` or `array([`.
    let starts = ["[[", "([", "{{", "= [", "= {", "= (", "= \"\"\"", "= '''"];
    let list = starts.iter().filter_map(|start| line.find(start));
    if let Some(list) = list.min().filter(|&list| line[..list].contains(char::is_alphabetic)) {
        line.replace_range(..list, &" ".repeat(line[..list].chars().count()));
        line = line.replace('=', " ");
    }
    // The arguments or the comment after a list, as in `]], dtype=int8)`.
    if let Some(end) = line.rfind(']').map(|bracket| bracket + 1)
        && line[end..].contains(char::is_alphabetic)
        && (line[end..].starts_with(',') && line[end..].contains('=')
            || ["# ", "//"]
                .iter()
                .any(|mark| line[end..].trim_start_matches([',', ';', ')', ' ']).starts_with(mark))
                && line[..end].contains(','))
    {
        line.truncate(end);
    }
    line
}

/// Drops colour codes, and the marks that only say how to draw an emoji or which way text runs.
fn visible(line: &str) -> String {
    let mut is_in_code = false;
    let shows = |&symbol: &char| {
        let was_in_code = is_in_code || symbol == '\x1b';
        is_in_code = was_in_code && !symbol.is_ascii_alphabetic();
        !was_in_code
            && !matches!(symbol, '\x1a' | '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}')
    };
    line.chars().filter(shows).collect()
}

fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().filter_map(|fence| line.strip_prefix(fence)).any(|language| {
        let language = language.trim_start_matches('`');
        // One letter, or a digit, is more likely a row that begins on the fence's line.
        language.len() != 1 && language.bytes().all(|letter| letter.is_ascii_alphabetic())
    })
}

/// Dashes alone may be a row of covered cells, so a border needs a corner or a line-drawing stroke.
fn is_border(line: &str) -> bool {
    let is_stroke = |symbol| ('─'..='╿').contains(&symbol) && !super::scan::is_bar(symbol);
    let is_drawing = |symbol: char| {
        symbol.is_whitespace()
            || "-=+:".contains(symbol)
            || is_stroke(symbol)
            || super::scan::is_bar(symbol)
    };
    line.chars().all(is_drawing)
        && (line.contains(is_stroke) || line.contains(['-', '=']) && line.contains(['+', ':']))
}

//! Cutting one line into rows of tokens.

use alloc::{string::String, vec::Vec};

use super::{Row, Token};

/// What a character does on a line.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Ink,
    Space,
    /// Stands between fields, so one at the start or the end of a row has an empty field beside it.
    Comma,
    /// Stands round fields.
    Bar,
    Open,
    Close,
    /// Also stands for the start and the end of the line.
    RowBreak,
}

/// An upright line, typed or drawn. A colon counts, as it sets off a label in the same way.
pub(super) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | ':' | '│' | '┃' | '║' | '┆' | '┊' | '¦')
}

/// A line has one kind of separator between its fields. Beside commas, a semicolon ends a row;
/// beside any other separator, a tab is only padding.
fn roles(line: &str) -> impl Fn(char) -> Role {
    let has_commas = line.contains(',');
    let has_others = has_commas || line.contains(|symbol| ";&".contains(symbol) || is_bar(symbol));
    move |symbol| match symbol {
        '/' => Role::RowBreak,
        ';' if has_commas => Role::RowBreak,
        ',' | ';' | '&' => Role::Comma,
        '\t' if !has_others => Role::Comma,
        '[' | '(' | '{' | '⎡' | '⎢' | '⎣' | '⟨' => Role::Open,
        ']' | ')' | '}' | '⎤' | '⎥' | '⎦' | '⟩' => Role::Close,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Role::Space,
        _ if is_bar(symbol) => Role::Bar,
        _ if symbol.is_whitespace() => Role::Space,
        _ => Role::Ink,
    }
}

/// `None` if there are too many tokens.
pub(super) fn rows(line: &str, longest_side: usize) -> Option<Vec<Row>> {
    use Role::*;
    /// Room for rulers and empty margins.
    const MARGIN: usize = 30;
    let (role_of, mut room) = (roles(line), (longest_side + MARGIN).pow(2));
    let (mut rows, mut row): (Vec<Row>, Row) = Default::default();
    let (mut previous, mut is_in_token, mut depth, mut before_bracket) = (RowBreak, false, 0, 0);
    for (column, symbol) in line.chars().chain(['/']).enumerate() {
        let role = role_of(symbol);
        let is_empty_field = matches!(
            (previous, role),
            (Comma | RowBreak | Open, Comma) | (Comma, RowBreak) | (Bar, Bar) | (Open, Close)
        );
        if is_empty_field || role == Ink && !is_in_token {
            room = room.checked_sub(1)?;
            let is_walled = !matches!(previous, Ink | RowBreak);
            row.push(Token { text: String::new(), column, is_walled });
        }
        match (role, row.len()) {
            (Ink, length) => row[length - 1].text.push(symbol),
            (Open, length) => (depth, before_bracket) = (depth + 1, length),
            // Brackets round one token are a cell's own, as in `[ 7][  ]`, unless lists are nested.
            (Close, length) if depth < 2 && length <= before_bracket + 1 => depth = 0,
            (Close | RowBreak, length) => {
                depth -= usize::from(role == Close && depth > 0);
                rows.extend((length > 0).then(|| core::mem::take(&mut row)));
                before_bracket = 0;
            }
            _ => {}
        }
        is_in_token = role == Ink;
        previous = if role == Space { previous } else { role };
    }
    // What is left of `],` is no row.
    if rows.len() > 1 || line.contains([']', ')', '}']) && !line.contains(['[', '(', '{']) {
        rows.retain(|row| row.iter().any(|token| !token.text.is_empty()));
    }
    Some(rows.into_iter().flat_map(fields_as_rows).collect())
}

/// In `1 2; 3 0` spaces part the cells, so the walls part the rows.
fn fields_as_rows(row: Row) -> Vec<Row> {
    let fields =
        || row.chunk_by(|_, next| !next.is_walled).filter(|field| !field[0].text.is_empty());
    if fields().filter(|field| field.len() > 1).count() > 1 {
        fields().map(<[Token]>::to_vec).collect()
    } else {
        [row].into()
    }
}

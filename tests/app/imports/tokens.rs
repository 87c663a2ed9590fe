//! As much of Rust's syntax as it takes to find paths.

/// Each name that a `use` brings in, or `*`, with its path.
pub fn use_tree<'a>(code: &[&'a str]) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut names = Vec::new();
    let mut path = Vec::new();
    // The length of the path before each brace that is open.
    let mut stems = Vec::new();
    let mut name = None;
    let mut tokens = code.iter().copied().chain([","]);
    while let Some(token) = tokens.next() {
        match token {
            "::" => name = None,
            "{" => stems.push(path.len()),
            "," | "}" => {
                names.extend(name.take().map(|name| (name, path.clone())));
                let stem = if token == "}" { stems.pop() } else { stems.last().copied() };
                path.truncate(stem.unwrap_or(0));
            }
            "as" => name = tokens.next(),
            "*" => name = Some("*"),
            "self" if !path.is_empty() => name = path.last().copied(),
            _ => {
                path.push(token);
                name = Some(token);
            }
        }
    }
    names
}

/// How many tokens there are up to the end of the first item, field or statement.
pub fn item_length(code: &[&str]) -> usize {
    let mut depth = 0;
    for (index, &token) in code.iter().enumerate() {
        match token {
            "(" | "[" | "{" => depth += 1,
            "}" if depth == 0 => return index,
            "}" if depth == 1 => return index + 1,
            ")" | "]" | "}" => depth -= 1,
            ";" if depth == 0 => return index + 1,
            _ => {}
        }
    }
    code.len()
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Names, literals, `::`, `..` and single signs, without the comments.
pub fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    loop {
        text = text.trim_start();
        let Some(first) = text.chars().next() else { return tokens };
        let past = |end: &str, from: usize| from + text[from..].find(end).unwrap() + end.len();
        let raw = text.trim_start_matches('b').strip_prefix('r').and_then(|rest| {
            let hashes = &rest[..rest.find(|it| it != '#')?];
            rest[hashes.len()..].starts_with('"').then_some(hashes)
        });
        let length = match first {
            '/' if text.starts_with("//") => text.find('\n').unwrap_or(text.len()),
            '/' if text.starts_with("/*") => past("*/", 2),
            ':' | '.' if text[1..].starts_with(first) => 2,
            '"' => string_length(text),
            '\'' if text[1..].starts_with('\\') => past("'", 3),
            '\'' if text.chars().nth(2) == Some('\'') => past("'", 1),
            _ if let Some(hashes) = raw => past(&format!("\"{hashes}"), past("\"", 0)),
            _ if first == '\'' || is_in_name(first) => {
                let start = first.len_utf8();
                text[start..].find(|it| !is_in_name(it)).map_or(text.len(), |end| start + end)
            }
            _ => first.len_utf8(),
        };
        let (token, rest) = text.split_at(length);
        if !token.starts_with("//") && !token.starts_with("/*") {
            tokens.push(token);
        }
        text = rest;
    }
}

fn string_length(text: &str) -> usize {
    let mut at = 1;
    while text.as_bytes()[at] != b'"' {
        at += if text.as_bytes()[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

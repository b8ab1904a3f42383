//! Reads a path as a shell would: with `~`, variables such as `$HOME`, and quotes.

use std::env;
use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};

use super::places::{is_library, real_place};

/// A path may stand between any two of these in a longer word, as in `cd src && ./run`.
const DELIMITERS: &str = " \t\n\"'`=:;,&|()<>";
/// A path in a longer word may have this many delimiters and slashes in it.
const MOST_PARTS: usize = 40;
/// These are the ways to write a variable, each with what stands before its name and after it.
const VARIABLE_MARKS: [(&str, &str); 4] = [("${", "}"), ("$env:", ""), ("$", ""), ("%", "%")];
/// These are not expanded. `PWD` and `OLDPWD` lead into the copy already, and a program may write to
/// the temporary folder.
const UNEXPANDED: [&str; 5] = ["PWD", "OLDPWD", "TMPDIR", "TEMP", "TMP"];

/// A piece at the start of a text, and what it stands for.
pub struct Piece {
    pub length: usize,
    pub meaning: OsString,
}

/// The longest path that exists. For a file that is yet to be written, or for a pattern such as
/// `*.py`, that is the nearest folder above it.
pub fn path_at_the_start_of<'t>(text: &'t str, working: &Path) -> Option<(&'t str, PathBuf)> {
    if text.starts_with(is_delimiter) {
        return None;
    }
    let ends = text.match_indices(|c| is_delimiter(c) || path::is_separator(c));
    let ends = ends.map(|(at, _)| at).chain([text.len()]).take(MOST_PARTS);
    let paths = ends.filter_map(|end| {
        let (written, rest) = text.split_at(end);
        let path = existing_path(written)?;
        let real = real_place(&path).ok()?;
        let is_whole = !rest.starts_with(path::is_separator);
        // A slash on its own is a division.
        let is_path = real.parent().is_some() && (is_whole || !is_library(&real, working));
        is_path.then_some((written, path))
    });
    // A closing quote would make the path longer, and would then not be seen as one.
    paths.filter(|(written, _)| !written.ends_with(['"', '\''])).last()
}

pub fn is_delimiter(character: char) -> bool {
    DELIMITERS.contains(character)
}

/// The file or folder that a text means, if there is one. A quote may be a part of a name, or not.
fn existing_path(written: &str) -> Option<PathBuf> {
    let unquoted = written.replace(['"', '\''], "").replace("\\ ", " ");
    [written.into(), expanded(written), expanded(&unquoted)].into_iter().find(|path| path.exists())
}

/// What a full path begins with: `~`, a variable, a drive, or nothing before its first slash.
pub fn start_of(written: &str) -> Piece {
    home_at(written).or_else(|| variable_at(written)).unwrap_or_else(|| {
        let drive = match Path::new(written).components().next() {
            Some(Component::Prefix(drive)) => drive.as_os_str().to_owned(),
            _ => OsString::new(),
        };
        Piece { length: drive.len(), meaning: drive }
    })
}

fn expanded(written: &str) -> PathBuf {
    let start = start_of(written);
    let mut path = start.meaning;
    let mut rest = &written[start.length..];
    while let Some(character) = rest.chars().next() {
        let piece = variable_at(rest).unwrap_or_else(|| Piece {
            length: character.len_utf8(),
            meaning: character.to_string().into(),
        });
        path.push(piece.meaning);
        rest = &rest[piece.length..];
    }
    path.into()
}

/// Reads `~`, or `~ann` if that is the user.
fn home_at(text: &str) -> Option<Piece> {
    let user = text.strip_prefix('~')?.split(path::is_separator).next()?;
    let is_own = user.is_empty() || env::var("USER").is_ok_and(|name| name == user);
    let home = env::home_dir().filter(|_| is_own)?;
    Some(Piece { length: 1 + user.len(), meaning: home.into() })
}

fn variable_at(text: &str) -> Option<Piece> {
    VARIABLE_MARKS.into_iter().find_map(|(before, after)| {
        let rest = text.strip_prefix(before)?;
        let name = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next()?;
        if !rest[name.len()..].starts_with(after) || UNEXPANDED.contains(&name) {
            return None;
        }
        Some(Piece { length: before.len() + name.len() + after.len(), meaning: env::var_os(name)? })
    })
}

/// True if a word of a shell's line goes on after this text, as after `$(pwd)` or a closing quote.
/// A slash there does not begin a full path.
pub fn is_within_a_word(before: &str) -> bool {
    let is_closed =
        |quote| before.ends_with(quote) && before.matches(quote).count().is_multiple_of(2);
    before.ends_with(')') || is_closed('"') || is_closed('`')
}

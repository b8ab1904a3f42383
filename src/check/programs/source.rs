//! A program's source files, and places in them.

use std::fmt;

use serde::Serialize;

/// One file of a program.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct SourceFile {
    pub name: String,
    pub text: String,
}

/// The names, keywords and numbers in some code.
pub(crate) fn words_in(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// A line of a program. It displays as "dfs.m, line 12".
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SourceLine {
    /// The file's name, without its folder.
    pub file: String,
    /// Counts from 1.
    pub line: usize,
}

impl SourceLine {
    /// Reads `dfs.m:12`.
    pub(crate) fn written_as(text: &str) -> Option<Self> {
        let (file, line) = text.rsplit_once(':')?;
        Self::new(file, line)
    }

    /// The innermost line of the user's own that Python, Java or Octave names in an error message.
    pub(crate) fn named_in(errors: &str) -> Option<Self> {
        let by_python = |line: &str| {
            let (path, rest) = line.trim().strip_prefix("File \"")?.split_once("\", line ")?;
            let is_a_library = path.starts_with('<') || path.to_lowercase().contains("lib/python");
            Self::new(path, rest.split(',').next()?).filter(|_| !is_a_library)
        };
        let by_java = |line: &str| {
            let call = line.trim().strip_prefix("at ").filter(|call| !call.starts_with("java"))?;
            Self::written_as(call.split_once('(')?.1.strip_suffix(')')?)
        };
        let by_octave = |line: &str| {
            let (function, rest) = line.trim().split_once(" at line ")?;
            Self::new(&format!("{}.m", function.split('>').next()?), rest.split_once(" column")?.0)
        };
        let mut lines = errors.lines();
        lines
            .clone()
            .rev()
            .find_map(by_python)
            .or_else(|| lines.find_map(|it| by_java(it).or_else(|| by_octave(it))))
    }

    pub(crate) fn text_in<'a>(&self, files: &'a [SourceFile]) -> &'a str {
        let file = files.iter().find(|file| file.name == self.file);
        file.and_then(|file| file.text.lines().nth(self.line - 1)).unwrap_or_default()
    }

    fn new(path: &str, line: &str) -> Option<Self> {
        let file = path.rsplit(['/', '\\']).next()?.to_owned();
        Some(Self { file, line: line.parse().ok().filter(|&line| line > 0)? })
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}", self.file, self.line)
    }
}

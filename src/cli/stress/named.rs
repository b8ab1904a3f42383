//! Finds the paths that a command names, and makes them lead into the scratch folder.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

use super::places::{is_installed, is_library, is_of_the_system, own_place};
use super::spelling::{is_delimiter, is_within_a_word, path_at_the_start_of, start_of};
use super::twins::Twins;

/// These variables tell an interpreter where the user's code is.
const CODE_PATHS: [&str; 7] =
    ["PYTHONPATH", "CLASSPATH", "NODE_PATH", "OCTAVE_PATH", "MATLABPATH", "PERL5LIB", "RUBYLIB"];

/// Tools keep their files in these folders of the real home, unless these variables say otherwise.
const TOOL_HOMES: [(&str, &str); 7] = [
    ("ASDF_DATA_DIR", ".asdf"),
    ("CARGO_HOME", ".cargo"),
    ("PYTHONUSERBASE", ".local"),
    ("RUSTUP_HOME", ".rustup"),
    ("XDG_CACHE_HOME", ".cache"),
    ("XDG_CONFIG_HOME", ".config"),
    ("XDG_DATA_HOME", ".local/share"),
];

/// The user's command, as it has to be given in the scratch folder.
#[derive(Default)]
pub struct ScratchCommand {
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    /// The user's files and folders that it names, as absolute paths.
    pub named: Vec<PathBuf>,
}

impl ScratchCommand {
    /// Gives the program the copy of the home folder as its own.
    pub fn move_home(&mut self, twins: &Twins) {
        let Some(home) = env::home_dir() else { return };
        self.variables.extend(["HOME", "USERPROFILE"].map(|name| (name, twins.of(&home).into())));
        let unset = TOOL_HOMES.into_iter().filter(|(name, _)| env::var_os(name).is_none());
        let folders = unset.map(|(name, folder)| (name, home.join(folder)));
        self.variables
            .extend(folders.filter(|(_, it)| it.is_dir()).map(|(name, it)| (name, it.into())));
        self.named.push(home);
    }
}

pub fn translate(command: &[OsString], working: &Path, twins: &Twins) -> ScratchCommand {
    let mut translator = Translator { working, twins, named: Vec::new() };
    let mut words = vec![translator.program(&command[0])];
    words.extend(command[1..].iter().map(|word| translator.argument(word)));
    let mut variables = vec![("PWD", twins.of(working).into())];
    variables.extend(CODE_PATHS.into_iter().filter_map(|name| translator.code_path(name)));
    ScratchCommand { words, variables, named: translator.named }
}

struct Translator<'a> {
    working: &'a Path,
    twins: &'a Twins,
    named: Vec<PathBuf>,
}

impl Translator<'_> {
    fn program(&mut self, word: &OsStr) -> OsString {
        let mut file = PathBuf::from(word);
        if cfg!(windows) && !file.is_file() {
            file.add_extension("exe");
        }
        // On Unix a program's bare name means the one in PATH.
        if (cfg!(unix) && is_bare(&file)) || !file.is_file() {
            return word.to_owned();
        }
        self.name(&file).unwrap_or_else(|| self.absolute(&file)).into()
    }

    fn argument(&mut self, word: &OsStr) -> OsString {
        let path = Path::new(word);
        if !path.exists() {
            return word.to_str().map_or_else(|| word.to_owned(), |text| self.text(text));
        }
        match self.name(path) {
            Some(twin) if path.is_absolute() => twin.into(),
            None if !is_bare(path) => self.absolute(path).into(),
            _ => word.to_owned(),
        }
    }

    /// Translates each path in a word such as `--log=/home/ann/log` or a line for a shell.
    fn text(&mut self, text: &str) -> OsString {
        let mut translated = OsString::new();
        let mut done = 0;
        while done < text.len() {
            let (before, rest) = text.split_at(done);
            let rest =
                if is_within_a_word(before) { rest } else { self.path(rest, &mut translated) };
            // What is left of this part is no new path, even if it begins with a slash.
            let left = rest.find(is_delimiter).map_or(rest.len(), |at| at + 1);
            translated.push(&rest[..left]);
            done = text.len() - rest.len() + left;
        }
        translated
    }

    /// Translates the path that a text begins with, if there is one, and gives the rest of the text.
    fn path<'t>(&mut self, text: &'t str, translated: &mut OsString) -> &'t str {
        let (option, text) = text.split_at(option_length(text));
        translated.push(option);
        let Some((written, path)) = path_at_the_start_of(text, self.working) else { return text };
        if self.name(&path).is_some() && path.is_absolute() {
            // Only the start is replaced, so that the quotes in the rest stay as they are.
            let start = start_of(written);
            translated.push(self.twin_with_slash(start.meaning.as_ref(), start.meaning.as_ref()));
            translated.push(&written[start.length..]);
        } else {
            translated.push(written);
        }
        &text[written.len()..]
    }

    fn code_path(&mut self, variable: &'static str) -> Option<(&'static str, OsString)> {
        let value = env::var_os(variable)?;
        let entries = env::split_paths(&value).map(|entry| self.code_entry(entry));
        Some((variable, env::join_paths(entries).ok()?))
    }

    /// An installed library is used where it lies. Any other entry is the user's, and is copied.
    fn code_entry(&mut self, entry: PathBuf) -> PathBuf {
        if entry.as_os_str().is_empty() {
            return entry;
        }
        let absolute = self.absolute(&entry);
        if is_library(&absolute, self.working) {
            return absolute;
        }
        // Java reads `lib/*` as all the archives in `lib`.
        self.name(absolute.parent().filter(|_| absolute.ends_with("*")).unwrap_or(&absolute));
        if entry.is_absolute() { self.twins.of(&entry) } else { entry }
    }

    /// Notes a path that exists, and gives its twin. It has none if it is used where it lies.
    fn name(&mut self, path: &Path) -> Option<PathBuf> {
        let absolute = self.absolute(path);
        let place = own_place(&absolute).ok()?;
        let is_ordinary = place.is_file() || place.is_dir();
        if !is_ordinary || is_of_the_system(&place) || is_installed(&place, self.working) {
            return None;
        }
        let twin = self.twin_with_slash(&absolute, path);
        self.named.push(absolute);
        Some(twin)
    }

    /// The twin ends in a slash if the path as it is written does, since a name may be appended.
    fn twin_with_slash(&self, absolute: &Path, written: &Path) -> PathBuf {
        let mut twin = self.twins.of(absolute);
        if written.to_string_lossy().ends_with(path::is_separator) {
            twin.push("");
        }
        twin
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        path::absolute(path).unwrap_or_else(|_| self.working.join(path))
    }
}

fn is_bare(path: &Path) -> bool {
    path.file_name() == Some(path.as_os_str())
}

/// The length of an option that is joined to its path, as in `-o/home/ann/log`, or else 0.
fn option_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'-', letter, b'/' | b'$', ..] if letter.is_ascii_alphabetic() => 2,
        _ => 0,
    }
}

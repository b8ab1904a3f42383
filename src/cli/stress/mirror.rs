//! A stand-in for the user's folder, in which a program finds its files and harms none.
//!
//! Small files are copied. Folders and large files are linked, except on the way to what the
//! command names: a script may change to its own folder, or to one that it is given, and write there.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use super::named::{Named, real_place};

const LARGEST_COPY: u64 = 256 << 10;

pub struct Mirror {
    /// The lowest folder that holds both the current one and all that is named.
    original: PathBuf,
    copy: PathBuf,
    working: PathBuf,
    named: Named,
    /// A file of this name is the program's to write, in whichever folder.
    output: &'static str,
    /// What the current folder's twin held before any run.
    entries: HashSet<PathBuf>,
}

impl Mirror {
    /// Makes the mirror at `copy`, which must not exist yet.
    pub fn new(copy: PathBuf, command: &[OsString], output: &'static str) -> io::Result<Self> {
        let working = fs::canonicalize(".")?;
        let named = Named::by(command, &working, output);
        let original = working.ancestors().find(|folder| named.all_within(folder));
        let original = original.unwrap_or(&working).to_owned();
        let mut mirror = Self { original, copy, working, named, output, entries: HashSet::new() };
        mirror.fill(&mirror.original)?;
        mirror.entries = entries_of(&mirror.folder())?;
        Ok(mirror)
    }

    /// Clears away the files and folders that a run has added.
    pub fn tidy(&self) -> io::Result<()> {
        entries_of(&self.folder())?.difference(&self.entries).try_for_each(|path| remove(path))
    }

    /// The twin of the current folder.
    pub fn folder(&self) -> PathBuf {
        self.twin(&self.working)
    }

    /// The command, as it has to be given in the mirror.
    pub fn translate(&self, command: &[OsString]) -> io::Result<Vec<OsString>> {
        let translated = |(index, word): (usize, &OsString)| {
            let word = Path::new(word);
            if index == 0 { self.program(word) } else { self.argument(word) }.map(OsString::from)
        };
        command.iter().enumerate().map(translated).collect()
    }

    fn program(&self, word: &Path) -> io::Result<PathBuf> {
        // On Unix a program's bare name means the one in PATH.
        if (cfg!(unix) && is_bare(word)) || !word.exists() {
            return Ok(word.to_owned());
        }
        self.twin_of(word).map_or_else(|| path::absolute(word), Ok)
    }

    fn argument(&self, word: &Path) -> io::Result<PathBuf> {
        if is_bare(word) || !word.exists() {
            return Ok(word.to_owned());
        }
        let is_mirrored = word.is_relative() && !word.starts_with("..");
        match self.twin_of(word) {
            Some(twin) => Ok(twin),
            None if is_mirrored => Ok(word.to_owned()),
            None => path::absolute(word),
        }
    }

    /// What a word of the command names, in the copy.
    fn twin_of(&self, word: &Path) -> Option<PathBuf> {
        let twin = self.twin(&self.named.place_of(word)?);
        // A program may append a name to a folder's last slash.
        Some(if word.to_string_lossy().ends_with(path::is_separator) {
            twin.join("")
        } else {
            twin
        })
    }

    fn twin(&self, place: &Path) -> PathBuf {
        let mut twin = self.copy.clone();
        twin.extend(place.components().skip(self.original.components().count()));
        twin
    }

    fn fill(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir(self.twin(folder))?;
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if !entry.file_name().eq_ignore_ascii_case(self.output) {
                self.add(&entry.path())?;
            }
        }
        Ok(())
    }

    fn add(&self, place: &Path) -> io::Result<()> {
        if self.named.holds(place) {
            self.add_named(place)
        } else if self.named.any_within(place) || self.working.starts_with(place) {
            self.fill(place)
        } else {
            copy_or_link(place, &self.twin(place))
        }
    }

    /// A named file is copied whatever its size. A named link leads to its target's copy.
    fn add_named(&self, place: &Path) -> io::Result<()> {
        match real_place(place) {
            Some(real) if cfg!(unix) && real != place => link(&self.twin(&real), &self.twin(place)),
            _ if place.is_dir() => self.fill(place),
            _ => fs::copy(place, self.twin(place)).map(drop),
        }
    }
}

fn is_bare(path: &Path) -> bool {
    path.file_name() == Some(path.as_os_str())
}

fn copy_or_link(path: &Path, twin: &Path) -> io::Result<()> {
    let is_small =
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() <= LARGEST_COPY);
    if is_small && fs::copy(path, twin).is_ok() { Ok(()) } else { link(path, twin) }
}

fn entries_of(folder: &Path) -> io::Result<HashSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// Clears away what the last run has left at a path, be it a file, a link or a folder.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::symlink_metadata(path) {
        Ok(left) if left.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}

#[cfg(unix)]
fn link(path: &Path, twin: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(path, twin)
}

/// A symbolic link needs a privilege here, and a junction does not.
#[cfg(windows)]
fn link(path: &Path, twin: &Path) -> io::Result<()> {
    if path.is_dir() {
        return junction::create(path, twin);
    }
    // A file that another program holds locked is left out.
    _ = fs::copy(path, twin);
    Ok(())
}

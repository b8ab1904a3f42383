//! A stand-in for the user's folder, in which a program finds its files and harms none.
//!
//! Small files are copied. Folders and large files are linked, except on the way to a file that the
//! command names: a script may change to its own folder, and write there.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

const LARGEST_COPY: u64 = 256 << 10;

pub struct Mirror {
    original: PathBuf,
    copy: PathBuf,
    /// The files that the command names and those that they link to, within the original.
    named: Vec<PathBuf>,
    /// A file of this name is the program's to write, in whichever folder.
    output: &'static str,
    /// What the copy held before any run.
    entries: HashSet<PathBuf>,
}

impl Mirror {
    /// Mirrors the current folder at `copy`, which must not exist yet.
    pub fn new(copy: PathBuf, command: &[OsString], output: &'static str) -> io::Result<Self> {
        let original = fs::canonicalize(".")?;
        let places = |word: &OsString| {
            [place_within(&original, word.as_ref()), file_within(&original, word.as_ref())]
        };
        let named = command.iter().flat_map(places).flatten().collect();
        let mut mirror = Self { original, copy, named, output, entries: HashSet::new() };
        mirror.fill(Path::new(""))?;
        mirror.entries = entries_of(&mirror.copy)?;
        Ok(mirror)
    }

    /// Clears away the files and folders that a run has added.
    pub fn tidy(&self) -> io::Result<()> {
        entries_of(&self.copy)?.difference(&self.entries).try_for_each(|path| remove(path))
    }

    pub fn folder(&self) -> &Path {
        &self.copy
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

    /// Where a file of the original stands in the copy.
    fn twin_of(&self, file: &Path) -> Option<PathBuf> {
        place_within(&self.original, file).map(|within| self.copy.join(within))
    }

    fn fill(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir(self.copy.join(folder))?;
        for entry in fs::read_dir(self.original.join(folder))? {
            let name = entry?.file_name();
            if !name.eq_ignore_ascii_case(self.output) {
                self.add(&folder.join(name))?;
            }
        }
        Ok(())
    }

    fn add(&self, within: &Path) -> io::Result<()> {
        if self.named.iter().any(|file| file == within) {
            self.add_named(within)
        } else if self.named.iter().any(|file| file.starts_with(within)) {
            self.fill(within)
        } else {
            copy_or_link(&self.original.join(within), &self.copy.join(within))
        }
    }

    /// A named file is copied whatever its size. A link to one leads to that one's copy.
    fn add_named(&self, within: &Path) -> io::Result<()> {
        let (path, twin) = (self.original.join(within), self.copy.join(within));
        match file_within(&self.original, &path) {
            Some(real) if cfg!(unix) && real != within => link(&self.copy.join(real), &twin),
            _ => fs::copy(path, twin).map(drop),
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

/// Where such a file is named. A link keeps its own name, which a program may go by.
fn place_within(folder: &Path, path: &Path) -> Option<PathBuf> {
    file_within(folder, path)?;
    let parent = fs::canonicalize(path::absolute(path).ok()?.parent()?).ok()?;
    Some(parent.strip_prefix(folder).ok()?.join(path.file_name()?))
}

/// Where a file really lies, if that is inside the folder.
fn file_within(folder: &Path, path: &Path) -> Option<PathBuf> {
    let real = fs::canonicalize(path).ok().filter(|real| real.is_file())?;
    Some(real.strip_prefix(folder).ok()?.to_owned())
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

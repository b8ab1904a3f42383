//! The scratch folder: a copy of the user's files, with the map in it and, after a run, the answer.

use std::collections::{BTreeSet, HashSet};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::copy::{WorkingCopy, remove};
use super::full_paths::{asks_for_the_home_folder, compiled_into, paths_named_in};
use super::named::{ScratchCommand, translate};
use super::places::{is_code, own_place, real_place};
use super::selection::{BUDGET, Entry, OUTPUT, Selection, is_output};
use super::twins::Twins;
use crate::interrupt::Interrupt;

pub const MAP: &str = "map.txt";
/// A notice names this many of the files that were left out.
const MOST_NAMED: usize = 5;

pub struct Scratch {
    /// It is declared first, so that it is removed before the folder that holds it.
    copy: WorkingCopy,
    folder: TempDir,
    command: ScratchCommand,
    /// The user's current folder.
    working: PathBuf,
    /// The twins of the folders in which the program may look for the map.
    map_folders: Vec<PathBuf>,
    /// The compiled programs that are not copied, each with a full path that it holds.
    refused: Vec<(PathBuf, PathBuf)>,
}

impl Scratch {
    pub fn new(command: &[OsString]) -> io::Result<Self> {
        let folder = private_folder()?;
        let place = real_place(folder.path())?;
        let working = real_place(Path::new("."))?;
        let twins = Twins { root: place.join("copy") };
        let mut command = translate(command, &working, &twins);
        let mut selection = select_with_full_paths(&mut command.named, &working, &place);
        if selection.entries.keys().any(|file| asks_for_the_home_folder(file)) {
            command.move_home(&twins);
            selection = select_with_full_paths(&mut command.named, &working, &place);
        }
        let copy = WorkingCopy::new(twins, working.clone());
        let mut scratch =
            Self { copy, folder, command, working, map_folders: Vec::new(), refused: Vec::new() };
        scratch.select(selection);
        Ok(scratch)
    }

    /// A compiled program that was left out for its full path, with that path, if the command names
    /// it or an error message speaks of it.
    pub fn refused_program(&self, errors: &str) -> Option<(PathBuf, PathBuf)> {
        let mentioned = names_in(errors);
        let is_needed = |program: &PathBuf| {
            self.command.named.iter().any(|named| real_place(named).is_ok_and(|it| it == *program))
                || is_among(&mentioned, program)
                || is_among(&mentioned, &program.with_extension(""))
        };
        self.refused.iter().find(|(program, _)| is_needed(program)).cloned()
    }

    /// Sets which files the next runs will have.
    pub fn select(&mut self, mut selection: Selection) {
        let files = selection.entries.iter().filter(|(_, entry)| matches!(entry, Entry::File));
        let compiled =
            files.filter_map(|(file, _)| Some((file.clone(), compiled_into(file, &self.working)?)));
        self.refused.extend(compiled);
        for (program, _) in &self.refused {
            selection.entries.remove(program);
        }
        let map_folders = map_folders(&selection, &self.command.named, &self.working);
        for folder in &map_folders {
            // Otherwise each run would copy the user's own map, only to replace it.
            if !self.command.named.contains(&folder.join(MAP)) {
                selection.replace_by_test_file(folder.join(MAP));
            }
        }
        self.map_folders = map_folders.iter().map(|folder| self.copy.twins.of(folder)).collect();
        self.copy.select(selection);
    }

    /// Selects what lies around the program's folders too. If there is any, it gives the selection
    /// as it was before.
    pub fn widen(&mut self) -> Option<Selection> {
        let narrow = self.copy.selection.clone();
        let mut wide = narrow.clone();
        wide.add_surroundings(&self.working).then(|| {
            self.select(wide);
            narrow
        })
    }

    /// Undoes all that the last run has done.
    pub fn clean(&mut self, interrupt: &Interrupt) -> io::Result<()> {
        self.copy.restore(|| interrupt.has_come())
    }

    /// A path beside the copy, with nothing at it.
    pub fn new_file(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.folder.path().join(name);
        remove(&path).map(|()| path)
    }

    pub fn write_map(&self, map: &str) -> io::Result<()> {
        self.map_folders.iter().try_for_each(|folder| {
            let file = folder.join(MAP);
            remove(&file)?;
            fs::write(file, map)
        })
    }

    /// The user's command, set up to run in the copy.
    pub fn command(&self) -> Command {
        let ScratchCommand { words, variables, .. } = &self.command;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(variables.iter().cloned());
        command.current_dir(self.copy.twins.of(&self.working));
        // A virtual environment is used where it lies, and Python would write its cache there.
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        command
    }

    /// The `output.txt` that the program has made: in the current folder, or else in any other.
    pub fn output(&self) -> Option<PathBuf> {
        let usual = self.copy.twins.of(&self.working).join(OUTPUT);
        if usual.exists() {
            return Some(usual);
        }
        let paths = WalkDir::new(&self.copy.twins.root).into_iter().flatten();
        let outputs = paths.map(walkdir::DirEntry::into_path).filter(|path| is_output(path));
        outputs.min_by_key(|path| (path.components().count(), path.clone()))
    }

    /// Selects the packages that an error message asks for, and says whether there are any.
    pub fn add_packages_missed_in(&mut self, errors: &str) -> bool {
        let selection = &mut self.copy.selection;
        let missed = selection.packages.iter().filter(|folder| is_missed(folder, errors));
        let missed: Vec<_> = missed.cloned().collect();
        for folder in &missed {
            selection.add_packages(folder);
        }
        !missed.is_empty()
    }

    /// Names what the copy lacks, beginning with any file that the program's `errors` speak of.
    /// What lies beside the copy is named only if they do, or if the program `fails_at_once`.
    pub fn left_out_notice(&self, errors: &str, fails_at_once: bool) -> Option<String> {
        let selection = &self.copy.selection;
        let mentioned = names_in(errors);
        let mut neighbours = selection.neighbours(&self.working);
        neighbours.retain(|path| fails_at_once || is_among(&mentioned, path));
        let mut paths: Vec<_> = selection.left_out.union(&neighbours).collect();
        paths.sort_by_cached_key(|path| {
            let is_elsewhere = !path.starts_with(&self.working);
            (!is_among(&mentioned, path), is_elsewhere, path.components().count())
        });
        let shown = paths.iter().take(MOST_NAMED).map(|path| {
            let relative = path.strip_prefix(&self.working).unwrap_or(path);
            Path::new(".").join(relative).display().to_string()
        });
        let mut list = shown.collect::<Vec<_>>().join(", ");
        if paths.len() > MOST_NAMED {
            list = format!("{list} and {} more", paths.len() - MOST_NAMED);
        }
        (!paths.is_empty()).then(|| {
            format!(
                "The program ran in a copy of your files, which lacks {list}. The copy takes up to \
                 {} readable files and {} MB. A file that the command names is copied whatever its size, \
                 and its folder within that budget. The test has its own {MAP} and {OUTPUT}.",
                BUDGET.entries, BUDGET.megabytes
            )
        })
    }
}

/// What a script names by a full path counts as named by the command. That may bring in more
/// scripts, so we look again until there is nothing new.
fn select_with_full_paths(named: &mut Vec<PathBuf>, working: &Path, scratch: &Path) -> Selection {
    loop {
        let selection = Selection::new(named, working, scratch.to_owned());
        let paths = selection.entries.keys().flat_map(|file| paths_named_in(file, working));
        let new: BTreeSet<_> = paths.filter(|path| !named.contains(path)).collect();
        if new.is_empty() {
            return selection;
        }
        named.extend(new);
    }
}

/// A program may change to its own folder before it opens the map. So the map goes to each folder
/// that holds code or that the command names, as well as to the current one.
fn map_folders(selection: &Selection, named: &[PathBuf], working: &Path) -> BTreeSet<PathBuf> {
    let files = selection.entries.iter().filter(|(_, entry)| matches!(entry, Entry::File));
    let code = files.map(|(file, _)| file.clone()).filter(|file| is_code(file));
    let named = named.iter().flat_map(|path| [own_place(path), real_place(path)]).flatten();
    let folder_of = |path: PathBuf| {
        if path.is_dir() { real_place(&path).ok() } else { path.parent().map(Path::to_owned) }
    };
    code.chain(named).filter_map(folder_of).chain([working.to_owned()]).collect()
}

/// True if an error message says that a folder of packages is not there.
fn is_missed(packages: &Path, errors: &str) -> bool {
    if packages.ends_with("node_modules") && errors.contains("MODULE_NOT_FOUND") {
        return true;
    }
    // A traceback through the real folder shows that the program has found it. The real path is
    // also the end of the twin's, but there a name stands before it.
    let real = packages.to_string_lossy();
    let errors = [' ', '"', '(']
        .iter()
        .fold(errors.to_owned(), |errors, before| errors.replace(&format!("{before}{real}"), ""));
    is_among(&names_in(&errors), packages)
}

/// The words of an error message, with each path cut into its names.
fn names_in(errors: &str) -> HashSet<&OsStr> {
    let is_between_names = |c: char| c.is_whitespace() || "/\\\"'`:".contains(c);
    errors.split(is_between_names).map(OsStr::new).collect()
}

fn is_among(names: &HashSet<&OsStr>, path: &Path) -> bool {
    path.file_name().is_some_and(|name| names.contains(name))
}

/// It will hold copies of files that the user's own folders may keep from others.
fn private_folder() -> io::Result<TempDir> {
    let builder = &mut tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.tempdir()
}

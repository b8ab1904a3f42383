//! The copy of the user's files in which a program runs, and how it is made clean again.
//!
//! Copying everything for each run would be slow. So we note the stamp of each thing that we make,
//! and before a run we replace only those whose stamp has changed.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File, FileType, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use super::full_paths::redirected;
use super::selection::{Entry, Selection};
use super::twins::Twins;

pub struct WorkingCopy {
    pub twins: Twins,
    pub selection: Selection,
    /// The user's current folder.
    working: PathBuf,
    /// The stamp that each twin had when it was made.
    stamps: HashMap<PathBuf, Stamp>,
}

/// Any change to a file changes its stamp. A folder's stamp says nothing of what it holds.
#[derive(PartialEq)]
struct Stamp {
    kind: FileType,
    permissions: Permissions,
    version: Option<Version>,
}

#[derive(PartialEq)]
struct Version {
    size: u64,
    modified: Option<SystemTime>,
    /// A program can set the time of modification back, but not this time of the last change.
    #[cfg(unix)]
    changed: [i64; 2],
}

impl Stamp {
    fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        let version = (!metadata.is_dir()).then(|| Version {
            size: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            changed: [metadata.ctime(), metadata.ctime_nsec()],
        });
        Self { kind: metadata.file_type(), permissions: metadata.permissions(), version }
    }
}

impl WorkingCopy {
    /// Nothing is copied before the first [`Self::restore`].
    pub fn new(twins: Twins, working: PathBuf) -> Self {
        Self { twins, selection: Selection::default(), working, stamps: HashMap::new() }
    }

    /// The next [`Self::restore`] removes what is no longer selected, since it has no stamp.
    pub fn select(&mut self, selection: Selection) {
        let twins: HashSet<_> = selection.entries.keys().map(|path| self.twins.of(path)).collect();
        self.stamps.retain(|twin, _| twins.contains(twin));
        self.selection = selection;
    }

    /// Makes the copy hold just what is selected. It stops early once `should_stop` is true.
    pub fn restore(&mut self, should_stop: impl Fn() -> bool) -> io::Result<()> {
        self.remove_what_has_changed()?;
        if self.stamps.len() == self.selection.entries.len() {
            return Ok(());
        }
        let mut unreadable = Vec::new();
        for (path, entry) in self.selection.entries.iter().take_while(|_| !should_stop()) {
            let twin = self.twins.of(path);
            if self.stamps.contains_key(&twin) {
                continue;
            }
            let made = match entry {
                Entry::Folder => Ok(fs::create_dir_all(&twin)?),
                Entry::File => self.copy_file(path, &twin),
                Entry::Link(target) => link(self.twins.of(target), &twin),
            };
            // On a system that ignores case, two of the paths may be one file.
            if made.is_err_and(|error| error.kind() != ErrorKind::AlreadyExists) {
                remove(&twin)?;
                unreadable.push(path.clone());
                continue;
            }
            let stamp = Stamp::of(&fs::symlink_metadata(&twin)?);
            self.stamps.insert(twin, stamp);
        }
        for path in unreadable {
            self.selection.entries.remove(&path);
            self.selection.left_out.insert(path);
        }
        Ok(())
    }

    /// The time is kept, so that `make` and Python's cache still find their files up to date.
    fn copy_file(&self, path: &Path, twin: &Path) -> io::Result<()> {
        let mut original = File::open(path)?;
        let metadata = original.metadata()?;
        let mut copy = File::create_new(twin)?;
        match redirected(path, &self.working, &self.twins) {
            Some(script) => copy.write_all(&script)?,
            None => _ = io::copy(&mut original, &mut copy)?,
        }
        copy.set_modified(metadata.modified()?)?;
        copy.set_permissions(metadata.permissions())
    }

    fn remove_what_has_changed(&mut self) -> io::Result<()> {
        let mut unchanged = HashMap::with_capacity(self.stamps.len());
        let mut changed = Vec::new();
        let walk = WalkDir::new(&self.twins.root).follow_root_links(false).into_iter();
        let walk = walk.filter_entry(|found| {
            let stamp = found.metadata().ok().map(|metadata| Stamp::of(&metadata));
            match self.stamps.remove_entry(found.path()) {
                Some((twin, old)) if stamp.as_ref() == Some(&old) => {
                    unchanged.insert(twin, old);
                    true
                }
                _ if cfg!(windows) && found.depth() == 0 => true,
                _ => {
                    changed.push(found.path().to_owned());
                    false
                }
            }
        });
        walk.for_each(drop);
        self.stamps = unchanged;
        changed.iter().try_for_each(|path| remove(path))
    }
}

impl Drop for WorkingCopy {
    /// A `TempDir` on its own would leave a read-only folder behind.
    fn drop(&mut self) {
        _ = remove(&self.twins.root);
    }
}

#[cfg(unix)]
use std::os::unix::fs::symlink as link;
#[cfg(windows)]
use std::os::windows::fs::symlink_file as link;

/// Removes whatever is at a path in the scratch folder, even a read-only folder.
pub fn remove(path: &Path) -> io::Result<()> {
    let Ok(metadata) = fs::symlink_metadata(path) else { return Ok(()) };
    if !metadata.is_dir() {
        // On Windows a link to a folder is removed as a folder.
        return fs::remove_file(path).or_else(|error| fs::remove_dir(path).map_err(|_| error));
    }
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    fs::read_dir(path)?.try_for_each(|entry| remove(&entry?.path()))?;
    fs::remove_dir_all(path)
}

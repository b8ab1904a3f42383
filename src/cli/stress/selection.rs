//! Chooses which of the user's files are copied, within a budget.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};
use std::{env, io};

use super::places::{
    holds_packages, is_history, is_library, is_of_the_system, own_place, project_around, real_place,
};

/// The program's answer. One that is there from an earlier day is never copied.
pub const OUTPUT: &str = "output.txt";

pub struct CopyBudget {
    /// Files, folders and links all count.
    pub entries: usize,
    pub megabytes: u64,
}

pub const BUDGET: CopyBudget = CopyBudget { entries: 2000, megabytes: 100 };
/// For a folder of packages that the program turns out to need.
const PACKAGE_BUDGET: CopyBudget = CopyBudget { entries: 50_000, megabytes: 1000 };

#[derive(Clone)]
pub enum Entry {
    Folder,
    File,
    /// The user's own link, with the real place that it leads to. Its twin leads to that one's.
    Link(PathBuf),
}

/// All paths here are real places, apart from the links themselves.
#[derive(Clone, Default)]
pub struct Selection {
    /// A folder sorts before all that it holds.
    pub entries: BTreeMap<PathBuf, Entry>,
    /// What is beyond the budget, or cannot be read.
    pub left_out: BTreeSet<PathBuf>,
    /// The virtual environments and `node_modules` that are not copied.
    pub packages: BTreeSet<PathBuf>,
    /// The folders that are copied with what they hold.
    roots: BTreeSet<PathBuf>,
    scratch: PathBuf,
}

impl Selection {
    /// The named files are copied whatever their size. The budget goes to the folders that they lie
    /// in, to the named folders and to the current one.
    pub fn new(named: &[PathBuf], working: &Path, scratch: PathBuf) -> Self {
        let mut selection = Self { scratch, ..Self::default() };
        let mut folders = Vec::new();
        for path in named.iter().map(PathBuf::as_path).chain([working]) {
            selection.add_the_way_to(path);
            for place in [own_place(path), real_place(path)].into_iter().flatten() {
                let folder = if place.is_dir() { Some(&*place) } else { place.parent() };
                folders.extend(folder.map(Path::to_owned));
                folders.extend(folder.and_then(project_around).map(Path::to_owned));
            }
        }
        // Node looks for packages in every folder above a script.
        let above = folders.iter().flat_map(|folder| folder.ancestors());
        let modules = above.map(|folder| folder.join("node_modules"));
        selection.packages.extend(modules.filter(|folder| folder.is_dir()));
        selection.add_contents(&folders, &BUDGET, holds_packages);
        selection.roots.extend(folders);
        selection
    }

    /// Adds the folder above each of the program's, with a budget of their own. True if that is more.
    pub fn add_surroundings(&mut self, working: &Path) -> bool {
        let count = self.entries.len();
        let parents = self.parents(working);
        self.add_contents(&parents, &BUDGET, holds_packages);
        self.roots.extend(parents);
        self.entries.len() > count
    }

    /// What lies beside the copied folders, and is not copied.
    pub fn neighbours(&self, working: &Path) -> BTreeSet<PathBuf> {
        let listings = self.parents(working).into_iter().flat_map(fs::read_dir);
        let paths = listings.flatten().flatten().map(|entry| entry.path());
        let is_foreign = |path: &Path| is_history(path) || is_output(path) || path == self.scratch;
        paths.filter(|path| !self.entries.contains_key(path) && !is_foreign(path)).collect()
    }

    /// The folders just above the copied ones. The system's are not the user's, nor is `/home`.
    fn parents(&self, working: &Path) -> Vec<PathBuf> {
        let home = env::home_dir().and_then(|home| real_place(&home).ok());
        let roots = self.roots.iter().filter(|root| Some(*root) != home.as_ref());
        let parents = roots.filter_map(|root| root.parent()).filter(|parent| {
            let is_copied = self.roots.iter().any(|root| parent.starts_with(root));
            !is_copied && parent.parent().is_some() && !is_library(parent, working)
        });
        parents.map(Path::to_owned).collect()
    }

    /// Leaves out a file that the test supplies. The user is told of that, unless it lies beside the program.
    pub fn replace_by_test_file(&mut self, file: PathBuf) {
        let is_expected = file.parent().is_some_and(|folder| self.roots.contains(folder));
        if self.entries.remove(&file).is_some() && !is_expected {
            self.left_out.insert(file);
        }
    }

    /// Adds one of [`Self::packages`] after all.
    pub fn add_packages(&mut self, folder: &Path) {
        self.packages.remove(folder);
        self.add_contents(&[folder.to_owned()], &PACKAGE_BUDGET, |_| false);
    }

    /// Adds a path with the folders and links that lead to it, but with nothing that they hold.
    fn add_the_way_to(&mut self, path: &Path) {
        for place in path.ancestors().filter_map(|step| own_place(step).ok()) {
            if self.entries.contains_key(&place) || is_output(&place) {
                continue;
            }
            let Some(entry) = entry_at(&place) else { continue };
            let target = if let Entry::Link(target) = &entry { Some(target.clone()) } else { None };
            self.entries.insert(place, entry);
            if let Some(target) = target {
                self.add_the_way_to(&target);
            }
        }
    }

    /// Goes through the folders, cheapest entry first, until the budget is spent. See [`costs_in`].
    fn add_contents(
        &mut self,
        roots: &[PathBuf],
        budget: &CopyBudget,
        is_packages: fn(&Path) -> bool,
    ) {
        let mut queue: BinaryHeap<_> =
            roots.iter().map(|root| Reverse((0, root.clone()))).collect();
        let mut seen = HashSet::new();
        let mut files = Vec::new();
        while let Some(Reverse((cost, path))) = queue.pop() {
            let is_foreign = is_history(&path) || is_of_the_system(&path) || path == self.scratch;
            let is_done = self.roots.contains(&path) && !roots.contains(&path);
            if is_foreign || is_done || !seen.insert(path.clone()) {
                continue;
            }
            if seen.len() > budget.entries {
                self.leave_out(path);
                continue;
            }
            match entry_at(&path) {
                Some(Entry::Folder) if !roots.contains(&path) && is_packages(&path) => {
                    self.packages.insert(path);
                }
                Some(Entry::Folder) => {
                    self.add_the_way_to(&path);
                    let Ok(held) = costs_in(&path) else {
                        self.left_out.insert(path);
                        continue;
                    };
                    // An old answer is expected where the program lies. Elsewhere it may be data.
                    if !roots.contains(&path) && path.join(OUTPUT).is_file() {
                        self.left_out.insert(path.join(OUTPUT));
                    }
                    queue.extend(held.map(|(own, path)| Reverse((cost + own, path))));
                }
                Some(Entry::Link(target)) => {
                    queue.push(Reverse((cost + 1, target.clone())));
                    self.entries.insert(path, Entry::Link(target));
                }
                Some(Entry::File) => files.push(path),
                None => self.leave_out(path),
            }
        }
        self.add_smallest_first(files, budget);
    }

    /// Adds small files first, so that a few videos cannot take the room of many sources.
    fn add_smallest_first(&mut self, mut files: Vec<PathBuf>, budget: &CopyBudget) {
        files.retain(|file| !self.entries.contains_key(file) && !is_output(file));
        let size_of = |file: &Path| fs::metadata(file).map_or(0, |file| file.len());
        let mut files: Vec<_> = files.into_iter().map(|file| (size_of(&file), file)).collect();
        files.sort();
        let mut bytes = 0_u64;
        for (size, file) in files {
            bytes = bytes.saturating_add(size);
            if bytes > budget.megabytes * 1_000_000 {
                self.leave_out(file);
                continue;
            }
            // A link may have led to a file in a folder that is not there yet.
            if let Some(folder) = file.parent().filter(|it| !self.entries.contains_key(*it)) {
                self.add_the_way_to(folder);
            }
            self.entries.insert(file, Entry::File);
        }
    }

    fn leave_out(&mut self, path: PathBuf) {
        if !self.entries.contains_key(&path) {
            self.left_out.insert(path);
        }
    }
}

/// The paths in a folder, each with its cost: the number of subfolders there, or of files with its
/// extension. A program's few sources thus come before a thousand photos or a cache's folders.
fn costs_in(folder: &Path) -> io::Result<impl Iterator<Item = (usize, PathBuf)> + use<>> {
    let mut kinds: HashMap<_, Vec<_>> = HashMap::new();
    for entry in fs::read_dir(folder)?.flatten() {
        if !is_output(&entry.path()) {
            kinds.entry(extension_of(&entry)).or_default().push(entry.path());
        }
    }
    Ok(kinds.into_values().flat_map(|paths| {
        let cost = paths.len();
        paths.into_iter().map(move |path| (cost, path))
    }))
}

/// A folder has none, and a file without one has an empty one.
fn extension_of(entry: &DirEntry) -> Option<OsString> {
    let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
    (!is_folder).then(|| entry.path().extension().unwrap_or_default().to_owned())
}

/// There is none for a pipe, a device or a link to nothing.
fn entry_at(place: &Path) -> Option<Entry> {
    let metadata = fs::metadata(place).ok()?;
    if !metadata.is_dir() && !metadata.is_file() {
        None
    } else if cfg!(unix) && place.is_symlink() {
        real_place(place).ok().map(Entry::Link)
    } else if metadata.is_dir() {
        Some(Entry::Folder)
    } else {
        Some(Entry::File)
    }
}

pub fn is_output(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(OUTPUT))
}

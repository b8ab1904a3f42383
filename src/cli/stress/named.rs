//! The files and folders that a command names, and at which its program could harm the user's own.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

pub struct Named {
    /// Each path as it is named and as it really lies, both absolute.
    places: Vec<PathBuf>,
}

impl Named {
    /// Outside the `working` folder, only a path beside a file called `output` counts. So an
    /// interpreter or a library stays where it is installed.
    pub fn by(command: &[OsString], working: &Path, output: &str) -> Self {
        let is_at_risk = |real: &Path| {
            let folder = if real.is_dir() { Some(real) } else { real.parent() };
            real.starts_with(working) || folder.is_some_and(|folder| folder.join(output).exists())
        };
        let drive = working.ancestors().last().unwrap_or(working);
        let places = command
            .iter()
            .filter(|word| real_place(word.as_ref()).is_some_and(|real| is_at_risk(&real)))
            .flat_map(|word| places_of(word.as_ref()))
            .filter(|place| place.starts_with(drive));
        Self { places: places.collect() }
    }

    pub fn holds(&self, place: &Path) -> bool {
        self.places.iter().any(|named| named == place)
    }

    pub fn any_within(&self, folder: &Path) -> bool {
        self.places.iter().any(|named| named.starts_with(folder))
    }

    pub fn all_within(&self, folder: &Path) -> bool {
        self.places.iter().all(|named| named.starts_with(folder))
    }

    /// The place that a word of the command stands for, if it is one of these.
    pub fn place_of(&self, word: &Path) -> Option<PathBuf> {
        places_of(word).find(|place| self.holds(place))
    }
}

/// A link's own name comes first, since a program may go by it.
fn places_of(word: &Path) -> impl Iterator<Item = PathBuf> {
    [own_place(word), real_place(word)].into_iter().flatten()
}

fn own_place(word: &Path) -> Option<PathBuf> {
    let path = path::absolute(word).ok()?;
    Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
}

/// Where a file or a folder really lies.
pub fn real_place(word: &Path) -> Option<PathBuf> {
    fs::canonicalize(word).ok().filter(|real| real.is_file() || real.is_dir())
}

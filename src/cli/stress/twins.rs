//! Where each of the user's paths lies in the scratch folder.

use std::path::{Component, Path, PathBuf};

/// The twin of `/home/ann/hw` is `ROOT/home/ann/hw`. So a relative path, even one that begins
/// with `..`, means the same among the twins as among the real files.
pub struct Twins {
    pub root: PathBuf,
}

impl Twins {
    /// The twin of an absolute path.
    pub fn of(&self, path: &Path) -> PathBuf {
        let mut twin = self.root.clone();
        for component in path.components() {
            match component {
                // The drive `C:` becomes a folder `C`.
                Component::Prefix(drive) => twin
                    .push(drive.as_os_str().to_string_lossy().replace(['\\', '/', ':', '?'], "")),
                Component::RootDir => {}
                _ => twin.push(component),
            }
        }
        twin
    }
}

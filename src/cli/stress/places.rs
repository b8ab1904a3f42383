//! What a path is: a part of the user's program, or something that is only installed beside it.

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

/// An interpreter finds its library by its own path, so a copy of it would not run.
const INTERPRETERS: &str = "bash bun dash deno dotnet env java julia kotlin lua luajit matlab mono \
                            node octave perl php powershell pwsh py pypy python pythonw racket \
                            rscript ruby scala sh zsh";
const CODE_EXTENSIONS: &str = "bat cjs class exe jar java jl js lua m mjs pl ps1 py r rb sh ts";
const SYSTEM_LIBRARIES: &str = "/Applications /Library /System /lib /lib64 /nix /opt/homebrew /snap \
                                /usr/include /usr/lib /usr/lib64 /usr/local/Cellar /usr/local/lib \
                                /usr/local/share /usr/share";
const SYSTEM_FOLDERS: &str =
    "/bin /dev /etc /home /opt /private /proc /run /sbin /sys /tmp /usr /var";
const PACKAGE_FOLDERS: &str = "dist-packages node_modules site-packages";

/// The absolute path at which a file or a folder really lies.
///
/// Making a link needs a privilege on Windows. There we take a link for what it leads to.
pub fn real_place(path: &Path) -> io::Result<PathBuf> {
    if cfg!(windows) { path::absolute(path) } else { fs::canonicalize(path) }
}

/// The same, but if the path ends in a link, the place of the link itself.
pub fn own_place(path: &Path) -> io::Result<PathBuf> {
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => Ok(real_place(folder)?.join(name)),
        _ => real_place(path),
    }
}

/// True if the file is used where it lies, as an interpreter or a system's tool is.
pub fn is_installed(file: &Path, working: &Path) -> bool {
    let Some(folder) = file.parent().filter(|_| file.is_file()) else { return false };
    let is_tool_of_a_package = file
        .ancestors()
        .any(|above| above.ends_with("node_modules") && !working.starts_with(above));
    let is_tool_of_an_environment = (folder.ends_with("bin") || folder.ends_with("Scripts"))
        && folder.parent().is_some_and(holds_packages);
    is_interpreter(file)
        || is_tool_of_a_package
        || is_tool_of_an_environment
        || (!file.starts_with(working) && is_on_the_search_path(folder))
}

/// True if an absolute path lies among the system's libraries or among installed packages.
/// A folder in which the user works does not count as one of those.
pub fn is_library(path: &Path, working: &Path) -> bool {
    let real = real_place(path).unwrap_or_else(|_| path.to_owned());
    let of_windows = ["ProgramFiles", "ProgramFiles(x86)", "SystemRoot"].map(env::var_os);
    real.ancestors().filter(|above| !working.starts_with(above)).any(|above| {
        is_one_of(SYSTEM_LIBRARIES, above.as_os_str())
            || of_windows.iter().flatten().any(|folder| above == folder)
            || above.file_name().is_some_and(|name| is_one_of(PACKAGE_FOLDERS, name))
            // Python knows its own library by this file.
            || above.join("os.py").is_file()
    })
}

/// True if a real place may hold the user's own files. It does not if it lies in a folder of the
/// system, of tools or of packages, or in the temporary folder, unless the user works there.
pub fn is_the_users(place: &Path, working: &Path) -> bool {
    let home = env::home_dir().and_then(|home| real_place(&home).ok());
    let temporary = real_place(&env::temp_dir()).ok();
    let is_shared = |folder: &Path| {
        is_one_of(SYSTEM_FOLDERS, folder.as_os_str())
            || Some(folder) == temporary.as_deref()
            || folder.ends_with("Users")
    };
    let is_of_tools = |folder: &Path| {
        let is_hidden =
            folder.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
        folder.is_dir() && (is_hidden || holds_packages(folder))
    };
    let is_own = |folder: &Path| working.starts_with(folder) || Some(folder) == home.as_deref();
    // A name such as `/data` is more often the end of a longer path than a folder at the root.
    if place.parent().is_none() || (place.parent() == Some(Path::new("/")) && !is_own(place)) {
        return false;
    }
    for above in place.ancestors() {
        if is_shared(above) && above != working {
            return false;
        } else if is_own(above) {
            break;
        } else if is_of_tools(above) {
            return false;
        }
    }
    !is_library(place, working)
}

/// It may have a version or a variant in its name, as `python3.12` and `octave-cli.exe` have.
fn is_interpreter(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.trim_end_matches(".exe").trim_end_matches(|c: char| !c.is_alphabetic());
    is_one_of(INTERPRETERS, name.trim_end_matches("-cli").as_ref())
}

fn is_on_the_search_path(folder: &Path) -> bool {
    let search_path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&search_path).any(|each| real_place(&each).is_ok_and(|each| each == folder))
}

/// True for `node_modules` and for a virtual environment.
pub fn holds_packages(folder: &Path) -> bool {
    folder.ends_with("node_modules")
        || ["pyvenv.cfg", "conda-meta"].iter().any(|mark| folder.join(mark).exists())
}

/// True for the folder in which a repository keeps its history.
pub fn is_history(path: &Path) -> bool {
    [".git", ".hg", ".svn"].iter().any(|name| path.ends_with(name))
}

/// True for the devices, and for the files that only show the system's state.
pub fn is_of_the_system(path: &Path) -> bool {
    ["/dev", "/proc", "/sys"].iter().any(|folder| path.starts_with(folder))
        && !path.starts_with("/dev/shm")
}

/// The folder of the whole project, if this one is a part such as `src`.
pub fn project_around(folder: &Path) -> Option<&Path> {
    folder.parent().filter(|_| is_one_of("bin build src", folder.file_name().unwrap_or_default()))
}

/// True for a script or a compiled program.
pub fn is_code(file: &Path) -> bool {
    #[cfg(unix)]
    if fs::metadata(file).is_ok_and(|it| std::os::unix::fs::MetadataExt::mode(&it) & 0o100 != 0) {
        return true;
    }
    has_extension(file, CODE_EXTENSIONS)
}

/// `extensions` has a space between each two.
pub fn has_extension(file: &Path, extensions: &str) -> bool {
    file.extension().is_some_and(|extension| is_one_of(extensions, extension))
}

fn is_one_of(words: &str, word: &OsStr) -> bool {
    words.split(' ').any(|each| word.eq_ignore_ascii_case(each))
}

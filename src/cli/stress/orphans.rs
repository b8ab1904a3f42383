//! Ends the processes that have left the program's process group, as a daemon does.
//!
//! Linux can make us the parent of every descendant whose own parent has ended. On Windows no
//! process leaves the program's job, and macOS has no such means.

#[cfg(target_os = "linux")]
pub use linux::Orphans;

#[cfg(not(target_os = "linux"))]
pub struct Orphans;

#[cfg(not(target_os = "linux"))]
impl Orphans {
    pub fn adopt() -> Self {
        Self
    }

    #[expect(clippy::unused_self, reason = "it stands in for the method on Linux")]
    pub fn end(&mut self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub struct Orphans {
        /// The children that are not ours to end. A shell leaves us one for `> >(tee log)`.
        spared: Vec<Pid>,
    }

    impl Orphans {
        pub fn adopt() -> Self {
            // If the system refuses, the process group is still ended.
            _ = process::set_child_subreaper(Some(process::getpid()));
            Self { spared: children() }
        }

        /// When this returns, nothing that the program has started can write to the copy any more.
        pub fn end(&mut self) {
            // Ending a process makes its children ours, so we look again after each one.
            while let Some(child) = children().into_iter().find(|it| !self.spared.contains(it)) {
                let is_ended = process::kill_process(child, Signal::KILL).is_ok()
                    && process::waitpid(Some(child), WaitOptions::empty()).is_ok();
                if !is_ended {
                    self.spared.push(child);
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        let list = fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
        list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }
}

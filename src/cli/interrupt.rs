//! Catches Ctrl-C, for the commands that have to clear up before they end.

use std::ffi::c_int;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::signal;

/// Once this exists, Ctrl-C, a hang-up or a request to terminate no longer ends the process.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn watch() -> io::Result<Self> {
        let has_come = Arc::new(AtomicBool::new(false));
        for signal in ending_signals() {
            signal_hook::flag::register(signal, Arc::clone(&has_come))?;
        }
        Ok(Self(has_come))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// A writer that fails once the interrupt has come.
    pub fn guard<W: Write>(&self, writer: W) -> impl Write {
        Guarded { interrupt: self, writer }
    }
}

#[cfg(windows)]
fn ending_signals() -> Vec<c_int> {
    vec![signal::SIGINT, signal::SIGTERM, signal::SIGBREAK]
}

#[cfg(unix)]
fn ending_signals() -> Vec<c_int> {
    let mut signals = vec![signal::SIGINT, signal::SIGTERM, signal::SIGQUIT];
    if !is_under_nohup() {
        signals.push(signal::SIGHUP);
    }
    signals
}

/// True if hang-ups are ignored. Only unsafe code can ask the system for that. A child inherits
/// it, though, so we see whether a shell survives a hang-up that it sends to itself.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    shell.is_ok_and(|status| status.success())
}

struct Guarded<'a, W> {
    interrupt: &'a Interrupt,
    writer: W,
}

impl<W: Write> Write for Guarded<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // We do not use `ErrorKind::Interrupted`, because writers take that as a reason to try
        // again.
        if self.interrupt.has_come() {
            return Err(io::Error::other("interrupted"));
        }
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

//! `mazetrace trace`

use std::io::{self, Write};

use mazetrace::Step;
use mazetrace::tools::TRACE_HEADER;

use crate::input::Input;
use crate::status::Status;

pub fn run(input: &Input, out: &mut impl Write) -> io::Result<Status> {
    let (source, options, bar) = match input.open() {
        Ok(opened) => opened,
        Err(status) => return Ok(status),
    };
    let steps = match mazetrace::trace(&source.text, &options) {
        Ok(steps) => steps,
        Err(error) => return Ok(source.refuse(&error)),
    };
    let mut status = Status::Answered;
    writeln!(out, "{TRACE_HEADER}")?;
    for step in steps {
        match &step {
            Step::Map { .. } => bar.hide(),
            Step::Result(report) => status = status.max(source.remark_on(report)),
            _ => {}
        }
        serde_json::to_writer(&mut *out, &step)?;
        writeln!(out)?;
    }
    Ok(status)
}

//! The `mazetrace` command.

mod check;
mod example;
mod generate;
mod hints;
mod homework;
mod input;
mod interrupt;
mod messages;
mod png;
mod progress;
mod rules;
mod sample;
mod selftest;
mod solve;
mod status;
mod stress;
mod suite;
mod trace;
mod verdicts;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use status::Status;

/// Solves ASCII mazes: ordinary ones, revolving doors, and treasure by depth-first search.
#[derive(Parser)]
#[command(version, after_help = status::HELP)]
enum Command {
    /// Print each map's result: the least cost, the fewest turns, or the treasures in the order found
    Solve(solve::Arguments),
    /// Read the name of a treasure map's file from standard input, and write output.txt
    Homework,
    /// Print the steps of the search as JSON Lines
    Trace(input::Input),
    /// List the example maps, or print one
    Example(example::Arguments),
    /// Compare your answer with the right one, and name the likely mistake
    Check(check::Arguments),
    /// Print a random map that is worth solving
    Generate(generate::Arguments),
    /// Find the smallest map on which your program is wrong
    Stress(stress::Arguments),
    /// Print or save one source file that tests your program without mazetrace, and writes a report for check
    Selftest(selftest::Arguments),
    /// Write the maps that stress tries, with their right outputs, as numbered .in and .out files
    Suite(suite::Arguments),
}

fn main() -> ExitCode {
    let out = &mut BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let status = match Command::parse() {
        Command::Solve(arguments) => solve::run(&arguments, out),
        Command::Homework => Ok(homework::run()),
        Command::Trace(arguments) => trace::run(&arguments, out),
        Command::Example(arguments) => example::run(&arguments, out),
        Command::Check(arguments) => check::run(&arguments, out),
        Command::Generate(arguments) => generate::run(&arguments, out),
        Command::Stress(arguments) => stress::run(&arguments, out),
        Command::Selftest(arguments) => selftest::run(&arguments, out),
        Command::Suite(arguments) => Ok(suite::run(&arguments)),
    };
    let status = match status.and_then(|status| out.flush().map(|()| status)) {
        Ok(status) => status,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Status::Answered,
        Err(error) => messages::fail(format_args!("cannot write the output: {error}")),
    };
    ExitCode::from(status as u8)
}

//! `mazetrace check`

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::PathBuf;

use mazetrace::tools::{self, CheckError, Difference, Verdict};

use crate::input::{self, Reading, Searching};
use crate::messages::{Source, fail, printable};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file with the map
    map: PathBuf,
    /// The file with your answer; - is standard input
    #[arg(required_unless_present = "answer", conflicts_with = "answer")]
    file: Option<PathBuf>,
    /// Your answer: the exercise's output, a number, a route in U D L R, or lines `visit ROW COLUMN`
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten, next_help_heading = "The search that a maze's visits are held against")]
    searching: Searching,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let verdict = match judge(arguments) {
        Ok(verdict) => verdict,
        Err(status) => return Ok(status),
    };
    if arguments.json {
        serde_json::to_writer(&mut *out, &verdict)?;
        writeln!(out)?;
    } else {
        out.write_all(described(&verdict).as_bytes())?;
    }
    Ok(if verdict.is_match { Status::Answered } else { Status::Differs })
}

fn judge(
    Arguments { map, file, answer, reading, searching, .. }: &Arguments,
) -> Result<Verdict, Status> {
    if map.as_os_str() == "-" && file.as_ref() == Some(map) {
        return Err(fail(format_args!("the map and the answer cannot both be standard input")));
    }
    let (options, bar) = reading.options()?;
    let map = input::load(map)?;
    let answer = match file {
        Some(file) => input::load(file)?,
        None => Source::new("the answer", answer.clone().unwrap_or_default()),
    };
    let outcome = tools::check(&map.text, &answer.text, &searching.added_to(options));
    bar.hide();
    match outcome {
        Ok((verdict, notices)) => {
            for notice in &notices {
                map.show(notice);
            }
            Ok(verdict)
        }
        Err(CheckError::Map(error)) => Err(map.refuse(&error)),
        Err(CheckError::Answer(error)) => Err(answer.refuse(&error)),
        Err(CheckError::GaveUp(gave_up)) => {
            Err(fail(format_args!("our own search {gave_up}")).max(Status::GaveUp))
        }
    }
}

pub fn described(verdict: &Verdict) -> String {
    let mut text = format!("{}\n", verdict.summary);
    if let Some(Difference::Line { shown: [expected, actual], .. }) = &verdict.difference {
        _ = writeln!(text, "  yours: {}\n  right: {expected}", printable(actual.chars()));
    }
    if !verdict.is_match {
        text += match (verdict.causes.is_empty(), verdict.advice) {
            (true, _) => "No known mistake gives this.\n",
            (false, Some(_)) => "Possible causes:\n",
            (false, None) => "What fits all that it did:\n",
        };
    }
    for each in &verdict.explanations {
        let partners = each.with.join(" or ");
        let partners =
            if partners.is_empty() { partners } else { format!(" (Together with {partners}.)") };
        _ = writeln!(text, "  {}: {} {}{partners}", each.cause, each.mistake, each.remedy);
    }
    if !verdict.not_tried.is_empty() {
        _ = writeln!(text, "Left out, as too slow to try: {}.", verdict.not_tried.join(", "));
    }
    for sentence in verdict.symptom.as_deref().into_iter().chain(verdict.advice) {
        _ = writeln!(text, "{sentence}");
    }
    text
}

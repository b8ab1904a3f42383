//! The rules that a maze's symbols speak for.

use super::Claim;
use crate::puzzles::maze::read::{Shown, Survey};
use crate::settings::Settings;

/// `way` holds what the text states.
pub(super) fn claims(survey: &Survey, given: &Settings, way: &Claim) -> Vec<Claim> {
    let known = given.with(&way.stated);
    let wall = &survey.walls;
    match survey.shown.as_ref().filter(|_| !given.settles_the_rules()) {
        Some(Shown::Costs { has_zeros: false }) => {
            vec![Claim::guess("each square costs its digit", &[("costs", "digits")])]
        }
        // The 9 in `[[0, 1], [0, 9]]` is more likely the goal.
        Some(Shown::Costs { has_zeros: true })
            if survey.symbols.len() == 3 && survey.symbols.contains('1') =>
        {
            let goal = survey.symbols.replace(['0', '1'], "");
            let to_the_goal = |wall| {
                let label = format!("{wall} is a wall, and {goal} the end");
                Claim::guess(&label, &[("wall", wall), ("start", "1,1"), ("end", &goal)])
            };
            [to_the_goal("1"), to_the_goal("0")]
                .into_iter()
                .filter(|_| known.start.or(known.end).is_none())
                .chain(with_zeros())
                .collect()
        }
        Some(Shown::Costs { has_zeros: true }) => with_zeros().into(),
        Some(Shown::Locks) => vec![Claim::guess("keys open their locks", &[("locks", "")])],
        Some(Shown::Dots) if known.end.is_none() => {
            vec![Claim::guess("every dot is collected", &[("collect", ""), ("end", ".")])]
        }
        Some(Shown::Pairs(letters)) if survey.has_both_ends(&known) => {
            let as_wall = Claim::guess(
                &format!("{letters} is a wall"),
                &[("wall", &format!("{wall}{letters}"))],
            );
            let portals = [
                Claim::guess("portals are forced", &[("portals", "forced")]),
                Claim::guess("portals are optional", &[("portals", "optional")]),
            ];
            portals.into_iter().chain((letters.chars().count() == 1).then_some(as_wall)).collect()
        }
        _ if survey.doubled_wall.is_some() => vec![
            Claim::guess("each character is a square", &[("wall", wall)]),
            Claim::guess("each square is two characters wide", &[("wall", &wall.repeat(2))]),
        ],
        _ => vec![Claim::default()],
    }
}

fn with_zeros() -> [Claim; 2] {
    [
        Claim::guess("digits are costs, and 0 is free", &[("costs", "digits")]),
        Claim::guess("digits are costs, and 0 is a wall", &[("costs", "digits"), ("wall", "0")]),
    ]
}

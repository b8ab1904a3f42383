use crate::{At, all, around};

pub fn output(map: &[Vec<char>], mistake: &str) -> String {
    let (start, mut found) = (all(map, "s")[0], Vec::new());
    match mistake {
        "breadth-first" | "marks-on-push" => with_a_list(map, start, mistake, &mut found),
        "unreachable" => {
            dfs(&mut map.to_vec(), start, mistake, &mut found);
            found.extend(
                all(map, "t").into_iter().filter(|at| !found.contains(at)).collect::<Vec<_>>(),
            );
        }
        _ => dfs(&mut map.to_vec(), start, mistake, &mut found),
    }
    let place = |(r, c): At| match mistake {
        "zero-based" => format!("row: {}, column: {}", r - 1, c - 1),
        "swapped" => format!("row: {c}, column: {r}"),
        "format" => format!("({r}, {c})"),
        _ => format!("row: {r}, column: {c}"),
    };
    let lines: Vec<String> =
        found.iter().map(|&at| format!("Treasure at location {} \r\n", place(at))).collect();
    format!(
        "Start at location {}\r\n{}{} Treasure(s) found in all.",
        place(start),
        lines.concat(),
        found.len()
    )
}

fn dfs(map: &mut [Vec<char>], at: At, mistake: &str, found: &mut Vec<At>) {
    if std::mem::replace(&mut map[at.0][at.1], 'X') == 't' {
        found.push(at);
        if mistake == "stops-at-treasure" {
            return;
        }
    }
    let mut neighbours = around(at);
    neighbours.rotate_left(if mistake == "order" { 2 } else { 0 });
    for to in neighbours {
        if ".t".contains(map[to.0][to.1]) && mistake == "forgets-marks" {
            dfs(&mut map.to_vec(), to, mistake, found);
        } else if ".t".contains(map[to.0][to.1]) {
            dfs(map, to, mistake, found);
        }
    }
}

fn with_a_list(map: &[Vec<char>], start: At, mistake: &str, found: &mut Vec<At>) {
    let (mut list, mut seen) = (vec![start], vec![start]);
    while !list.is_empty() {
        let at = list.remove(if mistake == "breadth-first" { 0 } else { list.len() - 1 });
        found.extend((map[at.0][at.1] == 't').then_some(at));
        let mut new: Vec<At> = around(at)
            .into_iter()
            .filter(|to| ".t".contains(map[to.0][to.1]) && !seen.contains(to))
            .collect();
        if mistake == "marks-on-push" {
            new.reverse();
        }
        seen.extend(&new);
        list.extend(new);
    }
}

use crate::Has;

type At = (i32, i32);

struct Search<'a> {
    map: Vec<Vec<u8>>,
    size: At,
    found: Vec<At>,
    has: Has<'a>,
}

pub fn output(text: &str, has: Has) -> String {
    let (header, rows) = text.split_once('\n').unwrap();
    let number = |word: &str| {
        if has("one-digit-size") { &word[..1] } else { word }.parse::<usize>().unwrap()
    };
    let (height, width) = header.split_once(' ').map(|(r, c)| (number(r), number(c))).unwrap();
    let mut map: Vec<_> =
        rows.lines().take(height).map(|row| row.as_bytes()[..width].to_vec()).collect();
    if has("transposed") {
        let symbols = map.concat();
        map = (0..height)
            .map(|r| symbols.iter().copied().skip(r).step_by(height).collect())
            .collect();
    }
    let size = (height.try_into().unwrap(), width.try_into().unwrap());
    let mut search = Search { map, size, found: Vec::new(), has };
    let start = search.all(b's')[0];
    let treasures = search.all(b't');
    if has("breadth-first") || has("marks-on-push") {
        search.with_a_list(start);
    } else {
        search.dfs(start, 1);
    }
    let mut found = search.found;
    if has("unreachable") {
        found.extend(treasures.into_iter().filter(|at| !found.contains(at)).collect::<Vec<_>>());
    }
    if has("sorts") {
        found.sort_by_key(|&(r, c)| (-r, c));
    }
    found.retain(|&(_, c)| !has("keeps-the-last-column-to-itself") || c < size.1 - 1);
    worded(start, &found, has)
}

fn worded(start: At, found: &[At], has: Has) -> String {
    let place = |(r, c): At| {
        let (r, c) = if has("swapped") { (c, r) } else { (r, c) };
        let (r, c) = if has("zero-based") { (r, c) } else { (r + 1, c + 1) };
        if has("format") { format!("({r}, {c})") } else { format!("row: {r}, column: {c}") }
    };
    let count =
        if has("count-lost") { 0 } else { found.len() + usize::from(has("counts-the-start")) };
    let mut lines = vec![format!("Start at location {}", place(start))];
    lines.extend(found.iter().map(|&at| format!("Treasure at location {}", place(at))));
    lines.push(format!("{count} Treasure(s) found in all."));
    match () {
        () if has("no-output") => String::new(),
        () if has("only-the-count") => count.to_string(),
        () if has("no-line-ends") => lines.concat(),
        () if has("literal-line-ends") => lines.join("\\n"),
        () => lines.join(" \r\n"),
    }
}

impl Search<'_> {
    fn all(&mut self, wanted: u8) -> Vec<At> {
        let (height, width) = self.size;
        let squares = (0..height).flat_map(|r| (0..width).map(move |c| (r, c)));
        squares.filter(|&at| *self.square(at) == wanted).collect()
    }

    /// As in Python, an index below 0 counts from the far side.
    fn square(&mut self, (r, c): At) -> &mut u8 {
        let index = |at: i32, side| {
            usize::try_from(if at < 0 { at + side } else { at }).unwrap_or(usize::MAX)
        };
        &mut self.map[index(r, self.size.0)][index(c, self.size.1)]
    }

    fn directions(&self) -> Vec<At> {
        let mut directions = vec![(1, 0), (0, 1), (-1, 0), (0, -1)];
        directions.rotate_left(if (self.has)("order") { 2 } else { 0 });
        directions.truncate(if (self.has)("missing-direction") { 3 } else { 4 });
        directions.extend((self.has)("diagonals").then_some((1, 1)));
        directions
    }

    fn is_open(&mut self, at @ (r, c): At) -> bool {
        let has = self.has;
        let (height, width) = match self.size {
            (rows, _) if has("rows-for-columns") => (rows, rows),
            (rows, columns) if has("length") => (rows.max(columns), rows.max(columns)),
            (rows, columns) => (rows, columns - i32::from(has("bounds"))),
        };
        let is_caught = has("catches") && r >= -height && c >= -width;
        let is_inside =
            r < height && c < width && (has("wraps") || is_caught || (r >= 0 && c >= 0));
        let open: &[u8] = if has("misses-treasure") { b"." } else { b".t" };
        let is_read = is_inside || has("reads-outside");
        let symbol = if is_read { *self.square(at) } else { b'X' };
        is_inside && open.contains(&symbol)
    }

    fn dfs(&mut self, at: At, depth: usize) {
        let has = self.has;
        assert!(depth < 1000 || !(has("shallow") || has("never-marks")), "RecursionError");
        if has("visits") {
            println!("visit {} {}", at.0, at.1);
        }
        let symbol = std::mem::replace(self.square(at), b'X');
        if has("never-marks") {
            *self.square(at) = b'.';
        }
        if symbol == b't' && !has("marks-first") {
            self.found.push(at);
        }
        let mut from = at;
        for (down, right) in self.directions() {
            let to = (from.0 + down, from.1 + right);
            from = if has("moves-origin") { to } else { at };
            if has("logs-each-call") && !self.is_open(to) {
                println!("visit {} {}", to.0, to.1);
            }
            if !(symbol == b't' && has("stops-at-treasure")) && self.is_open(to) {
                self.dfs(to, depth + 1);
                if has("first-branch-only") {
                    break;
                }
            }
        }
        if has("forgets-marks") {
            *self.square(at) = symbol;
        }
    }

    fn with_a_list(&mut self, start: At) {
        let mut list = vec![start];
        let mut seen = vec![start];
        let is_queue = (self.has)("breadth-first");
        while !list.is_empty() {
            let at = list.remove(if is_queue { 0 } else { list.len() - 1 });
            if *self.square(at) == b't' {
                self.found.push(at);
            }
            let mut new: Vec<At> =
                self.directions().iter().map(|(r, c)| (at.0 + r, at.1 + c)).collect();
            new.retain(|to| self.is_open(*to) && !seen.contains(to));
            if !is_queue {
                new.reverse();
            }
            seen.extend(&new);
            list.extend(new);
        }
    }
}

//! Tells a maze from an ornament, a table, or a faulty map of another puzzle.

use super::guess::Guess;
use super::sheet::{Symbol, SymbolGrid};
use super::survey::{Shown, shown_rule};
use super::table::DIGITS;
use crate::grid::{Direction, Shape, Square};
use crate::read::draft::Draft;
use crate::read::facts::facts_in;
use crate::read::gather::Form;
use crate::read::header::integers_at_start;
use crate::read::text::Slice;
use crate::settings::Symbols;

/// How surely some rows are a maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// It has a few symbols too many, and may as well be another puzzle's. It counts beside a maze.
    Doubtful,
    /// It is too small to tell from an ornament, so it has to be the only map.
    Small,
    /// It has no marks, so it has to be the only map.
    Unmarked,
    /// It has a few symbols too many, but only a maze has its walls or its marks.
    Damaged,
    Sure,
}

/// `None` if they are no maze.
pub(crate) fn certainty(draft: &mut Draft, given: &Symbols) -> Option<Certainty> {
    if draft.form == Form::MovingAi {
        return Some(Certainty::Sure);
    }
    let setting = Setting::of(draft);
    if draft.rows.len() < setting.fewest_rows() {
        return None;
    }
    let sheet = SymbolGrid::of(draft, None);
    // A fault may be why it looks like a maze at all.
    let setting = if draft.is_sound() || (draft.header.is_some() && !draft.seen.has(b'O')) {
        setting
    } else {
        Setting::AmongOtherThings
    };
    let by = |given| judge(&sheet, &Guess::new(&sheet, draft.form, given), given, setting);
    // A maze stays one however its symbols are set.
    let whole = by(&Symbols::default()).max(if given.is_given() { by(given) } else { None });
    whole.or_else(|| is_a_damaged_grid_of_digits(draft, &sheet).then_some(Certainty::Small))
}

/// If it is all that the text has, its error says more than "there is no map".
fn is_a_damaged_grid_of_digits(draft: &Draft, sheet: &SymbolGrid) -> bool {
    let Shape { rows, columns } = sheet.shape();
    let digits = sheet.symbols.iter().filter(|symbol| symbol.character.is_ascii_digit());
    let digits: u32 = digits.map(|symbol| symbol.count).sum();
    rows.min(columns) > 2
        && 4 * digits > 3 * rows * columns
        && (digits < rows * columns || !draft.is_sound())
}

/// What the text around some rows says for them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
enum Setting {
    AmongOtherThings,
    /// They are all of the text, or all but a name.
    Alone,
    /// They have a size above them, or a fact beside them.
    Announced,
}

impl Setting {
    fn of(draft: &Draft) -> Self {
        const NEAR: usize = 100;
        const A_NAME: usize = 16;
        let content = Slice::whole(draft.text.content());
        let (start, end) = (draft.rows[0].start, draft.rows[draft.rows.len() - 1].end());
        let above =
            content.part(content.text.ceil_char_boundary(start.saturating_sub(NEAR))..start);
        let below = content.part(end..content.text.floor_char_boundary(end + NEAR));
        let letters = above.text.chars().chain(below.text.chars()).filter(|c| c.is_alphanumeric());
        let name = if draft.form == Form::Bare { 0 } else { A_NAME };
        // The squares may stand apart, or be two characters wide.
        let length = draft.rows[0].trim().width();
        let fits_the_rows = |width: usize| (length / 3..=length).contains(&width) && width > 1;
        let is_size = |line: &str| match integers_at_start(line).0[..] {
            // A row of digits above a rule is no size: `1 3 4 1⏎---`.
            [1, _, _, _, ..] => false,
            [height, width, ..] => {
                usize::try_from(height) == Ok(draft.rows.len())
                    && usize::try_from(width).is_ok_and(fits_the_rows)
            }
            _ => false,
        };
        let has_size = draft.header.is_some_and(|header| header.rows == draft.rows.len())
            || (draft.form == Form::Bare && above.text.rsplit('\n').take(4).any(is_size));
        let is_a_grid = draft.rows.len() > 1 || draft.form == Form::Cells;
        let has_facts = || is_a_grid && facts_in(above).chain(facts_in(below)).next().is_some();
        if has_size || has_facts() {
            Self::Announced
        } else if above.start == 0 && below.end() == content.end() && letters.count() <= name {
            Self::Alone
        } else {
            Self::AmongOtherThings
        }
    }

    fn fewest_rows(self) -> usize {
        match self {
            Self::AmongOtherThings => 3,
            Self::Alone => 2,
            Self::Announced => 1,
        }
    }
}

fn judge(
    sheet: &SymbolGrid,
    guess: &Guess,
    given: &Symbols,
    setting: Setting,
) -> Option<Certainty> {
    let Guess { walls, marks, known_marks, floors, strangers, .. } = guess;
    // Rows that are full of what the rules speak of need no wall to be a maze.
    let is_ruled = !guess.costed.is_empty() || !guess.letters.is_empty();
    let is_marked_or_digits = *known_marks > 0 || given.rules.has_digit_costs();
    if is_ruled
        && sheet.shape().rows > 1
        && is_marked_or_digits
        && strangers.is_empty()
        && sheet.text.uneven_rows == 0
    {
        return Some(Certainty::Sure);
    }
    let has = |character| sheet.find(character).is_some();
    let is_announced = setting == Setting::Announced;
    let is_even = sheet.text.uneven_rows == 0;
    let terrain: u32 = walls.iter().chain(floors).map(|symbol| symbol.count).sum();
    let is_mostly_terrain = 2 * terrain as usize >= sheet.shape().area() && !has('|');
    match shown_rule(sheet, guess) {
        // This is more likely a route: `[[1, 1], [1, 2], [1, 3]]`.
        Some(Shown::Costs { .. }) if sheet.shape().columns <= 2 && sheet.shape().rows > 2 => {
            return None;
        }
        Some(Shown::Costs { .. }) if is_announced => return Some(Certainty::Sure),
        Some(Shown::Costs { .. }) if is_even => return Some(Certainty::Small),
        Some(Shown::Locks | Shown::Dots) if is_mostly_terrain => return Some(Certainty::Sure),
        Some(Shown::Pairs(letters))
            if !letters.contains(['O', 't', 'T'])
                && [is_mostly_terrain, *known_marks == 2, is_announced]
                    .iter()
                    .filter(|&&it| it)
                    .count()
                    >= 2 =>
        {
            return Some(Certainty::Sure);
        }
        _ => {}
    }
    let is_digit = |symbol: &Symbol| DIGITS.contains(&symbol.character);
    let is_digits = walls.iter().chain(floors).all(is_digit) && sheet.drawing.is_none();
    let Shape { rows, columns } = sheet.text.codes.shape();
    // A drawing has a line on each side of its squares.
    let side = sheet.shape().rows.min(sheet.shape().columns);
    let side = if sheet.drawing.is_some() { 2 * side + 1 } else { side };
    let is_large = side >= if *known_marks > 0 || is_digits { 3 } else { 5 };
    let has_terrain = match &sheet.drawing {
        Some(_) => has_passage(sheet),
        None if given.wall.is_some() => !walls.is_empty() && sheet.symbols.len() > walls.len(),
        None => {
            let is_stranger = |character| strangers.iter().any(|own| own.character == character);
            let has_only = |all: &str| sheet.symbols.iter().all(|own| all.contains(own.character));
            let is_a_treasure_map = has_only(".")
                || (has('s') && has_only("sX."))
                || (has('.') && (has('t') || is_stranger('T') || (has('s') && has('T'))));
            let has_both = !walls.is_empty() && !floors.is_empty();
            let is_open_ground = is_announced && is_even && terrain > 0 && strangers.is_empty();
            let has_pivots = has('O') && floors.iter().all(|floor| floor.character != 'O');
            (has_both || is_open_ground) && !has_pivots && !has('|') && !is_a_treasure_map
        }
    };
    let is_marked = marks.iter().any(Option::is_some);
    let is_plain = *known_marks > 0 && *known_marks == marks.iter().flatten().count();
    let surplus: u32 = unexplained(sheet, guess).iter().map(|symbol| symbol.count).sum();
    if has_terrain && is_announced && surplus == 0 {
        return Some(Certainty::Sure);
    }
    if has_terrain
        && surplus > 0
        && *known_marks == 2
        && is_even
        && setting != Setting::AmongOtherThings
    {
        return Some(Certainty::Damaged);
    }
    if !is_large || !has_terrain || !(is_plain || is_digits || has_the_shape(sheet, guess)) {
        let is_alone = setting == Setting::Alone && has_terrain && is_even && surplus == 0;
        return (is_alone
            && !is_large
            && (is_plain || ((is_digits || rows > 2) && has_a_wall_inside(sheet, guess))))
        .then_some(Certainty::Small);
    }
    if surplus == 0 || given.wall.is_some() {
        return Some(if is_marked { Certainty::Sure } else { Certainty::Unmarked });
    }
    let is_foreign = |symbol: &Symbol| !"#XxSsEe".contains(symbol.character);
    let wall = walls.iter().max_by_key(|wall| wall.count);
    let is_no_other_puzzle =
        sheet.drawing.is_some() || marks.iter().flatten().chain(wall).any(is_foreign);
    let is_slight = 8 * surplus <= rows * columns && strangers.len() < 8;
    (is_slight && *known_marks > 0).then_some(if is_no_other_puzzle && *known_marks == 2 {
        Certainty::Damaged
    } else {
        Certainty::Doubtful
    })
}

/// The symbols beyond one wall, one floor and the marks, and a mark that repeats where it may not.
pub(super) fn unexplained(sheet: &SymbolGrid, guess: &Guess) -> Vec<Symbol> {
    let mut surplus = guess.strangers.clone();
    for kind in [&guess.walls, &guess.floors] {
        let usual = kind.iter().rev().max_by_key(|symbol| symbol.count).map(|symbol| symbol.code);
        surplus.extend(kind.iter().filter(|symbol| Some(symbol.code) != usual));
    }
    let once = if sheet.drawing.is_some() { &guess.marks[..1] } else { &guess.marks };
    surplus.extend(once.iter().flatten().filter(|mark| mark.count > 1));
    surplus
}

/// An empty frame has none.
fn has_a_wall_inside(sheet: &SymbolGrid, guess: &Guess) -> bool {
    let border = sheet.border();
    let is_wall =
        |square: &&Square| guess.walls.iter().any(|wall| wall.code == sheet.codes()[**square]);
    let on_the_border = border.iter().filter(is_wall).count();
    let all: u32 = guess.walls.iter().map(|wall| wall.count).sum();
    sheet.drawing.is_none() && (all as usize > on_the_border || on_the_border + 2 < border.len())
}

/// A table's cells are all shut.
fn has_passage(sheet: &SymbolGrid) -> bool {
    has_inner_side(sheet, false)
}

fn has_inner_side(sheet: &SymbolGrid, is_wall: bool) -> bool {
    let (shape, Some(drawing)) = (sheet.shape(), &sheet.drawing) else { return false };
    shape.squares().any(|square| {
        let is_inner = |&side: &Direction| shape.neighbour(square, side).is_some();
        let mut sides = [Direction::Down, Direction::Right].into_iter().filter(is_inner);
        sides.any(|side| drawing.walls[square].has(side) == is_wall)
    })
}

/// A frame has no wall among its floor, a triangle of stars is no rectangle, and a banner's large
/// letters leave many gaps in the outer wall.
fn has_the_shape(sheet: &SymbolGrid, guess: &Guess) -> bool {
    let Shape { rows, columns } = sheet.shape();
    if sheet.drawing.is_some() {
        let most_openings = ((rows + columns) / 4).max(2) as usize;
        return has_inner_side(sheet, true) && sheet.border().len() <= most_openings;
    }
    let is_wall = |code: &u8| guess.walls.iter().any(|wall| wall.code == *code);
    let is_mixed = |row: &[u8]| {
        let inside = &row[1..row.len() - 1];
        inside.iter().any(is_wall) && !inside.iter().all(is_wall)
    };
    let mut inner_rows =
        sheet.codes().values().chunks(columns as usize).take(rows as usize - 1).skip(1);
    let border = sheet.border();
    let is_walled =
        4 * border.iter().filter(|&&at| is_wall(&sheet.codes()[at])).count() > 3 * border.len();
    inner_rows.any(is_mixed) && (is_walled || 4 * sheet.text.uneven_rows <= rows as usize)
}

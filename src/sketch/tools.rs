//! The changes that keep a map valid.

use super::{Sketch, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tool {
    Wall,
    Erase,
    /// Places a door, or turns the one that is there.
    Door,
    Start,
    End,
    #[cfg_attr(not(feature = "wasm"), expect(dead_code, reason = "only the page draws one by one"))]
    Treasure,
}

impl Sketch {
    /// The pivot beside a square, or on it. No square has two.
    fn pivot_near(&self, spot: Spot) -> Option<Spot> {
        cross(spot).into_iter().find(|&near| self.at(near) == Some('O'))
    }

    /// Uses a tool on a square, or says why not and leaves the map as it was.
    pub fn apply(&mut self, tool: Tool, spot: Spot) -> Result<(), String> {
        let square = self.at(spot).ok_or("That is outside the map.")?;
        let is_door = "O-|".contains(square);
        let mark = match tool {
            Tool::Door => {
                return self.place_door(if is_door {
                    self.pivot_near(spot).unwrap_or(spot)
                } else {
                    spot
                });
            }
            Tool::Erase if is_door => {
                self.remove_door(spot);
                return Ok(());
            }
            Tool::Wall if !is_door && self.pivot_near(spot).is_some() => {
                return Err("A wall here would stop the door from turning.".into());
            }
            Tool::Erase => self.floor(),
            Tool::Wall => self.wall(),
            Tool::Start => self.start(),
            Tool::End => 'E',
            Tool::Treasure => 't',
        };
        if square != mark && (is_door || "SsE".contains(square)) {
            return Err(in_the_way(square));
        }
        if matches!(tool, Tool::Start | Tool::End) {
            let old = self.find(mark).next();
            if let Some(old) = old {
                self.set(old, self.floor());
            }
        }
        self.set(spot, mark);
        Ok(())
    }

    fn place_door(&mut self, pivot: Spot) -> Result<(), String> {
        let [_, up, down, left, right] = cross(pivot);
        let (flat, upright) =
            ([(pivot, 'O'), (left, '-'), (right, '-')], [(pivot, 'O'), (up, '|'), (down, '|')]);
        let positions = match self.at(pivot) {
            Some('O') if self.at(left) == Some('-') => &[upright][..],
            Some('O') => &[flat],
            _ => &[flat, upright],
        };
        let mut drawn = self.clone();
        if self.at(pivot) == Some('O') {
            drawn.remove_door(pivot);
        }
        let obstacle = |door: &[(Spot, char); 3]| {
            door.iter().map(|&(spot, _)| drawn.at(spot)).find(|&at| at != Some(' '))
        };
        let Some(door) = positions.iter().find(|door| obstacle(door).is_none()) else {
            return Err(obstacle(&positions[0])
                .flatten()
                .map_or_else(|| "A door cannot stand on the edge.".into(), in_the_way));
        };
        for &(spot, square) in door {
            drawn.set(spot, square);
        }
        drawn.door_maze()?;
        *self = drawn;
        Ok(())
    }

    fn remove_door(&mut self, part: Spot) {
        for spot in self.pivot_near(part).into_iter().flat_map(cross) {
            if self.at(spot).is_some_and(|square| "O-|".contains(square)) {
                self.set(spot, ' ');
            }
        }
    }

    /// Adds floor, or cuts, at the bottom and the right. A start or an end that is cut off moves in.
    #[cfg(feature = "wasm")]
    pub fn resize(&mut self, (rows, columns): Spot) {
        let cut: Vec<Spot> = self
            .find('O')
            .filter(|&(row, column)| row + 1 >= rows || column + 1 >= columns)
            .collect();
        for pivot in cut {
            self.remove_door(pivot);
        }
        let marks = [(Tool::Start, self.start()), (Tool::End, 'E')]
            .map(|(tool, mark)| (tool, self.find(mark).next()));
        let floor = self.floor();
        self.rows.resize(rows, String::new());
        for row in &mut self.rows {
            *row = row.chars().chain(std::iter::repeat(floor)).take(columns).collect();
        }
        for (tool, old) in marks {
            let Some((row, column)) = old else { continue };
            let nearest = row.min(rows - 1) * columns + column.min(columns - 1);
            let mut spots = (0..=nearest)
                .rev()
                .chain(nearest..rows * columns)
                .map(|at| (at / columns, at % columns));
            spots.find(|&spot| self.apply(tool, spot).is_ok());
        }
    }
}

/// A square and its four neighbours. Those outside the map are at no spot in it.
pub(crate) fn cross((row, column): Spot) -> [Spot; 5] {
    [
        (row, column),
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ]
}

fn in_the_way(square: char) -> String {
    let thing = match square {
        'S' | 's' => "The start",
        'E' => "The end",
        '#' => "A wall",
        _ => "A door",
    };
    format!("{thing} is in the way.")
}

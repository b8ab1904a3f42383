//! The order in which a square's neighbours are tried.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Direction;

/// The four directions, each once. The default is the exercise's: down, right, up, left.
///
/// ```
/// assert_eq!("DRUL".parse(), Ok(mazetrace::Order::default()));
/// assert!("DRUD".parse::<mazetrace::Order>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Order(pub(crate) [Direction; 4]);

impl Default for Order {
    fn default() -> Self {
        Self([Direction::Down, Direction::Right, Direction::Up, Direction::Left])
    }
}

impl Order {
    /// All 24.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let quadruples = (0..256)
            .map(|digits: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[digits >> shift & 3]));
        quadruples.filter_map(Self::of)
    }

    /// As in "down, right, up, left (DRUL)".
    pub(crate) fn spelled(self) -> String {
        format!("{} ({self})", self.0.map(Direction::word).join(", "))
    }

    fn of(directions: [Direction; 4]) -> Option<Self> {
        Direction::ALL.iter().all(|each| directions.contains(each)).then_some(Self(directions))
    }
}

/// The text is not the letters `D`, `R`, `U` and `L` in some order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseOrderError;

impl FromStr for Order {
    type Err = ParseOrderError;

    fn from_str(letters: &str) -> Result<Self, ParseOrderError> {
        let directions: Option<Vec<_>> = letters.chars().map(Direction::of_letter).collect();
        directions.and_then(|all| Self::of(all.try_into().ok()?)).ok_or(ParseOrderError)
    }
}

impl TryFrom<String> for Order {
    type Error = ParseOrderError;

    fn try_from(letters: String) -> Result<Self, ParseOrderError> {
        letters.parse()
    }
}

impl From<Order> for String {
    fn from(order: Order) -> Self {
        order.to_string()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| direction.letter().fmt(f))
    }
}

impl fmt::Display for ParseOrderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected the letters D, R, U and L, each once")
    }
}

impl std::error::Error for ParseOrderError {}

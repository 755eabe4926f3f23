//! Places and directions on the board.

/// A cell's place. `(0, 0)` is the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, from the left.
    pub x: u32,
    /// The row, from the top.
    pub y: u32,
}

impl Point {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The points within `reach` steps, nearest first. They may lie off a board.
    pub(crate) fn outwards(self, reach: i32) -> impl Iterator<Item = Self> {
        let ring = |steps: i32| {
            (-steps..=steps).flat_map(move |dx| [(dx, steps - dx.abs()), (dx, dx.abs() - steps)])
        };
        (0..=reach)
            .flat_map(ring)
            .map(move |(dx, dy)| Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy)))
    }

    /// The point one step away. Off the top or the left of a board, the coordinate wraps round to `u32::MAX`.
    pub(crate) const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    /// The number of steps to `other` on an empty board whose edges do not join.
    pub const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BoardSize {
    pub columns: u32,
    pub rows: u32,
}

impl BoardSize {
    pub const fn new(columns: u32, rows: u32) -> Self {
        Self { columns, rows }
    }

    pub const fn area(self) -> u32 {
        self.columns * self.rows
    }

    pub fn shorter_side(self) -> u32 {
        self.columns.min(self.rows)
    }

    pub fn longer_side(self) -> u32 {
        self.columns.max(self.rows)
    }

    pub const fn contains(self, cell: Point) -> bool {
        cell.x < self.columns && cell.y < self.rows
    }

    /// Whether a board of the `other` size fits in this one.
    pub const fn holds(self, other: Self) -> bool {
        self.columns >= other.columns && self.rows >= other.rows
    }

    /// This size, with `by` more columns and `by` more rows.
    pub const fn grown(self, by: u32) -> Self {
        Self::new(self.columns + by, self.rows + by)
    }

    /// The cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| Point::new(x, y)))
    }
}

impl std::fmt::Display for BoardSize {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} x {}", self.columns, self.rows)
    }
}

/// One of the four ways a snake can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four directions, clockwise from [`Up`](Self::Up).
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction straight back.
    pub const fn opposite(self) -> Self {
        Self::from_bits(self as u8 ^ 2)
    }

    pub(crate) const fn turned_left(self) -> Self {
        Self::from_bits(self as u8 + 3)
    }

    pub(crate) const fn turned_right(self) -> Self {
        Self::from_bits(self as u8 + 1)
    }

    /// The three directions that do not lead back: straight on, right and left.
    pub(crate) const fn ways_on(self) -> [Self; 3] {
        [self, self.turned_right(), self.turned_left()]
    }

    /// The change in `x` and `y` that a step this way makes.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    /// The direction whose index in `ALL` is the two lowest bits of `bits`.
    pub(crate) const fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }
}

//! Snakes as text, where each cell gets a terminal row or more: a solid, banded body, or only a line without colours.

use super::board::Placement;
use super::{Emphasis, Style, TextGrid};
use crate::app::scene::Scene;
use crate::draw::dyeing::Dyeing;
use crate::look::skin::Skin;
use crate::look::{Colour, Theme};
use crate::show::Role;
use crate::{Direction, Point, World};

/// On a snake of more cells than this the bands stand still, so that only its ends have to be written again.
const LONGEST_WITH_SLIDING_BANDS: usize = 24;
const BAND_SHADE: f32 = 0.22;

/// One cell of a snake, and the ways to the cells before and after it.
#[derive(Clone, Copy)]
struct Link {
    cell: Point,
    ahead: Option<Direction>,
    behind: Option<Direction>,
    /// The way that the snake's head points.
    heading: Direction,
}

fn way_between(world: &World, from: Point, to: Option<&Point>) -> Option<Direction> {
    let leads_there = |&way: &Direction| Some(&from.step(way)) == to;
    let crosses = |&way: &Direction| Some(&world.wrapped(from, way)) == to;
    Direction::ALL.into_iter().find(leads_there).or(Direction::ALL.into_iter().find(crosses))
}

/// The colour in which a terminal shows an inherited pattern: that of its lightest ring, toned down.
fn marking(skin: Skin, theme: &Theme) -> Colour {
    let rings = skin.pattern.rings().iter().take(2).map(|&(_, tone)| skin.tone(tone, theme));
    let lightest = rings.max_by(|one, other| one.lightness().total_cmp(&other.lightness()));
    lightest.map_or(skin.colour, |ring| skin.colour.mix(ring, 0.7))
}

/// Whether the cell in this place along the snake shows the skin's [`marking`]. A blotch takes a whole cell, so
/// blotches lie twice as far apart as in pixels. Stripes cannot be shown, so a striped snake has a mark on every fifth
/// cell.
fn has_marking(skin: Skin, place: usize) -> bool {
    let period = if skin.kind == "stripes" { 5 } else { (2.0 * skin.pattern.period).round() as usize };
    place % period.max(2) == 1
}

impl TextGrid {
    pub(super) fn snakes(&mut self, placement: &Placement, scene: &Scene<'_>) {
        let dyeing = Dyeing::of(scene);
        let world = scene.animated.world();
        for (snake, look) in scene.animated.dressed_snakes() {
            let own = scene.snake_colour(look, snake.is_player());
            let skin = look.genes.map(|_| look.skin(scene.theme));
            let cells = snake.body();
            for (place, &cell) in cells.iter().enumerate() {
                let ahead = way_between(world, cell, cells.get(place.wrapping_sub(1)));
                let behind = way_between(world, cell, cells.get(place + 1));
                let link = Link { cell, ahead, behind, heading: snake.heading() };
                let dyed = dyeing
                    .filter(|_| look.role == Role::Weaver)
                    .and_then(|dyeing| Some(dyeing.lit(dyeing.colour(cell)?, cell)));
                let band =
                    if cells.len() > LONGEST_WITH_SLIDING_BANDS { (cell.x + cell.y) as usize } else { place };
                // The terminal's own sixteen colours have no darker shades.
                let is_band = skin.map_or(band % 4 >= 2, |skin| has_marking(skin, band));
                let is_marked = is_band && place > 0 && !scene.theme.ansi && look.role == Role::Free;
                let ink = dyed.map(Colour::rgb).or_else(|| {
                    let marked =
                        skin.map_or(own.mix(Colour::BLACK, BAND_SHADE), |skin| marking(skin, scene.theme));
                    Style::coloured(own).ink.map(|_| if is_marked { marked } else { own }.rgb())
                });
                // Inverse, so that the spine and the eyes have the terminal's background, whatever that is.
                let solid = Style { ink, ground: None, emphasis: Emphasis::Inverse };
                let is_tail = link.behind.is_none() && look.role == Role::Free;
                match (placement.has_colour, ahead) {
                    (true, None) => self.head(placement, link, solid),
                    (true, Some(ahead)) if is_tail => {
                        self.tail(placement, cell, ahead, Style { emphasis: Emphasis::Plain, ..solid })
                    }
                    (true, Some(_)) => {
                        self.fill_cell(placement, cell, solid);
                        self.spine(placement, link, false, solid);
                    }
                    (false, _) => {
                        let is_dashed = place + 2 >= cells.len().max(4);
                        self.spine(placement, link, is_dashed, placement.style(own, Emphasis::Bold));
                    }
                }
            }
            let (column, row) = placement.middle(snake.head());
            if snake.is_player() {
                self.put(column, row, '@', placement.style(own, Emphasis::Inverse));
            }
            let gold = placement.style(scene.theme.gem(), Emphasis::Bold);
            if scene.animated.leader == Some(snake.id()) {
                let above = placement.top + snake.head().y as i32 * placement.scale / 2 - 1;
                self.write(column, above, "\\/", gold);
            }
        }
    }

    /// Puts a star over each of the user's snakes, and brackets round the head of each snake in `scene.marked`.
    pub(super) fn snake_marks(&mut self, placement: &Placement, scene: &Scene<'_>) {
        let gold = placement.style(scene.theme.gem(), Emphasis::Bold);
        for (snake, look) in scene.animated.dressed_snakes() {
            let (column, row) = placement.middle(snake.head());
            if look.is_yours {
                self.put(column, (row - 1).max(0), '*', gold);
            }
            if scene.marked.contains(&snake.id()) {
                self.put(column - 1, row, '(', Style::emphasised(Emphasis::Bold));
                self.put(column + placement.scale, row, ')', Style::emphasised(Emphasis::Bold));
            }
        }
    }

    fn fill_cell(&mut self, placement: &Placement, cell: Point, style: Style) {
        let (column, row) = placement.middle(cell);
        for down in -placement.arm(Direction::Up)..=placement.arm(Direction::Down) {
            for across in -placement.arm(Direction::Left)..=placement.arm(Direction::Right) {
                self.put(column + across, row + down, ' ', style);
            }
        }
    }

    fn head(&mut self, placement: &Placement, link: Link, style: Style) {
        self.fill_cell(placement, link.cell, style);
        let (column, row) = placement.middle(link.cell);
        self.write(column, row, ["••", " :", "••", ": "][link.heading as usize], style);
    }

    /// The tail takes the half of its cell that is next to the body.
    fn tail(&mut self, placement: &Placement, cell: Point, ahead: Direction, style: Style) {
        let (column, row) = placement.middle(cell);
        let (across, down) = ahead.offset();
        for step in 1..=placement.arm(ahead).min(placement.scale / 2 - 1) {
            self.write(column + across * step, row + down * step, "██", style);
        }
        self.write(column, row, ["▝▘", "▪■", "▗▖", "■▪"][ahead as usize], style);
    }

    fn spine(&mut self, placement: &Placement, link: Link, is_dashed: bool, style: Style) {
        let straight = if is_dashed { ['╎', '╌'] } else { ['│', '─'] };
        let (column, row) = placement.middle(link.cell);
        for arm in link.ahead.into_iter().chain(link.behind) {
            let (across, down) = arm.offset();
            for step in 1..=placement.arm(arm) {
                self.put(column + across * step, row + down * step, straight[arm as usize % 2], style);
            }
        }
        let middle = match (link.ahead, link.behind) {
            (None, _) => ['▲', '►', '▼', '◄'][link.heading as usize],
            (Some(ahead), None) => ['╵', '╶', '╷', '╴'][ahead as usize],
            (Some(ahead), Some(behind)) if ahead == behind.opposite() => straight[ahead as usize % 2],
            // A corner joins two ways, and is looked up by the one that comes first, going clockwise.
            (Some(ahead), Some(behind)) => {
                let first = if ahead.turned_right() == behind { ahead } else { behind };
                ['╰', '╭', '╮', '╯'][first as usize]
            }
        };
        self.put(column, row, middle, style);
    }
}

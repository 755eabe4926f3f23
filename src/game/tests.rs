//! Each row of the games' table, on scripted input.

use std::time::Duration;

use super::*;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Point, World};

struct Table(Round, World);

impl Table {
    fn new(name: &str, level: Option<&str>, wrap: bool, seed: u64) -> Self {
        let variant = Variant::new(GAMES.iter().find(|game| game.name == name).unwrap(), level, wrap);
        Self(Round::new(variant), variant.world(seed).unwrap())
    }

    fn of(name: &str) -> Self {
        Self::new(name, None, false, 1)
    }

    fn tick(&mut self, keys: &[Direction]) -> Option<Outcome> {
        for &way in keys.iter() {
            self.0.steer(way, &self.1);
        }
        self.0.tick(&mut self.1)
    }

    fn head(&self) -> (u32, u32) {
        (self.1.player().head().x, self.1.player().head().y)
    }

    fn length(&self) -> u32 {
        self.1.player().length()
    }

    /// Goes for gems by the nearest free cell, until it has eaten `count`.
    fn eat(&mut self, count: u32) {
        let goal = self.length() + count;
        while self.length() < goal {
            let world = &self.1;
            let head = self.1.player().head();
            let gem = world.gems().min_by_key(|gem| gem.distance(head)).unwrap();
            let steps = Direction::ALL
                .into_iter()
                .filter_map(|way| world.neighbour(head, way).map(|cell| (way, cell)));
            let way = steps
                .filter(|step| world.cell(step.1).is_free())
                .min_by_key(|step| step.1.distance(gem))
                .unwrap()
                .0;
            assert_eq!(self.tick(&[way]), None);
        }
    }
}

#[test]
fn each_game_starts_as_its_row_says() {
    for (name, level, side, micros, length, gems, moving, wrap, rivals) in [
        ("classic", Some("easy"), 9, 200_000, 3, 1, true, false, 0),
        ("classic", None, 17, 130_000, 3, 1, true, false, 0),
        ("classic", Some("hard"), 25, 80_000, 3, 1, true, false, 0),
        ("endless", None, 20, 66_666, 5, 1, false, true, 0),
        ("ranked", None, 40, 100_000, 1, 1, false, false, 0),
        ("mamba", None, 25, 100_000, 3, 3, true, false, 1),
    ] {
        for seed in 0..100 {
            let Table(round, world) = Table::new(name, level, false, seed);
            assert_eq!((world.size(), round.variant.level.tick.as_micros()), ((side, side), micros));
            assert_eq!(
                world.player().body(),
                (0..length).map(|below| Point::new(side / 2, side / 2 + below)).collect::<Vec<_>>()
            );
            assert_eq!((world.gems().count(), round.moving, round.variant.wrap), (gems, moving, wrap));
            assert_eq!((world.snakes().len(), world.waiting().len()), (1, rivals));
            crate::world::tests::assert_sound(&world);
        }
    }
}

#[test]
fn classic_scores_one_a_gem_and_ends_at_a_wall_or_in_itself() {
    let mut table = Table::of("classic");
    table.eat(3);
    assert_eq!(table.0.score, 3);
    // Six cells cannot go round a square of four. The turns lead away from the nearer wall.
    let head = table.1.player().head();
    let heading = table.1.player().heading() as u8;
    let is_inward = |turn: &u8| {
        let aside = table.1.neighbour(head, Direction::from_bits(heading + turn));
        aside.is_some_and(|cell| cell.distance(Point::new(8, 8)) < head.distance(Point::new(8, 8)))
    };
    let turn = [1, 3].into_iter().find(is_inward).unwrap();
    let circle = (1..4).find_map(|turns| table.tick(&[Direction::from_bits(heading + turns * turn)]));
    assert_eq!(circle, Some(Outcome::HitItself));
    let mut table = Table::of("classic");
    assert_eq!(((0..9).find_map(|_| table.tick(&[])), table.head()), (Some(Outcome::HitWall), (8, 0)));
}

#[test]
fn classic_switches_edges_even_with_the_body_across_one() {
    let mut table = Table::new("classic", None, true, 1);
    assert_eq!(((0..9).find_map(|_| table.tick(&[])), table.head()), (None, (8, 16)));
    table.0.switch_edges(&mut table.1);
    assert_eq!(((0..17).find_map(|_| table.tick(&[])), table.head()), (Some(Outcome::HitWall), (8, 0)));
    crate::world::tests::assert_sound(&table.1);
}

#[test]
fn endless_cuts_back_to_five_and_keeps_the_greatest_length() {
    let mut table = Table::of("endless");
    table.eat(3);
    // Turning on the spot, it meets itself with the fourth step at the latest.
    for _ in 0..4 {
        if table.length() == 5 {
            break;
        }
        let before = table.1.player().body();
        let turn = table.1.player().heading().turned_right();
        assert_eq!(table.tick(&[turn]), None);
        assert!(table.length() > 5 || table.1.player().body() == before[..5]);
    }
    assert_eq!((table.length(), table.0.score), (5, 8));
}

#[test]
fn ranked_pays_ten_times_the_length_before_each_gem() {
    let mut table = Table::of("ranked");
    table.eat(3);
    assert_eq!(table.0.score, 10 + 20 + 30);
}

#[test]
fn mamba_adds_a_rival_for_each_gem_and_doubles_at_the_clock() {
    let mut table = Table::of("mamba");
    assert_eq!(table.0.time_left, Some(Duration::from_secs(90)));
    table.eat(2);
    assert_eq!((table.0.score, table.1.snakes().len() + table.1.waiting().len()), (2, 1 + 3));
    table.0.time_left = Some(Duration::from_millis(100));
    let head = table.1.player().head();
    let free = |&way: &Direction| {
        table.1.neighbour(head, way).is_some_and(|cell| table.1.cell(cell) == crate::Cell::Empty)
    };
    let way = Direction::ALL.into_iter().find(free).unwrap();
    assert_eq!((table.tick(&[way]), table.0.score), (Some(Outcome::OutlastedClock), 4));
}

#[test]
fn running_into_a_rival_is_told_apart() {
    let circling = |seed| {
        let mut table = Table::new("mamba", None, false, seed);
        [Left, Down, Right, Up]
            .into_iter()
            .flat_map(|way| [way; 4])
            .cycle()
            .find_map(|way| table.tick(&[way]))
    };
    assert!((0..50).any(|seed| circling(seed) == Some(Outcome::HitRival)));
}

#[test]
fn a_full_board_is_a_win() {
    const TINY: Game = Game { levels: &[level(None, 2, 100)], length: 1, ..PLAIN };
    let variant = Variant::new(&TINY, None, false);
    let mut table = Table(Round::new(variant), variant.world(1).unwrap());
    let outcome = [Up, Left, Down, Right].into_iter().cycle().take(20).find_map(|way| table.tick(&[way]));
    assert_eq!((outcome, table.0.score), (Some(Outcome::FilledBoard), 3));
}

#[test]
fn two_quick_turns_are_taken_a_tick_apart() {
    let mut table = Table::of("classic");
    assert_eq!((table.tick(&[Left, Down]), table.head()), (None, (7, 8)));
    assert_eq!((table.tick(&[]), table.head()), (None, (7, 9)));
}

#[test]
fn a_held_key_does_not_delay_the_next_turn() {
    let mut table = Table::of("classic");
    table.tick(&[Up, Up, Up, Left, Left, Left, Left]);
    assert_eq!((table.tick(&[Down]), table.head()), (None, (7, 9)));
}

#[test]
fn only_a_snake_of_one_cell_can_reverse() {
    let mut table = Table::of("ranked");
    table.tick(&[Down]);
    assert_eq!((table.tick(&[Up]), table.head()), (None, (20, 20)));
    table.eat(1);
    let heading = table.1.player().heading();
    assert_ne!(table.tick(&[heading.opposite()]), Some(Outcome::HitItself));
    assert_eq!(table.1.player().heading(), heading);
}

#[test]
fn a_ranking_keeps_ten_for_each_level_and_no_zero() {
    let entry = |level: &str, score| Entry {
        game: "classic".into(),
        level: Some(level.into()),
        name: "A".into(),
        score,
        date: String::new(),
    };
    let mut ranking = Ranking::default();
    assert_eq!([ranking.add(entry("hard", 0)), ranking.add(entry("hard", 1))], [None, Some(0)]);
    for score in 1..=12 {
        assert_eq!(ranking.add(entry("easy", score)), Some(0));
    }
    assert_eq!([ranking.add(entry("easy", 3)), ranking.add(entry("easy", 12))], [None, Some(1)]);
    assert_eq!([ranking.table("classic", Some("easy")).len(), ranking.scores.len()], [10, 11]);
}

#[test]
fn nicknames_are_counted_in_characters() {
    assert!(check_name(&"뱀".repeat(16)).is_ok());
    assert!(["", "  ", "a\x1b[2J", "\u{9b}", &"a".repeat(17)].iter().all(|name| check_name(name).is_err()));
}

/// These are a promise: a seed and the same keys give the same game in every release.
#[test]
fn scripted_games_are_pinned() {
    for line in include_str!("../../tests/fixtures/games.txt").lines() {
        let [digest, score, name, level, edges, seed, keys] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut table = Table::new(name, Some(level), edges == "wrap", seed.parse().unwrap());
        for key in keys.chars() {
            table.tick(&[Direction::ALL["urdl".find(key).unwrap()]]);
        }
        assert_eq!(format!("{:016x} {}", table.1.digest(), table.0.score), format!("{digest} {score}"));
    }
}

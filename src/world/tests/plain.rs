//! The rules written plainly, with lists and searches. It shares only the dice with the engine.

use std::collections::{HashSet, VecDeque};

use crate::world::dice::{Rolls, Stream};
use crate::{Builder, Dice, Direction, Point, Rules, Spawn};

pub struct PlainSnake {
    pub id: u32,
    pub body: VecDeque<Point>,
    heading: Direction,
    run: u32,
}

pub struct Plain {
    settings: Builder,
    walls: HashSet<Point>,
    pub snakes: Vec<PlainSnake>,
    pub queue: VecDeque<u32>,
    pub gems: HashSet<Point>,
    pub turns: u64,
    pub moves: u64,
    dice: Dice,
    rolls: Rolls,
    words: Dice,
    random_cells: Dice,
}

impl Plain {
    pub fn new(settings: Builder, walls: HashSet<Point>) -> Self {
        let mut plain = Self {
            walls,
            snakes: Vec::new(),
            queue: (0..settings.snakes).collect(),
            gems: HashSet::new(),
            turns: 0,
            moves: 0,
            dice: Dice::new(settings.seed, Stream::Draws),
            rolls: Rolls::new(settings.seed),
            words: Dice::new(settings.seed, Stream::Walks),
            random_cells: Dice::new(settings.seed, Stream::RandomCells),
            settings,
        };
        plain.refill();
        plain
    }

    pub fn tick(&mut self) {
        let mut slot = 0;
        while slot < self.snakes.len() {
            if self.step(slot) {
                slot += 1;
            } else {
                self.queue.push_back(self.snakes.remove(slot).id);
            }
        }
        self.spawn();
        self.refill();
    }

    fn neighbour(&self, from: Point, way: Direction) -> Option<Point> {
        let width = self.settings.size.columns as i32;
        let height = self.settings.size.rows as i32;
        let x = from.x as i32 + way.offset().0;
        let y = from.y as i32 + way.offset().1;
        let inside = (0..width).contains(&x) && (0..height).contains(&y);
        (inside || self.settings.wrap)
            .then(|| Point::new(x.rem_euclid(width) as u32, y.rem_euclid(height) as u32))
    }

    fn is_free(&self, cell: Point) -> bool {
        !self.walls.contains(&cell) && self.snakes.iter().all(|snake| !snake.body.contains(&cell))
    }

    /// False if the snake resets.
    fn step(&mut self, slot: usize) -> bool {
        let roll = self.rolls.take();
        let PlainSnake { mut heading, mut run, ref body, .. } = self.snakes[slot];
        let free = Direction::ALL.map(|way| self.neighbour(body[0], way).filter(|&cell| self.is_free(cell)));
        let turning = run == 0 || free[heading as usize].is_none();
        if turning {
            self.turns += 1;
            let open: Vec<_> =
                Direction::ALL.into_iter().filter(|&way| free[way as usize].is_some()).collect();
            let turn = match self.settings.rules {
                Rules::Standard if self.has_other_numbers() => self.turn_draw_by_draw(heading, &open),
                Rules::Standard => self.standard_turn(heading, &open, roll.into()),
                Rules::Original => self.original_turn(&open),
            };
            let Some(turn) = turn else { return false };
            (heading, run) = turn;
        }
        let snake = &mut self.snakes[slot];
        if !(turning && self.settings.rules == Rules::Original) {
            let head = free[heading as usize].unwrap();
            snake.body.push_front(head);
            if !self.gems.remove(&head) {
                snake.body.pop_back();
            }
            run -= 1;
            self.moves += 1;
        }
        snake.heading = heading;
        snake.run = run;
        true
    }

    fn standard_turn(
        &mut self,
        heading: Direction,
        open: &[Direction],
        roll: usize,
    ) -> Option<(Direction, u32)> {
        if open.is_empty() {
            return None;
        }
        if roll == 36 {
            // One roll in 64 carries the whole chance that all 30 draws fail.
            let fails = self.dice.chance((4 - open.len() as u64).pow(30), 54);
            return (!fails).then(|| (open[self.dice.below(open.len() as u32) as usize], self.run()));
        }
        let forward: Vec<_> = Direction::ALL.into_iter().filter(|&way| way != heading.opposite()).collect();
        let way = match forward[roll / 3 % 3] {
            _ if open.contains(&heading.opposite()) => open[roll / 3 % open.len()],
            guess if open.contains(&guess) => guess,
            _ => open[roll / 9 % open.len()],
        };
        Some((way, 3 + roll as u32 % 3))
    }

    fn has_other_numbers(&self) -> bool {
        (self.settings.walk.unwrap_or((3, 5)), self.settings.tries.unwrap_or(30)) != ((3, 5), 30)
    }

    fn turn_draw_by_draw(&mut self, heading: Direction, open: &[Direction]) -> Option<(Direction, u32)> {
        let word = self.words.word();
        let tries = if open.is_empty() { 0 } else { self.settings.tries.unwrap_or(30) };
        let draws =
            (0..tries).map(|place| if place < 8 { word >> (2 * place) & 3 } else { self.dice.below(4) });
        let way = draws
            .map(|draw| Direction::ALL[(heading as usize + 2 + draw as usize) % 4])
            .find(|way| open.contains(way))?;
        let (least, most) = self.settings.walk.unwrap_or((3, 5));
        let product = word / 65_536 * (most - least + 1);
        let is_fair = product % 65_536 >= 65_536 % (most - least + 1);
        Some((way, if is_fair { least + product / 65_536 } else { self.run() }))
    }

    fn original_turn(&mut self, open: &[Direction]) -> Option<(Direction, u32)> {
        let mut draws = (0..30).map(|_| match self.dice.below(10) {
            0..3 => Direction::Right,
            3..6 => Direction::Up,
            6..8 => Direction::Left,
            _ => Direction::Down,
        });
        draws.find(|way| open.contains(way)).map(|way| (way, self.run()))
    }

    fn run(&mut self) -> u32 {
        if self.settings.rules == Rules::Standard {
            let (least, most) = self.settings.walk.unwrap_or((3, 5));
            return least + self.dice.below(most - least + 1);
        }
        match self.dice.below(10) {
            0..4 => 2,
            4..7 => 3,
            _ => 4,
        }
    }

    fn spawn(&mut self) {
        if self.settings.spawn == Spawn::Corner {
            self.try_strip(
                Point::new(self.settings.length - 1, self.settings.size.rows - 1),
                Direction::Right,
            );
            return;
        }
        let mut untried = self.queue.len();
        let mut failures = 0;
        while untried > 0 && failures < 30 {
            let (head, heading) = self.random_cell();
            if self.try_strip(head, heading) {
                failures = 0;
            } else {
                self.queue.rotate_left(1);
                failures += 1;
            }
            untried -= 1;
        }
    }

    fn try_strip(&mut self, head: Point, heading: Direction) -> bool {
        let length = self.settings.length as usize;
        let strip = std::iter::successors(Some(head), |&cell| self.neighbour(cell, heading.opposite()));
        let body: VecDeque<_> = strip.take(length).collect();
        let free: HashSet<_> = body.iter().filter(|&&cell| self.is_free(cell)).collect();
        if free.len() < length || self.queue.is_empty() {
            return false;
        }
        self.gems.retain(|gem| !body.contains(gem));
        let id = self.queue.pop_front().unwrap();
        let run = self.run();
        self.snakes.push(PlainSnake { id, body, heading, run });
        true
    }

    fn random_cell(&mut self) -> (Point, Direction) {
        let crate::world::BoardSize { columns: width, rows: height } = self.settings.size;
        let x = self.random_cells.below(width);
        let rest = self.random_cells.below(4 * height);
        (Point::new(x, rest / 4), Direction::ALL[rest as usize % 4])
    }

    fn refill(&mut self) {
        let crate::world::BoardSize { columns: width, rows: height } = self.settings.size;
        let missing = (self.settings.gems.unwrap() as usize).saturating_sub(self.gems.len());
        if missing == 0 {
            return;
        }
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
        let mut empty: Vec<_> =
            cells.filter(|cell| self.is_free(*cell) && !self.gems.contains(cell)).collect();
        let mut missing = missing.min(empty.len()) as u32;
        if missing > width * height / 4 {
            for (unseen, cell) in (1..=empty.len() as u32).rev().zip(empty) {
                if missing == unseen || self.dice.below(unseen) < missing {
                    self.gems.insert(cell);
                    missing -= 1;
                }
            }
            return;
        }
        while missing > 0 {
            let plenty = empty.len() as u32 > width * height / 64;
            let cell = if plenty {
                self.random_cell().0
            } else {
                empty[self.dice.below(empty.len() as u32) as usize]
            };
            if let Some(place) = empty.iter().position(|&other| other == cell) {
                self.gems.insert(empty.remove(place));
                missing -= 1;
            }
        }
    }
}

//! The simulation, and the keys of someone who watches it.

use std::time::Duration;

use super::input::shortcut;
use super::scene::{Bar, BarPlace, Button, Column, Item, Panel, Row, Table};
use super::{Action, AnimatedWorld, Key, next_seed};
use crate::brain::{KINDS, Kind};
use crate::world::Breed;
use crate::{Builder, Error, Event, Spawn};

/// Milliseconds a tick, for `[` and `]` to step through.
const SPEEDS: [u64; 20] =
    [1, 2, 3, 5, 8, 12, 18, 25, 35, 50, 70, 100, 140, 200, 280, 400, 560, 800, 1200, 2000];
const MOST_DOTS: usize = 32;

/// The characters that do it, how the help names them, what it says, and the action.
const KEYS: [(&str, &str, &str, Action); 13] = [
    (" +=", "Space or +", "Add a snake", Action::AddSnake),
    ("-", "-", "Take one away", Action::RemoveSnake),
    ("p", "P", "Pause", Action::Pause),
    (".", ".", "Step, while paused", Action::Step),
    ("[", "[", "Slower", Action::Slower),
    ("]", "]", "Faster", Action::Faster),
    ("r", "R", "Start over with a new seed", Action::StartOver),
    ("b", "B", "Next brain", Action::NextBrain),
    ("t", "T", "Next theme", Action::NextTheme),
    ("h", "H", "Hide the counts", Action::ToggleHud),
    ("", "Enter", "Play a game", Action::Menu),
    ("?", "?", "These keys", Action::Help),
    ("q", "Esc or Q", "Quit", Action::Quit),
];

pub struct Watching {
    pub animated: AnimatedWorld,
    pub settings: Builder,
    pub paused: bool,
    /// The sets of brains that B goes round, with the present one first.
    brain_sets: Vec<Vec<Breed>>,
}

impl Watching {
    pub fn new(settings: Builder, tick: Duration) -> Result<Self, Error> {
        let mut brain_sets: Vec<_> = KINDS.iter().map(|kind| vec![kind.breed()]).collect();
        let given = names(&settings.breeds);
        match brain_sets.iter().position(|set| given.is_empty() || names(set) == given) {
            Some(place) => brain_sets.rotate_left(place),
            None => brain_sets.insert(0, settings.breeds.clone()),
        }
        Ok(Self { animated: stage_for(&settings, tick)?, settings, paused: false, brain_sets })
    }

    pub fn action_of(key: Key) -> Option<Action> {
        match key {
            Key::Enter => Some(Action::Menu),
            Key::Escape => Some(Action::Back),
            Key::Char(typed) => KEYS.iter().find(|row| row.0.contains(shortcut(typed))).map(|row| row.3),
            _ => None,
        }
    }

    pub fn advance(&mut self, mut time: Duration) {
        while time >= self.animated.until_tick() && !self.animated.is_celebrating() {
            time -= self.animated.until_tick();
            self.animated.pass(self.animated.until_tick());
            self.animated.world.tick();
            self.animated.follow_tick();
            if self.has_just_filled_the_board() {
                self.animated.celebrated = Some(self.animated.now);
            }
        }
        self.animated.pass(time);
    }

    fn has_just_filled_the_board(&self) -> bool {
        let (world, area) = (&self.animated.world, self.animated.world.board.grid.area());
        let solitary = |breed: &Breed| Kind::named(breed.name).is_some_and(|kind| kind.solitary);
        // A board with two odd sides has no tour of all its cells.
        self.settings.breeds.iter().any(solitary)
            && world.events().any(|event| matches!(event, Event::Ate { .. }))
            && world.snakes().any(|snake| snake.length() == area - area % 2)
    }

    /// Returns a few words about what changed, if it is not plain to see.
    pub fn act(&mut self, action: Action) -> Option<String> {
        match action {
            Action::AddSnake => self.animated.add_snake(),
            Action::RemoveSnake => self.animated.remove_snake(),
            Action::Pause => self.paused = !self.paused,
            Action::Step if self.paused => self.advance(self.animated.tick),
            Action::Slower | Action::Faster => return Some(self.change_speed(action == Action::Faster)),
            Action::StartOver => return Some(self.start_over().unwrap_or_else(|error| error.to_string())),
            Action::NextBrain => {
                self.brain_sets.rotate_left(1);
                self.settings.breeds = self.brain_sets[0].clone();
                self.animated.world.set_breeds(&self.settings.breeds);
                self.animated.mark_breeds(&self.settings.breeds);
                return Some(format!("Brain: {}", names(&self.settings.breeds)));
            }
            _ => {}
        }
        None
    }

    fn change_speed(&mut self, faster: bool) -> String {
        let (now, mut speeds) = (self.animated.tick, SPEEDS.map(Duration::from_millis).into_iter());
        let next = if faster { speeds.rfind(|&tick| tick < now) } else { speeds.find(|&tick| tick > now) };
        self.animated.set_tick(next.unwrap_or(now));
        format!("{} ms a tick", self.animated.tick.as_millis())
    }

    fn start_over(&mut self) -> Result<String, Error> {
        self.settings.seed = next_seed(self.settings.seed);
        let mut animated = stage_for(&self.settings, self.animated.tick)?;
        animated.succeed(&mut self.animated);
        (self.animated, self.paused) = (animated, false);
        Ok(format!("Seed {}", self.settings.seed))
    }

    pub fn title(&self) -> String {
        let waiting = self.animated.world.waiting().len();
        let snakes = self.animated.world.snakes().len() + waiting;
        let title = format!("Black Mamba: {snakes} snake{}", if snakes == 1 { "" } else { "s" });
        if waiting == 0 { title } else { format!("{title}, {waiting} waiting") }
    }

    pub fn bar(&self, place: BarPlace) -> Bar {
        let world = &self.animated.world;
        let mut bar = Bar { place, left: Vec::new(), right: Vec::new() };
        if place != BarPlace::Floating {
            bar.left.push(Item::Button(Button::new("+ Add snake", "space", Action::AddSnake)));
            bar.right.push(Item::Count("longest", world.stats().longest.to_string(), ""));
            bar.right.push(Item::Button(Button::new("?", "", Action::Help)));
        }
        bar.left.push(Item::Count("", world.snakes().len().to_string(), "on the board"));
        if world.waiting().len() > 0 {
            bar.left.push(Item::Count("", world.waiting().len().to_string(), "waiting"));
            bar.left.push(Item::Dots(world.waiting().take(MOST_DOTS).collect()));
        }
        bar
    }

    pub fn help(&self) -> Panel {
        const COLUMNS: &[Column] =
            &[Column { right_aligned: true, quiet: false }, Column { right_aligned: false, quiet: true }];
        let lines = KEYS.iter().map(|row| vec![row.1.into(), row.2.into()]).collect();
        let seed = Row::Text(format!("Seed {}", self.settings.seed));
        Panel {
            title: "Keys".into(),
            rows: vec![Row::Table(Table { columns: COLUMNS, lines, marked: None }), seed],
        }
    }
}

fn names(breeds: &[Breed]) -> String {
    breeds.iter().map(|breed| breed.name).collect::<Vec<_>>().join(", ")
}

fn stage_for(settings: &Builder, tick: Duration) -> Result<AnimatedWorld, Error> {
    let mut animated = AnimatedWorld::new(settings.build()?, settings.seed, tick);
    animated.mark_breeds(&settings.breeds);
    animated.strip = (settings.spawn == Spawn::Corner).then_some(settings.length);
    Ok(animated)
}

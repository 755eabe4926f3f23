//! The simulation, and the keys of someone who watches it.

use std::time::Duration;

use super::cues::Cues;
use super::input::shortcut;
use super::performance::{Performance, Surroundings};
use super::scene::{Bar, BarPlace, Button, Column, Item, Panel, Row, Table};
use super::{Action, AnimatedWorld, Key, Room, Settings, next_seed};
use crate::brain::KINDS;
use crate::world::Breed;
use crate::{Builder, Error, Event, World};

/// Milliseconds a tick, for `[` and `]` to step through.
const SPEEDS: [u64; 20] =
    [1, 2, 3, 5, 8, 12, 18, 25, 35, 50, 70, 100, 140, 200, 280, 400, 560, 800, 1200, 2000];
/// With this many waiting, it is worth saying that there is another way on.
const LONG_QUEUE: usize = 4;
const MOST_DOTS: usize = 32;

/// The characters that do it, how the help names them, what it says, and the action.
const KEYS: [(&str, &str, &str, Action); 15] = [
    (" +=", "Space or +", "Add a snake", Action::AddSnake),
    ("-", "-", "Take one away", Action::RemoveSnake),
    ("p", "P", "Pause", Action::Pause),
    (".", ".", "Step, while paused", Action::Step),
    ("[", "[", "Slower", Action::Slower),
    ("]", "]", "Faster", Action::Faster),
    ("r", "R", "Start over with a new seed", Action::StartOver),
    ("s", "S", "Start the show, or its next act", Action::NextAct),
    ("b", "B", "Next brain", Action::NextBrain),
    ("t", "T", "Next theme", Action::NextTheme),
    ("h", "H", "Hide the counts", Action::ToggleHud),
    ("f", "F or F11", "Full screen", Action::FullScreen),
    ("", "Enter", "Play a game", Action::Menu),
    ("?", "?", "These keys", Action::Help),
    ("q", "Esc or Q", "Quit", Action::Quit),
];

pub struct Watching {
    pub animated: AnimatedWorld,
    pub cues: Cues,
    pub builder: Builder,
    pub paused: bool,
    /// Once the show has begun, the world is its act's, and not the builder's.
    pub performance: Option<Performance>,
    /// The sets of brains that B goes round, with the present one first.
    brain_sets: Vec<Vec<Breed>>,
}

impl Watching {
    pub fn new(settings: &Settings, room: Room, outside: &Surroundings) -> Result<Self, Error> {
        let builder = Builder { size: settings.board(room), ..settings.world.clone() };
        let mut brain_sets: Vec<_> = KINDS.iter().map(|kind| vec![kind.breed()]).collect();
        let given = names(&builder.breeds);
        match brain_sets.iter().position(|set| given.is_empty() || names(set) == given) {
            Some(place) => brain_sets.rotate_left(place),
            None => brain_sets.insert(0, builder.breeds.clone()),
        }
        let (performance, animated) = if settings.starts_with_show {
            let (performance, animated) =
                Performance::open(settings.programme.clone(), builder.seed, outside)?;
            (Some(performance), animated)
        } else {
            (None, AnimatedWorld::new(builder.build()?, settings.tick))
        };
        Ok(Self { animated, cues: Cues::default(), builder, paused: false, performance, brain_sets })
    }

    pub fn action_of(key: Key) -> Option<Action> {
        match key {
            Key::Enter => Some(Action::Menu),
            Key::Escape => Some(Action::Back),
            Key::F11 => Some(Action::FullScreen),
            Key::Char(typed) => KEYS.iter().find(|row| row.0.contains(shortcut(typed))).map(|row| row.3),
            _ => None,
        }
    }

    /// Returns the number of acts that ended in this time.
    pub fn advance(&mut self, time: Duration, outside: &Surroundings) -> Result<usize, Error> {
        if let Some(performance) = &mut self.performance {
            return performance.advance(&mut self.animated, &mut self.cues, time, outside);
        }
        self.animated.advance(time, |world, now| {
            let ticks = !self.cues.is_celebrating(now);
            if ticks {
                world.tick();
                if has_just_been_filled(world) {
                    self.cues.celebrated = Some(now);
                }
            }
            ticks
        });
        Ok(0)
    }

    /// Returns `None` for an action that is the same as without the show.
    fn act_in_show(&mut self, action: Action) -> Option<Option<String>> {
        let performance = self.performance.as_mut()?;
        let animated = &mut self.animated;
        let no_room = |id: Option<u32>| id.is_none().then(|| "No room for a snake".into());
        match action {
            Action::AddSnake => return Some(no_room(performance.add_snake(animated, None))),
            Action::PlaceSnake(at) => return Some(no_room(performance.add_snake(animated, Some(at)))),
            Action::LayGem(at) => animated.edit(|world| performance.showing.lay_gem(world, at)),
            Action::RemoveSnake => animated.edit(|world| performance.showing.remove_snake(world)),
            Action::NextAct | Action::StartOver => {
                performance.move_on(action == Action::StartOver);
                self.paused = false;
            }
            Action::NextBrain => return Some(Some("Each act has its own brains".into())),
            _ => return None,
        }
        Some(None)
    }

    /// Returns a few words about what changed, if it is not plain to see.
    pub fn act(&mut self, action: Action) -> Result<Option<String>, Error> {
        if let Some(words) = self.act_in_show(action) {
            return Ok(words);
        }
        match action {
            Action::AddSnake => {
                self.cues.summoned =
                    self.animated.edit(World::add_snake).map(|id| (self.animated.clock.now(), id));
                let is_queued = self.animated.world().waiting().len() >= LONG_QUEUE;
                return Ok(is_queued.then(|| "Click the board to skip the queue".into()));
            }
            Action::PlaceSnake(at)
                if self.animated.edit(|world| world.place_snake(at, &|_| true)).is_none() =>
            {
                return Ok(Some("No room for a snake there".into()));
            }
            Action::LayGem(at) => _ = self.animated.edit(|world| world.lay_gem(at, &|_| true)),
            Action::RemoveSnake => _ = self.animated.edit(World::remove_snake),
            Action::Pause => self.paused = !self.paused,
            Action::Slower | Action::Faster => return Ok(Some(self.change_speed(action == Action::Faster))),
            Action::StartOver => return self.start_over().map(Some),
            Action::NextBrain => {
                self.brain_sets.rotate_left(1);
                self.animated.edit(|world| world.set_breeds(&self.brain_sets[0]))?;
                self.builder.breeds = self.brain_sets[0].clone();
                return Ok(Some(format!("Brain: {}", names(&self.builder.breeds))));
            }
            _ => {}
        }
        Ok(None)
    }

    fn change_speed(&mut self, faster: bool) -> String {
        let now = self.animated.clock.tick();
        let mut speeds = SPEEDS.map(Duration::from_millis).into_iter();
        let next = if faster { speeds.rfind(|&tick| tick < now) } else { speeds.find(|&tick| tick > now) };
        self.animated.clock.set_tick(next.unwrap_or(now));
        format!("{} ms a tick", self.animated.clock.tick().as_millis())
    }

    fn start_over(&mut self) -> Result<String, Error> {
        self.builder.seed = next_seed(self.builder.seed);
        self.animated.replace(self.builder.build()?);
        self.cues = Cues::default();
        self.paused = false;
        Ok(format!("Seed {}", self.builder.seed))
    }

    /// Carries on with as many snakes, on a board of another size.
    pub fn refit(&mut self, size: (u32, u32)) -> Result<(), Error> {
        let world = self.animated.world();
        let builder = self.builder.clone().size(size.0, size.1);
        let snakes = (world.snakes().len() + world.waiting().len()) as u32;
        self.animated.replace(builder.clone().snakes(snakes).build()?);
        self.builder = builder;
        self.cues = Cues::default();
        Ok(())
    }

    pub fn title(&self) -> String {
        let waiting = self.animated.world().waiting().len();
        let snakes = self.animated.world().snakes().len() + waiting;
        let title = format!("Black Mamba: {snakes} snake{}", if snakes == 1 { "" } else { "s" });
        let title = if waiting == 0 { title } else { format!("{title}, {waiting} waiting") };
        self.act_name().map_or(title.clone(), |act| format!("{title} ({act})"))
    }

    pub fn act_name(&self) -> Option<&'static str> {
        Some(self.performance.as_ref()?.showing.act?.name)
    }

    pub fn bar(&self, place: BarPlace) -> Bar {
        let world = self.animated.world();
        let mut bar = Bar { place, left: Vec::new(), right: Vec::new() };
        if place != BarPlace::Floating {
            bar.left.push(Item::Button(Button::new("+ Add snake", "space", Action::AddSnake)));
            bar.right.push(Item::Count("longest", world.stats().longest.to_string(), ""));
            bar.right.push(Item::Button(Button::new("?", "", Action::Help)));
        }
        bar.left.push(Item::Count("", world.snakes().len().to_string(), "on the board"));
        if world.waiting().len() > 0 {
            bar.left.push(Item::Count("", world.waiting().len().to_string(), "waiting"));
            let look =
                |id| self.performance.as_ref().map_or(id, |performance| performance.showing.look(id).number);
            bar.left.push(Item::Dots(world.waiting().take(MOST_DOTS).map(look).collect()));
        }
        bar
    }

    pub fn help(&self, can_quit: bool) -> Panel {
        const COLUMNS: &[Column] =
            &[Column { right_aligned: true, quiet: false }, Column { right_aligned: false, quiet: true }];
        let clicks = [("Click", "Bring a snake on there"), ("Right click", "Lay a gem")];
        let lines = KEYS
            .iter()
            .filter(|row| can_quit || row.3 != Action::Quit)
            .map(|row| (row.1, row.2))
            .chain(clicks)
            .map(|(key, words)| vec![key.into(), words.into()])
            .collect();
        let seed = Row::Text(format!("Seed {}", self.builder.seed));
        Panel {
            title: "Keys".into(),
            rows: vec![
                Row::Table(Table { columns: COLUMNS, has_headings: false, lines, marked: None }),
                seed,
            ],
        }
    }
}

fn names(breeds: &[Breed]) -> String {
    breeds.iter().map(|breed| breed.name).collect::<Vec<_>>().join(", ")
}

fn has_just_been_filled(world: &World) -> bool {
    // A board with two odd sides has no tour of all its cells.
    let full = world.area() - world.area() % 2;
    world.breeds().iter().any(|breed| breed.solitary)
        && world.events().any(|event| matches!(event, Event::Ate { .. }))
        && world.snakes().any(|snake| snake.length() == full)
}

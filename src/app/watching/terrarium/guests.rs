//! Guests: the user's terrarium snakes, whose skins are worn by snakes of the plain simulation or the wallpaper. Only
//! the drawing changes, not the world.

use std::time::Duration;

use super::words;
use crate::app::watching::Playback;
use crate::show::terrarium::stored::Life;
use crate::show::{Build, Look};

/// How long a guest's name is shown after the guest first comes on the board.
const NAMING: Duration = Duration::from_millis(2500);
/// A world with more snakes than this gets no guests: nobody could spot them, and tracking them would cost time.
const MOST_SNAKES: u32 = 1000;

struct Guest {
    life: Life,
    /// The id of the snake in the world that wears this guest's skin.
    wearer: u32,
    came_on: Option<Duration>,
}

#[derive(Default)]
pub struct Guests {
    seated: Vec<Guest>,
    /// The lowest snake id that may still become a guest. Snakes with lower ids have been seen, and keep their skins.
    first_unseen: u32,
}

impl Guests {
    pub fn look(&self, id: u32) -> Option<Look> {
        let guest = self.seated.iter().find(|guest| guest.wearer == id)?;
        Some(Look { build: Build::Usual, ..guest.life.look(true) })
    }
}

impl Playback {
    /// Puts the skins of `yours` that are not in use on new snakes. Returns whether any snake now wears one.
    pub(super) fn seat_guests(&mut self, yours: &[Life]) -> bool {
        let world = self.animated.world();
        // With mixed brains a snake's skin shows which brain it has, so guests would mislead.
        let takes_guests = self.act.is_none_or(|act| act.takes_snakes) && world.brain_makers().len() <= 1;
        if yours.is_empty() || !takes_guests || self.population() > MOST_SNAKES {
            return false;
        }
        let mut ids: Vec<_> = world.snakes().map(|snake| snake.id()).chain(world.waiting()).collect();
        ids.sort_unstable();
        let Guests { seated, first_unseen } = &mut self.guests;
        seated.retain(|guest| ids.contains(&guest.wearer));
        // Each wearer starts at another place in `yours`, so that all the user's snakes are seen in time.
        for &wearer in ids.iter().filter(|&id| id >= first_unseen) {
            let in_turn = yours.iter().cycle().skip(wearer as usize % yours.len()).take(yours.len());
            let life = { in_turn }.find(|life| seated.iter().all(|guest| guest.life.id != life.id));
            seated.extend(life.map(|life| Guest { life: life.clone(), wearer, came_on: None }));
        }
        *first_unseen = ids.last().map_or(0, |last| last + 1).max(*first_unseen);
        for guest in seated.iter_mut().filter(|guest| world.snakes().any(|snake| snake.id() == guest.wearer))
        {
            guest.came_on.get_or_insert(self.animated.timeline.now());
        }
        !seated.is_empty()
    }

    /// The snake id and the announcement of a guest that has just come on. `None` outside the plain simulation.
    pub fn newest_guest(&self) -> Option<(u32, String)> {
        let newest =
            self.guests.seated.iter().max_by_key(|guest| guest.came_on).filter(|_| self.act.is_none())?;
        let is_new = self.animated.timeline.now() < newest.came_on? + NAMING;
        is_new.then(|| {
            (newest.wearer, format!("Here comes {}, from your terrarium", words::name(&newest.life.name)))
        })
    }
}

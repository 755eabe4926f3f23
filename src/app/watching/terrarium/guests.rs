//! The user's snakes outside the terrarium: they lend their skins to the first snakes of the plain simulation, and to
//! the wallpaper's. The world knows nothing of that.

use std::time::Duration;

use super::words;
use crate::app::watching::Playback;
use crate::show::terrarium::stored::Life;
use crate::show::{Build, Look};

/// How long a guest is named after it has first come out of the burrow.
const NAMING: Duration = Duration::from_millis(2500);
/// In a larger crowd nobody could find them, and looking for them would cost time.
const MOST_SNAKES: u32 = 1000;

struct Guest {
    life: Life,
    /// The snake of the world that wears its skin.
    wearer: u32,
    came_on: Option<Duration>,
}

#[derive(Default)]
pub struct Guests {
    seated: Vec<Guest>,
    /// Snakes with lower ids have been seen in skins of their own, and keep those.
    first_unseen: u32,
}

impl Guests {
    pub fn look(&self, id: u32) -> Option<Look> {
        let guest = self.seated.iter().find(|guest| guest.wearer == id)?;
        Some(Look { build: Build::Usual, ..guest.life.look(true) })
    }
}

impl Playback {
    /// Gives each of these snakes that has no wearer the next new snake. Returns whether any has a wearer.
    pub(super) fn seat_guests(&mut self, yours: &[Life]) -> bool {
        let world = self.animated.world();
        // Where brains are mixed, a skin tells which brain a snake has.
        let takes_guests = self.act.is_none_or(|act| act.takes_snakes) && world.brain_makers().len() <= 1;
        if yours.is_empty() || !takes_guests || self.population() > MOST_SNAKES {
            return false;
        }
        let mut ids: Vec<_> = world.snakes().map(|snake| snake.id()).chain(world.waiting()).collect();
        ids.sort_unstable();
        let Guests { seated, first_unseen } = &mut self.guests;
        seated.retain(|guest| ids.contains(&guest.wearer));
        // The turn goes round, so that with more snakes of the user's than wearers each gets to be seen.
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

    /// In the plain simulation: the wearer and the name of the guest that has just come out of the burrow.
    pub fn newest_guest(&self) -> Option<(u32, String)> {
        let newest =
            self.guests.seated.iter().max_by_key(|guest| guest.came_on).filter(|_| self.act.is_none())?;
        let is_new = self.animated.timeline.now() < newest.came_on? + NAMING;
        is_new.then(|| {
            (newest.wearer, format!("Here comes {}, from your terrarium", words::name(&newest.life.name)))
        })
    }
}

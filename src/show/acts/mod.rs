//! The table of acts. Each is a file that knows nothing of the others.

mod carpet;
mod clock;
mod fill;
mod hunt;
mod maze;
mod picture;
pub mod plain;
mod quiet;
mod say;
mod swarm;
pub mod terrarium;
mod timer;
mod wander;

use super::{Act, Filming, Material};

pub const ACTS: &[Act] = &[
    Act { looks_plain: true, roams: true, ..Act::new("wander", "Wanderers", wander::open) },
    Act { roams: true, ..Act::new("hunt", "Hunt", hunt::open) },
    Act { roams: true, ..Act::new("maze", "Maze", maze::open) },
    Act { roams: true, ..Act::new("terrarium", "Terrarium", terrarium::open) },
    Act { is_rich: true, ..Act::new("fill", "Fill", fill::open) },
    Act { is_rich: true, roams: true, ..Act::new("swarm", "Swarm", swarm::open) },
    Act {
        is_rich: true,
        per_round: 2,
        filming: Filming::BeingMade,
        ..Act::new("carpet", "Carpet", carpet::open)
    },
    Act {
        is_rich: true,
        per_round: 4,
        needs: Some(Material::Picture),
        filming: Filming::BeingMade,
        ..Act::new("picture", "Photos", picture::open)
    },
    Act { writes: true, ..Act::new("clock", "Clock", clock::open) },
    Act {
        per_round: 3,
        needs: Some(Material::Text),
        writes: true,
        filming: Filming::InALoop,
        ..Act::new("say", "Message", say::open)
    },
    Act {
        per_round: 3,
        needs: Some(Material::Timer),
        writes: true,
        also_shows: Some(Material::Text),
        ..Act::new("timer", "Timer", timer::open)
    },
    Act { per_round: 0, roams: true, takes_snakes: true, ..Act::new("quiet", "Quiet", quiet::open) },
];

//! The table of acts. Each is a file that knows nothing of the others.

mod carpet;
mod clock;
mod fill;
mod hunt;
mod maze;
mod picture;
mod quiet;
mod say;
mod swarm;
pub mod terrarium;
mod timer;
mod wander;

use super::{Act, Filming, Material};

pub const ACTS: &[Act] = &[
    Act { looks_plain: true, roams: true, ..Act::new("wander", wander::open) },
    Act { roams: true, ..Act::new("hunt", hunt::open) },
    Act { roams: true, ..Act::new("maze", maze::open) },
    Act { roams: true, ..Act::new("terrarium", terrarium::open) },
    Act { is_rich: true, ..Act::new("fill", fill::open) },
    Act { is_rich: true, ..Act::new("swarm", swarm::open) },
    Act { is_rich: true, per_round: 2, filming: Filming::BeingMade, ..Act::new("carpet", carpet::open) },
    Act {
        is_rich: true,
        per_round: 4,
        needs: Some(Material::Picture),
        filming: Filming::BeingMade,
        ..Act::new("picture", picture::open)
    },
    Act { writes: true, ..Act::new("clock", clock::open) },
    Act {
        per_round: 3,
        needs: Some(Material::Text),
        writes: true,
        filming: Filming::InALoop,
        ..Act::new("say", say::open)
    },
    Act {
        per_round: 3,
        needs: Some(Material::Timer),
        writes: true,
        also_shows: Some(Material::Text),
        ..Act::new("timer", timer::open)
    },
    Act { per_round: 0, roams: true, ..Act::new("quiet", quiet::open) },
];

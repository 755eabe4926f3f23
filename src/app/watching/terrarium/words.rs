//! The terrarium in words. Names may come from an edited file, so each is made printable here.

use crate::game::{MAX_NAME, printable};
use crate::show::Morph;
use crate::show::terrarium::stored::Life;
use crate::show::terrarium::stored::chronicle::{Chronicle, numbers};
use crate::show::terrarium::{TICK, Terrarium};

/// The most characters shown of a name: enough for the longest that can be typed, and a number after it.
const LONGEST_SHOWN_NAME: usize = MAX_NAME + 4;
/// The most of the user's snakes that the greeting names. With more, it ends in a count such as "2 more of yours".
const GREETED: usize = 3;

pub fn name(name: &str) -> String {
    printable(name).chars().take(LONGEST_SHOWN_NAME).collect()
}

pub fn family_name(chronicle: &Chronicle, id: u64) -> String {
    name(chronicle.family(id).map_or("Nameless", |family| &family.name))
}

/// A number with its noun, such as "1 snake" or "3 snakes".
pub fn count(number: u64, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// A number of ticks in words, in the largest unit that fits at least twice: "90 seconds", but "2 minutes".
pub fn time(ticks: u64) -> String {
    let seconds = ticks / (1000 / TICK.as_millis() as u64);
    let units = [(86_400, "days"), (3600, "hours"), (60, "minutes")];
    match units.into_iter().find(|&(length, _)| seconds >= 2 * length) {
        Some((length, unit)) => format!("{} {unit}", seconds / length),
        None => count(seconds, "second", "seconds"),
    }
}

/// A line on a snake's owner, family and rarity. `parent` is `None` unless the parent is still alive.
pub fn descent(life: &Life, is_yours: bool, family: &str, parent: Option<&Life>) -> String {
    let morph = if life.is_giant() && life.morph == Morph::Usual { Morph::Giant } else { life.morph };
    let rarity = if morph == Morph::Usual { String::new() } else { format!(", and {}", morph.in_words()) };
    match life.generation {
        _ if is_yours => format!("Yours, the head of its family{rarity}"),
        0 => format!("A founder of the {family} family{rarity}"),
        _ if let Some(parent) = parent => {
            format!("{}'s child, of the {family} family{rarity}", name(&parent.name))
        }
        generation => format!("Of the {family} family, generation {generation}{rarity}"),
    }
}

pub fn last_rarity(chronicle: &Chronicle) -> Option<String> {
    let (family, morph) = chronicle.last_rarity?;
    Some(format!("The {} family has had {}.", family_name(chronicle, family), morph.in_words()))
}

/// The line for when the terrarium opens. It is about the user's own snakes, if they have any.
pub fn greeting(terrarium: &Terrarium, has_input: bool) -> Option<String> {
    let mut yours: Vec<_> = terrarium.yours().map(|life| name(&life.name)).collect();
    let kin = terrarium.living().filter(|life| terrarium.is_your_family(life.family)).count() - yours.len();
    if yours.len() > GREETED {
        let others = yours.drain(GREETED - 1..).count();
        yours.push(format!("{others} more of yours"));
    }
    let kin = if kin == 0 {
        String::new()
    } else {
        format!(", with {}", count(kin as u64, "descendant", "descendants"))
    };
    match &yours[..] {
        [only] => Some(format!("{only} is here{kin}.")),
        [others @ .., last] => Some(format!("{} and {last} are here{kin}.", others.join(", "))),
        [] if terrarium.ticks() == 0 => has_input
            .then(|| "Pick a snake to meet it, drag to feed it, or start a family of your own.".into()),
        [] => {
            let chronicle = terrarium.chronicle();
            let &(leader, _) = numbers(terrarium.living()).first()?;
            let leading = format!("The {} family leads.", family_name(&chronicle, leader));
            Some(format!(
                "{} Generation {}.",
                last_rarity(&chronicle).unwrap_or(leading),
                chronicle.generations
            ))
        }
    }
}

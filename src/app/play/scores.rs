//! The ranking as the app knows it, and the one seam through which it is stored.

use crate::Error;
use crate::game::{ANONYMOUS, Entry, Ranking, Round, check_name};

/// Keeps the ranking between runs. Each call returns something to tell the player, if anything went wrong.
pub trait ScoreKeeper {
    fn today(&self) -> String;
    /// Replaces `ranking` with the stored one.
    fn load(&mut self, ranking: &mut Ranking) -> Option<Error>;
    /// Adds to the stored ranking and to `ranking`, which then agree. Returns the entry's place too.
    fn add(&mut self, ranking: &mut Ranking, entry: Entry) -> (Option<usize>, Option<Error>);
}

pub struct Scores {
    keeper: Box<dyn ScoreKeeper>,
    pub ranking: Ranking,
    /// Empty until one is given, remembered or typed.
    pub name: String,
    pub trouble: Option<Error>,
}

impl Scores {
    pub fn new(keeper: Box<dyn ScoreKeeper>, name: Option<String>) -> Self {
        Self { keeper, ranking: Ranking::default(), name: name.unwrap_or_default(), trouble: None }
    }

    pub fn refresh(&mut self) {
        // Damage is reported only once, and the player may not have seen that yet.
        self.trouble = self.keeper.load(&mut self.ranking).or(self.trouble.take());
        if check_name(&self.name).is_err() {
            self.name =
                self.ranking.last_name.clone().filter(|name| check_name(name).is_ok()).unwrap_or_default();
        }
    }

    /// Returns the round's place in its table. One in which nothing was eaten gets none.
    pub fn record(&mut self, round: &Round) -> Option<usize> {
        if !round.has_eaten {
            return None;
        }
        let entry = Entry {
            game: round.variant.game.name.into(),
            level: round.variant.level.name.map(String::from),
            name: check_name(&self.name).map_or(ANONYMOUS, |()| &self.name).into(),
            score: round.score,
            date: self.keeper.today(),
        };
        let place;
        (place, self.trouble) = self.keeper.add(&mut self.ranking, entry);
        place
    }
}

/// Keeps nothing beyond this run.
pub struct Forgetful;

impl ScoreKeeper for Forgetful {
    fn today(&self) -> String {
        "today".into()
    }

    fn load(&mut self, _: &mut Ranking) -> Option<Error> {
        None
    }

    fn add(&mut self, ranking: &mut Ranking, entry: Entry) -> (Option<usize>, Option<Error>) {
        (ranking.add(entry), None)
    }
}

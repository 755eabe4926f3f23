//! Three copies of the program share one store, and nothing of the user's is lost between them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::super::Keeper;
use crate::app::store::{Document, Memory, Store, Work};
use crate::show::terrarium::stored::{Edit, Life, Saved};
use crate::show::{ACTS, BoardFitter, DisplaySize, Opening, ShowSettings};
use crate::world::{BoardSize, Stream};
use crate::{Dice, Error};

/// One copy's way to the shared store. Its saves wait, as on a slow disk, and can be made to fail.
pub struct Faulty {
    shared: Rc<Memory>,
    pub is_failing: Cell<bool>,
    waiting: RefCell<Vec<Work>>,
}

impl Faulty {
    pub fn new(shared: &Rc<Memory>) -> Rc<Self> {
        Rc::new(Self { shared: shared.clone(), is_failing: Cell::new(false), waiting: RefCell::default() })
    }

    pub fn finish_work(&self) {
        for work in self.waiting.take() {
            work(self);
        }
    }
}

impl Store for Faulty {
    fn read(&self, name: &str) -> Result<Option<String>, Error> {
        self.shared.read(name)
    }

    fn write(&self, name: &str, make_text: &mut dyn FnMut() -> Result<String, Error>) -> Result<(), Error> {
        if self.is_failing.get() {
            return Err(Error::system("the disk is full", "make room"));
        }
        self.shared.write(name, make_text)
    }

    fn set_aside(&self, name: &str, reason: &str) -> Result<String, Error> {
        self.shared.set_aside(name, reason)
    }

    fn later(&self, work: Work) {
        self.waiting.borrow_mut().push(work);
    }
}

struct Program {
    keeper: Keeper,
    store: Rc<Faulty>,
    opening: Opening,
    /// The edits that the user has made in this copy, and that have not been written.
    unwritten: Vec<Edit>,
}

fn open_on_any_board(keeper: &mut Keeper, dice: &mut Dice) -> Opening {
    let board = BoardSize::new(dice.between(16, 70), dice.between(16, 45));
    let settings = ShowSettings { board: Some(board), ..ShowSettings::default() };
    let fitter = BoardFitter { area: DisplaySize::new(800, 600), ..BoardFitter::USUAL };
    let act = ACTS.iter().find(|act| act.name == "terrarium").unwrap();
    let opening = act.open(&settings, fitter, dice.below(u32::MAX).into(), keeper).unwrap();
    keeper.switch_showing();
    opening
}

impl Program {
    fn start(shared: &Rc<Memory>, dice: &mut Dice) -> Self {
        let store = Faulty::new(shared);
        let mut keeper = Keeper::new(store.clone(), true);
        let opening = open_on_any_board(&mut keeper, dice);
        Self { keeper, store, opening, unwritten: Vec::new() }
    }

    fn edit(&mut self, edit: Edit) {
        self.unwritten.push(edit.clone());
        self.keeper.edit(edit);
    }

    /// What the user has said, by the order in which it has reached the store. It knows nothing of `Saved`.
    fn note_written(&mut self, expected: &mut BTreeMap<u64, String>) {
        for edit in self.unwritten.drain(..) {
            match edit {
                Edit::Keep(life) => _ = expected.entry(life.id).or_insert(life.name),
                Edit::Rename(id, name) => _ = expected.entry(id).and_modify(|old| *old = name),
                Edit::SetFree(id) => _ = expected.remove(&id),
            }
        }
    }

    /// Lets five seconds pass, in which a failed save is tried again, and the disk does all that it was asked to.
    fn settle(&mut self, expected: &mut BTreeMap<u64, String>) {
        self.store.finish_work();
        self.keeper.pass(Duration::ZERO);
        self.keeper.pass(Duration::from_secs(5));
        self.store.finish_work();
        self.keeper.pass(Duration::ZERO);
        if !self.store.is_failing.get() {
            self.note_written(expected);
        }
    }
}

#[test]
fn no_snake_or_name_of_the_users_goes_unless_they_said_so() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed, Stream::Draws);
        let shared = Rc::new(Memory::default());
        let mut copies: Vec<_> = (0..3).map(|_| Program::start(&shared, &mut dice)).collect();
        let mut expected = BTreeMap::new();
        let mut longest_lived = (0, 0);
        for step in 0..150 {
            let copy = &mut copies[dice.below(3) as usize];
            let own: Vec<_> = copy.keeper.yours().iter().map(|life| life.id).collect();
            let name = format!("Name {step}");
            match dice.below(12) {
                0 => {
                    let life = copy.keeper.change_showing(|terrarium| terrarium.draw_your_snake()).unwrap();
                    copy.edit(Edit::Keep(Life { name, ..life }));
                }
                1 => {
                    let wild = copy.keeper.showing().unwrap().living().last().cloned().unwrap();
                    copy.edit(Edit::Keep(Life { name, ..wild }));
                }
                2 if !own.is_empty() => copy.edit(Edit::Rename(dice.pick(&own), name)),
                3 if own.len() > 3 => copy.edit(Edit::SetFree(dice.pick(&own))),
                4 => copy.store.is_failing.set(dice.below(3) == 0),
                // A kill loses only what the disk had refused, or had not got to.
                5 => {
                    std::mem::forget(std::mem::take(&mut copy.keeper));
                    *copy = Program::start(&shared, &mut dice);
                }
                6 if dice.below(3) == 0 => {
                    copy.settle(&mut expected);
                    assert_eq!(
                        copy.keeper.replace_wild(&Saved::default()).is_err(),
                        copy.store.is_failing.get()
                    );
                }
                7 => copy.opening = open_on_any_board(&mut copy.keeper, &mut dice),
                8 => {
                    for _ in 0..dice.below(400) {
                        copy.opening.director.tick(&mut copy.opening.world);
                    }
                    copy.keeper.save();
                }
                _ => copy.settle(&mut expected),
            }
            let stored = Saved::peek(&*shared).unwrap();
            let names: BTreeMap<_, _> =
                stored.yours.iter().map(|life| (life.id, life.name.clone())).collect();
            assert_eq!(names, expected, "seed {seed}, step {step}");
            assert!((stored.wild.epoch, stored.wild.ticks) >= longest_lived, "seed {seed}, step {step}");
            longest_lived = (stored.wild.epoch, stored.wild.ticks);
        }
        // Once every disk is mended, all that was refused is written, and each copy shows the same snakes.
        for _ in 0..2 {
            for copy in &mut copies {
                copy.store.is_failing.set(false);
                copy.keeper.save();
                copy.settle(&mut expected);
            }
        }
        assert!(!expected.is_empty());
        for copy in &copies {
            let showing = copy.keeper.showing().unwrap();
            let names: BTreeMap<_, _> = showing.yours().map(|life| (life.id, life.name.clone())).collect();
            assert_eq!(names, expected, "seed {seed}");
        }
    }
}

//! Which items are dropped from a bar that is too narrow for them all. The window and the terminal share this rule.

use crate::app::scene::{Bar, Item};

/// The bar, cut down to `room`. `width_of` measures an item with the gap beside it, in the same unit.
pub fn fitted_bar(bar: &Bar, room: i32, mut width_of: impl FnMut(&Item) -> i32) -> Bar {
    let mut bar = bar.clone();
    while bar.left.iter().chain(&bar.right).map(&mut width_of).sum::<i32>() > room {
        if !STEPS.iter().any(|step| step(&mut bar).is_some()) {
            break;
        }
    }
    bar
}

/// The ways to shrink a bar, in the order in which they are tried. Each returns `None` if it has nothing to take away.
/// The first count is kept until the last step, because it shows the effect of the Add snake button.
const STEPS: [fn(&mut Bar) -> Option<()>; 6] = [
    fewer_dots,
    |bar| remove_last_count(&mut bar.right, 0),
    |bar| remove_last_count(&mut bar.left, 1),
    without_hints,
    |bar| (bar.right.len() > 1).then(|| drop(bar.right.remove(bar.right.len() - 2))),
    |bar| bar.left.pop().map(drop),
];

/// Removes the last count among the items, unless it is one of the first `spared` counts.
fn remove_last_count(items: &mut Vec<Item>, spared: usize) -> Option<()> {
    let place =
        (0..items.len()).filter(|&place| matches!(items[place], Item::Count(..))).skip(spared).last()?;
    items.remove(place);
    Some(())
}

fn fewer_dots(bar: &mut Bar) -> Option<()> {
    let dots =
        bar.left.iter_mut().find_map(|item| if let Item::Dots(ids) = item { Some(ids) } else { None })?;
    dots.pop();
    bar.left.retain(|item| !matches!(item, Item::Dots(ids) if ids.is_empty()));
    Some(())
}

fn without_hints(bar: &mut Bar) -> Option<()> {
    let mut had_hint = false;
    for item in bar.left.iter_mut().chain(&mut bar.right) {
        if let Item::Button(button) = item {
            had_hint |= !std::mem::take(&mut button.hint).is_empty();
        }
    }
    had_hint.then_some(())
}

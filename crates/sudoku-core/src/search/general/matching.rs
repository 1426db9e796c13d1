//! The pigeonhole argument, which no amount of learning from dead ends finds quickly.

use super::model::places;
use crate::bits::MAX_SIZE;

/// Each item must take a place of its own from its set, and there are as many places as items.
/// Narrows the sets to the places that some such matching uses; false if there is no matching.
pub fn narrow(sets: &mut [u16]) -> bool {
    let mut owners = [None; MAX_SIZE];
    if !(0..sets.len()).all(|item| augment(sets, &mut owners, item, &mut 0)) {
        return false;
    }
    // An item can move to another place if a chain of moves from there leads back to its own.
    let mut reach = owners.map(|owner| owner.map_or(0, |item| sets[item]));
    for via in 0..sets.len() {
        let onward = reach[via];
        reach.iter_mut().filter(|set| **set >> via & 1 != 0).for_each(|set| *set |= onward);
    }
    for (home, owner) in owners.into_iter().enumerate() {
        if let Some(item) = owner {
            let leads_home = places(sets[item]).filter(|&place| reach[place] >> home & 1 != 0);
            sets[item] = leads_home.fold(0, |set, place| set | 1 << place);
        }
    }
    true
}

/// Finds the item a place, moving others aside.
fn augment(sets: &[u16], owners: &mut [Option<usize>], item: usize, tried: &mut u16) -> bool {
    let untried = sets[item] & !*tried;
    *tried |= untried;
    let free = places(untried).find(|&place| owners[place].is_none());
    let found = free.or_else(|| {
        places(untried)
            .find(|&place| owners[place].is_some_and(|o| augment(sets, owners, o, tried)))
    });
    found.map(|place| owners[place] = Some(item)).is_some()
}

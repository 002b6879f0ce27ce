//! One sort for every type. Each use of the standard stable sort, and each `collect` into a
//! `BTreeMap` or a `BTreeSet`, would put another copy of it in the download.

use std::cmp::Ordering;

/// Items with equal keys keep their order. Each key is made once.
pub fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let order = order(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    let mut unsorted: Vec<_> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|index| unsorted[index].take()));
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<_> = (0..count).collect();
    indexes.sort_by(|&one, &other| compare(one, other));
    indexes
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let mut words = vec!["slime", "pit", "chest", "door", "exit", "steps"];
        super::sort_by_key(&mut words, |word| word.len());
        assert_eq!(words, ["pit", "door", "exit", "slime", "chest", "steps"]);
    }
}

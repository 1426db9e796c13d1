//! One small sort. Each use of the standard one adds kilobytes to the WebAssembly.

/// The items from the lowest key to the highest. Equal keys keep their order.
pub fn sorted_by_key<T>(items: Vec<T>, key: impl FnMut(&T) -> u32) -> Vec<T> {
    let order = order_of(items.iter().map(key).collect());
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|index| items[index].take()).collect()
}

/// The indices of the keys in ascending order, by a radix sort on one bit at a time.
fn order_of(keys: Vec<u32>) -> Vec<usize> {
    let differing = keys.iter().fold(0, |bits, key| bits | (key ^ keys[0]));
    let (mut order, mut high): (Vec<usize>, _) = ((0..keys.len()).collect(), Vec::new());
    for bit in (0..u32::BITS).filter(|bit| differing >> bit & 1 != 0) {
        high.extend(order.iter().filter(|&&index| keys[index] >> bit & 1 != 0));
        order.retain(|&index| keys[index] >> bit & 1 == 0);
        order.append(&mut high);
    }
    order
}

#[test]
fn sorts_by_key_and_keeps_ties_in_order() {
    let items = vec![(u32::MAX, 'a'), (6, 'b'), (0, 'c'), (6, 'd'), (5, 'e'), (1 << 20, 'f')];
    let sorted: String = sorted_by_key(items, |item| item.0).iter().map(|item| item.1).collect();
    assert_eq!(sorted, "cebdfa");
}

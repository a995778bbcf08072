//! Finds a list's entries again after some were changed, added or removed.

/// Pairs of an index in `old` and one in `new`. The likest are paired first, and then the nearest.
pub(super) fn pairs(old: &[&str], new: &[&str]) -> Vec<(usize, usize)> {
    let is_unchanged = |index: &usize| old.get(*index) == new.get(*index);
    let mut pairs: Vec<_> = (0..old.len()).filter(is_unchanged).map(|it| (it, it)).collect();
    let changed = |list: &[&str]| Vec::from_iter((0..list.len()).filter(|it| !is_unchanged(it)));
    let (sources, targets) = (changed(old), changed(new));

    let mut candidates: Vec<_> =
        sources.iter().flat_map(|&from| targets.iter().map(move |&to| (from, to))).collect();
    candidates.sort_by_cached_key(|&(from, to)| (differing(old[from], new[to]), from.abs_diff(to)));
    let (mut has_left, mut is_taken) = (vec![false; old.len()], vec![false; new.len()]);
    for (from, to) in candidates {
        if !has_left[from] && !is_taken[to] {
            (has_left[from], is_taken[to]) = (true, true);
            pairs.push((from, to));
        }
    }
    pairs
}

/// The bytes of the longer line that lie between a shared start and a shared end.
fn differing(old: &str, new: &str) -> usize {
    let start = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let [old, new] = [old, new].map(|line| &line.as_bytes()[start..]);
    let end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    old.len().max(new.len()) - end
}

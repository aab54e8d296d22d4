//! Ranks of subsets, found by counting. Sets are bit masks.

use super::bits::members;

/// Pascal's triangle.
static BINOMIALS: std::sync::LazyLock<Vec<[u64; 65]>> = std::sync::LazyLock::new(|| {
    let mut rows = vec![[0; 65]; 65];
    for n in 0..=64 {
        rows[n][0] = 1;
        for k in 1..=n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
        }
    }
    rows
});

/// Every [`binomial`], for a loop that needs many.
pub(crate) fn binomials() -> &'static [[u64; 65]] {
    &BINOMIALS
}

/// The number of subsets of `k` among `n`, both 64 at most.
pub(crate) fn binomial(n: u32, k: u32) -> u64 {
    BINOMIALS[n as usize][k as usize]
}

/// Renumbers the members of `set` by their places among those of `among`.
pub(crate) fn compress(set: u64, among: u64) -> u64 {
    members(set).fold(0, |places, member| places | 1 << (among & ((1 << member) - 1)).count_ones())
}

/// The inverse of [`compress`].
pub(crate) fn expand(places: u64, mut among: u64) -> u64 {
    let (mut set, mut passed) = (0, 0);
    for place in members(places) {
        for _ in passed..place {
            among &= among.wrapping_sub(1);
        }
        passed = place;
        set |= among & among.wrapping_neg();
    }
    set
}

/// The rank of a set among those of its size: the sum of C(member, j) over the j-th lowest members.
pub(crate) fn colex_rank(set: u64) -> u64 {
    members(set).zip(1..).map(|(member, j)| binomial(member.into(), j)).sum()
}

/// The set of `size` members with this [`colex_rank`].
pub(crate) fn colex_set(mut rank: u64, size: u32) -> u64 {
    let (mut set, mut member) = (0, 64);
    for j in (1..=size).rev() {
        member -= 1;
        while binomial(member, j) > rank {
            member -= 1;
        }
        rank -= binomial(member, j);
        set |= 1 << member;
    }
    set
}

/// The subsets of `0..n` that have 1 to `most` members (4 at most), in dictionary order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picks {
    pub n: u32,
    pub most: u32,
}

impl Picks {
    pub fn count(self) -> u32 {
        /// Sums of binomials, by `most` and `n`: an entry is found among the others by comparing these.
        static COUNTS: [[u32; 65]; 5] = {
            let mut counts = [[0; 65]; 5];
            let mut place = 65;
            while place < 5 * 65 {
                let (most, n) = (place / 65, place % 65);
                if n > 0 {
                    counts[most][n] = counts[most][n - 1] + 1 + counts[most - 1][n - 1];
                }
                place += 1;
            }
            counts
        };
        COUNTS[self.most as usize][self.n as usize]
    }

    /// How many entries have a first member below `first`.
    fn before(self, first: u32) -> u32 {
        self.count() - Picks { n: self.n - first, ..self }.count()
    }

    /// The ways to go on after a first member.
    fn after(self, first: u32) -> Picks {
        Picks { n: self.n - first - 1, most: self.most - 1 }
    }

    /// The place of a set, which must be in the list.
    pub fn rank(self, set: u64) -> u32 {
        let first = set.trailing_zeros();
        let rest = set >> first >> 1;
        self.before(first) + if rest == 0 { 0 } else { 1 + self.after(first).rank(rest) }
    }

    /// The entry at a place, if the list is that long.
    pub fn entry(self, rank: u32) -> Option<u64> {
        if rank >= self.count() {
            return None;
        }
        let first = last_where(self.n, |first| self.before(first) <= rank);
        let rest = match (rank - self.before(first)).checked_sub(1) {
            Some(rank) => self.after(first).entry(rank)?,
            None => 0,
        };
        Some((rest << 1 | 1) << first)
    }
}

/// The last number below `end` that passes a test which 0 passes and which, once failed, stays failed.
pub(crate) fn last_where(end: u32, passes: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, end);
    while high - low > 1 {
        let middle = (low + high) / 2;
        if passes(middle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picks_match_the_sorted_list() {
        for (n, most) in [(0, 4), (1, 2), (9, 1), (9, 2), (9, 4)] {
            let mut sets: Vec<u64> =
                (1..1u64 << n).filter(|set| set.count_ones() <= most).collect();
            sets.sort_by_key(|&set| members(set).collect::<Vec<_>>());
            let picks = Picks { n, most };
            assert_eq!(picks.entry(sets.len() as u32), None);
            for (rank, set) in (0..).zip(sets) {
                assert_eq!((picks.entry(rank), picks.rank(set)), (Some(set), rank));
            }
        }
    }

    #[test]
    fn colex_counts_sets_in_numeric_order() {
        for (rank, set) in (0..).zip((0..1u64 << 10).filter(|set| set.count_ones() == 3)) {
            assert_eq!((colex_rank(set), colex_set(rank, 3)), (rank, set));
        }
        assert_eq!(colex_set(binomial(64, 32) - 1, 32), u64::MAX << 32);
    }
}

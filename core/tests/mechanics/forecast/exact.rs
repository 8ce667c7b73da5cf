//! Chances in big integers, by methods other than the library's.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

/// A fraction from 0 to 1, to a double's precision.
fn ratio(part: BigInt, whole: &BigInt) -> f64 {
    ((part << 100_u32) / whole).to_f64().unwrap() / 2_f64.powi(100)
}

fn power(base: i64, exponent: i64) -> BigInt {
    BigInt::from(base).pow(exponent as u32)
}

/// 0 if there are too few to choose from.
fn choose(from: i64, count: i64) -> BigInt {
    if from < count { BigInt::zero() } else { (0..count).fold(1.into(), |ways, i| ways * (from - i) / (i + 1)) }
}

/// The chance of at most `limit` hits in some trials, where a hit is `rolls` dice in a row that each
/// show one of `faces` of their `sides`. Terms are whole multiples of 2^-128 of the greatest.
pub fn at_most(limit: u64, trials: u64, (faces, sides, rolls): (i32, i32, i32)) -> f64 {
    let hit = power(faces.into(), rolls.into());
    let miss = power(sides.into(), rolls.into()) - &hit;
    let mode = (&hit * trials / (&hit + &miss)).to_u64().unwrap();
    let greatest = BigInt::from(1) << 128_u32;
    let (mut within, mut total) = (BigInt::zero(), BigInt::zero());
    let mut add = |count: u64, term: &BigInt| {
        total += term;
        within += term * u8::from(count <= limit);
        term.bits() > 64
    };
    let (mut count, mut term) = (mode, greatest.clone());
    while add(count, &term) && count < trials {
        (count, term) = (count + 1, term * &hit * (trials - count) / (&miss * (count + 1)));
    }
    let (mut count, mut term) = (mode, greatest);
    while count > 0 {
        (count, term) = (count - 1, term * &miss * count / (&hit * (trials - count + 1)));
        if !add(count, &term) {
            break;
        }
    }
    ratio(within, &total)
}

/// A timer whose interval is `max(1, base + roll(die))`.
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    pub base: i64,
    pub die: i64,
}

impl Timer {
    /// The chance that a first wait and then some intervals are over by each time from 0, found by
    /// counting every way that the dice can fall. A first wait of `None` is that at any time.
    pub fn counted(self, first: Option<usize>, intervals: u64) -> Vec<f64> {
        let lengths: Vec<_> = (1..=self.die).map(|face| (self.base + face).max(1) as usize).collect();
        let longest = *lengths.last().unwrap();
        let mut ways: Vec<BigInt> = match first {
            Some(first) => (0..=first).map(|wait| u8::from(wait == first).into()).collect(),
            None => {
                (0..=longest).map(|wait| lengths.iter().filter(|&&it| wait > 0 && it >= wait).count().into()).collect()
            }
        };
        for _ in 0..intervals {
            let ending_at = |time: usize| lengths.iter().filter_map(|&it| ways.get(time.checked_sub(it)?)).sum();
            ways = (0..ways.len() + longest).map(ending_at).collect();
        }
        let (total, mut so_far) = (ways.iter().sum(), BigInt::zero());
        let by_then = |ways: &BigInt| {
            so_far += ways;
            ratio(so_far.clone(), &total)
        };
        ways.iter().map(by_then).collect()
    }

    /// One of those chances for dice of any size, by inclusion and exclusion.
    pub fn over_by(self, first: Option<i64>, intervals: i64, time: i64) -> f64 {
        match first {
            Some(first) => ratio(self.ways(intervals, time - first, 0), &power(self.die, intervals)),
            None => {
                let (least, faces) = self.least_and_faces();
                let all_lengths = BigInt::from(least) * self.die + faces * (faces - 1) / 2;
                let ways = self.ways(intervals, time - 1, 1) * self.die - self.ways(intervals + 1, time - 1, 1);
                ratio(ways, &(power(self.die, intervals) * all_lengths))
            }
        }
    }

    /// The ways for some intervals to take at most `time`; with `sums` at 1, that summed over all times up to it.
    fn ways(self, intervals: i64, time: i64, sums: i64) -> BigInt {
        let (least, faces) = self.least_and_faces();
        let slack = time - intervals * least;
        let with_dice = |dice: i64| {
            let term = |over: i64| choose(dice, over) * choose(slack - over * faces + dice + sums, dice + sums);
            (0..=dice).map(|over| if over % 2 == 0 { term(over) } else { -term(over) }).sum::<BigInt>()
        };
        let held = |dice: i64| choose(intervals, dice) * power(self.die - faces, intervals - dice);
        (0..=intervals).filter(|&dice| !held(dice).is_zero()).map(|dice| held(dice) * with_dice(dice)).sum()
    }

    fn least_and_faces(self) -> (i64, i64) {
        let least = (self.base + 1).max(1);
        (least, (self.base + self.die).max(1) - least + 1)
    }
}

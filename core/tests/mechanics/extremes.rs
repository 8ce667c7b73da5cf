//! The pure formulas take any number, even one that no creature can have.

use crate::*;

const BOTH_SKILLS: Flags = Flags::FASTING_WAY.union(Flags::MIND_OVER_BODY);

#[test]
fn a_negative_quickness_counts_as_0() {
    for rules in [CLASSIC, OVERHAUL] {
        for quickness in [-1, -5, i32::MIN] {
            assert_eq!(rules.water_loss(quickness, Flags::empty()), Water::ZERO);
            assert_eq!(rules.water_loss(quickness, BOTH_SKILLS), Water::ZERO);
            assert_eq!(rules.water_loss(quickness, Flags::FATTY_HUMP), Water::ONE);
        }
    }
}

#[test]
fn a_negative_level_counts_as_0() {
    for rules in [CLASSIC, OVERHAUL] {
        for level in [-1, i32::MIN] {
            assert_eq!(rules.mutation(level), Mutation::default());
            assert_eq!(rules.heal_rate(16, 16, level).centi(), 20);
            assert_eq!(rules.regrowth_interval(level), None);
        }
    }
}

#[test]
fn a_huge_quickness_gives_the_true_loss_or_saturates() {
    let loss = |quickness, flags| CLASSIC.water_loss(quickness, flags).milli();
    assert_eq!(loss(10_001, Flags::empty()), 2_000_200);
    assert_eq!(loss(10_000_000, Flags::empty()), 2_000_000_000);
    assert_eq!(loss(11_000_000, Flags::empty()), i32::MAX);
    // 20,000,000 / 5 does not fit, but 0.66 x 0.16 of it does.
    assert_eq!(loss(20_000_000, BOTH_SKILLS), 422_400_000);
    assert_eq!(loss(i32::MAX, BOTH_SKILLS), i32::MAX);
}

#[test]
fn a_huge_level_gives_the_true_figures_or_saturates() {
    let row = CLASSIC.mutation(6_000_000);
    assert_eq!((row.heal_bonus.centi(), row.timer_min, row.timer_max), (24_000_020, 1, 1));
    let row = CLASSIC.mutation(i32::MAX);
    assert_eq!((row.heal_bonus.centi(), row.timer_min, row.timer_max), (i32::MAX, 1, 1));
    let row = OVERHAUL.mutation(i32::MAX);
    assert_eq!((row.heal_bonus_percent, row.cure_percent, row.regrow_percent), (i32::MAX, 100, 100));
    for rules in [CLASSIC, OVERHAUL] {
        assert_eq!(rules.regrowth_interval(i32::MAX).map(|wait| wait.latest), Some(Some(1)));
    }
}

#[test]
fn a_huge_healing_rate_is_true_or_saturates() {
    // 0.20 HP, and 3,000,000,010 percent of it.
    assert_eq!(OVERHAUL.heal_rate(16, 16, 300_000_000).centi(), 600_000_022);
    for rules in [CLASSIC, OVERHAUL] {
        assert_eq!(rules.heal_rate(16, 16, i32::MAX).centi(), i32::MAX);
        assert_eq!(rules.heal_rate(i32::MAX, i32::MAX, 0).centi(), i32::MAX);
        assert_eq!(rules.heal_rate(i32::MIN, i32::MIN, 5), Hp::ZERO);
    }
}

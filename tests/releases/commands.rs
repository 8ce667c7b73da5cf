// Random commands for a release's property tests, made through the public API alone.
// rust.sed includes this in the release's random.rs, which has `spread` and the imports.

pub fn commands() -> impl Strategy<Value = Command> {
    use Command::*;
    let whole = |range: RangeInclusive<i32>| any::<u64>().prop_map(move |bits| spread(range.clone(), bits));
    let water = || prop_oneof![2 => whole(0..=1_100_000_000), 1 => -60_000_000..0].prop_map(Water::from_milli);
    let hp = || prop_oneof![10 => whole(0..=5_000), 1 => any::<i32>()].prop_map(Hp::from_centi);
    let number = || prop_oneof![10 => whole(0..=60_000), 1 => any::<i32>()];
    let part = || (0..9_u8).prop_map(Part);
    prop_oneof![
        3 => Just(Act),
        2 => Just(Sever(Part::HEAD)),
        7 => select(vec![HitThistle, HitWatery, HitSalty, RestorePart, RestoreLimb, Spend, EndTurn]),
        1 => (water(), any::<bool>()).prop_map(|(amount, force)| Drink { amount, force }),
        1 => any::<bool>().prop_map(|force| Quaff { force }),
        1 => water().prop_map(Hit),
        3 => hp().prop_flat_map(|amount| select(vec![Damage(amount), Heal(amount), Revive(amount)])),
        3 => part().prop_flat_map(|part| select(vec![Sever(part), Attach(part), Remove(part)])),
        1 => (number(), number()).prop_map(|(hp, water)| Sync { hp, water }),
        1 => (number(), number(), number()).prop_map(|(hp, max_hp, water)| Follow { hp, max_hp, water }),
    ]
}

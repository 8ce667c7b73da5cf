using System;
using QudVitals;
using static Expect;

static class FloatTests
{
    static Creature New() => new Creature(RuleSet.Overhaul, 7) { MaxHp = 100 };

    // Returns a creature at 50 HP that has 0.009 HP of damage and 0.008 HP of healing still to come.
    static Creature Owing()
    {
        Creature it = New();
        it.Damage(50.009);
        it.Heal(0.008);
        return it;
    }

    static void StillOwes(Creature it)
    {
        it.Damage(0.001);
        Equal(49.99m, it.Hp);
        it.Heal(0.002);
        Equal(50, it.Hp);
    }

    static void OwesNothing(Creature it)
    {
        it.Damage(0.009);
        Equal(50, it.Hp);
        it.Heal(0.009);
        Equal(50, it.Hp);
    }

    public static void EveryKindOfNumberNeedsNoCast()
    {
        Creature it = New();
        it.Damage(6);
        it.Damage(1L);
        it.Damage(1u);
        it.Damage((byte)1);
        it.Damage(0.7f);
        it.Damage(0.3);
        it.Damage(7.3f * 0.85f);
        it.Damage(0.005m);
        Equal(100 - 16.21m, it.Hp);
        it.Heal(6);
        it.Heal(0.7f);
        it.Heal(0.01);
        Equal(90.5m, it.Hp);
    }

    public static void APoisonTakesTheSameAtAnyFrameRate()
    {
        for (int rate = 1; rate <= 360; rate++)
        {
            Creature it = New();
            for (int frame = 0; frame < 10 * rate; frame++) it.Damage(1f / rate);
            Equal(90, it.Hp);
            for (int frame = 0; frame < 5 * rate; frame++) it.Heal(1.0 / rate);
            Equal(95, it.Hp);
        }
    }

    public static void HpNeverStraysAHundredthFromTheExactSum()
    {
        var random = new Random(1);
        var it = new Creature(RuleSet.Classic, 0) { MaxHp = 100000 };
        decimal exact = it.Hp;
        for (int blow = 0; blow < 10000; blow++)
        {
            decimal amount = random.Next(3000000) / 1000000m;
            exact -= amount;
            it.Damage((double)amount);
            Equal(true, it.Hp - exact >= -0.0001m && it.Hp - exact < 0.01m);
        }
    }

    public static void AWholeAmountIsExactWhateverIsCarried()
    {
        Creature it = Owing();
        it.Damage(6);
        Equal(44, it.Hp);
        it.Heal(6);
        it.Damage(0);
        it.Heal(0f);
        StillOwes(it);
    }

    public static void ABadAmountChangesNothing()
    {
        Creature it = Owing();
        foreach (double bad in new[] { double.NaN, double.PositiveInfinity, float.MinValue, 1e20, 1000000.001, -0.001 })
        {
            Misuse(VitalsStatus.OutOfRange, "it must be 0 to 1000000.", () => it.Damage(bad));
            Misuse(VitalsStatus.OutOfRange, "amount is", () => it.Heal(bad));
        }
        Events("Alive", it.Revive(1));
        StillOwes(it);
    }

    public static void CopiesKeepTheFractionAndABinarySaveDropsIt()
    {
        Creature it = Owing(), copy = New(), rolledBack = Owing();
        copy.CopyFrom(it);
        StillOwes(copy);
        StillOwes(it.Clone());
        OwesNothing(Creature.Load(it.Rules, it.Save()));
        rolledBack.CopyFrom(Creature.Load(it.Rules, it.Save()));
        OwesNothing(rolledBack);
        new CreatureBatch(it.Rules) { it }.Clear();
        it.Follow(50, 100, 30000);
        StillOwes(it);
    }

    public static void ANewLifeOwesNothing()
    {
        foreach (Action<Creature> revive in new Action<Creature>[] { it => it.Revive(50), it => it.Follow(50, 100, 9) })
        {
            Creature it = Owing();
            it.Sever(HumanoidPart.Head);
            Events("Dead", it.Damage(0.005));
            revive(it);
            OwesNothing(it);
        }
    }

    public static void OtherAmountsForgiveOnlyRoundingError()
    {
        var it = new Creature(RuleSet.Classic, 7) { MaxHp = 2000, Water = (decimal)(16 - 15.2) };
        it.Drink((decimal)(16f - 15.2f));
        Equal(1.6m, it.Water);
        it.Hp = 999.9999m; // This is the float below 1,000.
        Equal(1000, it.Hp);
        Events("Ok", it.Damage(0.3 - (0.1 + 0.2)));
        Equal(0.8m, it.Rules.With(RuleId.HealBase, (decimal)(16f - 15.2f))[RuleId.HealBase]);
        foreach (decimal water in new[] { 0.0001m, 10 / 3m, 999.9995m + 20000 })
            Misuse(VitalsStatus.OutOfRange, "a multiple of 0.001", () => it.Drink(water));
        Misuse(VitalsStatus.OutOfRange, "a multiple of 0.01", () => it.Hp = 1234.567m);
    }
}

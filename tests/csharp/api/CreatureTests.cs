using System;
using System.Globalization;
using System.Linq;
using QudVitals;
using static Expect;

static class CreatureTests
{
    static Creature New() => new Creature(RuleSet.Classic, 7);

    public static void ANewCreatureIsOrdinary()
    {
        Creature it = New();
        Equal("30000 16 16 100 16 16 0 0 20000 None 0 5000 None Quenched None False 0 7 0", string.Join(" ",
            it.Water, it.Hp, it.MaxHp, it.Quickness, it.Toughness, it.Willpower, it.Regeneration, it.Drams,
            it.Autodrink, it.Debuff, it.TimerCount, it.TimerTarget, it.Flags, it.Level, it.Death, it.IsDead,
            it.HealPause, it.PartCount, it.MissingCount));
        it.Check();
    }

    public static void EachPropertyKeepsItsOwnValue()
    {
        var it = new Creature(RuleSet.Classic, 0)
        {
            Water = 1.001m, MaxHp = 30, Hp = 2.99m, Quickness = 3, Toughness = 4, Willpower = 5, Regeneration = 6,
            Drams = 7, Autodrink = 8, Debuff = DebuffKind.Major, TimerCount = 9, TimerTarget = 10,
        };
        Equal("1,001 2 30 2,99 2 3 4 5 6 7 8 Major 9 10", string.Join(" ",
            it.Water, it.WaterWhole, it.MaxHp, it.Hp, it.HpWhole, it.Quickness, it.Toughness, it.Willpower,
            it.Regeneration, it.Drams, it.Autodrink, it.Debuff, it.TimerCount, it.TimerTarget));
    }

    public static void FlagsAreSetWholeOrOneByOne()
    {
        Creature it = New();
        it.Flags = CreatureFlags.Amphibious | CreatureFlags.Npc;
        it.Flags = CreatureFlags.Npc | CreatureFlags.Frozen;
        it.SetFlags(CreatureFlags.Frozen, false);
        it.SetFlags(CreatureFlags.Asleep, true);
        Equal(CreatureFlags.Npc | CreatureFlags.Asleep, it.Flags);
    }

    public static void WaterIsExactAndPrintsPlainly()
    {
        Creature it = New();
        it.Flags = CreatureFlags.FastingWay;
        it.Turn();
        Equal("29986.8", it.Water.ToString(CultureInfo.InvariantCulture));
        it.Drink(0.2000m);
        Equal("29987", it.Water.ToString(CultureInfo.InvariantCulture));
    }

    // At 20 an action, 30,000 water is 20,000 after 500 actions, and a dram lasts 500 more.
    public static void APassSumsUpAndStops()
    {
        Creature it = New();
        it.Drams = 2;
        Outcome first = it.Pass(VitalsLibrary.MaxTurns, EventKinds.All);
        Events("Autodrank", first);
        Equal("500 1 0 Quenched", $"{first.Actions} {first.DramsDrunk} {first.SavesFailed} {first.Level}");
        // It drinks its last dram at action 500, has no water at 2,000, and then fails 8 saving throws of 2 HP each.
        Outcome rest = it.Pass(10000);
        Events("Autodrank, OutOfDrams, ThirstDamage, Died Thirst, Level Dehydrated", rest);
        Equal("2007 1 8 Thirst", $"{rest.Actions} {rest.DramsDrunk} {rest.SavesFailed} {rest.Death}");
        Equal(true, it.IsDead && rest.Has(EventKinds.Died | EventKinds.Cured) && !rest.Has(EventKinds.Cured));
        Equal(0, it.Pass(5).Actions);
    }

    public static void CountsPassTheRangeOfAnInt()
    {
        Creature it = New();
        it.Flags = CreatureFlags.Npc;
        it.Quickness = 10000;
        Equal(100L * 40000000, it.Pass(40000000).Actions);
    }

    public static void EachCommandDoesItsOwnWork()
    {
        var it = new Creature(RuleSet.Overhaul, 0);
        Events("Level Thirsty", it.Hit(-10000.5m));
        Equal(19999.5m, it.Water);
        Events("Level Dehydrated", it.HitSalty());
        Equal(true, it.HitWatery().Has(EventKinds.Vomited));
        Events("Level Dehydrated", it.HitThistle());
        Events("Ok", it.Damage(2.25m));
        Equal("13,75 5", $"{it.Hp} {it.HealPause}");
        Events("Level Parched", it.Follow(10, 16, 50));
        Equal("10,75 50", $"{it.Hp} {it.Water}");
        Events("FullyHealed", it.Heal(5.25m));
        Events("Severed 0, Severed 1, Died Decapitation", it.Sever(HumanoidPart.Head));
    }

    public static void PartsAreLostAndRegrownInOrder()
    {
        Creature it = New();
        Events("Severed 4, Severed 5", it.Sever(HumanoidPart.LeftArm));
        Equal(0b1100ul, it.Sever(HumanoidPart.RightArm).Parts);
        Equal("4 5 2 3", string.Join(" ", Enumerable.Range(0, it.MissingCount).Select(it.GetMissingPart)));
        PartInfo head = it.GetPart(HumanoidPart.Head), hand = it.GetPart(HumanoidPart.LeftHand);
        Equal(" True False", $"{head.Parent} {head.IsVital} {head.IsMissing}");
        Equal("4 False True", $"{hand.Parent} {hand.IsVital} {hand.IsMissing}");
        Events("Regrown 4", it.RestorePart());
        Events("Regrown 5", it.Attach(HumanoidPart.LeftHand));
        Events("Regrown 2, Regrown 3", it.RestoreLimb());
    }

    public static void AFullBodyReportsEveryPart()
    {
        var it = new Creature(RuleSet.Classic, 0, BodyPlan.None);
        Equal(VitalsStatus.Ok, it.AddPart(null, true, out int part));
        while (it.PartCount < VitalsLibrary.MaxParts) Equal(VitalsStatus.Ok, it.AddPart(part, false, out part));
        Equal(VitalsStatus.TooManyParts, it.AddPart(null, false, out part));
        Equal(-1, part);
        Events(string.Concat(Enumerable.Range(0, 64).Select(n => $"Severed {n}, ")) + "Died Decapitation", it.Sever(0));
    }

    public static void RefusalsAreReturnedAndChangeNothing()
    {
        Creature it = New();
        it.Sever(HumanoidPart.LeftArm);
        Creature before = it.Clone();
        Outcome gulp = it.Drink(25000);
        Equal("False WouldOverfill Quenched 0", $"{gulp.Ok} {gulp.Status} {gulp.Level} {gulp.Count()}");
        Events("AlreadyMissing", it.Sever(HumanoidPart.LeftHand));
        Events("ParentMissing", it.Attach(HumanoidPart.LeftHand));
        Events("NothingMissing", it.Attach(HumanoidPart.Feet));
        Equal(VitalsStatus.ParentMissing, it.AddPart(HumanoidPart.LeftArm, false, out int _));
        Same(before, it);
        it.Flags = CreatureFlags.Asleep;
        Events("Asleep", it.Drink(1));
        it.Flags = CreatureFlags.Frozen;
        Events("Frozen", it.Drink(1));
        Events("Died Damage", it.Damage(16));
        Events("Dead", it.Turn());
        Events("Dead", it.Heal(1));
        Events("Protected", new Creature(RuleSet.Overhaul, 0) { Regeneration = 10 }.Sever(HumanoidPart.Head));
    }

    public static void MisuseIsNamedAndChangesNothing()
    {
        const VitalsStatus range = VitalsStatus.OutOfRange, noPart = VitalsStatus.NoSuchPart;
        Creature it = New();
        it.Flags = CreatureFlags.Npc;
        Creature before = it.Clone();
        Misuse(range, "Toughness is 0: a number is out of range", () => it.Toughness = 0);
        Misuse(range, "Water is 50000.001", () => it.Water = 50000.001m);
        Misuse(range, "Water is 0.0005: it must be a multiple of 0.001", () => it.Water = 0.0005m);
        Misuse(range, "Hp is 2.001: it must be a multiple of 0.01", () => it.Hp = 2.001m);
        Misuse(range, "Debuff is 3", () => it.Debuff = (DebuffKind)3);
        Misuse(range, "flags is 129", () => it.Flags = (CreatureFlags)129);
        Misuse(range, "amount is 4294967.297", () => it.Drink(4294967.297m));
        Misuse(range, "amount is -79228", () => it.Hit(decimal.MinValue));
        Misuse(range, "amount is -0.01", () => it.Damage(-0.01m));
        Misuse(range, "amount is -1", () => it.Heal(-1));
        Misuse(range, "turns is -1", () => it.Pass(-1));
        Misuse(range, "time is 4294967296", () => it.ForecastInTurns().Survival(1L << 32));
        Misuse(range, "level is 5", () => it.ForecastInTurns().UntilLevel((ThirstLevel)5));
        Misuse(range, "Hp is 17", () => it.Hp = 17);
        Misuse(range, "place is 0", () => it.GetMissingPart(0));
        Misuse(range, "body is 2", () => new Creature(RuleSet.Classic, 0, (BodyPlan)2));
        Misuse(noPart, "part is 7: the body has no such part", () => it.Sever(7));
        Misuse(noPart, "part is -1", () => it.GetPart(-1));
        Misuse(noPart, "part is 256", () => it.ForecastInTurns().Regrowth(256));
        Misuse(noPart, "parent is -1", () => it.AddPart(-1, false, out int _));
        Throws<ArgumentNullException>(() => it.Rules = null);
        Throws<ArgumentNullException>(() => it.CopyFrom(null));
        Throws<ArgumentNullException>(() => new Creature(null, 0));
        Same(before, it);
    }

    public static void RangeErrorsStateTheRange()
    {
        const VitalsStatus range = VitalsStatus.OutOfRange;
        var it = new Creature(RuleSet.Classic.With(RuleId.MaxWater, 40000.5m), 0) { MaxHp = 20 };
        Misuse(range, "Toughness is 0: a number is out of range; it must be 1 to 1000.", () => it.Toughness = 0);
        Misuse(range, "it must be 1 to 20.", () => it.Hp = 20.01m);
        Misuse(range, "it must be 0 to 40000.5.", () => it.Water = -1);
        Misuse(range, "it must be 0 to 2.", () => it.Debuff = (DebuffKind)3);
        Misuse(range, " to 1000000.", () => it.Damage(1000000.01m));
        Misuse(range, "it must be -1000000 to 1000000.", () => it.Drink(decimal.MaxValue));
        Misuse(range, "it must be 0 to 40000000.", () => it.Pass(-1));
        Misuse(range, "below MissingCount, 0.", () => it.GetMissingPart(0));
        Misuse(range, "the names in ThirstLevel.", () => it.ForecastInTurns().UntilLevel((ThirstLevel)5));
        Misuse(range, "it must be 0 to 100.", () => it.Rules.GetHealRate(16, 16, 101));
        Misuse(range, "it must be 0 to 10000.", () => it.Rules.GetWaterLoss(-1));
        Misuse(VitalsStatus.RuleOutOfRange, "it must be 0.001 to 1000.", () => it.Rules.With(RuleId.LossStep, 0));
    }

    public static void SavesAndCopiesKeepTheDice()
    {
        Creature it = New(), rolledBack = new Creature(RuleSet.Classic, ulong.MaxValue);
        Creature loaded = Creature.Load(RuleSet.Classic, it.Save().Concat(new byte[9]).ToArray());
        Creature clone = it.Clone(), reseeded = it.Clone();
        rolledBack.CopyFrom(it);
        reseeded.Reseed(7 + (1ul << 32));
        foreach (Creature each in new[] { it, loaded, clone, rolledBack, reseeded }) each.HitWatery();
        Same(it, loaded);
        Same(it, clone);
        Same(it, rolledBack);
        Equal(true, it.Water != reseeded.Water);
    }

    public static void BadSavesSayWhatIsWrong()
    {
        byte[] save = New().Save();
        Equal(true, save.Length < VitalsLibrary.MaxSaveSize);
        Misuse(VitalsStatus.NotASave, "save", () => Creature.Load(RuleSet.Classic, new byte[256]));
        Misuse(VitalsStatus.SaveTruncated, "save", () => Creature.Load(RuleSet.Classic, save.Take(40).ToArray()));
        Throws<VitalsException>(() => Creature.Load(RuleSet.Classic, new byte[0]));
        Throws<ArgumentNullException>(() => Creature.Load(RuleSet.Classic, null));
        save[20] ^= 1;
        Misuse(VitalsStatus.SaveDamaged, "damaged", () => Creature.Load(RuleSet.Classic, save));
    }
}

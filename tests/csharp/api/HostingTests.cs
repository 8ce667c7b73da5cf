using System;
using System.Linq;
using QudVitals;
using static Expect;

static class HostingTests
{
    static Creature New() => new Creature(RuleSet.Classic, 7);

    static string Time(Outcome outcome) => $"{outcome.Turns} turns, {outcome.Actions} actions";

    // At Quickness 150 a turn brings an action and a half, and an action costs 30 water.
    public static void TurnsHoldAsManyActionsAsEnergyAllows()
    {
        var it = new Creature(RuleSet.Classic, 7) { Quickness = 150 };
        var batch = new CreatureBatch(it.Rules) { it.Clone(), it.Clone() };
        Equal("1 turns, 1 actions", Time(it.Turn()));
        Equal(500, it.Energy);
        Equal("9 turns, 14 actions", Time(it.Pass(9)));
        Equal(29550, it.Water);
        batch.Pass(10);
        Same(it, batch[1]);
        Equal("10 turns, 15 actions", Time(batch.GetOutcome(batch[1])));
        // Thirsty after 319 more actions, which is within the 213th turn.
        Equal(213, it.Pass(VitalsLibrary.TurnsPerDay, EventKinds.Level).Turns);
        batch.Pass(24 * VitalsLibrary.TurnsPerHour, EventKinds.Level);
        Same(it, batch[0]);
        Misuse(VitalsStatus.OutOfRange, "it must be 0 to 40000000.", () => it.Pass(VitalsLibrary.MaxTurns + 1));
        Misuse(VitalsStatus.OutOfRange, "turns is -1", () => it.Rest(-1));
        Misuse(VitalsStatus.OutOfRange, "turns is 4294967296", () => batch.Pass(1L << 32));
    }

    public static void RestStopsWhenHealedAndHonoursTheRates()
    {
        Creature it = New();
        Equal(0, it.Rest(100).Turns);
        it.Damage(1);
        Equal(2, it.Rest(2).Turns);
        it.ThirstPercent = 50;
        it.HealPercent = 150;
        Events("FullyHealed", it.Rest(VitalsLibrary.MaxTurns));
        Equal(30000 - 2 * 20 - 2 * 10, it.Water);
        Equal("0 turns, 1 actions", Time(it.Spend()));
        Equal("1 turns, 0 actions", Time(it.EndTurn(sides => 1)));
    }

    public static void FollowTakesAnyNumbers()
    {
        Creature it = New();
        Events("Died Damage", it.Follow(-3, 20, 30000));
        Events("Dead", it.Turn());
        Events("Revived, Level Tumescent", it.Follow(int.MaxValue, 40, int.MaxValue));
        Equal("40 40 50000", $"{it.Hp} {it.MaxHp} {it.Water}");
    }

    public static void RevivedComesBeforeOtherEvents()
    {
        Creature it = New();
        Events("Alive", it.Revive(1));
        it.Sever(HumanoidPart.Head);
        Misuse(VitalsStatus.OutOfRange, "hp is 17: a number is out of range; it must be 1 to 16.", () => it.Revive(17));
        Events("Revived, Regrown 0", it.Revive(2.5m));
        Equal(2.5m, it.Hp);
    }

    public static void TheHpOfTheDeadCannotBeSet()
    {
        Creature it = New();
        it.Sever(HumanoidPart.Head);
        Creature before = it.Clone();
        foreach (decimal hp in new[] { 5, 0, -1, 17, 2.001m, decimal.MaxValue })
            Misuse(VitalsStatus.Dead, "the creature is dead", () => it.Hp = hp);
        Same(before, it);
    }

    public static void AnAmountOfZeroDoesNothing()
    {
        var it = new Creature(RuleSet.Overhaul, 7) { Hp = 10 };
        Creature before = it.Clone();
        Events("Ok", it.Damage(0));
        Events("Ok", it.Heal(0));
        Same(before, it);
        it.Damage(10);
        Events("Dead", it.Damage(0));
        Events("Dead", it.Heal(0));
    }

    public static void DramsAreQuaffedByHand()
    {
        var it = new Creature(RuleSet.Classic, 7) { Drams = 3 };
        Events("Level Tumescent", it.Quaff());
        Equal(1, it.Quaff().DramsDrunk);
        Events("WouldOverfill", it.Quaff());
        Events("OutOfDrams, Vomited, Level Quenched", it.Quaff(force: true, dice: sides => 1));
        Events("NoDrams", it.Quaff());
    }

    public static void PartsSkipGaps()
    {
        Creature it = New();
        while (it.PartCount < VitalsLibrary.MaxParts) it.AddPart(null, false, out int _);
        for (int part = 7; part < 63; part++) it.Remove(part);
        Events("Ok", it.Remove(HumanoidPart.RightArm));
        Equal("0 1 4 5 6 63", string.Join(" ", it.Parts));
        Equal("6 64", $"{it.Parts.Count} {it.PartCount}");
        Equal("1 63", string.Join(" ", new[] { -1, 1, 2, 63, 64 }.Where(it.Parts.Contains)));
        Misuse(VitalsStatus.NoSuchPart, "part is 2", () => it.Remove(HumanoidPart.RightArm));
        Equal(it.Parts, Creature.Load(it.Rules, it.Save()).Parts);
    }

    public static void RulesAreSavedAndEqualByValue()
    {
        RuleSet tuned = RuleSet.Overhaul.With(RuleId.Dram, 1.234m), loaded = RuleSet.Load(tuned.Save());
        Equal(1.234m, loaded[RuleId.Dram]);
        Equal(true, loaded == tuned && loaded.Equals((object)tuned) && loaded.GetHashCode() == tuned.GetHashCode());
        Equal(true, loaded != RuleSet.Overhaul && loaded != null && !loaded.Equals(null) && (RuleSet)null == null);
        Equal(RuleSet.Overhaul, loaded.With(RuleId.Dram, 10000));
        var batch = new CreatureBatch(tuned) { new Creature(loaded, 0) };
        batch[0].Rules = RuleSet.Load(tuned.Save());
        Misuse(VitalsStatus.NotASave, "save", () => RuleSet.Load(New().Save()));
        Misuse(VitalsStatus.SaveTruncated, "save", () => RuleSet.Load(tuned.Save().Take(40).ToArray()));
        Throws<ArgumentNullException>(() => RuleSet.Load(null));
    }

    public static void FingerprintsHashTheSave()
    {
        Func<byte[], ulong> fnv1a = bytes =>
            bytes.Aggregate(0xcbf29ce484222325, (hash, next) => unchecked((hash ^ next) * 0x100000001b3));
        Equal(fnv1a(New().Save()), New().GetFingerprint());
        Equal(fnv1a(RuleSet.Overhaul.Save()), RuleSet.Overhaul.GetFingerprint());
    }
}

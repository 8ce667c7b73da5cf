using System;
using QudVitals;
using static Expect;

static class AllocationTests
{
    static long BytesAllocatedBy(Action work)
    {
        work();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 1000; i++) work();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    public static void TheMeterSeesOneSmallObjectACall() =>
        Equal(true, BytesAllocatedBy(() => GC.KeepAlive(new byte[1].Clone())) >= 8000);

    public static void PlayAllocatesNothing()
    {
        var start = new Creature(RuleSet.Classic, 0) { Water = 0, Toughness = 24, Regeneration = 20, Autodrink = 0 };
        Creature it = start.Clone();
        var batch = new CreatureBatch(it.Rules) { it };
        int rolls = 0, events = 0;
        HostDice dice = sides => { rolls++; return 1; };
        Equal(0, BytesAllocatedBy(() =>
        {
            it.CopyFrom(start);
            foreach (VitalsEvent happened in it.Sever(HumanoidPart.LeftArm)) events++;
            it.TimerTarget = 1;
            foreach (VitalsEvent happened in it.Spend(dice)) events++;
            foreach (VitalsEvent happened in it.EndTurn(dice)) events++;
            it.Follow(it.HpWhole, it.MaxHp, it.WaterWhole + 40000);
            it.Flags |= CreatureFlags.FastingWay;
            it.Water -= 0.5m;
            it.Spend();
            it.EndTurn();
            it.Drink(25000);
            it.Drink(25000, true, dice);
            it.HitThistle();
            it.Damage(1.5m);
            it.Heal(1f / 60);
            it.Pass(10);
            it.ForecastInTurns().UntilLevel(ThirstLevel.Dehydrated);
            it.Turn();
            it.Rest(2);
            it.GetFingerprint();
            foreach (int part in it.Parts) it.GetPart(part);
            it.ForecastInTurns().AtAnyTime().BackAt(HumanoidPart.LeftHand, 0.9);
            it.ForecastRest();
            batch.Pass(1);
            foreach (Creature member in batch) batch.GetOutcome(member).Has(EventKinds.Died);
        }));
        // Each round rolls three dice for the saving throw, one for the timer and one for the vomit. It loses two
        // parts, fails one saving throw, and regrows one part.
        Equal(5 * 1001, rolls);
        Equal(4 * 1001, events);
    }
}

using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using QudVitals;
using static Expect;

static class BatchTests
{
    public static void MembersLiveAsTheirLoneTwinsDo()
    {
        var random = new Random(1);
        var batch = new CreatureBatch(RuleSet.Classic);
        var twins = new Dictionary<Creature, Creature>();
        for (ulong seed = 0; seed < 100; seed++)
        {
            var creature = new Creature(batch.Rules, seed) { Drams = random.Next(9), Toughness = random.Next(10, 30) };
            twins[creature] = creature.Clone();
            batch.Add(creature);
            var expected = new Dictionary<Creature, Outcome>();
            foreach (Creature member in batch) expected[member] = twins[member].Pass(300, EventKinds.Autodrank);
            batch.Pass(300, EventKinds.Autodrank);
            if (random.Next(3) == 0) Equal(true, batch.Remove(batch[random.Next(batch.Count)]));
            foreach (Creature member in batch) Equal(expected[member], batch.GetOutcome(member));

            Creature victim = twins.Keys.ElementAt(random.Next(twins.Count));
            Equal(twins[victim].HitWatery(), victim.HitWatery());
        }
        foreach (var pair in twins) Same(pair.Value, pair.Key);
        batch.Clear();
        batch.Pass(1);
        foreach (var pair in twins) Same(pair.Value, pair.Key);
        Equal(0, batch.Count());
    }

    public static void MembersShareTheBatchsRules()
    {
        var member = new Creature(RuleSet.Classic, 0);
        var batch = new CreatureBatch(RuleSet.Classic) { member };
        Throws<InvalidOperationException>(() => member.Rules = RuleSet.Overhaul, "batch");
        Throws<ArgumentException>(() => batch.Add(new Creature(RuleSet.Overhaul, 0)), "Rules");
        batch.Rules = RuleSet.Classic.With(RuleId.LossDivisor, 1);
        batch.Pass(1);
        member.Turn();
        Equal(30000 - 2 * 100, member.Water);
    }

    public static void ACreatureIsInOneBatchAtMost()
    {
        var member = new Creature(RuleSet.Classic, 0);
        CreatureBatch first = new CreatureBatch(member.Rules) { member }, second = new CreatureBatch(member.Rules);
        Throws<ArgumentException>(() => first.Add(member), "already");
        Throws<ArgumentException>(() => second.Add(member), "already");
        Throws<ArgumentException>(() => second.GetOutcome(member), "not in this batch");
        Throws<ArgumentNullException>(() => second.Add(null));
        Equal(false, second.Remove(member) || second.Remove(null) || first.Contains(member.Clone()));
        Throws<InvalidOperationException>(() => { foreach (Creature each in first) first.Remove(each); });
        second.Add(member);
    }

    public static void ANewcomerHasNoOutcomeYet()
    {
        var batch = new CreatureBatch(RuleSet.Classic) { new Creature(RuleSet.Classic, 0) };
        batch.Pass(5000);
        batch.Clear();
        batch.Add(new Creature(RuleSet.Classic, 0));
        Outcome outcome = batch.GetOutcome(batch[0]);
        Equal("Ok 0 Quenched", $"{outcome} {outcome.Actions} {outcome.Level}");
    }

    // The collector may move an array while the library is writing to it, unless the call has pinned it.
    public static void CollectionsDuringACallDoNoHarm()
    {
        var twin = new Creature(RuleSet.Classic, 0) { Regeneration = 20, Flags = CreatureFlags.Npc };
        Creature start = twin.Clone();
        twin.Pass(400000);
        var done = new ManualResetEvent(false);
        var collector = new Thread(() => { while (!done.WaitOne(1)) GC.Collect(0); }) { IsBackground = true };
        collector.Start();
        try
        {
            for (int round = 0; round < 20; round++)
            {
                var batch = new CreatureBatch(start.Rules) { start.Clone(), start.Clone() };
                batch.Pass(200000);
                foreach (Creature member in batch) Equal(batch.GetOutcome(member), member.Pass(200000));
                foreach (Creature member in batch) Same(twin, member);
            }
        }
        finally
        {
            done.Set();
        }
    }
}

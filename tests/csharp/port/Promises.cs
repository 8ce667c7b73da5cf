// Tests what the managed port's comments promise, where the protocol cannot see it. The leg `port` inserts the example
// from the port's header after the line that marks its place.

using System;
using System.Linq;
using QudVitalsPort;

static class Promises
{
    static void Expect(bool holds, string promise)
    {
        if (!holds) throw new Exception("broken promise: " + promise);
    }

    static void Main()
    {
        // EXAMPLE
        Expect(report.Turns == 5000 && report.Parts == 1 << Humanoid.LeftArm, "the arm is back at the first target");

        Tuning tuning = Rules.Classic.ToTuning();
        var rules = new Rules(tuning);
        tuning.LossDivisor = rules.ToTuning().LossDivisor = 0;
        Expect(rules.LossMilli(100, Flags.None) == 20000, "rules never change");

        hero.TimerTarget = 1;
        save = hero.Save();
        try
        {
            hero.EndTurn(sides => { throw new TimeoutException(); });
        }
        catch (TimeoutException)
        {
        }
        Expect(save.SequenceEqual(hero.Save()), "dice that throw change nothing");

        Dice highest = sides => sides;
        long allocated = 0;
        for (int round = 0; round < 2; round++)
        {
            allocated = GC.GetAllocatedBytesForCurrentThread();
            hero.Follow(16, 16, 30000);
            hero.HitWatery(highest);
            hero.Sever(Humanoid.RightArm);
            hero.TimerTarget = 1;
            hero.Spend(highest);
            hero.EndTurn(highest);
            hero.Turn();
            Expect(hero.Pass(100000).Died == Death.Thirst, "it dies of thirst in the end");
            allocated = GC.GetAllocatedBytesForCurrentThread() - allocated;
        }
        Expect(allocated == 0, "play allocates nothing");
    }
}

using System;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using QudVitals;
using Managed = QudVitalsPort;

/// <summary>Usage: Bench RUNTIME_NAME. Prints table rows that compare the binding with the same calls made from C,
/// and with the managed port. The three take turns on the same creatures, must end in the same state, and each keeps
/// its best round.</summary>
static class Bench
{
    const int Rounds = 501;

    [DllImport("bench")] static extern void c_reset(byte[] saves, int count);
    [DllImport("bench")] static extern void c_save([Out] byte[] saves);
    [DllImport("bench")] static extern ulong c_one_by_one(int turns);
    [DllImport("bench")] static extern ulong c_batched(int calls, int turns, int read);

    /// <summary>A way to do a row's work from C#: the binding, or the port.</summary>
    interface IContender
    {
        void Reset();

        /// <returns>The sum of the event bits that it read.</returns>
        ulong Run();

        byte[] Saves();
    }

    static void Main(string[] arguments)
    {
        string runtime = arguments[0];
        Creature[] few = Varied(500), many = Varied(10000);
        Row(runtime, "500 creatures, one by one", few, 100,
            () => c_one_by_one(100), new Binding(few, batch => OneByOne(batch, 100)), new Port(few, 100, 1, true));
        Row(runtime, "500 creatures, batched, 1 turn a call", few, 100,
            () => c_batched(100, 1, 0), new Binding(few, batch => Batched(batch, 100, 1, false)),
            new Port(few, 100, 1, false));
        Row(runtime, "the same, reading every outcome", few, 100,
            () => c_batched(100, 1, 1), new Binding(few, batch => Batched(batch, 100, 1, true)),
            new Port(few, 100, 1, true));
        Row(runtime, "10,000 creatures, batched, 100 turns a call, reading every outcome", many, 100,
            () => c_batched(1, 100, 1), new Binding(many, batch => Batched(batch, 1, 100, true)),
            new Port(many, 1, 100, true));
    }

    static ulong OneByOne(CreatureBatch creatures, int turns)
    {
        ulong events = 0;
        while (turns-- > 0)
            foreach (Creature creature in creatures) events += (ulong)creature.Turn().Events;
        return events;
    }

    static ulong Batched(CreatureBatch batch, int calls, int turns, bool read)
    {
        ulong events = 0;
        while (calls-- > 0)
        {
            batch.Pass(turns);
            if (!read) continue;
            foreach (Creature member in batch) events += (ulong)batch.GetOutcome(member).Events;
        }
        return events;
    }

    static void Row(
        string runtime, string work, Creature[] start, int turns,
        Func<ulong> c, IContender csharp, IContender port)
    {
        byte[] first = SavesOf(start), last = new byte[first.Length];
        double bestC = double.MaxValue, bestCSharp = double.MaxValue, bestPort = double.MaxValue;
        for (int round = 0; round < Rounds; round++)
        {
            c_reset(first, start.Length);
            ulong events = Time(c, ref bestC);
            csharp.Reset();
            if (Time(csharp.Run, ref bestCSharp) != events) throw new Exception($"{work}: the events differ");
            port.Reset();
            if (Time(port.Run, ref bestPort) != events) throw new Exception($"{work}: the port's events differ");
        }
        c_save(last);
        if (!last.SequenceEqual(csharp.Saves())) throw new Exception($"{work}: the creatures differ");
        if (!last.SequenceEqual(port.Saves())) throw new Exception($"{work}: the port's creatures differ");

        double ratio = bestCSharp / bestC, each = 1e9 / start.Length / turns;
        Console.WriteLine(
            $"| {runtime} | {work} | {bestC * each:F2} | {bestCSharp * each:F2} | {ratio:F2} |"
            + $" {bestPort * each:F2} | {bestPort / bestC:F2} |");
    }

    static ulong Time(Func<ulong> work, ref double bestSeconds)
    {
        long start = Stopwatch.GetTimestamp();
        ulong result = work();
        bestSeconds = Math.Min(bestSeconds, (double)(Stopwatch.GetTimestamp() - start) / Stopwatch.Frequency);
        return result;
    }

    static Creature[] Varied(int count)
    {
        var random = new Random(1);
        return Enumerable.Range(0, count).Select(seed => new Creature(RuleSet.Classic, (ulong)seed)
        {
            Quickness = random.Next(50, 201), Toughness = random.Next(10, 31), Willpower = random.Next(10, 31),
            Regeneration = random.Next(2) * random.Next(1, 11), MaxHp = 60, Hp = random.Next(1, 61),
            Water = random.Next(15000, 50001), Drams = random.Next(21), TimerCount = random.Next(5000),
            Flags = (CreatureFlags)(random.Next(128) & random.Next(128) & random.Next(128)),
        }).ToArray();
    }

    static byte[] SavesOf(Creature[] creatures) => InSlots(Array.ConvertAll(creatures, each => each.Save()));

    static byte[] InSlots(byte[][] saves)
    {
        var slots = new byte[saves.Length * VitalsLibrary.MaxSaveSize];
        for (int i = 0; i < saves.Length; i++) saves[i].CopyTo(slots, i * VitalsLibrary.MaxSaveSize);
        return slots;
    }

    sealed class Binding : IContender
    {
        readonly CreatureBatch batch = new CreatureBatch(RuleSet.Classic);
        readonly Creature[] start;
        readonly Func<CreatureBatch, ulong> work;

        public Binding(Creature[] start, Func<CreatureBatch, ulong> work)
        {
            this.start = start;
            this.work = work;
            foreach (Creature creature in start) batch.Add(creature.Clone());
        }

        public void Reset()
        {
            for (int i = 0; i < start.Length; i++) batch[i].CopyFrom(start[i]);
        }

        public ulong Run() => work(batch);

        public byte[] Saves() => SavesOf(batch.ToArray());
    }

    /// <summary>The port has no calls to save by batching, so it does each row's work in a plain loop.</summary>
    sealed class Port : IContender
    {
        readonly byte[][] start;
        readonly Managed.Creature[] creatures;
        readonly int calls;
        readonly uint turns;
        readonly bool read;

        public Port(Creature[] start, int calls, uint turns, bool read)
        {
            this.start = Array.ConvertAll(start, each => each.Save());
            this.calls = calls;
            this.turns = turns;
            this.read = read;
            creatures = new Managed.Creature[start.Length];
        }

        public void Reset()
        {
            for (int i = 0; i < start.Length; i++)
            {
                Managed.Status status = Managed.Creature.Load(start[i], Managed.Rules.Classic, out creatures[i]);
                if (status != Managed.Status.Ok) throw new Exception($"the port refused a save: {status}");
            }
        }

        public ulong Run()
        {
            ulong events = 0;
            for (int call = 0; call < calls; call++)
                foreach (Managed.Creature creature in creatures)
                    events += (ulong)(turns == 1 ? creature.Turn().Events : creature.Pass(turns).Events);
            return read ? events : 0;
        }

        public byte[] Saves() => InSlots(Array.ConvertAll(creatures, each => each.Save()));
    }
}

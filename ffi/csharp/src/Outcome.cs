/// <summary>All that one action, turn or command did, the sum of several, or why nothing was done.
/// Use foreach for its events in order, which allocates nothing.</summary>
/// <remarks>A default Outcome reads as a success in which nothing happened, and its Level means nothing. For
/// "no outcome yet", use a nullable one.</remarks>
public struct Outcome : IEnumerable<VitalsEvent>
{
    // Packed in 64-bit words, lowest part first. Mono copies a struct in such words, and the processor stalls on
    // reading one that was just written in halves.
    readonly ulong actionsAndTurns, dramsAndSaves, eventsStatusDeathLevel;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal Outcome(VitalsStatus status, ref QvReport report)
    {
        actionsAndTurns = (ulong)report.turns << 32 | report.actions;
        dramsAndSaves = (ulong)report.saves_failed << 32 | report.drams_drunk;
        Parts = (ulong)report.parts1 << 32 | report.parts0;
        uint small = (uint)report.level << 24 | (uint)report.death << 16 | (uint)status;
        eventsStatusDeathLevel = (ulong)small << 32 | (uint)report.events;
    }

    /// <summary>Whether it was carried out. If not, nothing changed, and <see cref="Status"/> says why.</summary>
    public bool Ok => Status == VitalsStatus.Ok;

    /// <summary><see cref="VitalsStatus.Ok"/>, or the refusal.</summary>
    public VitalsStatus Status => (VitalsStatus)(eventsStatusDeathLevel >> 32 & 0xFFFF);

    /// <summary>The kinds of event that occurred.</summary>
    public EventKinds Events => (EventKinds)(eventsStatusDeathLevel & uint.MaxValue);

    /// <summary>The parts that were severed or regrew: part n is bit n.</summary>
    public ulong Parts { get; }

    /// <summary>What killed the creature, if it died in this call.</summary>
    public CauseOfDeath Death => (CauseOfDeath)(eventsStatusDeathLevel >> 48 & 0xFF);

    /// <summary>The thirst level afterwards, changed or not.</summary>
    public ThirstLevel Level => (ThirstLevel)(eventsStatusDeathLevel >> 56);

    /// <summary>The actions taken; 0 for most commands.</summary>
    public long Actions => (long)(actionsAndTurns & uint.MaxValue);

    /// <summary>The turns taken. <see cref="Creature.Act()"/> and each action of an advance count as one.</summary>
    public long Turns => (long)(actionsAndTurns >> 32);

    /// <summary>The carried drams that were used.</summary>
    public long DramsDrunk => (long)(dramsAndSaves & uint.MaxValue);

    /// <summary>The dehydration saves that failed.</summary>
    public long SavesFailed => (long)(dramsAndSaves >> 32);

    /// <summary>Whether any of these kinds of event occurred.</summary>
    public bool Has(EventKinds kinds) => (Events & kinds) != 0;

    /// <summary>The events, in the order in which they are raised and with one for each part.
    /// A kind that occurred in several actions comes once.</summary>
    public Enumerator GetEnumerator() => new Enumerator(this);

    IEnumerator<VitalsEvent> IEnumerable<VitalsEvent>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>The refusal or the events, for a log.</summary>
    public override string ToString() => Ok && Events != 0 ? string.Join(", ", this) : Status.ToString();

    /// <summary>Walks an outcome's events.</summary>
    public struct Enumerator : IEnumerator<VitalsEvent>
    {
        readonly CauseOfDeath death;
        readonly ThirstLevel level;
        uint kinds;
        ulong parts;

        internal Enumerator(Outcome outcome) : this()
        {
            death = outcome.Death;
            level = outcome.Level;
            kinds = (uint)outcome.Events;
            parts = outcome.Parts;
        }

        /// <summary>The event that it has reached.</summary>
        public VitalsEvent Current { get; private set; }

        object IEnumerator.Current => Current;

        /// <summary>Goes to the next event, if there is one.</summary>
        public bool MoveNext()
        {
            if (kinds == 0) return false;
            EventKinds kind = First(kinds);
            uint later = kinds ^ (uint)kind;
            int part = Native.QV_PART_NONE;
            if ((kind == EventKinds.Severed || kind == EventKinds.Regrown) && parts != 0)
            {
                do part++; while ((parts >> part & 1) == 0);
                parts &= parts - 1;
                if (parts != 0) later = kinds;
            }
            kinds = later;
            Current = new VitalsEvent(kind, part, death, level);
            return true;
        }

        /// <summary>Does nothing.</summary>
        public void Dispose() { }

        void IEnumerator.Reset() => throw new NotSupportedException();

        // The kinds of a later library come last.
        static EventKinds First(uint kinds)
        {
            foreach (EventKinds kind in Order)
                if ((kinds & (uint)kind) != 0) return kind;
            return (EventKinds)(kinds ^ (kinds & (kinds - 1)));
        }

        static readonly EventKinds[] Order =
        {
            //= event order
        };
    }
}

/// <summary>Something that happened to a creature. A default one has the kind None, and no part.</summary>
public struct VitalsEvent
{
    // Plus one, so that a default event names no part.
    readonly int partPlusOne;

    internal VitalsEvent(EventKinds kind, int part, CauseOfDeath death, ThirstLevel level)
    {
        Kind = kind;
        partPlusOne = part + 1;
        Death = kind == EventKinds.Died ? death : CauseOfDeath.None;
        Level = level;
    }

    /// <summary>What happened: exactly one kind. A later library may add kinds.</summary>
    public EventKinds Kind { get; }

    /// <summary>For Severed and Regrown, the part; otherwise -1.</summary>
    public int Part => partPlusOne - 1;

    /// <summary>For Died, the cause.</summary>
    public CauseOfDeath Death { get; }

    /// <summary>The thirst level after the call, which for Level is the new one.</summary>
    public ThirstLevel Level { get; }

    /// <summary>The event for a log, such as "Severed 4" or "Level Thirsty".</summary>
    public override string ToString() =>
        Part != Native.QV_PART_NONE ? $"{Kind} {Part}"
        : Kind == EventKinds.Died ? $"{Kind} {Death}"
        : Kind == EventKinds.Level ? $"{Kind} {Level}"
        : Kind.ToString();
}

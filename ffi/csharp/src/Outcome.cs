/// <summary>What happened during one call, or why the call was refused. If the call played many turns,
/// the outcome covers all of them. Use foreach to get its events in order without allocating.</summary>
/// <remarks>A default Outcome comes from no call. It is not Ok, and reading its Status or Level throws
/// InvalidOperationException.</remarks>
public partial struct Outcome : IEnumerable<VitalsEvent>
{
    // The values are packed into 64-bit words, with the first name in the lowest bits. Mono copies a
    // struct in 64-bit words, and the processor stalls if it reads a word that was just written in
    // halves.
    readonly ulong actionsAndTurns, dramsAndSaves, eventsStatusDeathLevel;

    // The status is stored plus one, so that a default outcome has none.
    int StatusPlusOne => (int)(eventsStatusDeathLevel >> 32 & 0xFFFF);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal Outcome(VitalsStatus status, ref QvReport report)
    {
        actionsAndTurns = (ulong)report.turns << 32 | report.actions;
        dramsAndSaves = (ulong)report.saves_failed << 32 | report.drams_drunk;
        Parts = (ulong)report.parts1 << 32 | report.parts0;
        uint small = (uint)report.level << 24 | (uint)report.death << 16 | ((uint)status + 1);
        eventsStatusDeathLevel = (ulong)small << 32 | (uint)report.events;
    }

    /// <summary>Whether the call was carried out. If it was not, nothing changed, and
    /// <see cref="Status"/> says why.</summary>
    public bool Ok => StatusPlusOne == (int)VitalsStatus.Ok + 1;

    /// <summary><see cref="VitalsStatus.Ok"/>, or the reason why the call was refused.</summary>
    public VitalsStatus Status => IsDefault ? throw NoCall() : (VitalsStatus)(StatusPlusOne - 1);

    /// <summary>The kinds of event that occurred.</summary>
    public EventKinds Events => (EventKinds)(eventsStatusDeathLevel & uint.MaxValue);

    /// <summary>The parts that were severed or that regrew. Part n is bit n.</summary>
    public ulong Parts { get; }

    /// <summary>What killed the creature, if it died in this call.</summary>
    public CauseOfDeath Death => (CauseOfDeath)(eventsStatusDeathLevel >> 48 & 0xFF);

    /// <summary>The creature's thirst level after the call, whether or not it changed.</summary>
    public ThirstLevel Level => IsDefault ? throw NoCall() : (ThirstLevel)(eventsStatusDeathLevel >> 56);

    /// <summary>The number of actions that the creature took. It is 0 for most commands.</summary>
    public long Actions => (long)(actionsAndTurns & uint.MaxValue);

    /// <summary>The number of turns that passed.</summary>
    public long Turns => (long)(actionsAndTurns >> 32);

    /// <summary>The number of carried drams that the creature used.</summary>
    public long DramsDrunk => (long)(dramsAndSaves & uint.MaxValue);

    /// <summary>The number of saving throws against dehydration that the creature failed.</summary>
    public long SavesFailed => (long)(dramsAndSaves >> 32);

    /// <summary>Whether any of these kinds of event occurred.</summary>
    public bool Has(EventKinds kinds) => (Events & kinds) != 0;

    /// <summary>Lists the events in the order in which they happen within a turn. Each severed or
    /// regrown part has its own event. An event that occurred in several turns is listed
    /// once.</summary>
    public Enumerator GetEnumerator() => new Enumerator(this);

    IEnumerator<VitalsEvent> IEnumerable<VitalsEvent>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>Describes the refusal or the events, for a log.</summary>
    public override string ToString() =>
        IsDefault ? "No outcome" : Events != 0 ? string.Join(", ", this) : Status.ToString();

    bool IsDefault => StatusPlusOne == 0;

    static Exception NoCall() => new InvalidOperationException("A default Outcome does not come from any call.");

    /// <summary>Enumerates an outcome's events.</summary>
    public struct Enumerator : IEnumerator<VitalsEvent>
    {
        readonly CauseOfDeath death;
        readonly ThirstLevel level;
        uint kinds;
        ulong parts;

        internal Enumerator(Outcome outcome) : this()
        {
            if (outcome.Events == 0) return;
            death = outcome.Death;
            level = outcome.Level;
            kinds = (uint)outcome.Events;
            parts = outcome.Parts;
        }

        /// <summary>The current event.</summary>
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

        // Kinds that this file does not know, from a later library, come last.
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
public partial struct VitalsEvent
{
    // The part is stored plus one, so that a default event names no part.
    readonly int partPlusOne;

    internal VitalsEvent(EventKinds kind, int part, CauseOfDeath death, ThirstLevel level)
    {
        Kind = kind;
        partPlusOne = part + 1;
        Death = kind == EventKinds.Died ? death : CauseOfDeath.None;
        Level = level;
    }

    /// <summary>What happened. This is always exactly one kind, and a later release may add kinds.</summary>
    public EventKinds Kind { get; }

    /// <summary>The part that was severed or that regrew. It is -1 for other kinds of event.</summary>
    public int Part => partPlusOne - 1;

    /// <summary>What killed the creature, if the kind is Died.</summary>
    public CauseOfDeath Death { get; }

    /// <summary>The thirst level after the call. If the kind is Level, this is the new level.</summary>
    public ThirstLevel Level { get; }

    /// <summary>Describes the event for a log, such as "Severed 4" or "Level Thirsty".</summary>
    public override string ToString() =>
        Part != Native.QV_PART_NONE ? $"{Kind} {Part}"
        : Kind == EventKinds.Died ? $"{Kind} {Death}"
        : Kind == EventKinds.Level ? $"{Kind} {Level}"
        : Kind.ToString();
}

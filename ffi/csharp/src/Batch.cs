/// <summary>A group of creatures that share rules, and that you can play in one call to the library.
/// Each member is still an ordinary <see cref="Creature"/>. Its state is stored in the batch's array,
/// so playing the batch copies nothing.</summary>
public sealed partial class CreatureBatch : IReadOnlyList<Creature>
{
    readonly List<Creature> members = new List<Creature>();
    QvCreature[] cells = new QvCreature[4];
    QvReport[] reports = new QvReport[4];
    VitalsStatus[] statuses = new VitalsStatus[4];
    RuleSet rules;

    /// <summary>Makes an empty batch.</summary>
    public CreatureBatch(RuleSet rules) => this.rules = rules ?? throw new ArgumentNullException(nameof(rules));

    /// <summary>The rules of every member.</summary>
    public RuleSet Rules
    {
        get => rules;
        set
        {
            rules = value ?? throw new ArgumentNullException(nameof(value));
            foreach (Creature member in members) member.OwnRules = value;
        }
    }

    /// <summary>The number of members.</summary>
    public int Count => members.Count;

    /// <summary>The member at an index.</summary>
    public Creature this[int index] => members[index];

    /// <summary>Whether a creature is a member of this batch.</summary>
    public bool Contains(Creature creature) => creature?.Batch == this;

    /// <summary>Adds a creature. It must not be in a batch already, and its rules must equal this
    /// batch's.</summary>
    public void Add(Creature creature)
    {
        if (creature == null) throw new ArgumentNullException(nameof(creature));
        if (creature.Batch != null)
            throw new ArgumentException("The creature is in a batch already.", nameof(creature));
        if (creature.Rules != rules)
            throw new ArgumentException("The creature's Rules differ from the batch's Rules.", nameof(creature));
        if (Count == cells.Length) Grow();
        reports[Count] = new QvReport { level = creature.Level };
        statuses[Count] = VitalsStatus.Ok;
        members.Add(creature);
        Move(creature, this, cells, Count - 1);
    }

    /// <summary>Removes a creature, which you can go on using by itself. The last member moves to its
    /// index.</summary>
    /// <returns>Whether the creature was a member.</returns>
    public bool Remove(Creature creature)
    {
        if (!Contains(creature)) return false;
        int gap = creature.Index, last = Count - 1;
        Move(creature, null, new QvCreature[1], 0);
        if (gap != last)
        {
            Move(members[gap] = members[last], this, cells, gap);
            reports[gap] = reports[last];
            statuses[gap] = statuses[last];
        }
        members.RemoveAt(last);
        return true;
    }

    /// <summary>Removes every member.</summary>
    public void Clear()
    {
        while (Count > 0) Remove(members[Count - 1]);
    }

    /// <summary>Calls <see cref="Creature.Pass"/> for each member. A member that stops early does not
    /// stop the others.</summary>
    public void Pass(long turns, EventKinds stop = EventKinds.None) =>
        Guard.Ok(Loader.Api.qv_creature_pass_many(
            ref cells[0], (UIntPtr)Count, ref rules.Tag, Units.Turns(turns), stop,
            out reports[0], out statuses[0]));

    /// <summary>What happened to a member in the latest Pass. The outcome is empty if the member
    /// joined after that call.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Outcome GetOutcome(Creature member)
    {
        if (member == null || member.Batch != this || statuses[member.Index] != VitalsStatus.Ok) Reject(member);
        return new Outcome(VitalsStatus.Ok, ref reports[member.Index]);
    }

    /// <summary>Enumerates the members without allocating.</summary>
    public List<Creature>.Enumerator GetEnumerator() => members.GetEnumerator();

    IEnumerator<Creature> IEnumerable<Creature>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    // This is kept out of GetOutcome so that the code that callers inline stays short.
    void Reject(Creature member)
    {
        if (!Contains(member)) throw new ArgumentException("The creature is not in this batch.", nameof(member));
        throw Guard.Error(statuses[member.Index], null);
    }

    void Grow()
    {
        Array.Resize(ref reports, 2 * Count);
        Array.Resize(ref statuses, 2 * Count);
        Array.Resize(ref cells, 2 * Count);
        foreach (Creature member in members) member.Cells = cells;
    }

    static void Move(Creature creature, CreatureBatch batch, QvCreature[] cells, int index)
    {
        cells[index] = creature.Cells[creature.Index];
        creature.Cells = cells;
        creature.Index = index;
        creature.Batch = batch;
    }
}

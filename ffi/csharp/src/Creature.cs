/// <summary>One creature, dice included. There is nothing to dispose of. Setting a property raises no event, and
/// throws <see cref="VitalsException"/> if the value is out of range.</summary>
public sealed partial class Creature
{
    // The state is Cells[Index]: an array of its own, or the one that its batch hands to the library.
    internal QvCreature[] Cells = new QvCreature[1];
    internal int Index;
    internal CreatureBatch Batch;
    internal RuleSet OwnRules;

    /// <summary>Makes an ordinary creature: Quickness 100, Toughness, Willpower and HP 16, 30,000 water,
    /// autodrink at 20,000, no drams and no mutation. The seed fixes its dice.</summary>
    public Creature(RuleSet rules, ulong seed, BodyPlan body = BodyPlan.Humanoid) : this(rules) =>
        Guard.Ok(Api.qv_creature_init(ref State, ref Tag, seed, body), nameof(body), body);

    Creature(RuleSet rules) => OwnRules = rules ?? throw new ArgumentNullException(nameof(rules));

    static Native Api => Loader.Api;

    ref QvCreature State => ref Cells[Index];

    ref int Tag => ref OwnRules.Tag;

    QvView View
    {
        get
        {
            Guard.Ok(Api.qv_creature_view(ref State, ref Tag, out QvView view));
            return view;
        }
    }

    /// <summary>The rules that it lives by. For a member of a batch, set the batch's instead.</summary>
    public RuleSet Rules
    {
        get => OwnRules;
        set
        {
            if (value == null) throw new ArgumentNullException(nameof(value));
            if (Batch != null && value != OwnRules)
                throw new InvalidOperationException("The creature is in a batch, whose members share its rules.");
            OwnRules = value;
        }
    }

    //= properties

    /// <summary>Its water rounded up, for a game that keeps whole numbers: see <see cref="Follow"/>.</summary>
    public int WaterWhole => View.water_whole;

    /// <summary>Its HP rounded down, for the same purpose.</summary>
    public int HpWhole => View.hp_whole;

    /// <summary>Its traits and conditions.</summary>
    public CreatureFlags Flags
    {
        get => View.flags;
        set
        {
            SetFlags(value, true);
            SetFlags(Flags & ~value, false);
        }
    }

    /// <summary>Its thirst level.</summary>
    public ThirstLevel Level => View.level;

    /// <summary>What killed it, if anything has.</summary>
    public CauseOfDeath Death => View.death;

    /// <summary>Whether it is dead.</summary>
    public bool IsDead => Death != CauseOfDeath.None;

    /// <summary>The turns left in the pause in natural healing that follows damage.</summary>
    public int HealPause => View.heal_pause;

    /// <summary>The parts of its body, attached or not.</summary>
    public PartSet Parts
    {
        get
        {
            QvView view = View;
            return new PartSet((ulong)view.parts_in_use1 << 32 | view.parts_in_use0);
        }
    }

    /// <summary>The highest part's number, plus one. <see cref="Remove"/> can leave gaps below that, which
    /// <see cref="Parts"/> skips.</summary>
    public int PartCount => View.part_count;

    /// <summary>How many parts are missing.</summary>
    public int MissingCount => View.missing_count;

    /// <summary>Turns some flags on or off. The others stay as they are.</summary>
    public void SetFlags(CreatureFlags flags, bool on) =>
        Guard.Ok(Api.qv_creature_set_flags(ref State, flags, on ? 1 : 0), nameof(flags), flags);

    /// <summary>Restarts its dice from a seed, so that clones of a template each get their own luck.</summary>
    public void Reseed(ulong seed) => Guard.Ok(Api.qv_creature_reseed(ref State, seed));

    /// <summary>Adds a part, unless its parent is missing or the body is full.</summary>
    /// <param name="parent">The part that it hangs from, or null.</param>
    /// <param name="vital">Whether it is vital. A creature dies when it loses its last such part.</param>
    /// <param name="part">The new part's number, or -1 if it was refused.</param>
    public VitalsStatus AddPart(int? parent, bool vital, out int part)
    {
        part = Native.QV_PART_NONE;
        // To the library -1 means no parent, but here it is a refused part being used by mistake.
        VitalsStatus status = parent == Native.QV_PART_NONE
            ? VitalsStatus.NoSuchPart
            : Api.qv_creature_add_part(ref State, parent ?? Native.QV_PART_NONE, vital ? 1 : 0, out part);
        if (status != VitalsStatus.Ok) part = Native.QV_PART_NONE;
        return Guard.InPlay(status) ? status : throw Guard.Error(status, nameof(parent), parent);
    }

    /// <summary>Describes one part.</summary>
    public PartInfo GetPart(int part)
    {
        Guard.Ok(Api.qv_creature_part(ref State, part, out QvPart info), nameof(part), part);
        return new PartInfo(info);
    }

    /// <summary>The missing part at a place in the queue: 0, the oldest loss, to MissingCount - 1.</summary>
    public int GetMissingPart(int place)
    {
        VitalsStatus status = Api.qv_creature_missing(ref State, place, out int part);
        if (status == VitalsStatus.Ok) return part;
        throw Guard.Error(status, nameof(place), place, $"at least 0 and below MissingCount, {MissingCount}");
    }

    /// <summary>The creature, dice included, as bytes that any platform and any later release can load.
    /// The rules are not saved.</summary>
    public byte[] Save()
    {
        var bytes = new byte[Native.QV_MAX_SAVE_SIZE];
        Guard.Ok(Api.qv_creature_save(ref State, bytes, (UIntPtr)bytes.Length, out UIntPtr size));
        Array.Resize(ref bytes, (int)size);
        return bytes;
    }

    /// <summary>Reads a save. Bytes after its end are ignored.</summary>
    /// <exception cref="VitalsException">The bytes are no save, or a truncated, damaged or newer one.</exception>
    public static Creature Load(RuleSet rules, byte[] save)
    {
        if (save == null) throw new ArgumentNullException(nameof(save));
        var creature = new Creature(rules);
        VitalsStatus status = Api.qv_creature_load(ref creature.State, save, (UIntPtr)save.Length);
        return status == VitalsStatus.Ok ? creature : throw Guard.Error(status, nameof(save));
    }

    /// <summary>A hash of its save, dice included, which is the same on every platform: for lockstep peers to
    /// compare. The rules have their own.</summary>
    public ulong GetFingerprint()
    {
        Guard.Ok(Api.qv_creature_fingerprint(ref State, out ulong fingerprint));
        return fingerprint;
    }

    /// <summary>A copy with the same rules and dice, in no batch: for a preview, or to roll back to.</summary>
    public Creature Clone()
    {
        var clone = new Creature(OwnRules);
        clone.State = State;
        return clone;
    }

    /// <summary>Takes on another creature's state and dice. Its own rules and batch stay as they are.</summary>
    public void CopyFrom(Creature other) => State = (other ?? throw new ArgumentNullException(nameof(other))).State;

    /// <summary>Throws if its state is corrupt, as using it on two threads at once could make it.</summary>
    public void Check() => Guard.Ok(Api.qv_creature_check(ref State));

    int Get(QvField field)
    {
        Guard.Ok(Api.qv_creature_get(ref State, ref Tag, field, out int value));
        return value;
    }

    // Generic, so that the value is boxed only on failure.
    void Set<T>(QvField field, int raw, T value)
    {
        VitalsStatus status = Api.qv_creature_set(ref State, ref Tag, field, raw);
        if (status == VitalsStatus.Ok) return;
        throw BoundsOf(field).Fault(field.ToString(), Convert.ToDecimal(value)) ?? Guard.Error(status, null);
    }

    Bounds BoundsOf(QvField field) =>
        field == QvField.Hp ? Bounds.Of(field).UpTo(MaxHp)
        : field == QvField.Water ? Bounds.Of(field).UpTo(Rules[RuleId.MaxWater])
        : Bounds.Of(field);
}

/// <summary>One creature and its dice. You do not need to dispose of it. Setting a property raises no
/// event, and throws <see cref="VitalsException"/> if the value is out of range, or if you set the HP of
/// a dead creature.</summary>
public sealed partial class Creature
{
    // The state is in Cells[Index]. Cells is the creature's own array, or its batch's array if it is in
    // a batch.
    internal QvCreature[] Cells = new QvCreature[1];
    internal int Index;
    internal CreatureBatch Batch;
    internal RuleSet OwnRules;

    /// <summary>Makes an ordinary creature. It has Quickness 100, and its Toughness, Willpower and HP
    /// are all 16. It is Quenched, autodrinks when it is Thirsty, and has no drams and no Regeneration. The
    /// seed decides every roll of its dice.</summary>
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

    /// <summary>The creature's rules. If the creature is in a batch, set the batch's rules instead.</summary>
    public RuleSet Rules
    {
        get => OwnRules;
        set
        {
            if (value == null) throw new ArgumentNullException(nameof(value));
            if (Batch != null && value != OwnRules)
                throw new InvalidOperationException("The creature is in a batch. Set the batch's Rules instead.");
            OwnRules = value;
        }
    }

    //= properties

    /// <summary>The creature's water rounded up to whole units, for a game that has no fractions. See
    /// <see cref="Follow"/>.</summary>
    public int WaterWhole => View.water_whole;

    /// <summary>The creature's HP rounded down to a whole number, for a game that has no fractions.</summary>
    public int HpWhole => View.hp_whole;

    /// <summary>The creature's traits and conditions.</summary>
    public CreatureFlags Flags
    {
        get => View.flags;
        set
        {
            SetFlags(value, true);
            SetFlags(Flags & ~value, false);
        }
    }

    /// <summary>The creature's thirst level.</summary>
    public ThirstLevel Level => View.level;

    /// <summary>What killed the creature, or None if it is alive.</summary>
    public CauseOfDeath Death => View.death;

    /// <summary>Whether the creature is dead.</summary>
    public bool IsDead => Death != CauseOfDeath.None;

    /// <summary>Damage can pause natural healing. This is the number of turns left in that pause.</summary>
    public int HealPause => View.heal_pause;

    /// <summary>Every part of the creature's body, whether attached or missing.</summary>
    public PartSet Parts
    {
        get
        {
            QvView view = View;
            return new PartSet((ulong)view.parts_in_use1 << 32 | view.parts_in_use0);
        }
    }

    /// <summary>The highest part number plus one. <see cref="Remove"/> can leave gaps in the numbers,
    /// so use <see cref="Parts"/> to list the parts.</summary>
    public int PartCount => View.part_count;

    /// <summary>How many parts are missing.</summary>
    public int MissingCount => View.missing_count;

    /// <summary>Turns some flags on or off. The others stay as they are.</summary>
    public void SetFlags(CreatureFlags flags, bool on) =>
        Guard.Ok(Api.qv_creature_set_flags(ref State, flags, on ? 1 : 0), nameof(flags), flags);

    /// <summary>Restarts the creature's dice from a seed. Use this on clones of a template, so that
    /// they do not all roll alike.</summary>
    public void Reseed(ulong seed) => Guard.Ok(Api.qv_creature_reseed(ref State, seed));

    /// <summary>Adds a part to the body. The call is refused if the parent is missing or the body is
    /// full.</summary>
    /// <param name="parent">The part that the new part hangs from, or null for none.</param>
    /// <param name="vital">Whether the part is vital. A creature dies when it loses its last vital
    /// part.</param>
    /// <param name="part">The new part's number, or -1 if the call was refused.</param>
    public VitalsStatus AddPart(int? parent, bool vital, out int part)
    {
        part = Native.QV_PART_NONE;
        // The library reads -1 as "no parent". Here it can only come from an AddPart that was refused.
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

    /// <summary>Reads one entry of the queue of missing parts. The place runs from 0, for the oldest
    /// loss, to MissingCount - 1.</summary>
    public int GetMissingPart(int place)
    {
        VitalsStatus status = Api.qv_creature_missing(ref State, place, out int part);
        if (status == VitalsStatus.Ok) return part;
        throw Guard.Error(status, nameof(place), place, $"at least 0 and below MissingCount, {MissingCount}");
    }

    /// <summary>Saves the creature and its dice as bytes that any platform and any later release can
    /// load. The rules are not saved, and nor is the fraction below 0.01 HP that Damage and Heal carry
    /// over. A JSON serializer stores both.</summary>
    public byte[] Save()
    {
        var bytes = new byte[Native.QV_MAX_SAVE_SIZE];
        Guard.Ok(Api.qv_creature_save(ref State, bytes, (UIntPtr)bytes.Length, out UIntPtr size));
        Array.Resize(ref bytes, (int)size);
        return bytes;
    }

    /// <summary>Reads a creature from a save. Any bytes after the end of the save are ignored.</summary>
    /// <exception cref="VitalsException">The bytes are not a save, or the save is cut short, damaged or
    /// from a newer release.</exception>
    public static Creature Load(RuleSet rules, byte[] save)
    {
        if (save == null) throw new ArgumentNullException(nameof(save));
        var creature = new Creature(rules);
        VitalsStatus status = Api.qv_creature_load(ref creature.State, save, (UIntPtr)save.Length);
        return status == VitalsStatus.Ok ? creature : throw Guard.Error(status, nameof(save));
    }

    /// <summary>A hash of the creature and its dice, which peers in a lockstep game can compare. It is
    /// the same on every platform. The rules have a separate fingerprint.</summary>
    public ulong GetFingerprint()
    {
        Guard.Ok(Api.qv_creature_fingerprint(ref State, out ulong fingerprint));
        return fingerprint;
    }

    /// <summary>Makes a copy with the same rules and dice. Use it to preview a move or to undo one. The
    /// copy is not in any batch.</summary>
    public Creature Clone()
    {
        var clone = new Creature(OwnRules);
        clone.CopyFrom(this);
        return clone;
    }

    /// <summary>Copies another creature's state and dice into this one. This creature keeps its own
    /// rules and stays in its own batch.</summary>
    public void CopyFrom(Creature other)
    {
        State = (other ?? throw new ArgumentNullException(nameof(other))).State;
        damageCarry = other.damageCarry;
        healCarry = other.healCarry;
    }

    /// <summary>Throws if the creature's state is corrupt. Using a creature on two threads at once can
    /// corrupt it.</summary>
    public void Check() => Guard.Ok(Api.qv_creature_check(ref State));

    int Get(QvField field)
    {
        Guard.Ok(Api.qv_creature_get(ref State, ref Tag, field, out int value));
        return value;
    }

    // This is generic so that the value is boxed only on failure.
    void Set<T>(QvField field, int raw, T value)
    {
        VitalsStatus status = Api.qv_creature_set(ref State, ref Tag, field, raw);
        if (status == VitalsStatus.Ok) return;
        string name = field.ToString();
        if (status != VitalsStatus.OutOfRange) throw Guard.Error(status, name);
        throw BoundsOf(field).Fault(name, Convert.ToDecimal(value)) ?? Guard.Error(status, name);
    }

    Bounds BoundsOf(QvField field) =>
        field == QvField.Hp ? Bounds.Of(field).UpTo(MaxHp)
        : field == QvField.Water ? Bounds.Of(field).UpTo(Rules[RuleId.MaxWater])
        : Bounds.Of(field);
}

/// <summary>Answers questions about a creature's future, using its own copy of the creature. Get one
/// from <see cref="Creature.ForecastInTurns"/>. Every time is in turns. A forecast assumes that your game
/// does nothing more to the creature, and never looks at its dice. An answer of null means "never".</summary>
public partial struct Outlook
{
    readonly RuleSet rules;
    readonly uint how;
    QvCreature state;

    internal Outlook(ref QvCreature state, RuleSet rules, uint how)
    {
        this.state = state;
        this.rules = rules;
        this.how = how;
    }

    /// <inheritdoc cref="RuleSet.SerializerGuard"/>
    [Browsable(false), EditorBrowsable(EditorBrowsableState.Never), DebuggerBrowsable(DebuggerBrowsableState.Never)]
    public object SerializerGuard => throw TextConverter.Unsupported(typeof(Outlook));

    static Native Api => Loader.Api;

    ref int Tag => ref (rules ?? throw new InvalidOperationException("A default Outlook has no creature.")).Tag;

    /// <summary>Returns an outlook that ignores the state of the regrowth timer, which a player cannot
    /// see.</summary>
    public Outlook AtAnyTime() => new Outlook(ref state, rules, how | Native.QV_AT_ANY_TIME);

    /// <summary>The time until the creature is at this thirst level or a drier one, if it drinks
    /// nothing.</summary>
    public long? UntilLevel(ThirstLevel level)
    {
        Guard.Ok(Api.qv_outlook_level(ref state, ref Tag, how, level, out long time), nameof(level), level);
        return Units.UnlessNever(time);
    }

    /// <summary>The time until an action leaves the creature with no water, counting autodrink and the
    /// drams that it carries. The answer is 0 if the creature has no water now and would not drink on
    /// its next action.</summary>
    public long? UntilDry()
    {
        Guard.Ok(Api.qv_outlook_dry(ref state, ref Tag, how, out long time));
        return Units.UnlessNever(time);
    }

    /// <summary>The time until the creature's HP is full, counting the drams that it carries.</summary>
    public long? UntilHealed()
    {
        Guard.Ok(Api.qv_outlook_healed(ref state, ref Tag, how, out long time));
        return Units.UnlessNever(time);
    }

    /// <summary>The drams that autodrink would use over some time, if the creature never ran out of
    /// them.</summary>
    public long DramsDrunk(long time)
    {
        Guard.Ok(Api.qv_outlook_drams_drunk(ref state, ref Tag, how, Raw(time), out long drams));
        return drams;
    }

    /// <summary>The fewest drams that the creature must carry so that no action in this time leaves it
    /// with no water. The answer is null if no number is enough, because the creature does not
    /// autodrink.</summary>
    public long? DramsNeeded(long time)
    {
        Guard.Ok(Api.qv_outlook_drams_needed(ref state, ref Tag, how, Raw(time), out long drams));
        return Units.UnlessNever(drams);
    }

    /// <summary>The chance, from 0 to 1, that the creature is still alive after some time, counting the
    /// drams that it carries.</summary>
    public double Survival(long time)
    {
        Guard.Ok(Api.qv_outlook_survival(ref state, ref Tag, how, Raw(time), out double chance));
        return chance;
    }

    /// <summary>The longest time that the creature survives with at least this chance. The chance must
    /// be above 0 and at most 1. The answer is null if the creature has that chance of outliving the
    /// longest time that a forecast covers.</summary>
    public long? Lifetime(double chance)
    {
        Check(Api.qv_outlook_lifetime(ref state, ref Tag, how, chance, out long time), chance);
        return Units.UnlessNever(time);
    }

    /// <summary>The time until a part grows back, assuming that the creature stays alive.</summary>
    public RegrowthForecast? Regrowth(int part)
    {
        VitalsStatus status = Api.qv_outlook_regrowth(
            ref state, ref Tag, how, part, out long earliest, out double mean, out long latest);
        Guard.Ok(status, nameof(part), part);
        return RegrowthForecast.Of(earliest, mean, latest);
    }

    /// <summary>The chance that a part is attached after some time, assuming that the creature stays
    /// alive.</summary>
    public double BackBy(int part, long time)
    {
        VitalsStatus status = Api.qv_outlook_back_by(ref state, ref Tag, how, part, Raw(time), out double chance);
        Guard.Ok(status, nameof(part), part);
        return chance;
    }

    /// <summary>The shortest time by which a part has grown back with at least this chance. The chance
    /// must be above 0 and at most 1.</summary>
    public long? BackAt(int part, double chance)
    {
        VitalsStatus status = Api.qv_outlook_back_at(ref state, ref Tag, how, part, chance, out long time);
        if (status == VitalsStatus.NoSuchPart) throw Guard.Error(status, nameof(part), part);
        Check(status, chance);
        return Units.UnlessNever(time);
    }

    static uint Raw(long time) => Units.Turns(time, nameof(time));

    static void Check(VitalsStatus status, double chance)
    {
        if (status == VitalsStatus.OutOfRange)
            throw Guard.Error(status, nameof(chance), chance, "above 0 and at most 1");
        Guard.Ok(status);
    }
}

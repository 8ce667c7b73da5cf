/// <summary>Forecasts from a copy of a creature, whose times are all in turns or all in actions. They suppose that
/// it only passes time, and do not look at its dice. Null is "never". Get one from
/// <see cref="Creature.ForecastInTurns"/> or <see cref="Creature.ForecastInActions"/>.</summary>
public struct Outlook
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

    static Native Api => Loader.Api;

    ref int Tag => ref (rules ?? throw new InvalidOperationException("A default Outlook has no creature.")).Tag;

    /// <summary>The same forecasts for a player, who does not know how far the limb timer has counted.</summary>
    public Outlook AtAnyTime() => new Outlook(ref state, rules, how | Native.QV_AT_ANY_TIME);

    /// <summary>The time until it is at this level or a drier one, if it drinks nothing.</summary>
    public long? UntilLevel(ThirstLevel level)
    {
        Guard.Ok(Api.qv_outlook_level(ref state, ref Tag, how, level, out long time), nameof(level), level);
        return Units.UnlessNever(time);
    }

    /// <summary>The time until an action ends at 0 water, with autodrink and the drams that it carries. It is 0 if
    /// the creature has no water now and would not drink on its next action.</summary>
    public long? UntilDry()
    {
        Guard.Ok(Api.qv_outlook_dry(ref state, ref Tag, how, out long time));
        return Units.UnlessNever(time);
    }

    /// <summary>The time until its HP is full, with the drams that it carries.</summary>
    public long? UntilHealed()
    {
        Guard.Ok(Api.qv_outlook_healed(ref state, ref Tag, how, out long time));
        return Units.UnlessNever(time);
    }

    /// <summary>The drams that autodrink would use over some time, given enough of them.</summary>
    public long DramsDrunk(long time)
    {
        Guard.Ok(Api.qv_outlook_drams_drunk(ref state, ref Tag, how, Raw(time), out long drams));
        return drams;
    }

    /// <summary>The fewest drams to carry so that no action within that time ends at 0 water.</summary>
    public long? DramsNeeded(long time)
    {
        Guard.Ok(Api.qv_outlook_drams_needed(ref state, ref Tag, how, Raw(time), out long drams));
        return Units.UnlessNever(drams);
    }

    /// <summary>The chance, from 0 to 1, that it is alive after some time with the drams that it carries.</summary>
    public double Survival(long time)
    {
        Guard.Ok(Api.qv_outlook_survival(ref state, ref Tag, how, Raw(time), out double chance));
        return chance;
    }

    /// <summary>The longest time that it lives through with at least this chance, above 0 and at most 1.</summary>
    public long? Lifetime(double chance)
    {
        Check(Api.qv_outlook_lifetime(ref state, ref Tag, how, chance, out long time), chance);
        return Units.UnlessNever(time);
    }

    /// <summary>The wait until a part is back, supposing that the creature lives.</summary>
    public RegrowthForecast? Regrowth(int part)
    {
        VitalsStatus status = Api.qv_outlook_regrowth(
            ref state, ref Tag, how, part, out long earliest, out double mean, out long latest);
        Guard.Ok(status, nameof(part), part);
        return RegrowthForecast.Of(earliest, mean, latest);
    }

    /// <summary>The chance that a part is attached after some time, supposing that the creature lives.</summary>
    public double BackBy(int part, long time)
    {
        VitalsStatus status = Api.qv_outlook_back_by(ref state, ref Tag, how, part, Raw(time), out double chance);
        Guard.Ok(status, nameof(part), part);
        return chance;
    }

    /// <summary>The least time after which a part is back with this chance, above 0 and at most 1.</summary>
    public long? BackAt(int part, double chance)
    {
        VitalsStatus status = Api.qv_outlook_back_at(ref state, ref Tag, how, part, chance, out long time);
        if (status == VitalsStatus.NoSuchPart) throw Guard.Error(status, nameof(part), part);
        Check(status, chance);
        return Units.UnlessNever(time);
    }

    uint Raw(long time) =>
        Units.Count(time, (how & Native.QV_IN_TURNS) != 0 ? Native.QV_MAX_TURNS : uint.MaxValue, nameof(time));

    static void Check(VitalsStatus status, double chance)
    {
        if (status == VitalsStatus.OutOfRange)
            throw Guard.Error(status, nameof(chance), chance, "above 0 and at most 1");
        Guard.Ok(status);
    }
}

/// <summary>One part of a body, at one moment.</summary>
public struct PartInfo
{
    internal PartInfo(QvPart part)
    {
        Parent = part.parent == Native.QV_PART_NONE ? (int?)null : part.parent;
        IsVital = part.vital != 0;
        IsMissing = part.missing != 0;
    }

    /// <summary>The part that it hangs from, or null.</summary>
    public int? Parent { get; }

    /// <summary>Whether it is vital. A creature dies when it loses its last such part.</summary>
    public bool IsVital { get; }

    /// <summary>Whether it has been lost and has not come back.</summary>
    public bool IsMissing { get; }
}

/// <summary>What Regeneration gives at one level: a row of the advancement table.</summary>
public struct RegenerationInfo
{
    readonly QvMutation row;

    internal RegenerationInfo(QvMutation row) => this.row = row;

    /// <summary>The HP added to natural healing each turn.</summary>
    public decimal HealBonus => Units.Hp(row.heal_bonus_centi);

    /// <summary>What is added to that sum, in percent.</summary>
    public int HealBonusPercent => row.heal_bonus_percent;

    /// <summary>The chance each turn to cure a debuff, 0 to 100.</summary>
    public int CurePercent => row.cure_percent;

    /// <summary>Whether that chance covers major debuffs.</summary>
    public bool CuresMajor => row.cures_major != 0;

    /// <summary>The chance each turn to regrow a part, 0 to 100; 0 under timer rules.</summary>
    public int RegrowPercent => row.regrow_percent;

    /// <summary>The fewest turns between two firings of the timer; 0 under chance rules.</summary>
    public int TimerMin => row.timer_min;

    /// <summary>The most turns between two firings of the timer; 0 under chance rules.</summary>
    public int TimerMax => row.timer_max;
}

/// <summary>The time until a part is back: all 0 if it is attached.</summary>
public struct RegrowthForecast
{
    RegrowthForecast(long earliest, double mean, long? latest)
    {
        Earliest = earliest;
        Mean = mean;
        Latest = latest;
    }

    internal static RegrowthForecast? Of(long earliest, double mean, long latest) =>
        earliest == Native.QV_NEVER
            ? (RegrowthForecast?)null
            : new RegrowthForecast(earliest, mean, Units.UnlessNever(latest));

    /// <summary>With the best luck.</summary>
    public long Earliest { get; }

    /// <summary>On average.</summary>
    public double Mean { get; }

    /// <summary>With the worst luck, or null where luck sets no bound.</summary>
    public long? Latest { get; }
}

/// <summary>What a rest with no limit would take.</summary>
public struct RestForecast
{
    internal RestForecast(long turns, decimal water, bool healed)
    {
        Turns = turns;
        Water = water;
        Healed = healed;
    }

    /// <summary>Its turns, which may be more than one call can pass.</summary>
    public long Turns { get; }

    /// <summary>The water that it would lose, that of the drams drunk included.</summary>
    public decimal Water { get; }

    /// <summary>Whether it would end at full HP.</summary>
    public bool Healed { get; }
}

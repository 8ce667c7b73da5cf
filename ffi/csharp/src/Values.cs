/// <summary>A snapshot of one part of a body.</summary>
public partial struct PartInfo
{
    internal PartInfo(QvPart part)
    {
        Parent = part.parent == Native.QV_PART_NONE ? (int?)null : part.parent;
        IsVital = part.vital != 0;
        IsMissing = part.missing != 0;
    }

    /// <summary>The part that this part hangs from, or null if there is none.</summary>
    public int? Parent { get; }

    /// <summary>Whether the part is vital. A creature dies when it loses its last vital part.</summary>
    public bool IsVital { get; }

    /// <summary>Whether the part has been lost and has not grown back.</summary>
    public bool IsMissing { get; }
}

/// <summary>What Regeneration gives at one level. It is one row of the wiki's advancement table.</summary>
public partial struct RegenerationInfo
{
    readonly QvMutation row;

    internal RegenerationInfo(QvMutation row) => this.row = row;

    /// <summary>The HP added to natural healing each turn.</summary>
    public decimal HealBonus => Units.Hp(row.heal_bonus_centi);

    /// <summary>The percentage by which healing then rises.</summary>
    public int HealBonusPercent => row.heal_bonus_percent;

    /// <summary>The chance each turn to cure a debuff, from 0 to 100.</summary>
    public int CurePercent => row.cure_percent;

    /// <summary>Whether major debuffs can be cured too.</summary>
    public bool CuresMajor => row.cures_major != 0;

    /// <summary>The chance each turn to regrow a part, from 0 to 100. It is 0 if parts regrow by the
    /// timer.</summary>
    public int RegrowPercent => row.regrow_percent;

    /// <summary>The fewest turns between two firings of the regrowth timer. It is 0 if parts regrow by
    /// chance.</summary>
    public int TimerMin => row.timer_min;

    /// <summary>The most turns between two firings of the regrowth timer. It is 0 if parts regrow by
    /// chance.</summary>
    public int TimerMax => row.timer_max;
}

/// <summary>The time until a part grows back. Every value is 0 if the part is attached.</summary>
public partial struct RegrowthForecast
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

    /// <summary>The time with the best possible luck.</summary>
    public long Earliest { get; }

    /// <summary>The average time.</summary>
    public double Mean { get; }

    /// <summary>The time with the worst possible luck, or null if bad luck can last for ever.</summary>
    public long? Latest { get; }
}

/// <summary>What would happen if a creature rested with no limit on the turns.</summary>
public partial struct RestForecast
{
    internal RestForecast(long turns, decimal water, bool healed)
    {
        Turns = turns;
        Water = water;
        Healed = healed;
    }

    /// <summary>The turns that the rest takes. This may be more than one call can play.</summary>
    public long Turns { get; }

    /// <summary>The water that the creature loses, including the water of any drams that it drinks.</summary>
    public decimal Water { get; }

    /// <summary>Whether the rest ends at full HP.</summary>
    public bool Healed { get; }
}

/// <summary>Your own dice. The delegate is given the number of sides, which is 2 or more, and must
/// return a roll from 1 to that number. If it throws, the creature is unchanged. Keep the delegate in a
/// field, because making a new one for each call allocates.</summary>
public delegate int HostDice(int sides);

// Looking ahead.
public sealed partial class Creature
{
    /// <summary>Every forecast, counted in turns, for the creature as it is now.</summary>
    public Outlook ForecastInTurns() => new Outlook(ref State, OwnRules, Native.QV_IN_TURNS);

    /// <summary>Every forecast, counted in actions that are each a turn of their own.</summary>
    public Outlook ForecastInActions() => new Outlook(ref State, OwnRules, Native.QV_IN_ACTIONS);

    /// <summary>What a <see cref="Rest"/> with no limit would take.</summary>
    public RestForecast ForecastRest()
    {
        Guard.Ok(Api.qv_forecast_rest(ref State, ref Tag, out long turns, out long water, out int healed));
        return new RestForecast(turns, Units.Water(water), healed != 0);
    }

    /// <summary>The actions until it is at this level or a drier one if it drinks nothing, or null for never.
    /// Every forecast supposes that the creature only takes actions, and does not look at its dice.</summary>
    public long? ForecastLevel(ThirstLevel level)
    {
        Guard.Ok(Api.qv_forecast_level(ref State, ref Tag, level, out long actions), nameof(level), level);
        return Units.UnlessNever(actions);
    }

    /// <summary>The actions until its HP is full with the drams that it carries, or null for never.</summary>
    public long? ForecastHealed()
    {
        Guard.Ok(Api.qv_forecast_healed(ref State, ref Tag, out long actions));
        return Units.UnlessNever(actions);
    }

    /// <summary>The drams that autodrink would use over some actions, given enough of them.</summary>
    public long ForecastDramsDrunk(long actions)
    {
        Guard.Ok(Api.qv_forecast_drams_drunk(ref State, ref Tag, Units.Actions(actions), out long drams));
        return drams;
    }

    /// <summary>The fewest drams to carry so that none of these actions ends at 0 water, or null if no number
    /// will do because it does not autodrink.</summary>
    public long? ForecastDramsNeeded(long actions)
    {
        Guard.Ok(Api.qv_forecast_drams_needed(ref State, ref Tag, Units.Actions(actions), out long drams));
        return Units.UnlessNever(drams);
    }

    /// <summary>The chance, from 0 to 1, that it is alive after some actions with the drams it carries.</summary>
    public double ForecastSurvival(long actions)
    {
        Guard.Ok(Api.qv_forecast_survival(ref State, ref Tag, Units.Actions(actions), out double chance));
        return chance;
    }

    /// <summary>The wait until a part is back, supposing that the creature lives, or null for never.</summary>
    public RegrowthForecast? ForecastRegrowth(int part)
    {
        VitalsStatus status = Api.qv_forecast_regrowth(
            ref State, ref Tag, part, out long earliest, out double mean, out long latest);
        Guard.Ok(status, nameof(part), part);
        return RegrowthForecast.Of(earliest, mean, latest);
    }
}

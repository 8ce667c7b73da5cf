// Forecasts.
public sealed partial class Creature
{
    /// <summary>Returns an outlook that answers questions about the creature's future, counting time in
    /// turns.</summary>
    public Outlook ForecastInTurns() => new Outlook(ref State, OwnRules, Native.QV_IN_TURNS);

    /// <summary>Returns an outlook that counts time in actions, where each action is a whole turn, as
    /// in <see cref="Advance"/>. If you play turns, use <see cref="ForecastInTurns"/>
    /// instead.</summary>
    public Outlook ForecastInActions() => new Outlook(ref State, OwnRules, Native.QV_IN_ACTIONS);

    /// <summary>Forecasts what <see cref="Rest"/> would do if it had no limit on its turns.</summary>
    public RestForecast ForecastRest()
    {
        Guard.Ok(Api.qv_forecast_rest(ref State, ref Tag, out long turns, out long water, out int healed));
        return new RestForecast(turns, Units.Water(water), healed != 0);
    }

    /// <summary>An older form of <see cref="Outlook.UntilLevel"/> that always counts in actions. Use
    /// <see cref="ForecastInTurns"/> instead.</summary>
    public long? ForecastLevel(ThirstLevel level)
    {
        Guard.Ok(Api.qv_forecast_level(ref State, ref Tag, level, out long actions), nameof(level), level);
        return Units.UnlessNever(actions);
    }

    /// <summary>An older form of <see cref="Outlook.UntilHealed"/> that always counts in actions. Use
    /// <see cref="ForecastInTurns"/> instead.</summary>
    public long? ForecastHealed()
    {
        Guard.Ok(Api.qv_forecast_healed(ref State, ref Tag, out long actions));
        return Units.UnlessNever(actions);
    }

    /// <summary>An older form of <see cref="Outlook.DramsDrunk"/> that always counts in actions. Use
    /// <see cref="ForecastInTurns"/> instead.</summary>
    public long ForecastDramsDrunk(long actions)
    {
        Guard.Ok(Api.qv_forecast_drams_drunk(ref State, ref Tag, Units.Actions(actions), out long drams));
        return drams;
    }

    /// <summary>An older form of <see cref="Outlook.DramsNeeded"/> that always counts in actions. Use
    /// <see cref="ForecastInTurns"/> instead.</summary>
    public long? ForecastDramsNeeded(long actions)
    {
        Guard.Ok(Api.qv_forecast_drams_needed(ref State, ref Tag, Units.Actions(actions), out long drams));
        return Units.UnlessNever(drams);
    }

    /// <summary>An older form of <see cref="Outlook.Survival"/> that always counts in actions. Use
    /// <see cref="ForecastInTurns"/> instead.</summary>
    public double ForecastSurvival(long actions)
    {
        Guard.Ok(Api.qv_forecast_survival(ref State, ref Tag, Units.Actions(actions), out double chance));
        return chance;
    }

    /// <summary>An older form of <see cref="Outlook.Regrowth"/> that always counts in actions. Use
    /// <see cref="ForecastInTurns"/> instead.</summary>
    public RegrowthForecast? ForecastRegrowth(int part)
    {
        VitalsStatus status = Api.qv_forecast_regrowth(
            ref State, ref Tag, part, out long earliest, out double mean, out long latest);
        Guard.Ok(status, nameof(part), part);
        return RegrowthForecast.Of(earliest, mean, latest);
    }
}

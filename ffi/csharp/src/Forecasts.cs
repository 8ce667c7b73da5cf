// Forecasts.
public sealed partial class Creature
{
    /// <summary>Returns an outlook that answers questions about the creature's future, counting time in
    /// turns.</summary>
    public Outlook ForecastInTurns() => new Outlook(ref State, OwnRules, Native.QV_IN_TURNS);

    /// <summary>Forecasts what <see cref="Rest"/> would do if it had no limit on its turns.</summary>
    public RestForecast ForecastRest()
    {
        Guard.Ok(Api.qv_forecast_rest(ref State, ref Tag, out long turns, out long water, out int healed));
        return new RestForecast(turns, Units.Water(water), healed != 0);
    }
}

static class Units
{
    internal const int MilliScale = 1000, CentiScale = 100;

    // This raw number is outside every range.
    internal const int Unfit = int.MaxValue;

    internal static decimal Water(long milli) => (decimal)milli / MilliScale;

    internal static decimal Hp(int centi) => (decimal)centi / CentiScale;

    internal static int Milli(decimal water) => Raw(water, MilliScale);

    internal static int Centi(decimal hp) => Raw(hp, CentiScale);

    // A value that is too large or too fine becomes Unfit. The library then refuses it, unless it has an
    // earlier reason to refuse the call, such as a dead creature.
    internal static int Raw(decimal value, int scale)
    {
        if (Math.Abs(value) >= int.MaxValue / scale) return Unfit;
        decimal scaled = value * scale, nearest = Math.Round(scaled);
        return nearest == scaled || IsRoundingError((scaled - nearest) / scale, value) ? (int)nearest : Unfit;
    }

    // A difference such as 16f - 15.2f keeps the error of the larger numbers that it came from. A large value
    // may be off in its last digit too, but only if it has so few digits that it could have been a float.
    static bool IsRoundingError(decimal error, decimal value) =>
        Math.Abs(error) <= 0.00001m
        || (Math.Abs(error) <= Math.Abs(value) * 0.0000005m && (decimal)(float)value == value);

    internal static uint Turns(long turns, string name = "turns") =>
        turns >= 0 && turns <= Native.QV_MAX_TURNS
            ? (uint)turns
            : throw new Bounds(0, Native.QV_MAX_TURNS).Fault(name, turns);

    internal static long? UnlessNever(long count) => count == Native.QV_NEVER ? (long?)null : count;
}

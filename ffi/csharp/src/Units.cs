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
        decimal scaled = value * scale;
        int raw = (int)scaled;
        return raw == scaled ? raw : Unfit;
    }

    internal static uint Turns(long turns, string name = "turns") =>
        turns >= 0 && turns <= Native.QV_MAX_TURNS
            ? (uint)turns
            : throw new Bounds(0, Native.QV_MAX_TURNS).Fault(name, turns);

    internal static long? UnlessNever(long count) => count == Native.QV_NEVER ? (long?)null : count;
}

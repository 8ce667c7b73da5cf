static class Units
{
    internal const int MilliScale = 1000, CentiScale = 100;

    internal static decimal Water(long milli) => (decimal)milli / MilliScale;

    internal static decimal Hp(int centi) => (decimal)centi / CentiScale;

    internal static int Milli(decimal water, string name) => Raw(water, MilliScale, name);

    internal static int Centi(decimal hp, string name) => Raw(hp, CentiScale, name);

    // A value that is too large for an int becomes int.MaxValue. That is outside every range, so the
    // library refuses it.
    internal static int Raw(decimal value, int scale, string name)
    {
        if (Math.Abs(value) >= int.MaxValue / scale) return int.MaxValue;
        decimal scaled = value * scale;
        int raw = (int)scaled;
        if (raw == scaled) return raw;
        FormattableString fault = $"{name} is {value}: it must be a multiple of {1m / scale}.";
        throw new VitalsException(VitalsStatus.OutOfRange, FormattableString.Invariant(fault), name);
    }

    internal static uint Turns(long turns, string name = "turns") =>
        turns >= 0 && turns <= Native.QV_MAX_TURNS
            ? (uint)turns
            : throw new Bounds(0, Native.QV_MAX_TURNS).Fault(name, turns);

    internal static long? UnlessNever(long count) => count == Native.QV_NEVER ? (long?)null : count;
}

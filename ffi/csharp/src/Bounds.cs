// The raw numbers that a value may be. The library decides what to refuse: these only explain why it did.
struct Bounds
{
    readonly long least, most;
    internal readonly int Scale;

    internal Bounds(long least, long most, int scale = 1)
    {
        this.least = least;
        this.most = most;
        Scale = scale;
    }

    internal static Bounds Of(QvField field) => Fields[(int)field];

    internal static Bounds Of(RuleId rule) =>
        rule >= 0 && (int)rule < Rules.Length
            ? Rules[(int)rule]
            : throw Guard.Error(VitalsStatus.OutOfRange, nameof(rule), rule);

    internal Bounds UpTo(decimal value) => new Bounds(least, (long)(value * Scale), Scale);

    // The exception for a value that lies outside, or else null.
    internal VitalsException Fault(string name, decimal value, VitalsStatus status = VitalsStatus.OutOfRange)
    {
        if (value >= From && value <= To) return null;
        return Guard.Error(status, name, value, Range);
    }

    internal string Range => FormattableString.Invariant($"{From} to {To}");

    decimal From => (decimal)least / Scale;

    decimal To => (decimal)most / Scale;

    //= bounds
}

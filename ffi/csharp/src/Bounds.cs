// The range of raw numbers that a value may have. The library decides what to refuse. These bounds are
// mostly used to explain a refusal.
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

    internal bool Holds(decimal value) => value >= From && value <= To;

    // Returns the exception for a value that is out of bounds or too fine, or null if the value is neither.
    internal VitalsException Fault(string name, decimal value, VitalsStatus status = VitalsStatus.OutOfRange)
    {
        if (!Holds(value)) return Guard.Error(status, name, value, Range);
        if (Units.Raw(value, Scale) != Units.Unfit) return null;
        FormattableString fault = $"{name} is {value}: it must be a multiple of {1m / Scale}.";
        return new VitalsException(VitalsStatus.OutOfRange, FormattableString.Invariant(fault), name);
    }

    internal string Range => FormattableString.Invariant($"{From} to {To}");

    decimal From => (decimal)least / Scale;

    decimal To => (decimal)most / Scale;

    //= bounds
}

// The range that a value may have, made from raw numbers. The library decides what to refuse. These bounds are
// mostly used to explain a refusal.
struct Bounds
{
    readonly decimal least, most;
    internal readonly int Scale;

    internal Bounds(long least, long most, int scale = 1)
    {
        this.least = (decimal)least / scale;
        this.most = (decimal)most / scale;
        Scale = scale;
    }

    internal static Bounds Of(QvField field) => Fields[(int)field];

    internal static Bounds Of(RuleId rule) =>
        rule >= 0 && (int)rule < Rules.Length
            ? Rules[(int)rule]
            : throw Guard.Error(VitalsStatus.OutOfRange, nameof(rule), rule);

    internal Bounds UpTo(decimal value) => new Bounds((long)(least * Scale), (long)(value * Scale), Scale);

    internal bool Holds(decimal value) => value >= least && value <= most;

    // Returns the exception for a value that is out of bounds or too fine, or null if the value is neither.
    internal VitalsException Fault(string name, decimal value, VitalsStatus status = VitalsStatus.OutOfRange)
    {
        if (!Holds(value)) return Guard.Error(status, name, value, Range);
        if (Units.Raw(value, Scale) != Units.Unfit) return null;
        FormattableString fault = $"{name} is {value}: it must be a multiple of {1m / Scale}.";
        return new VitalsException(VitalsStatus.OutOfRange, FormattableString.Invariant(fault), name);
    }

    internal string Range => FormattableString.Invariant($"{least} to {most}");

    //= bounds
}

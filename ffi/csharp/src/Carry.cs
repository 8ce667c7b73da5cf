// What earlier amounts have left over, because the library counts HP in hundredths.
struct Carry
{
    const long PerHp = 1000000000000, PerCenti = PerHp / Units.CentiScale;

    // A sum that falls this little short of a hundredth counts as reaching it, because 0.7f is really
    // 0.69999999. The shortfall is carried over as a negative number, so nothing is gained or lost.
    const long Slack = PerCenti / 100;

    // It counts trillionths of an HP. Stored text holds this number, so the unit can never change.
    internal readonly long Trillionths;

    internal Carry(long trillionths) => Trillionths = trillionths;

    internal bool IsValid => Trillionths >= -Slack && Trillionths < PerCenti - Slack;

    // Returns the hundredths that are now due. An amount that is out of range is left for the library to refuse.
    internal int Add(decimal amount, out Carry rest)
    {
        rest = this;
        if (!Bounds.HpChange.Holds(amount)) return Units.Centi(amount);
        long sum = Trillionths + (long)(amount * PerHp);
        long centi = (sum + Slack) / PerCenti;
        rest = new Carry(sum - centi * PerCenti);
        return (int)centi;
    }

    // A cast would throw OverflowException for NaN, for infinity, and for anything near 1e29.
    internal static decimal ToDecimal(double amount) =>
        Math.Abs(amount) < 1e28
            ? (decimal)amount
            : throw Guard.Error(VitalsStatus.OutOfRange, nameof(amount), amount, Bounds.HpChange.Range);
}

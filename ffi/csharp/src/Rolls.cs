// The caller's dice for one call. The library asks for a roll by changing nothing and returning
// NeedRoll. The delegate therefore never runs inside native code, and it is safe for it to throw.
struct Rolls
{
    readonly HostDice dice;
    int latest;
    internal QvDice SoFar;

    internal Rolls(HostDice dice) : this() => this.dice = dice;

    // Rolls a die if the library asked for one, and returns whether to call the library again.
    internal bool Again(VitalsStatus status)
    {
        if (status == VitalsStatus.BadRoll)
            throw Guard.Error(status, null, $"the dice gave {latest} for a die of {SoFar.sides} sides");
        if (status != VitalsStatus.NeedRoll) return false;
        latest = dice((int)SoFar.sides);
        SoFar.SetRoll(SoFar.count++, unchecked((uint)latest));
        return true;
    }
}

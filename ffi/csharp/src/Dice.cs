/// <summary>Your own dice: given a die's sides, 2 or more, return 1 to that number. If it throws, the creature is
/// unchanged. Keep the delegate in a field, since making one for each call allocates.</summary>
public delegate int HostDice(int sides);

// The host's dice for one call. The library asks for a roll by changing nothing and returning NeedRoll, so the
// delegate never runs above native frames, and may throw.
struct Rolls
{
    readonly HostDice dice;
    int latest;
    internal QvDice SoFar;

    internal Rolls(HostDice dice) : this() => this.dice = dice;

    // Rolls if the library asked, and says whether to call it again.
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

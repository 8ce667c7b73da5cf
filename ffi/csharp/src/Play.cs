// Actions and commands.
public sealed partial class Creature
{
    /// <summary>Takes one action: loses water, autodrinks, saves against dehydration, heals and regenerates.
    /// It rolls the creature's own dice.</summary>
    public Outcome Act() =>
        Finish(Api.qv_creature_act_own(ref State, ref Tag, IntPtr.Zero, out QvReport report), ref report);

    /// <summary>Takes one action with your dice or, if they are null, its own.</summary>
    public Outcome Act(HostDice dice)
    {
        if (dice == null) return Act();
        var rolls = new Rolls(dice);
        VitalsStatus status;
        QvReport report;
        do status = Api.qv_creature_act(ref State, ref Tag, ref rolls.SoFar, out report);
        while (rolls.Again(status));
        return Finish(status, ref report);
    }

    /// <summary>Takes up to 4,294,967,295 actions, and stops early after one that kills it or raises an event in
    /// <paramref name="stop"/>. The dead take none. The result is exactly that of single actions.</summary>
    public Outcome Advance(long actions, EventKinds stop = EventKinds.None) => Finish(
        Api.qv_creature_advance(ref State, ref Tag, Units.Actions(actions), stop, out QvReport report), ref report);

    //= commands

    /// <summary>For a game that keeps whole numbers: takes on what the game changed, and keeps the fractions. Call
    /// it before each action, and copy back <see cref="HpWhole"/> and <see cref="WaterWhole"/> after.</summary>
    /// <param name="hp">The game's HP, from 0 to <see cref="MaxHp"/>.</param>
    /// <param name="water">The game's water, from 0 to the rules' maximum.</param>
    public Outcome Sync(int hp, int water)
    {
        VitalsStatus status = Api.qv_creature_sync(ref State, ref Tag, hp, water, out QvReport report);
        if (Guard.InPlay(status)) return Finish(status, ref report);
        FormattableString what = $"hp is {hp} of {MaxHp} and water is {water} of {Rules[RuleId.MaxWater]}";
        throw Guard.Error(status, null, FormattableString.Invariant(what), "0 to that maximum");
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    Outcome Finish(VitalsStatus status, ref QvReport report) =>
        status == VitalsStatus.Ok ? new Outcome(status, ref report) : Refused(status);

    Outcome Refused(VitalsStatus status)
    {
        if (!Guard.InPlay(status)) throw Guard.Error(status, null);
        var nothing = new QvReport { level = Level };
        return new Outcome(status, ref nothing);
    }
}

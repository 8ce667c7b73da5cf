// Time and commands.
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

    /// <summary>Takes one turn: as many actions as its Quickness and energy allow, then healing and regeneration
    /// once. It rolls the creature's own dice.</summary>
    public Outcome Turn() => Finish(Api.qv_creature_turn(ref State, ref Tag, out QvReport report), ref report);

    /// <summary>Takes up to <see cref="VitalsLibrary.MaxTurns"/> turns, and stops early as an advance does.
    /// The result is exactly that of single turns.</summary>
    public Outcome Pass(long turns, EventKinds stop = EventKinds.None) =>
        Finish(Api.qv_creature_pass(ref State, ref Tag, Units.Turns(turns), stop, out QvReport report), ref report);

    /// <summary>Passes turns only while that heals it, and never into a turn that would end at 0 water.</summary>
    public Outcome Rest(long turns, EventKinds stop = EventKinds.None) =>
        Finish(Api.qv_creature_rest(ref State, ref Tag, Units.Turns(turns), stop, out QvReport report), ref report);

    //= commands

    /// <summary>Brings the dead back. If it has no vital part attached, the first regrows.</summary>
    /// <param name="hp">From 1 to <see cref="MaxHp"/>.</param>
    public Outcome Revive(decimal hp)
    {
        VitalsStatus status =
            Api.qv_creature_revive(ref State, ref Tag, Units.Centi(hp, nameof(hp)), out QvReport report);
        if (Guard.InPlay(status)) return Finish(status, ref report);
        throw BoundsOf(QvField.Hp).Fault(nameof(hp), hp) ?? Guard.Error(status, null);
    }

    /// <summary>Takes on what changed in a game that keeps whole numbers, and keeps its own fractions. It is only
    /// for whole HP. If the game's HP has fractions, pass its changes on as damage and healing instead. It throws for
    /// numbers out of range, such as overkill, which <see cref="Follow"/> accepts.</summary>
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

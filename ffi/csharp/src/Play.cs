// Time and commands.
public sealed partial class Creature
{
    /// <summary>Plays one turn with the creature's own dice. The creature takes as many actions as its
    /// Quickness and energy pay for, which may be none. Then it heals and regenerates once.</summary>
    public Outcome Turn() => Finish(Api.qv_creature_turn(ref State, ref Tag, out QvReport report), ref report);

    /// <summary>Plays up to <paramref name="turns"/> turns in one call, with the same result as calling
    /// <see cref="Turn"/> that many times. It skips over turns in which nothing happens, so a long wait
    /// is fast. It stops early after a turn that kills the creature or raises an event in
    /// <paramref name="stop"/>. A dead creature plays no turns. You may ask for at most
    /// <see cref="VitalsLibrary.MaxTurns"/> turns.</summary>
    public Outcome Pass(long turns, EventKinds stop = EventKinds.None) =>
        Finish(Api.qv_creature_pass(ref State, ref Tag, Units.Turns(turns), stop, out QvReport report), ref report);

    /// <summary>Plays turns as <see cref="Pass"/> does, until the creature is healed. It plays no
    /// further turn if HP is full, if the creature cannot heal, or if that turn would leave it with no
    /// water and it is not an NPC. So resting never kills.</summary>
    public Outcome Rest(long turns, EventKinds stop = EventKinds.None) =>
        Finish(Api.qv_creature_rest(ref State, ref Tag, Units.Turns(turns), stop, out QvReport report), ref report);

    //= commands

    /// <summary>Brings a dead creature back to life. If all its vital parts are missing, one of them
    /// regrows. If it has no water, it gets as much as a new creature has.</summary>
    /// <param name="hp">The HP that the creature comes back with, from 1 to <see cref="MaxHp"/>.</param>
    public Outcome Revive(decimal hp)
    {
        VitalsStatus status = Api.qv_creature_revive(ref State, ref Tag, Units.Centi(hp), out QvReport report);
        if (Guard.InPlay(status)) return Finish(status, ref report);
        throw BoundsOf(QvField.Hp).Fault(nameof(hp), hp) ?? Guard.Error(status, null);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    Outcome Finish(VitalsStatus status, ref QvReport report)
    {
        if (status != VitalsStatus.Ok) return Refused(status);
        if ((report.events & EventKinds.Revived) != 0) damageCarry = healCarry = default(Carry);
        return new Outcome(status, ref report);
    }

    Outcome Refused(VitalsStatus status)
    {
        if (!Guard.InPlay(status)) throw Guard.Error(status, null);
        var nothing = new QvReport { level = Level };
        return new Outcome(status, ref nothing);
    }
}

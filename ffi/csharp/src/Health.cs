// Damage and healing, which take any fraction of an HP.
public sealed partial class Creature
{
    Carry damageCarry, healCarry;

    /// <summary>The creature loses HP, and its healing pause starts. It dies if it falls below 1 HP. The
    /// part of the amount that is finer than a hundredth is carried over to the next damage.</summary>
    /// <param name="amount">The HP lost, up to a million. An amount of 0 does nothing.</param>
    public Outcome Damage(decimal amount)
    {
        int centi = damageCarry.Add(amount, out Carry rest);
        VitalsStatus status = Api.qv_creature_damage(ref State, ref Tag, centi, out QvReport report);
        if (status == VitalsStatus.Ok) damageCarry = rest;
        return Finish(status, ref report, amount);
    }

    /// <inheritdoc cref="Damage(decimal)"/>
    public Outcome Damage(double amount) => Damage(Carry.ToDecimal(amount));

    /// <inheritdoc cref="Damage(decimal)"/>
    public Outcome Damage(long amount) => Damage((decimal)amount);

    /// <summary>The creature gains HP, up to its maximum. The part of the amount that is finer than a
    /// hundredth is carried over to the next healing.</summary>
    /// <param name="amount">The HP gained, up to a million. An amount of 0 does nothing.</param>
    public Outcome Heal(decimal amount)
    {
        int centi = healCarry.Add(amount, out Carry rest);
        VitalsStatus status = Api.qv_creature_heal(ref State, ref Tag, centi, out QvReport report);
        if (status == VitalsStatus.Ok) healCarry = rest;
        return Finish(status, ref report, amount);
    }

    /// <inheritdoc cref="Heal(decimal)"/>
    public Outcome Heal(double amount) => Heal(Carry.ToDecimal(amount));

    /// <inheritdoc cref="Heal(decimal)"/>
    public Outcome Heal(long amount) => Heal((decimal)amount);

    Outcome Finish(VitalsStatus status, ref QvReport report, decimal amount) =>
        status == VitalsStatus.OutOfRange
            ? throw Guard.Error(status, nameof(amount), amount, Bounds.HpChange.Range)
            : Finish(status, ref report);
}

// Serializers store a rule set as its save in Base64. They store a creature as words with spaces between
// them: its own save, the save of its rules, and then its two carries unless both are 0. Players' files
// hold this text, so every later release must read it.

[TypeConverter(TextConverter.Name)]
public sealed partial class RuleSet
{
    /// <summary>Always throws. It stops a serializer that would store only the public properties.</summary>
    [Browsable(false), EditorBrowsable(EditorBrowsableState.Never), DebuggerBrowsable(DebuggerBrowsableState.Never)]
    public object SerializerGuard => throw TextConverter.Ignored(this);

    internal string ToText() => Convert.ToBase64String(Save());

    internal static RuleSet FromText(string text) => Load(TextConverter.Bytes(text));
}

[TypeConverter(TextConverter.Name)]
public sealed partial class Creature
{
    /// <inheritdoc cref="RuleSet.SerializerGuard"/>
    [Browsable(false), EditorBrowsable(EditorBrowsableState.Never), DebuggerBrowsable(DebuggerBrowsableState.Never)]
    public object SerializerGuard => throw TextConverter.Ignored(this);

    internal string ToText()
    {
        string saves = Convert.ToBase64String(Save()) + " " + Rules.ToText();
        long damage = damageCarry.Trillionths, heal = healCarry.Trillionths;
        return IsDead || (damage == 0 && heal == 0) ? saves : FormattableString.Invariant($"{saves} {damage} {heal}");
    }

    internal static Creature FromText(string text)
    {
        string[] words = text.Split(' ');
        Creature creature = Load(RuleSet.Classic, TextConverter.Bytes(words[0]));
        if (words.Length != 2 && words.Length != 4) throw Guard.Error(VitalsStatus.SaveDamaged, nameof(text));
        creature.Rules = RuleSet.FromText(words[1]);
        if (words.Length == 2) return creature;
        creature.damageCarry = ReadCarry(words[2]);
        creature.healCarry = ReadCarry(words[3]);
        return creature;
    }

    static Carry ReadCarry(string text) =>
        long.TryParse(text, NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out long trillionths)
        && new Carry(trillionths).IsValid
            ? new Carry(trillionths)
            : throw Guard.Error(VitalsStatus.SaveDamaged, nameof(text));
}

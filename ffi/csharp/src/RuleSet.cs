/// <summary>Every number that the mechanics use. A rule set is always valid, and never changes. Two with the
/// same values are equal.</summary>
public sealed class RuleSet : IEquatable<RuleSet>
{
    // A QvRules: the tag, a word for each RuleId in order, then words for later rules.
    internal const int WordCount = 64;
    readonly int[] words = new int[WordCount];

    internal RuleSet(IntPtr preset) => Marshal.Copy(preset, words, 0, WordCount);

    RuleSet(RuleSet original) => original.words.CopyTo(words, 0);

    // The library is given the first word's address, which under Mono is quicker than giving it the array.
    internal ref int Tag => ref words[0];

    /// <summary>The figures of the wiki's Thirst and Regeneration pages of 2020.</summary>
    public static RuleSet Classic => Loader.Api.Classic;

    /// <summary>The wiki's account since patch 2.0.201, which reworked Regeneration.</summary>
    public static RuleSet Overhaul => Loader.Api.Overhaul;

    /// <summary>One value: water in units, HP in points, and a yes or no as 1 or 0.</summary>
    public decimal this[RuleId rule]
    {
        get
        {
            int scale = Bounds.Of(rule).Scale;
            return (decimal)words[WordOf(rule)] / scale;
        }
    }

    /// <summary>A copy with one value changed.</summary>
    /// <exception cref="VitalsException">The value is out of range, or out of order with another.</exception>
    public RuleSet With(RuleId rule, decimal value) => With(new Dictionary<RuleId, decimal> { [rule] = value });

    /// <summary>A copy with several values changed, which are checked together.</summary>
    /// <exception cref="VitalsException">A value is out of range, or out of order with another.</exception>
    public RuleSet With(IEnumerable<KeyValuePair<RuleId, decimal>> values)
    {
        var tuned = new RuleSet(this);
        var asked = new Dictionary<RuleId, decimal>();
        foreach (var pair in values ?? throw new ArgumentNullException(nameof(values)))
        {
            int raw = Units.Raw(pair.Value, Bounds.Of(pair.Key).Scale, pair.Key.ToString());
            tuned.words[WordOf(pair.Key)] = raw;
            asked[pair.Key] = pair.Value;
        }
        return tuned.Checked(rule => asked.ContainsKey(rule) ? asked[rule] : tuned[rule]);
    }

    /// <summary>A copy with values from a tuning file, such as "dram" and "2500.5", which are checked together.
    /// A number has a decimal point and no thousands marks, whatever the culture. A switch is true or false, on or
    /// off, or 1 or 0. Case is ignored, and so is white space around a name or a value.</summary>
    /// <exception cref="VitalsException">A name is unknown, or a value is not a number, is out of range, or is out of
    /// order with another.</exception>
    public RuleSet WithText(IEnumerable<KeyValuePair<string, string>> values)
    {
        var tuned = new RuleSet(this);
        foreach (var pair in values ?? throw new ArgumentNullException(nameof(values)))
        {
            VitalsStatus status = Loader.Api.qv_rules_set(ref tuned.Tag, CString(pair.Key), CString(pair.Value));
            if (status == VitalsStatus.Ok) continue;

            string name = pair.Key?.Trim() ?? "";
            RuleId? rule = Named(name);
            string range = status == VitalsStatus.RuleOutOfRange && rule.HasValue ? Bounds.Of(rule.Value).Range : null;
            throw Guard.Error(status, name, $"\"{pair.Value?.Trim()}\"", range);
        }
        return tuned.Checked(culprit => tuned[culprit]);
    }

    // A NUL would cut the text short, so it becomes a character that the library refuses.
    static byte[] CString(string text) => Encoding.UTF8.GetBytes(text?.Replace('\0', '?') + "\0");

    static RuleId? Named(string name) =>
        Enum.TryParse(name.Replace("_", ""), true, out RuleId rule) ? rule : (RuleId?)null;

    // Returns these rules if they pass the check. The function gives the value to show for a rule that does not.
    RuleSet Checked(Func<RuleId, decimal> valueOf)
    {
        IntPtr culprit = IntPtr.Zero;
        VitalsStatus status = Loader.Api.qv_rules_check(ref Tag, ref culprit);
        if (status == VitalsStatus.Ok) return this;

        string name = Marshal.PtrToStringAnsi(culprit) ?? "rules";
        RuleId rule = Named(name) ?? throw Guard.Error(status, name);
        decimal value = valueOf(rule);
        throw Bounds.Of(rule).Fault(rule.ToString(), value, status) ?? Guard.Error(status, rule.ToString(), value);
    }

    /// <summary>The water that one action costs.</summary>
    public decimal GetWaterLoss(int quickness, CreatureFlags flags = CreatureFlags.None)
    {
        VitalsStatus status = Loader.Api.qv_rules_water_loss(ref Tag, quickness, flags, out int loss);
        if (status == VitalsStatus.Ok) return Units.Water(loss);
        throw Bounds.Of(QvField.Quickness).Fault(nameof(quickness), quickness)
            ?? Guard.Error(status, nameof(flags), flags);
    }

    /// <summary>The thirst level for an amount of water.</summary>
    public ThirstLevel GetLevel(decimal water)
    {
        int milli = Units.Milli(water, nameof(water));
        VitalsStatus status = Loader.Api.qv_rules_level(ref Tag, milli, out ThirstLevel level);
        if (status == VitalsStatus.Ok) return level;
        throw Bounds.Of(QvField.Water).Fault(nameof(water), water) ?? Guard.Error(status, null);
    }

    /// <summary>The HP that one turn heals, with Regeneration's bonuses at that level (0 for none).</summary>
    public decimal GetHealRate(int toughness, int willpower, int regeneration = 0)
    {
        VitalsStatus status =
            Loader.Api.qv_rules_heal_rate(ref Tag, toughness, willpower, regeneration, out int rate);
        if (status == VitalsStatus.Ok) return Units.Hp(rate);
        throw Bounds.Of(QvField.Toughness).Fault(nameof(toughness), toughness)
            ?? Bounds.Of(QvField.Willpower).Fault(nameof(willpower), willpower)
            ?? Bounds.Of(QvField.Regeneration).Fault(nameof(regeneration), regeneration)
            ?? Guard.Error(status, null);
    }

    /// <summary>What Regeneration gives at a level.</summary>
    public RegenerationInfo GetRegeneration(int level)
    {
        VitalsStatus status = Loader.Api.qv_rules_mutation(ref Tag, level, out QvMutation row);
        if (status == VitalsStatus.Ok) return new RegenerationInfo(row);
        throw Bounds.Of(QvField.Regeneration).Fault(nameof(level), level) ?? Guard.Error(status, null);
    }

    /// <summary>An attribute's modifier: half its distance from 16, rounded down.</summary>
    public static int GetModifier(int score) => Loader.Api.qv_modifier(score);

    /// <summary>The values as bytes that any platform and any later release can load.</summary>
    public byte[] Save()
    {
        var bytes = new byte[Native.QV_MAX_SAVE_SIZE];
        Guard.Ok(Loader.Api.qv_rules_save(ref Tag, bytes, (UIntPtr)bytes.Length, out UIntPtr size));
        Array.Resize(ref bytes, (int)size);
        return bytes;
    }

    /// <summary>Reads saved rules, and checks them. Bytes after the save's end are ignored.</summary>
    /// <exception cref="VitalsException">The bytes are no save of rules, or a truncated, damaged or newer one.
    /// </exception>
    public static RuleSet Load(byte[] save)
    {
        if (save == null) throw new ArgumentNullException(nameof(save));
        var rules = new RuleSet(Classic);
        VitalsStatus status = Loader.Api.qv_rules_load(ref rules.Tag, save, (UIntPtr)save.Length);
        return status == VitalsStatus.Ok ? rules : throw Guard.Error(status, nameof(save));
    }

    /// <summary>A hash of its save, which is the same on every platform: for lockstep peers to compare.</summary>
    public ulong GetFingerprint()
    {
        Guard.Ok(Loader.Api.qv_rules_fingerprint(ref Tag, out ulong fingerprint));
        return fingerprint;
    }

    /// <summary>Whether every value is the same.</summary>
    public bool Equals(RuleSet other)
    {
        if (ReferenceEquals(other, null)) return false;
        for (int word = 0; word < WordCount; word++)
            if (words[word] != other.words[word]) return false;
        return true;
    }

    /// <inheritdoc/>
    public override bool Equals(object other) => Equals(other as RuleSet);

    /// <inheritdoc/>
    public override int GetHashCode() => GetFingerprint().GetHashCode();

    /// <summary>Whether every value is the same, or both are null.</summary>
    public static bool operator ==(RuleSet left, RuleSet right) => Equals(left, right);

    /// <summary>Whether some value differs, or only one is null.</summary>
    public static bool operator !=(RuleSet left, RuleSet right) => !Equals(left, right);

    static int WordOf(RuleId rule) => 1 + (int)rule;
}

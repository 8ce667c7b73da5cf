/// <summary>Every number that the mechanics use. A rule set is always valid, and never changes. Two
/// rule sets are equal if they have the same values.</summary>
public sealed partial class RuleSet : IEquatable<RuleSet>
{
    // The words are laid out as a QvRules: the tag, one word for each RuleId in order, and the reserved
    // words.
    internal const int WordCount = 64;
    readonly int[] words = new int[WordCount];

    internal RuleSet(IntPtr preset) => Marshal.Copy(preset, words, 0, WordCount);

    RuleSet(RuleSet original) => original.words.CopyTo(words, 0);

    // The library is given the first word's address, which under Mono is quicker than giving it the array.
    internal ref int Tag => ref words[0];

    /// <summary>The rules that the wiki's Thirst and Regeneration pages gave in 2020.</summary>
    public static RuleSet Classic => Loader.Api.Classic;

    /// <summary>The rules that the wiki gives since patch 2.0.201, which reworked Regeneration.</summary>
    public static RuleSet Overhaul => Loader.Api.Overhaul;

    /// <summary>Reads the text of a designer's tuning file. <c>vitals rules --format toml</c> prints one to
    /// start from.</summary>
    /// <exception cref="VitalsException">A line is bad, or two values conflict. The message quotes the
    /// line, and <see cref="VitalsException.Line"/> gives its number.</exception>
    public static RuleSet Parse(string text)
    {
        byte[] utf8 = Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(nameof(text)));
        var rules = new RuleSet(Classic);
        VitalsStatus status = Loader.Api.qv_rules_parse(ref rules.Tag, utf8, (UIntPtr)utf8.Length, out uint line);
        if (status == VitalsStatus.Ok) return rules;
        if (status == VitalsStatus.OutOfRange) throw Guard.Error(status, null, "the text is longer than 64 KiB");
        if (line == 0)
            throw new VitalsException(status, status.GetMessage() + "; `vitals rules --rules-file FILE` names both.", null);

        string written = text.Split('\n')[line - 1].Trim('\uFEFF').Trim();
        string range = RangeMissed(status, written.Split('=')[0].Trim());
        VitalsException error = Guard.Error(status, null, $"line {line}, {Quoted(written)}", range);
        error.Line = (int)line;
        throw error;
    }

    // The line may be any length, and may hold control characters.
    static string Quoted(string line)
    {
        string shown = line.Length > 80 ? line.Substring(0, 80) + "..." : line;
        return "\"" + new string(Array.ConvertAll(shown.ToCharArray(), c => char.IsControl(c) ? ' ' : c)) + "\"";
    }

    /// <summary>Reads one value. Water is in units, HP is in points, and a switch is 1 for on or 0 for
    /// off.</summary>
    public decimal this[RuleId rule]
    {
        get
        {
            int scale = Bounds.Of(rule).Scale;
            return (decimal)words[WordOf(rule)] / scale;
        }
    }

    /// <summary>Returns a copy with one value changed.</summary>
    /// <exception cref="VitalsException">The value is out of range, or conflicts with another
    /// value.</exception>
    public RuleSet With(RuleId rule, decimal value) => With(new Dictionary<RuleId, decimal> { [rule] = value });

    /// <summary>Returns a copy with several values changed. The values are checked after all have been
    /// set.</summary>
    /// <exception cref="VitalsException">A value is out of range, or conflicts with another
    /// value.</exception>
    public RuleSet With(IEnumerable<KeyValuePair<RuleId, decimal>> values)
    {
        var tuned = new RuleSet(this);
        var asked = new Dictionary<RuleId, decimal>();
        foreach (var pair in values ?? throw new ArgumentNullException(nameof(values)))
        {
            int raw = Units.Raw(pair.Value, Bounds.Of(pair.Key).Scale);
            tuned.words[WordOf(pair.Key)] = raw;
            asked[pair.Key] = pair.Value;
        }
        return tuned.Checked(rule => asked.ContainsKey(rule) ? asked[rule] : tuned[rule]);
    }

    /// <summary>Returns a copy with values that are given as text, such as "dram" and "2500.5" from a
    /// settings menu. The values are checked after all have been set. In every culture, a number is
    /// written with a decimal point and no thousands separators. For a switch, write true or false, on
    /// or off, or 1 or 0. Case is ignored, and so is white space around a name or a value.</summary>
    /// <exception cref="VitalsException">A name is unknown. Or a value is not a number, is out of
    /// range, or conflicts with another value.</exception>
    public RuleSet WithText(IEnumerable<KeyValuePair<string, string>> values)
    {
        var tuned = new RuleSet(this);
        foreach (var pair in values ?? throw new ArgumentNullException(nameof(values)))
        {
            VitalsStatus status = Loader.Api.qv_rules_set(ref tuned.Tag, CString(pair.Key), CString(pair.Value));
            if (status == VitalsStatus.Ok) continue;

            string name = pair.Key?.Trim() ?? "";
            throw Guard.Error(status, name, $"\"{pair.Value?.Trim()}\"", RangeMissed(status, name));
        }
        return tuned.Checked(culprit => tuned[culprit]);
    }

    // A NUL would cut the text short, so it becomes a character that the library refuses.
    static byte[] CString(string text) => Encoding.UTF8.GetBytes(text?.Replace('\0', '?') + "\0");

    static string RangeMissed(VitalsStatus status, string name)
    {
        RuleId? rule = Named(name);
        return status == VitalsStatus.RuleOutOfRange && rule.HasValue ? Bounds.Of(rule.Value).Range : null;
    }

    static RuleId? Named(string name) =>
        Enum.TryParse(name.Replace("_", ""), true, out RuleId rule) ? rule : (RuleId?)null;

    // Returns these rules if they pass the check. Otherwise it throws, and valueOf gives the value for
    // the message.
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

    /// <summary>The water that one action costs a creature with this Quickness and these flags.</summary>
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
        VitalsStatus status = Loader.Api.qv_rules_level(ref Tag, Units.Milli(water), out ThirstLevel level);
        if (status == VitalsStatus.Ok) return level;
        throw Bounds.Of(QvField.Water).Fault(nameof(water), water) ?? Guard.Error(status, null);
    }

    /// <summary>The HP that one turn heals. Pass the level of Regeneration, or 0 for none.</summary>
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

    /// <summary>The modifier of an attribute: half its distance from 16, rounded down, so that 15 gives
    /// -1.</summary>
    public static int GetModifier(int score) => Loader.Api.qv_modifier(score);

    /// <summary>Saves the rules as bytes that any platform and any later release can load.</summary>
    public byte[] Save()
    {
        var bytes = new byte[Native.QV_MAX_SAVE_SIZE];
        Guard.Ok(Loader.Api.qv_rules_save(ref Tag, bytes, (UIntPtr)bytes.Length, out UIntPtr size));
        Array.Resize(ref bytes, (int)size);
        return bytes;
    }

    /// <summary>Reads saved rules and checks them. Any bytes after the end of the save are ignored.</summary>
    /// <exception cref="VitalsException">The bytes are not a save of rules, or the save is cut short,
    /// damaged or from a newer release.</exception>
    public static RuleSet Load(byte[] save)
    {
        if (save == null) throw new ArgumentNullException(nameof(save));
        var rules = new RuleSet(Classic);
        VitalsStatus status = Loader.Api.qv_rules_load(ref rules.Tag, save, (UIntPtr)save.Length);
        return status == VitalsStatus.Ok ? rules : throw Guard.Error(status, nameof(save));
    }

    /// <summary>A hash of the rules, which peers in a lockstep game can compare. It is the same on
    /// every platform.</summary>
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

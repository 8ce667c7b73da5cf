// Json.NET uses this, as do other serializers that know System.ComponentModel.
sealed class TextConverter : TypeConverter
{
    // A name with no assembly is looked up in the creature's own assembly. That works even for a mod that
    // was loaded from bytes, and typeof does not.
    internal const string Name = "QudVitals.Internal.TextConverter";

    readonly Type type;

    public TextConverter(Type type) => this.type = type;

    public override bool CanConvertFrom(ITypeDescriptorContext context, Type source) => source == typeof(string);

    public override object ConvertFrom(ITypeDescriptorContext context, CultureInfo culture, object value) =>
        value is string text ? Read(text, type) : base.ConvertFrom(context, culture, value);

    public override object ConvertTo(ITypeDescriptorContext context, CultureInfo culture, object value, Type target) =>
        value != null && target == typeof(string) ? Write(value) : base.ConvertTo(context, culture, value, target);

    internal static string Write(object value) =>
        (value as Creature)?.ToText() ?? (value as RuleSet)?.ToText() ?? throw Unsupported(value.GetType());

    internal static object Read(string text, Type type) =>
        type == typeof(Creature) ? Creature.FromText(text)
        : type == typeof(RuleSet) ? (object)RuleSet.FromText(text)
        : throw Unsupported(type);

    internal static byte[] Bytes(string text)
    {
        try
        {
            return Convert.FromBase64String(text);
        }
        catch (FormatException)
        {
            throw Guard.Error(VitalsStatus.SaveDamaged, nameof(text));
        }
    }

    internal static void Refuse(object value) => throw Unsupported(value.GetType());

    internal static Exception Unsupported(Type type) => new NotSupportedException(
        $"{type.Name} cannot be serialized, because it would not come back whole. Only Creature and RuleSet can.");

    internal static Exception Ignored(object value) => new NotSupportedException(
        $"This serializer would lose part of the {value.GetType().Name}. Store the bytes that Save returns instead.");
}

// No serializer can read these types back, so writing one fails. Json.NET calls these methods.
partial class CreatureBatch { [OnSerializing] void Refuse(StreamingContext _) => TextConverter.Refuse(this); }
partial struct Outcome { [OnSerializing] void Refuse(StreamingContext _) => TextConverter.Refuse(this); }
partial struct Outlook { [OnSerializing] void Refuse(StreamingContext _) => TextConverter.Refuse(this); }
partial struct PartInfo { [OnSerializing] void Refuse(StreamingContext _) => TextConverter.Refuse(this); }
partial struct PartSet { [OnSerializing] void Refuse(StreamingContext _) => TextConverter.Refuse(this); }
partial struct RegenerationInfo { [OnSerializing] void Refuse(StreamingContext _) => TextConverter.Refuse(this); }
partial struct RegrowthForecast { [OnSerializing] void Refuse(StreamingContext _) => TextConverter.Refuse(this); }
partial struct RestForecast { [OnSerializing] void Refuse(StreamingContext _) => TextConverter.Refuse(this); }
partial struct VitalsEvent { [OnSerializing] void Refuse(StreamingContext _) => TextConverter.Refuse(this); }

#if NET5_0_OR_GREATER
/// <summary>Lets System.Text.Json store creatures and rule sets, and makes it refuse the other types. You
/// need not register it. It is public so that the JSON source generator can use it.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public sealed class VitalsJsonConverter<T> : JsonConverter<T>
{
    /// <inheritdoc/>
    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
        writer.WriteStringValue(TextConverter.Write(value));

    /// <inheritdoc/>
    public override T Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
    {
        try
        {
            return (T)TextConverter.Read(reader.GetString(), typeof(T));
        }
        catch (VitalsException error)
        {
            throw new JsonException($"Cannot read a {typeof(T).Name}: {error.Status.GetMessage()}.", error);
        }
    }
}

[JsonConverter(typeof(VitalsJsonConverter<Creature>))] partial class Creature { }
[JsonConverter(typeof(VitalsJsonConverter<RuleSet>))] partial class RuleSet { }
[JsonConverter(typeof(VitalsJsonConverter<CreatureBatch>))] partial class CreatureBatch { }
[JsonConverter(typeof(VitalsJsonConverter<Outcome>))] partial struct Outcome { }
[JsonConverter(typeof(VitalsJsonConverter<Outlook>))] partial struct Outlook { }
[JsonConverter(typeof(VitalsJsonConverter<PartInfo>))] partial struct PartInfo { }
[JsonConverter(typeof(VitalsJsonConverter<PartSet>))] partial struct PartSet { }
[JsonConverter(typeof(VitalsJsonConverter<RegenerationInfo>))] partial struct RegenerationInfo { }
[JsonConverter(typeof(VitalsJsonConverter<RegrowthForecast>))] partial struct RegrowthForecast { }
[JsonConverter(typeof(VitalsJsonConverter<RestForecast>))] partial struct RestForecast { }
[JsonConverter(typeof(VitalsJsonConverter<VitalsEvent>))] partial struct VitalsEvent { }
#endif

/// <summary>Thrown for a number, part, rule, roll or save that the library cannot accept. Nothing has
/// changed. A refusal that can happen in normal play is returned instead of thrown.</summary>
[Serializable]
public sealed class VitalsException : ArgumentException
{
    internal VitalsException(VitalsStatus status, string message, string name) : base(message, name) =>
        Status = status;

    /// <summary>What was wrong.</summary>
    public VitalsStatus Status { get; }

    // .NET calls these two obsolete, but Mono needs them to carry an exception out of an AppDomain.
#pragma warning disable 672, SYSLIB0051
    VitalsException(SerializationInfo info, StreamingContext context) : base(info, context) =>
        Status = (VitalsStatus)info.GetInt32(nameof(Status));

    /// <inheritdoc/>
    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue(nameof(Status), (int)Status);
    }
#pragma warning restore 672, SYSLIB0051
}

static class Guard
{
    // Whether the status is success, or a refusal that a correct program can meet in normal play.
    internal static bool InPlay(VitalsStatus status) =>
        status < VitalsStatus.NeedRoll
        && status != VitalsStatus.OutOfRange && status != VitalsStatus.NoSuchPart && status != VitalsStatus.BadRoll;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static void Ok(VitalsStatus status)
    {
        if (status != VitalsStatus.Ok) throw Error(status, null);
    }

    // This is generic so that the value is boxed only on failure.
    internal static void Ok<T>(VitalsStatus status, string name, T value)
    {
        if (status != VitalsStatus.Ok) throw Error(status, name, value);
    }

    internal static VitalsException Error(VitalsStatus status, string name) =>
        new VitalsException(status, status.GetMessage() + ".", name);

    internal static VitalsException NoPart(VitalsStatus status, string name, int part) =>
        status == VitalsStatus.NoSuchPart ? Error(status, name, part) : null;

    // If there is no name, the value must be text that describes all the arguments.
    internal static VitalsException Error(VitalsStatus status, string name, object value, string range = null)
    {
        if (status == VitalsStatus.OutOfRange && value is Enum)
            range = "made of the names in " + value.GetType().Name;
        string what = (name == null ? "" : name + " is ") + Convert.ToString(value, CultureInfo.InvariantCulture);
        string advice = range == null ? "" : "; it must be " + range;
        return new VitalsException(status, $"{what}: {status.GetMessage()}{advice}.", name);
    }
}

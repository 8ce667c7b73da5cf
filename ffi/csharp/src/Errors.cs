/// <summary>Thrown for a number, part, rule, roll or save that the library cannot accept. Nothing has
/// changed. A refusal that can happen in normal play is returned instead of thrown.</summary>
[Serializable]
public sealed class VitalsException : ArgumentException
{
    internal VitalsException(VitalsStatus status, string message, string name) : base(message, name) =>
        Status = status;

    /// <summary>What was wrong.</summary>
    public VitalsStatus Status { get; }

    /// <summary>The line at fault in a tuning file, counting from 1. It is 0 if no one line is at
    /// fault.</summary>
    public int Line { get; internal set; }

    // .NET calls these two obsolete, but Mono needs them to carry an exception out of an AppDomain.
#pragma warning disable 672, SYSLIB0051
    VitalsException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
        Status = (VitalsStatus)info.GetInt32(nameof(Status));
        Line = info.GetInt32(nameof(Line));
    }

    /// <inheritdoc/>
    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue(nameof(Status), (int)Status);
        info.AddValue(nameof(Line), Line);
    }
#pragma warning restore 672, SYSLIB0051
}

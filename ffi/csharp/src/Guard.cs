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

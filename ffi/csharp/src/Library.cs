/// <summary>The native library: loading it, its versions and limits, and its words for things.</summary>
public static class VitalsLibrary
{
    /// <summary>Loads qud_vitals.dll, libqud_vitals.so or libqud_vitals.dylib from a folder. A mod calls this
    /// first; a program that uses the NuGet package need not. Once a library is loaded, it does nothing.</summary>
    /// <exception cref="DllNotFoundException">The library is missing, unfit for this process, or too old.
    /// You may try again with another folder.</exception>
    public static void Load(string folder) =>
        Loader.Load(folder ?? throw new ArgumentNullException(nameof(folder)));

    /// <summary>The loaded library's ABI version, which is never below the one that this file needs.</summary>
    public static int AbiVersion => (int)Loader.Api.qv_abi_version();

    /// <summary>The save format that the library writes. It reads that one and all before it.</summary>
    public static int SaveVersion => (int)Loader.Api.qv_save_version();

    /// <summary>The version of the mechanics. Libraries that agree on it give the same results.</summary>
    public static int RulesVersion => (int)Loader.Api.qv_rules_version();

    /// <summary>The most parts that a body holds.</summary>
    public static int MaxParts => Native.QV_MAX_PARTS;

    /// <summary>The most rolls that one action or command asks of your dice.</summary>
    public static int MaxRolls => Native.QV_MAX_ROLLS;

    /// <summary>The most bytes in a save, of this release or a later one.</summary>
    public static int MaxSaveSize => Native.QV_MAX_SAVE_SIZE;

    /// <summary>A status's name in every language, such as "would_overfill".</summary>
    public static string GetName(this VitalsStatus status) => Text(Loader.Api.qv_status_name(status));

    /// <summary>A status in English, such as "the creature is dead".</summary>
    public static string GetMessage(this VitalsStatus status) => Text(Loader.Api.qv_status_message(status));

    /// <summary>A level as a creature with these flags shows it: "Thirsty" or, for Amphibious, "Moist".</summary>
    public static string GetDisplayName(this ThirstLevel level, CreatureFlags flags = CreatureFlags.None) =>
        Text(Loader.Api.qv_level_name(level, flags));

    static string Text(IntPtr text) => Marshal.PtrToStringAnsi(text);
}

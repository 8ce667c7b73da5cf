/// <summary>The native library: loading it, its versions and limits, and its words for things.</summary>
public static class VitalsLibrary
{
    /// <summary>Loads qud_vitals.dll, libqud_vitals.so or libqud_vitals.dylib from a folder's
    /// runtimes/PLATFORM/native or else from the folder itself. A mod calls this first; a program that uses the NuGet
    /// package need not. Once a library is loaded, it does nothing.</summary>
    /// <exception cref="DllNotFoundException">The library is missing, unfit for this process, or too old.
    /// You may try again with another folder.</exception>
    public static void Load(string folder) =>
        Loader.Load(folder ?? throw new ArgumentNullException(nameof(folder)));

    /// <summary>The loaded library's ABI version, which is never below the one that this file needs.</summary>
    public static int AbiVersion => (int)Loader.Api.qv_abi_version();

    /// <summary>The latest save format. The library reads it, and those of earlier releases.</summary>
    public static int SaveVersion => (int)Loader.Api.qv_save_version();

    /// <summary>The version of the mechanics. Libraries that agree on it give the same results.</summary>
    public static int RulesVersion => (int)Loader.Api.qv_rules_version();

    /// <summary>The most parts that a body holds.</summary>
    public static int MaxParts => Native.QV_MAX_PARTS;

    /// <summary>The most rolls that one action or command asks of your dice.</summary>
    public static int MaxRolls => Native.QV_MAX_ROLLS;

    /// <summary>The most bytes in a save, of this release or a later one.</summary>
    public static int MaxSaveSize => Native.QV_MAX_SAVE_SIZE;

    /// <summary>The most turns in one pass, rest or forecast.</summary>
    public static int MaxTurns => Native.QV_MAX_TURNS;

    /// <summary>The turns in an hour of the game's.</summary>
    public static int TurnsPerHour => Native.QV_TURNS_PER_HOUR;

    /// <summary>The turns in a day of the game's.</summary>
    public static int TurnsPerDay => Native.QV_TURNS_PER_DAY;

    /// <summary>A status's name in every language, such as "would_overfill".</summary>
    public static string GetName(this VitalsStatus status) => Text(Loader.Api.qv_status_name(status));

    /// <summary>A status in English, such as "the creature is dead".</summary>
    public static string GetMessage(this VitalsStatus status) => Text(Loader.Api.qv_status_message(status));

    /// <summary>A level as a creature with these flags shows it: "Thirsty" or, for Amphibious, "Moist".</summary>
    public static string GetDisplayName(this ThirstLevel level, CreatureFlags flags = CreatureFlags.None) =>
        Text(Loader.Api.qv_level_name(level, flags));

    static string Text(IntPtr text) => Marshal.PtrToStringAnsi(text);
}

/// <summary>Loads the native library, and gives its versions, its limits and its names for things.</summary>
public static class VitalsLibrary
{
    /// <summary>Loads qud_vitals.dll, libqud_vitals.so or libqud_vitals.dylib. It looks in
    /// runtimes/PLATFORM/native under the folder, and then in the folder itself. A mod must call this
    /// first. Without this call, the library is found wherever DllImport would find it. The call does
    /// nothing if a library is already loaded.</summary>
    /// <exception cref="DllNotFoundException">The library is missing, was built for another platform,
    /// or is too old. You may try again with another folder.</exception>
    public static void Load(string folder) =>
        Loader.Load(folder ?? throw new ArgumentNullException(nameof(folder)));

    /// <summary>The loaded library's ABI version, which is never below the one that this file needs.</summary>
    public static int AbiVersion => (int)Loader.Api.qv_abi_version();

    /// <summary>The newest save format that the library reads and writes. It reads every earlier format
    /// too.</summary>
    public static int SaveVersion => (int)Loader.Api.qv_save_version();

    /// <summary>The version of the mechanics. Two libraries with the same version give the same
    /// results.</summary>
    public static int RulesVersion => (int)Loader.Api.qv_rules_version();

    /// <summary>The most parts that a body can hold.</summary>
    public static int MaxParts => Native.QV_MAX_PARTS;

    /// <summary>The most rolls that one action or command can ask your dice for.</summary>
    public static int MaxRolls => Native.QV_MAX_ROLLS;

    /// <summary>The most bytes in any save, from this release or a later one.</summary>
    public static int MaxSaveSize => Native.QV_MAX_SAVE_SIZE;

    /// <summary>The most turns in one pass, rest or forecast.</summary>
    public static int MaxTurns => Native.QV_MAX_TURNS;

    /// <summary>The number of turns in a game hour.</summary>
    public static int TurnsPerHour => Native.QV_TURNS_PER_HOUR;

    /// <summary>The number of turns in a game day.</summary>
    public static int TurnsPerDay => Native.QV_TURNS_PER_DAY;

    /// <summary>The name of a status, such as "would_overfill". It is the same in every programming
    /// language.</summary>
    public static string GetName(this VitalsStatus status) => Text(Loader.Api.qv_status_name(status));

    /// <summary>Describes a status in English, such as "the creature is dead".</summary>
    public static string GetMessage(this VitalsStatus status) => Text(Loader.Api.qv_status_message(status));

    /// <summary>The name of a thirst level for a creature with these flags. For example, "Thirsty" is
    /// "Moist" for an Amphibious creature.</summary>
    public static string GetDisplayName(this ThirstLevel level, CreatureFlags flags = CreatureFlags.None) =>
        Text(Loader.Api.qv_level_name(level, flags));

    static string Text(IntPtr text) => Marshal.PtrToStringAnsi(text);
}

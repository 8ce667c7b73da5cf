using System;
using System.IO;
using System.Runtime.InteropServices;
using QudVitals;
using static Expect;

/// <summary>Runs among the libraries that check_loading lays out. A process loads once, so it is one test.</summary>
static class LoadingTests
{
    static string Folder(string name) => Path.GetFullPath(Path.Combine("Mods é 水", name));

    static void Fails(string name, string reason) => Throws<DllNotFoundException>(
        () => VitalsLibrary.Load(Folder(name)), Folder(name), $"this {RuntimeInformation.ProcessArchitecture}", reason);

    public static void FailuresAreExplainedAndDoNotStick()
    {
        bool windows = RuntimeInformation.IsOSPlatform(OSPlatform.Windows);
        Fails("absent", windows ? "error 126" : "No such file");
        Fails("text", windows ? "error 193" : "invalid ELF header");
        Fails("32-bit", windows ? "error 193" : "wrong ELF class");
        Fails("older", "its ABI version is 3, and 4 or later is needed");
        Fails("hollow", "it has no function qv_");
        for (int attempt = 0; attempt < 3; attempt++)
            Throws<DllNotFoundException>(() => new Creature(RuleSet.Classic, 0), "qud_vitals", "call VitalsLibrary.Load");
        Throws<ArgumentNullException>(() => VitalsLibrary.Load(null));

        Equal("ABI 4, Level Thirsty", OtherMod.Start(Folder("good")));

        // The player replaces the old library, and the mod tries again.
        foreach (string file in Directory.GetFiles(Folder("newer")))
        {
            string old = Path.Combine(Folder("older"), Path.GetFileName(file));
            File.Delete(old);
            File.Copy(file, old);
        }
        VitalsLibrary.Load(Folder("older"));
        VitalsLibrary.Load(Folder("absent"));
        Equal(5, VitalsLibrary.AbiVersion);
        Events("Level Thirsty", new Creature(RuleSet.Classic, 0).Pass(500));
    }
}

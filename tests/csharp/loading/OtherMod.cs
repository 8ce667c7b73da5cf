using Engine;
using QudVitals;

namespace Engine
{
    public struct Bounds { }
}

/// <summary>A second mod in the same game, with its own copies of QudVitals.cs and of the library.</summary>
public static class OtherMod
{
    // The binding has an internal type with this name, which must not make it ambiguous.
    public static Bounds Area => new Bounds();

    public static string Start(string folder)
    {
        VitalsLibrary.Load(folder);
        return $"ABI {VitalsLibrary.AbiVersion}, {new Creature(RuleSet.Classic, 0).Pass(500)}";
    }
}

using QudVitals;

/// <summary>A second mod in the same game, with its own copies of QudVitals.cs and of the library.</summary>
public static class OtherMod
{
    public static string Start(string folder)
    {
        VitalsLibrary.Load(folder);
        return $"ABI {VitalsLibrary.AbiVersion}, {new Creature(RuleSet.Classic, 0).Pass(500)}";
    }
}

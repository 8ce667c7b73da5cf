using System.Text.Json;
using QudVitals;

/// <summary>Uses System.Text.Json with the .NET Standard target, which has no converter for it. It must fail.</summary>
static class Unsupported
{
    static void Main() => JsonSerializer.Serialize(new Creature(RuleSet.Classic, 0));
}

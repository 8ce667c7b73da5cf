using System.Text.Json;
using QudVitals;

/// <summary>Everything that connects the game to the library. Its public properties are the save.</summary>
sealed class Survivor
{
    // A full bar is 50,000 water and a turn costs 20, so it lasts 2,500 turns. We want that to take 20 minutes.
    const double SecondsPerTurn = 20 * 60 / 2500.0;

    public required Creature Vitals { get; init; }
    public double SpareSeconds { get; set; }
    public float Armour { get; set; }

    public static Survivor Start(string tuningFile, ulong seed)
    {
        RuleSet rules = RuleSet.Parse(File.ReadAllText(tuningFile));
        return new() { Vitals = new(rules, seed) { MaxHp = 100, Water = rules[RuleId.MaxWater] } };
    }

    public Outcome Update(float seconds)
    {
        SpareSeconds += seconds;
        long turns = (long)(SpareSeconds / SecondsPerTurn);
        SpareSeconds -= turns * SecondsPerTurn;
        return Vitals.Pass(turns);
    }

    public Outcome Hit(float damage) => Vitals.Damage(damage * (1 - Armour));

    public Outcome Respawn() => Vitals.Revive(Vitals.MaxHp);

    public string Hud() => $"HP {Vitals.Hp:0.#}/{Vitals.MaxHp}, water {Vitals.Water / Vitals.Rules[RuleId.MaxWater]:0%}";

    public void Save(string file) => File.WriteAllText(file, JsonSerializer.Serialize(this));

    public static Survivor? Load(string file) => JsonSerializer.Deserialize<Survivor>(File.ReadAllText(file));
}

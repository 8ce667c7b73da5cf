using System;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Serialization;
using Newtonsoft.Json;
using QudVitals;
using static Expect;
using JsonException = System.Text.Json.JsonException;
using Stj = System.Text.Json.JsonSerializer;

// Like most games' save classes, this one starts with values that a load must replace.
sealed class SaveGame
{
    public Creature Hero { get; set; } = new(RuleSet.Classic, 0);
    public RuleSet Rules { get; set; } = RuleSet.Classic;
    public Creature?[] Others { get; set; } = [];
}

[JsonSerializable(typeof(SaveGame))]
partial class Generated : JsonSerializerContext;

static class JsonTests
{
    static readonly RuleSet Tuned = RuleSet.Overhaul.With(RuleId.Dram, 2500.5m);

    static readonly Func<SaveGame, string>[] Writers =
        [JsonConvert.SerializeObject, game => Stj.Serialize(game), game => Stj.Serialize(game, Generated.Default.SaveGame)];

    static readonly Func<string, SaveGame?>[] Readers =
    [
        JsonConvert.DeserializeObject<SaveGame>, json => Stj.Deserialize<SaveGame>(json),
        json => Stj.Deserialize(json, Generated.Default.SaveGame),
    ];

    static SaveGame Played()
    {
        var hero = new Creature(Tuned, 7) { Drams = 3 };
        hero.Sever(HumanoidPart.LeftArm);
        hero.Damage(6.209);
        hero.Heal(0.008);
        return new() { Hero = hero, Rules = Tuned, Others = [null, new(RuleSet.Classic, 1)] };
    }

    static void IsAsPlayed(SaveGame loaded)
    {
        Same(Played().Hero, loaded.Hero);
        Equal((Tuned, Tuned), (loaded.Rules, loaded.Hero.Rules));
        Equal((null, RuleSet.Classic), (loaded.Others[0], loaded.Others[1]!.Rules));
        Equal(true, loaded.Hero.GetPart(HumanoidPart.LeftHand).IsMissing);
        loaded.Hero.Damage(0.001);
        Equal(9.79m, loaded.Hero.Hp);
        loaded.Hero.Heal(0.002);
        Equal(9.8m, loaded.Hero.Hp);
    }

    public static void EverySerializerReadsWhatEachWrites()
    {
        foreach (var write in Writers)
            foreach (var read in Readers) IsAsPlayed(read(write(Played()))!);
    }

    public static void StoredSavesOpen()
    {
        foreach (var read in Readers) IsAsPlayed(read(File.ReadAllText("release-4.json"))!);
    }

    public static void TheTextIsTheBinarySaves()
    {
        Creature hero = Played().Hero;
        string Saves() => $"{Convert.ToBase64String(hero.Save())} {Convert.ToBase64String(Tuned.Save())}";
        Equal($"\"{Saves()} 9000000000 8000000000\"", JsonConvert.SerializeObject(hero));
        hero.Damage(100);
        Equal($"\"{Saves()}\"", JsonConvert.SerializeObject(hero));
    }

    public static void BadTextIsRefused()
    {
        string[] words = JsonConvert.SerializeObject(Played().Hero).Trim('"').Split(' ');
        string saves = $"{words[0]} {words[1]}";
        string[] bad = [" ", "?", words[0], words[1], saves[..^8], saves + " 1", saves + " 0 x", saves + " 10000000000 0"];
        foreach (string json in bad.Select(text => $"{{\"Hero\": \"{text}\"}}"))
        {
            Equal("Hero", Throws<JsonSerializationException>(() => Readers[0](json), "QudVitals.Creature").Path);
            Equal("$.Hero", Throws<JsonException>(() => Readers[1](json), "Cannot read a Creature").Path);
        }
        Throws<JsonSerializationException>(() => Readers[0]("{\"Rules\": {}}"));
        Throws<JsonException>(() => Readers[1]("{\"Rules\": {}}"));
    }

    public static void EveryOtherTypeRefusesToBeWritten()
    {
        object?[] values = typeof(Creature).Assembly.GetExportedTypes()
            .Where(type => type.IsValueType && !type.IsEnum && !type.IsNested)
            .Select(Activator.CreateInstance).Append(new CreatureBatch(Tuned)).ToArray();
        Equal(9, values.Length);
        foreach (object? value in values)
        {
            string message = $"{value!.GetType().Name} cannot be serialized";
            Exception error = Throws<Exception>(() => JsonConvert.SerializeObject(new { value }));
            Equal(true, error.GetBaseException().Message.StartsWith(message));
            Throws<NotSupportedException>(() => Stj.Serialize(new { value }), message);
        }
    }
}

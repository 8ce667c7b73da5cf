// Answers the requests of `vitals check` (docs/reference/protocol.md) with QudVitalsPort.cs. A mod does not need this
// file; it is an example to copy for a port of your own, and the way to check this one after you change it:
//
//     mcs -out:port.exe QudVitalsPort.cs Protocol.cs
//     vitals check --without forecasts -- mono port.exe

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using QudVitalsPort;

static class Protocol
{
    const string Ok = "status=ok";

    static readonly Dictionary<string, FieldInfo> RuleValues =
        typeof(Tuning).GetFields().ToDictionary(field => Snake(field.Name));
    // The protocol's fields are the numbers that a caller can set.
    static readonly Dictionary<string, PropertyInfo> Fields = typeof(Creature).GetProperties()
        .Where(property => property.GetSetMethod() != null)
        .Where(property => property.PropertyType == typeof(int) || property.PropertyType == typeof(Debuff))
        .ToDictionary(property => Snake(property.Name));

    static Rules rules = Rules.Classic;
    static Creature creature = new Creature(rules, 0);

    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        for (string line; (line = Console.ReadLine()) != null;) Console.WriteLine(Answer(line.Split(' ')));
    }

    static string Answer(string[] words)
    {
        Func<int, int> number = i => int.Parse(words[i]);
        switch (words[0])
        {
            case "hello": return $"{Ok} protocol=2 rules_version=2";
            case "rules": return Tune(words);
            case "show_rules":
                Tuning tuning = rules.ToTuning();
                return Ok + string.Concat(RuleValues.Select(rule => $" {rule.Key}={rule.Value.GetValue(tuning)}"));
            case "modifier": return $"{Ok} modifier={Rules.Modifier(number(1))}";
            case "level": return $"{Ok} level={(int)rules.LevelAt(number(1))}";
            case "loss": return $"{Ok} loss={rules.LossMilli(number(1), (Flags)Names<Flags>.Parse(words[2]))}";
            case "heal_rate": return $"{Ok} rate={rules.HealRateCenti(number(1), number(2), number(3))}";
            case "mutation": return Mutation(number(1));
            case "new":
                creature = new Creature(rules, Convert.ToUInt64(words[1], 16), words[2] == "humanoid");
                return Ok;
            case "reseed":
                creature.Reseed(Convert.ToUInt64(words[1], 16));
                return Ok;
            case "set": return Set(words[1], number(2));
            case "add_part":
                Status added = creature.AddPart(number(1), number(2) != 0, out int part);
                return added == Status.Ok ? $"{Ok} part={part}" : Reply(added);
            case "show": return Show();
            case "save": return Reply(creature.Save());
            case "load":
                Status status = Creature.Load(Bytes(words[1]), rules, out Creature loaded);
                creature = loaded ?? creature;
                return Reply(status);
            case "save_rules": return Reply(rules.Save());
            case "load_rules":
                Status rulesStatus = Rules.Load(Bytes(words[1]), out Rules loadedRules);
                creature.Rules = rules = loadedRules ?? rules;
                return Reply(rulesStatus);
            case "fingerprint": return $"{Ok} fingerprint={creature.GetFingerprint():x16}";
            case "fingerprint_rules": return $"{Ok} fingerprint={rules.GetFingerprint():x16}";
            case "with":
                var faces = new Queue<int>(Items(words[1]).Select(int.Parse));
                var asked = new List<int>();
                string reply = Play(words.Skip(2).ToArray(), sides =>
                {
                    asked.Add(sides);
                    return faces.Count > 0 ? faces.Dequeue() : 0;
                });
                return $"{reply} asked={List(asked)}";
            default: return Play(words, null);
        }
    }

    static string Play(string[] words, Dice dice)
    {
        Func<int, int> number = i => int.Parse(words[i]);
        switch (words[0])
        {
            case "spend": return Reply(creature.Spend(dice));
            case "end_turn": return Reply(creature.EndTurn(dice));
            case "turn": return Reply(creature.Turn());
            case "pass": return Many(creature.Pass, words);
            case "rest": return Many(creature.Rest, words);
            case "drink": return Reply(creature.Drink(number(1), number(2) != 0, dice));
            case "hit": return Reply(creature.Hit(number(1), dice));
            case "hit_thistle": return Reply(creature.HitThistle(dice));
            case "hit_watery": return Reply(creature.HitWatery(dice));
            case "hit_salty": return Reply(creature.HitSalty());
            case "damage": return Reply(creature.Damage(number(1)));
            case "heal": return Reply(creature.Heal(number(1)));
            case "sever": return Reply(creature.Sever(number(1)));
            case "restore_part": return Reply(creature.RestorePart());
            case "restore_limb": return Reply(creature.RestoreLimb());
            case "attach": return Reply(creature.Attach(number(1)));
            case "quaff": return Reply(creature.Quaff(number(1) != 0, dice));
            case "follow": return Reply(creature.Follow(number(1), number(2), number(3)));
            case "revive": return Reply(creature.Revive(number(1)));
            case "remove": return Reply(creature.Remove(number(1)));
            default: return "status=unknown";
        }
    }

    static string Many(Func<uint, Events, Report> call, string[] words) =>
        Reply(call(uint.Parse(words[1]), (Events)Names<Events>.Parse(words[2])));

    static string Tune(string[] words)
    {
        Tuning tuning = (words[1] == "overhaul" ? Rules.Overhaul : Rules.Classic).ToTuning();
        foreach (string[] change in words.Skip(2).Select(word => word.Split('=')))
            RuleValues[change[0]].SetValue(tuning, int.Parse(change[1]));
        try
        {
            creature.Rules = rules = new Rules(tuning);
            return Ok;
        }
        catch (RuleException error)
        {
            return $"{Reply(error.Status)} rule={Snake(error.Rule)}";
        }
    }

    static string Mutation(int level)
    {
        bool timed = level > 0 && rules.ToTuning().RegrowByChance == 0;
        return $"{Ok} flat={rules.FlatBonusCenti(level)} percent={rules.PercentBonus(level)}"
            + $" regrow={rules.RegrowPercent(level)} cure={rules.CurePercent(level, Debuff.Minor)}"
            + $" cures_major={Math.Sign(rules.CurePercent(level, Debuff.Major))}"
            + $" timer_min={(timed ? rules.TimerTarget(level, 1) : 0)}"
            + $" timer_max={(timed ? rules.TimerTarget(level, rules.TimerDie(level)) : 0)}";
    }

    static string Set(string name, int value)
    {
        try
        {
            if (Fields.TryGetValue(name, out var field)) field.SetValue(creature, value);
            else if (value == 0) creature.Flags &= ~(Flags)Names<Flags>.Parse(name);
            else creature.Flags |= (Flags)Names<Flags>.Parse(name);
            return Ok;
        }
        catch (TargetInvocationException error) when (error.InnerException is ArgumentOutOfRangeException)
        {
            return Reply(Status.OutOfRange);
        }
        catch (TargetInvocationException error) when (error.InnerException is InvalidOperationException)
        {
            return Reply(Status.Dead);
        }
    }

    static string Show()
    {
        Creature c = creature;
        return $"{Ok} flags={Names<Flags>.Set((int)c.Flags)} level={(int)c.Level}"
            + $" parents={List(c.Parts.Select(c.ParentOf))} vital={PartSet(c.Parts.Where(c.IsVital)):x16}"
            + $" in_use={PartSet(c.Parts):x16} {State()}";
    }

    // Gives every field, even those that only `show` must give, since extra keys are ignored.
    static string State()
    {
        Creature c = creature;
        return string.Concat(Fields.Select(field => $"{field.Key}={(int)field.Value.GetValue(c)} "))
            + $"pause={c.Pause} death={(int)c.Death}"
            + $" missing={List(Enumerable.Range(0, c.MissingCount).Select(c.MissingAt))}"
            + $" generator={List(c.Generator.Select(word => word.ToString("x8")))}";
    }

    static string Reply(Status status) => "status=" + Names<Status>.Of[(int)status];

    static string Reply(Report r) => r.Status != Status.Ok
        ? $"{Reply(r.Status)} {State()}"
        : $"{Ok} actions={r.Actions} turns={r.Turns} events={Names<Events>.Set((int)r.Events)} parts={r.Parts:x16}"
            + $" drams_drunk={r.DramsDrunk} saves_failed={r.SavesFailed} died={(int)r.Died} level={(int)r.Level}"
            + $" {State()}";

    static string Reply(byte[] save) => $"{Ok} bytes={string.Concat(save.Select(each => each.ToString("x2")))}";

    static byte[] Bytes(string hex) =>
        Enumerable.Range(0, hex.Length / 2).Select(i => Convert.ToByte(hex.Substring(2 * i, 2), 16)).ToArray();

    static ulong PartSet(IEnumerable<int> parts) => parts.Aggregate(0UL, (set, part) => set | 1UL << part);

    static string List<T>(IEnumerable<T> items) => items.Any() ? string.Join(",", items) : "-";

    static IEnumerable<string> Items(string list) => list.Split(',').Where(item => item != "-");

    // Turns a C# name into the protocol's name, so that MaxWaterMilli becomes max_water.
    static string Snake(string name) =>
        Regex.Replace(Regex.Replace(name, "(Milli|Centi)$", ""), "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

    // The protocol's names for an enum's values.
    static class Names<T>
    {
        public static readonly SortedDictionary<int, string> Of = new SortedDictionary<int, string>(
            Enum.GetValues(typeof(T)).Cast<object>().ToDictionary(each => (int)each, each => Snake(each.ToString())));

        // Lists the names in the order of their bits, except that the event `revived` comes first.
        public static string Set(int bits) => List(
            Of.Where(each => (bits & each.Key) != 0).Select(each => each.Value).OrderBy(name => name != "revived"));

        public static int Parse(string list) =>
            Of.Where(each => Items(list).Contains(each.Value)).Sum(each => each.Key);
    }
}

// Usage: Runner [VECTORS]
// The protocol of docs/reference/protocol.md through the public API of the C# binding. It replays a vector file or,
// without one, answers standard input.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using QudVitals;

static partial class Runner
{
    static RuleSet rules;
    static Creature creature;

    static int Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        if (arguments.Length > 0) return Replay(arguments[0]);
        for (string request; (request = Console.ReadLine()) != null;) Console.WriteLine(Answer(request));
        return 0;
    }

    static int Replay(string path)
    {
        string name = "", request = "";
        string[] reply = { };
        int number = 0, replies = 0;
        foreach (string line in File.ReadLines(path))
        {
            number++;
            if (line.StartsWith("= ")) name = line.Substring(2);
            if (line.StartsWith("> ")) reply = Answer(request = line.Substring(2)).Split(' ');
            if (!line.StartsWith("< ")) continue;
            foreach (string wanted in line.Substring(2).Split(' ').Except(reply))
            {
                string got = reply.FirstOrDefault(word => word.Split('=')[0] == wanted.Split('=')[0]) ?? "no such key";
                string place = $"{path}:{number}: in the case \"{name}\", at `{request}`";
                Console.WriteLine($"{place}: expected {wanted} but got {got}");
                return 1;
            }
            replies++;
        }
        Console.WriteLine($"{replies} replies match");
        return 0;
    }

    static string Answer(string request)
    {
        try { return Dispatch(request.Split(' ')); }
        catch (VitalsException error)
        {
            return Status(error.Status) + (request.StartsWith("rules ") ? " rule=" + SnakeCase(error.ParamName) : "");
        }
    }

    static string Dispatch(string[] words)
    {
        const string Ok = "status=ok";
        Func<int, int> number = index => int.Parse(words[index]);
        switch (words[0])
        {
            case "hello": return $"{Ok} protocol=2 rules_version={VitalsLibrary.RulesVersion}";
            case "rules":
                Use((words[1] == "classic" ? RuleSet.Classic : RuleSet.Overhaul).With(
                    from word in words.Skip(2)
                    let pair = word.Split('=')
                    let value = int.Parse(pair[1]) / Scale(pair[0])
                    select new KeyValuePair<RuleId, decimal>(Parse<RuleId>(pair[0]), value)));
                return Ok;
            case "show_rules":
                return Ok + string.Concat(
                    from rule in Members<RuleId>()
                    let name = SnakeCase(rule)
                    select $" {name}={(int)(rules[rule] * Scale(name))}");
            case "modifier": return $"{Ok} modifier={RuleSet.GetModifier(number(1))}";
            case "level": return $"{Ok} level={rules.GetLevel(number(1) / 1000m):d}";
            case "loss":
                return $"{Ok} loss={(int)(rules.GetWaterLoss(number(1), Parse<CreatureFlags>(words[2])) * 1000)}";
            case "heal_rate": return $"{Ok} rate={(int)(rules.GetHealRate(number(1), number(2), number(3)) * 100)}";
            case "mutation":
                RegenerationInfo row = rules.GetRegeneration(number(1));
                return $"{Ok} flat={(int)(row.HealBonus * 100)} percent={row.HealBonusPercent} cure={row.CurePercent}"
                    + $" cures_major={(row.CuresMajor ? 1 : 0)} regrow={row.RegrowPercent}"
                    + $" timer_min={row.TimerMin} timer_max={row.TimerMax}";
            case "new":
                creature = new Creature(rules, Convert.ToUInt64(words[1], 16), Parse<BodyPlan>(words[2]));
                return Ok;
            case "reseed":
                creature.Reseed(Convert.ToUInt64(words[1], 16));
                return Ok;
            case "set":
                if (!SetField(words[1], number(2))) creature.SetFlags(Parse<CreatureFlags>(words[1]), number(2) == 1);
                return Ok;
            case "add_part":
                int? parent = number(1) == -1 ? (int?)null : number(1);
                return $"{Status(creature.AddPart(parent, number(2) == 1, out int part))} part={part}";
            case "show": return $"{Ok} {Show()}";
            case "with":
                var faces = new Queue<int>(words[1].Split(',').Where(face => face != "-").Select(int.Parse));
                var asked = new List<int>();
                string reply = Play(words.Skip(2).ToArray(), sides =>
                {
                    asked.Add(sides);
                    return faces.Count > 0 ? faces.Dequeue() : 0;
                });
                return $"{reply} asked={Join(asked)}";
            case "save": return $"{Ok} bytes={Hex(creature.Save())}";
            case "save_rules": return $"{Ok} bytes={Hex(rules.Save())}";
            case "load":
                creature = Creature.Load(rules, Bytes(words[1]));
                return Ok;
            case "load_rules":
                Use(RuleSet.Load(Bytes(words[1])));
                return Ok;
            case "fingerprint": return $"{Ok} fingerprint={creature.GetFingerprint():x16}";
            case "fingerprint_rules": return $"{Ok} fingerprint={rules.GetFingerprint():x16}";
            case "forecast": return $"{Ok} {Forecast(creature.ForecastInTurns(), long.Parse(words[1]))}";
            case "forecast_regrowth":
                RegrowthForecast? wait = Timer(words[1]).Regrowth(number(2));
                return $"{Ok} earliest={Wide(wait?.Earliest)} mean={Bits(wait?.Mean)} latest={Wide(wait?.Latest)}";
            case "forecast_rest":
                RestForecast rest = creature.ForecastRest();
                return $"{Ok} rest_turns={Wide(rest.Turns)} rest_water={Wide((long)(rest.Water * 1000))}"
                    + $" rest_heals={(rest.Healed ? 1 : 0)}";
            case "lifetime": return $"{Ok} time={Wide(creature.ForecastInTurns().Lifetime(Real(words[1])))}";
            case "back_by": return $"{Ok} chance={Bits(Timer(words[1]).BackBy(number(2), long.Parse(words[3])))}";
            case "back_at": return $"{Ok} time={Wide(Timer(words[1]).BackAt(number(2), Real(words[3])))}";
            default: return Play(words, null);
        }
    }

    static void Use(RuleSet accepted)
    {
        rules = accepted;
        if (creature != null) creature.Rules = rules;
    }

    static Outcome? Call(string[] words, HostDice dice)
    {
        switch (words[0])
        {
            case "pass": return creature.Pass(long.Parse(words[1]), Parse<EventKinds>(words[2]));
            case "rest": return creature.Rest(long.Parse(words[1]), Parse<EventKinds>(words[2]));
            case "turn": return creature.Turn();
            default: return Command(words[0], index => int.Parse(words[index]), dice);
        }
    }

    static string Play(string[] words, HostDice dice)
    {
        try
        {
            if (!(Call(words, dice) is Outcome outcome)) return "status=unknown";
            string events = Join(outcome.Select(happened => SnakeCase(happened.Kind)).Distinct());
            return $"{Status(outcome.Status)} actions={outcome.Actions} events={events}"
                + $" parts={outcome.Parts:x16} drams_drunk={outcome.DramsDrunk} saves_failed={outcome.SavesFailed}"
                + $" died={outcome.Death:d} level={outcome.Level:d} turns={outcome.Turns} {State()}";
        }
        catch (VitalsException error) { return $"{Status(error.Status)} {State()}"; }
    }

    static string Show()
    {
        long vital = creature.Parts.Where(part => creature.GetPart(part).IsVital).Sum(part => 1L << part);
        var parents = creature.Parts.Select(part => creature.GetPart(part).Parent ?? -1);
        return $"flags={Names(creature.Flags)} parents={Join(parents)} vital={vital:x16}"
            + $" in_use={creature.Parts.Bits:x16} level={creature.Level:d} {State()}";
    }

    // Gives every field, even those that only `show` must give, since extra keys are ignored.
    static string State()
    {
        // Only a save shows the generator, at the offset that docs/reference/saves.md gives.
        byte[] save = creature.Save();
        var generator = new[] { 68, 72, 76, 80 }
            .Select(at => $"{save[at + 3]:x2}{save[at + 2]:x2}{save[at + 1]:x2}{save[at]:x2}");
        var missing = Enumerable.Range(0, creature.MissingCount).Select(creature.GetMissingPart);
        return $"pause={creature.HealPause} death={creature.Death:d} missing={Join(missing)}"
            + $" generator={Join(generator)}{Fields()}";
    }

    static string Forecast(Outlook outlook, long time) =>
        string.Concat(Members<ThirstLevel>().Select(level => $"until_{level:d}={Wide(outlook.UntilLevel(level))} "))
        + $"dry={Wide(outlook.UntilDry())} healed={Wide(outlook.UntilHealed())}"
        + $" drams_drunk={Wide(outlook.DramsDrunk(time))} drams_needed={Wide(outlook.DramsNeeded(time))}"
        + $" survival={Bits(outlook.Survival(time))}";

    static Outlook Timer(string word) =>
        word == "any_time" ? creature.ForecastInTurns().AtAnyTime() : creature.ForecastInTurns();

    static double Real(string bits) => BitConverter.Int64BitsToDouble(Convert.ToInt64(bits, 16));

    static string Status(VitalsStatus status) => "status=" + SnakeCase(status);

    static string Hex(byte[] bytes) => string.Concat(bytes.Select(value => value.ToString("x2")));

    static byte[] Bytes(string hex) =>
        Enumerable.Range(0, hex.Length / 2).Select(i => Convert.ToByte(hex.Substring(2 * i, 2), 16)).ToArray();

    static string Wide(long? value) => value?.ToString("x16") ?? "never";

    static string Bits(double? value) =>
        Wide(value == null ? (long?)null : BitConverter.DoubleToInt64Bits(value.Value));

    static string Join<T>(IEnumerable<T> items) => items.Any() ? string.Join(",", items) : "-";

    static string SnakeCase(object name) => Regex.Replace(name.ToString(), @"\B[A-Z]", "_$0").ToLowerInvariant();

    static string Names(Enum set) => SnakeCase(set).Replace(" ", "").Replace("none", "-");

    static IEnumerable<T> Members<T>() => Enum.GetValues(typeof(T)).Cast<T>();

    static T Parse<T>(string names) => (T)Enum.Parse(typeof(T), names == "-" ? "0" : names.Replace("_", ""), true);
}

using System;
using System.Collections.Generic;
using QudVitals;
using static Expect;

static class RuleSetTests
{
    public static void ValuesAreInUnitsAndPoints()
    {
        Equal(50000, RuleSet.Classic[RuleId.MaxWater]);
        Equal(0.001m, RuleSet.Classic[RuleId.LossStep]);
        Equal(0.04m, RuleSet.Classic[RuleId.BonusPerLevel]);
        Equal(4, RuleSet.Overhaul[RuleId.MutationCost]);
    }

    public static void TuningMakesACopyThatPlayUses()
    {
        var it = new Creature(RuleSet.Classic.With(RuleId.Dram, 2500.5m), 0) { Water = 120, Drams = 1 };
        it.Turn();
        Equal(2600.5m, it.Water);
        Equal(10000, RuleSet.Classic[RuleId.Dram]);
    }

    public static void ValuesThatDependOnEachOtherChangeTogether()
    {
        var wider = new Dictionary<RuleId, decimal> { [RuleId.Quenched] = 60000 };
        Misuse(VitalsStatus.RuleOutOfOrder, "Quenched is 60000", () => RuleSet.Classic.With(wider));
        wider[RuleId.MaxWater] = 90000;
        Equal(ThirstLevel.Quenched, RuleSet.Classic.With(wider).GetLevel(60000));
    }

    public static void TextIsReadTheSameInEveryCulture()
    {
        var file = new Dictionary<string, string>
        {
            ["quenched"] = "60000",
            ["max_water"] = "90000",
            ["dram "] = " 2500.5\r",
            ["regrow_by_chance"] = "True",
        };
        RuleSet rules = RuleSet.Classic.WithText(file);
        Equal(60000, rules[RuleId.Quenched]);
        Equal(2500.5m, rules[RuleId.Dram]);
        Equal(1, rules[RuleId.RegrowByChance]);
        Equal(10000, RuleSet.Classic[RuleId.Dram]);
    }

    public static void MistakesInTextAreNamed()
    {
        Misuse(VitalsStatus.UnknownRule, "drum is \"5\": no rule value has that name", () => FromText("drum", "5"));
        Misuse(VitalsStatus.UnknownRule, "no rule value has that name", () => FromText(null, "5"));
        Misuse(VitalsStatus.BadNumber, "dram is \"2,5\"", () => FromText("dram", "2,5"));
        Misuse(VitalsStatus.BadNumber, "not a number", () => FromText("dram", "2\05"));
        Misuse(VitalsStatus.BadNumber, "not a number", () => FromText("dram", null));
        Misuse(VitalsStatus.RuleOutOfRange, "it must be 0.001 to 1000000.", () => FromText("dram", "0"));
        Misuse(VitalsStatus.RuleOutOfOrder, "Quenched is 60000", () => FromText("quenched", "60000"));
        Throws<ArgumentNullException>(() => RuleSet.Classic.WithText(null));
    }

    static RuleSet FromText(string name, string value) =>
        RuleSet.Classic.WithText(new[] { new KeyValuePair<string, string>(name, value) });

    public static void ATuningFileIsParsed()
    {
        Equal(RuleSet.Classic, RuleSet.Parse(""));
        RuleSet rules = RuleSet.Parse("\uFEFFdram = 2_500.5 # 水\r\npreset = 'overhaul'\r\n");
        Equal(RuleSet.Overhaul.With(RuleId.Dram, 2500.5m), rules);
    }

    public static void ABadTuningFileNamesTheLineAndTheCause()
    {
        Refused("# é\r\n\r\ndrum = 5\r\n", 3, VitalsStatus.UnknownRule, "line 3, \"drum = 5\": no rule value has");
        Refused("\uFEFFdram = 0", 1, VitalsStatus.RuleOutOfRange, "it must be 0.001 to 1000000.");
        Refused("dram = 1\ndram = 2", 2, VitalsStatus.RepeatedKey, "line 2, \"dram = 2\"");
        Refused("dram = 1\0 2", 1, VitalsStatus.BadLine, "\"dram = 1  2\"");
        Refused(new string('x', 999), 1, VitalsStatus.BadLine, "x...\": ");
        Refused("quenched = 60000", 0, VitalsStatus.RuleOutOfOrder, VitalsStatus.RuleOutOfOrder.GetMessage());
        Refused(new string('\n', 65537), 0, VitalsStatus.OutOfRange, "64 KiB");
        Throws<ArgumentNullException>(() => RuleSet.Parse(null));
    }

    static void Refused(string text, int line, VitalsStatus status, string words)
    {
        var error = Throws<VitalsException>(() => RuleSet.Parse(text), words);
        Equal($"{line} {status}", $"{error.Line} {error.Status}");
    }

    public static void EveryBadRuleIsNamed()
    {
        foreach (RuleId rule in Enum.GetValues(typeof(RuleId)))
        {
            Misuse(VitalsStatus.RuleOutOfRange, $"{rule} is -1", () => RuleSet.Classic.With(rule, -1));
            Misuse(VitalsStatus.RuleOutOfRange, $"{rule} is 4294967297", () => RuleSet.Classic.With(rule, 4294967297));
        }
        Misuse(VitalsStatus.RuleOutOfOrder, "Dram is 10000", () => RuleSet.Classic.With(RuleId.MaxWater, 5000));
        Misuse(VitalsStatus.OutOfRange, "a multiple of 1", () => RuleSet.Classic.With(RuleId.LossDivisor, 2.5m));
        Misuse(VitalsStatus.OutOfRange, "rule is -1", () => RuleSet.Classic.With((RuleId)(-1), 0));
        Throws<ArgumentNullException>(() => RuleSet.Classic.With(null));
    }

    public static void FormulasMatchTheWiki()
    {
        RuleSet rules = RuleSet.Classic;
        Equal(33.333m, rules.GetWaterLoss(100, CreatureFlags.Amphibious));
        Equal(ThirstLevel.Thirsty, rules.GetLevel(10000.001m));
        Equal(0.2m + 0.02m * (2 + 4) + 0.2m + 0.04m * 5, rules.GetHealRate(20, 24, 5));
        Equal(-1, RuleSet.GetModifier(15));
        Equal("0,4 0 0 0 3001 9000", Row(rules.GetRegeneration(5)));
        Equal("0 60 2 50 0 0", Row(RuleSet.Overhaul.GetRegeneration(5)));
        Equal(true, RuleSet.Overhaul.GetRegeneration(5).CuresMajor && !RuleSet.Overhaul.GetRegeneration(4).CuresMajor);
        Misuse(VitalsStatus.OutOfRange, "quickness is -1", () => rules.GetWaterLoss(-1));
        Misuse(VitalsStatus.OutOfRange, "water is -1", () => rules.GetLevel(-1));
        Misuse(VitalsStatus.OutOfRange, "willpower is 0", () => rules.GetHealRate(16, 0));
        Misuse(VitalsStatus.OutOfRange, "level is 101", () => rules.GetRegeneration(101));
    }

    static string Row(RegenerationInfo row) =>
        $"{row.HealBonus} {row.HealBonusPercent} {row.CurePercent} {row.RegrowPercent} {row.TimerMin} {row.TimerMax}";

    public static void TheLibraryHasWordsAndVersions()
    {
        Equal("Moist", ThirstLevel.Thirsty.GetDisplayName(CreatureFlags.Amphibious));
        Equal("would_overfill", VitalsStatus.WouldOverfill.GetName());
        Equal("the creature is dead", VitalsStatus.Dead.GetMessage());
        Equal("4 4 2", $"{VitalsLibrary.AbiVersion} {VitalsLibrary.SaveVersion} {VitalsLibrary.RulesVersion}");
    }
}

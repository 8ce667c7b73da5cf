using System;
using QudVitals;
using static Expect;

static class OutlookTests
{
    // At Quickness 150 it is dry after 1,000 actions, and dead after 1,007, which is in turn 672.
    public static void TimesAreInTurns()
    {
        var it = new Creature(RuleSet.Classic, 7) { Quickness = 150, Hp = 15 };
        Outlook turns = it.ForecastInTurns();
        it.HitSalty();
        Equal(667, turns.UntilLevel(ThirstLevel.Dehydrated));
        Equal(671, turns.Lifetime(1));
        Equal("1 0", $"{turns.Survival(671)} {turns.Survival(672)}");
        Equal("14 16", $"{turns.DramsNeeded(3600)} {turns.DramsDrunk(3600)}");
        Equal(5, turns.UntilHealed());
    }

    public static void DramsPutOffRunningDry()
    {
        var it = new Creature(RuleSet.Classic, 7) { Quickness = 150, Drams = 10 };
        Equal(2890, it.ForecastInTurns().UntilDry());
        it.Flags = CreatureFlags.Npc;
        Equal(null, it.ForecastInTurns().UntilDry());
    }

    public static void OnlyAnNpcHealsWithNoWater()
    {
        var it = new Creature(RuleSet.Classic, 7) { Water = 0, Hp = 10 };
        Equal(null, it.ForecastInTurns().UntilHealed());
        it.Flags = CreatureFlags.Npc;
        Equal(30, it.ForecastInTurns().UntilHealed());
    }

    public static void NeverIsNull()
    {
        var it = new Creature(RuleSet.Classic, 7) { Flags = CreatureFlags.Npc, HealPercent = 0, Hp = 1 };
        it.Sever(HumanoidPart.Feet);
        Outlook turns = it.ForecastInTurns();
        Equal(null, turns.Lifetime(0.5));
        Equal(null, turns.UntilHealed());
        Equal(null, turns.BackAt(HumanoidPart.Feet, 0.5));
        Equal(null, turns.Regrowth(HumanoidPart.Feet));
        Equal(null, turns.UntilLevel(ThirstLevel.Parched));
        Equal(null, new Creature(RuleSet.Classic, 7) { Autodrink = 0 }.ForecastInTurns().DramsNeeded(2000));
    }

    // An interval is 3,400 + 1d7000, so each of the first 3,401 waits has one chance in 6,900.5.
    public static void APlayerDoesNotKnowTheTimer()
    {
        const int arm = HumanoidPart.LeftArm;
        var it = new Creature(RuleSet.Classic, 7) { Regeneration = 4 };
        it.Sever(arm);
        Outlook known = it.ForecastInTurns(), unknown = known.AtAnyTime();
        Equal("5000 0", $"{known.BackAt(arm, 0.5)} {known.BackBy(arm, 4999)}");
        Equal(true, Math.Abs(unknown.BackBy(arm, 1000) - 1000 / 6900.5) < 1e-9);
        Equal("3451 7293", $"{unknown.BackAt(arm, 0.5)} {unknown.BackAt(arm, 0.9)}");
        RegrowthForecast wait = unknown.Regrowth(arm).Value;
        Equal("1 3746,6 10400", $"{wait.Earliest} {wait.Mean:F1} {wait.Latest}");
        it.Rules = RuleSet.Overhaul;
        Equal(null, it.ForecastInTurns().Regrowth(arm).Value.Latest);
    }

    public static void ARestMayCostMoreWaterThanAnIntHolds()
    {
        var it = new Creature(RuleSet.Classic, 7) { MaxHp = 100001, Hp = 1, Drams = 2000 };
        RestForecast rest = it.ForecastRest();
        Equal("500000 10000000 True", $"{rest.Turns} {rest.Water} {rest.Healed}");
        it.Drams = 0;
        Equal("1499 False", $"{it.ForecastRest().Turns} {it.ForecastRest().Healed}");
    }

    public static void MisuseIsNamed()
    {
        const VitalsStatus range = VitalsStatus.OutOfRange, noPart = VitalsStatus.NoSuchPart;
        var it = new Creature(RuleSet.Classic, 7);
        Outlook turns = it.ForecastInTurns();
        Misuse(range, "it must be 0 to 40000000.", () => turns.AtAnyTime().BackBy(0, 40000001));
        Misuse(range, "time is -1", () => turns.Survival(-1));
        Misuse(range, "chance is 90: a number is out of range; it must be above 0", () => turns.Lifetime(90));
        Misuse(range, "chance is NaN", () => turns.BackAt(0, double.NaN));
        Misuse(noPart, "part is 7", () => turns.BackAt(7, 0.5));
        Misuse(noPart, "part is -1", () => turns.BackBy(-1, 5));
        Throws<InvalidOperationException>(() => default(Outlook).UntilHealed(), "default");
    }
}

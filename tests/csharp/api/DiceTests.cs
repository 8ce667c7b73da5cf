using System;
using System.Collections.Generic;
using QudVitals;
using static Expect;

static class DiceTests
{
    // Its action rolls ten tries on a d4. The end of its turn rolls a d100 for the cure, and a d100 for regrowth.
    static Creature Unlucky()
    {
        var it = new Creature(RuleSet.Overhaul.With(RuleId.SaveRolls, 10), 0)
        {
            Water = 0, Toughness = 24, Regeneration = 1, Debuff = DebuffKind.Minor,
        };
        it.Sever(HumanoidPart.Feet);
        return it;
    }

    public static void EachDieIsAskedForOnce()
    {
        var asked = new List<int>();
        HostDice ones = sides => { asked.Add(sides); return 1; };
        Creature it = Unlucky();
        Events("ThirstDamage", it.Spend(ones));
        Events("Cured, Regrown 6", it.EndTurn(ones));
        Equal("4 4 4 4 4 4 4 4 4 4 100 100", string.Join(" ", asked));
        for (int lucky = 1; lucky <= 10; lucky++)
        {
            int rolled = 0;
            Events("Ok", Unlucky().Spend(sides => ++rolled == lucky ? 2 : 1));
            Equal(lucky, rolled);
        }
    }

    public static void EveryCommandThatRollsTakesThem()
    {
        Creature it = new Creature(RuleSet.Classic, 0), untouched = it.Clone();
        it.Drink(25000, force: true, dice: sides => 1);
        Equal(50000 - 20000, it.Water);
        it.Hit(25000, sides => sides);
        Equal(50000 - 30000, it.Water);
        it.HitWatery(sides => 501);
        Equal(50000 - 20500, it.Water);
        it.HitThistle(sides => 500);
        Equal(29000, it.Water);
        it.Drink(1000);
        Same(untouched, it);
    }

    public static void DiceThatThrowOrCheatChangeNothing()
    {
        Creature it = Unlucky();
        int rolled = 0;
        Throws<TimeoutException>(() => it.EndTurn(sides => ++rolled == 1 ? 1 : throw new TimeoutException()));
        foreach (int face in new[] { 0, -1, 101 })
        {
            rolled = 0;
            HostDice cheat = sides => ++rolled == 1 ? 1 : face;
            Misuse(VitalsStatus.BadRoll, $"gave {face} for a die of 100", () => it.EndTurn(cheat));
        }
        Same(Unlucky(), it);
        Events("Cured, Regrown 6", it.EndTurn(sides => 1));
    }

    public static void DiceMayPlayAnotherCreature()
    {
        var other = new Creature(RuleSet.Classic, 0);
        HostDice meddling = sides => other.HitWatery(most => most).Ok ? 1 : 0;
        Events("Cured, Regrown 6", Unlucky().EndTurn(meddling));
    }
}

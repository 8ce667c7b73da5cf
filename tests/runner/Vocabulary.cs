// Generated from core's tables by `cargo regenerate`. Do not edit.

using System;
using QudVitals;

static partial class Runner
{
    static decimal Scale(string name)
    {
        switch (name)
        {
            case "max_water": return 1000;
            case "dram": return 1000;
            case "parched": return 1000;
            case "thirsty": return 1000;
            case "quenched": return 1000;
            case "loss_step": return 1000;
            case "fatty_hump_loss": return 1000;
            case "watery_hit": return 1000;
            case "save_damage": return 100;
            case "heal_base": return 100;
            case "heal_per_modifier": return 100;
            case "bonus_base": return 100;
            case "bonus_per_level": return 100;
            default: return 1;
        }
    }

    static string Fields() => ""
        + " quickness=" + (int)(Convert.ToDecimal(creature.Quickness) * 1)
        + " toughness=" + (int)(Convert.ToDecimal(creature.Toughness) * 1)
        + " willpower=" + (int)(Convert.ToDecimal(creature.Willpower) * 1)
        + " regeneration=" + (int)(Convert.ToDecimal(creature.Regeneration) * 1)
        + " max_hp=" + (int)(Convert.ToDecimal(creature.MaxHp) * 1)
        + " hp=" + (int)(Convert.ToDecimal(creature.Hp) * 100)
        + " water=" + (int)(Convert.ToDecimal(creature.Water) * 1000)
        + " drams=" + (int)(Convert.ToDecimal(creature.Drams) * 1)
        + " autodrink=" + (int)(Convert.ToDecimal(creature.Autodrink) * 1)
        + " debuff=" + (int)(Convert.ToDecimal(creature.Debuff) * 1)
        + " timer_count=" + (int)(Convert.ToDecimal(creature.TimerCount) * 1)
        + " timer_target=" + (int)(Convert.ToDecimal(creature.TimerTarget) * 1)
        + " thirst_percent=" + (int)(Convert.ToDecimal(creature.ThirstPercent) * 1)
        + " heal_percent=" + (int)(Convert.ToDecimal(creature.HealPercent) * 1)
        + " energy=" + (int)(Convert.ToDecimal(creature.Energy) * 1);

    static bool SetField(string name, int raw)
    {
        switch (name)
        {
            case "quickness": creature.Quickness = raw; return true;
            case "toughness": creature.Toughness = raw; return true;
            case "willpower": creature.Willpower = raw; return true;
            case "regeneration": creature.Regeneration = raw; return true;
            case "max_hp": creature.MaxHp = raw; return true;
            case "hp": creature.Hp = raw / 100m; return true;
            case "water": creature.Water = raw / 1000m; return true;
            case "drams": creature.Drams = raw; return true;
            case "autodrink": creature.Autodrink = raw; return true;
            case "debuff": creature.Debuff = (DebuffKind)raw; return true;
            case "timer_count": creature.TimerCount = raw; return true;
            case "timer_target": creature.TimerTarget = raw; return true;
            case "thirst_percent": creature.ThirstPercent = raw; return true;
            case "heal_percent": creature.HealPercent = raw; return true;
            case "energy": creature.Energy = raw; return true;
            default: return false;
        }
    }

    static Outcome? Command(string name, Func<int, int> number, HostDice dice)
    {
        switch (name)
        {
            case "drink": return creature.Drink(number(1) / 1000m, number(2) != 0, dice);
            case "hit": return creature.Hit(number(1) / 1000m, dice);
            case "hit_thistle": return creature.HitThistle(dice);
            case "hit_watery": return creature.HitWatery(dice);
            case "hit_salty": return creature.HitSalty();
            case "damage": return creature.Damage(number(1) / 100m);
            case "heal": return creature.Heal(number(1) / 100m);
            case "sever": return creature.Sever(number(1));
            case "restore_part": return creature.RestorePart();
            case "restore_limb": return creature.RestoreLimb();
            case "attach": return creature.Attach(number(1));
            case "spend": return creature.Spend(dice);
            case "end_turn": return creature.EndTurn(dice);
            case "quaff": return creature.Quaff(number(1) != 0, dice);
            case "follow": return creature.Follow(number(1), number(2), number(3));
            case "revive": return creature.Revive(number(1) / 100m);
            case "remove": return creature.Remove(number(1));
            default: return null;
        }
    }
}

using QudVitals;
using TinyGame;

/// <summary>Gives the player thirst, smaller drams, and a slow Regeneration.</summary>
public sealed class DesertMod : IMod
{
    static readonly string[] PartNames = { "head", "face", "right arm", "right hand", "left arm", "left hand", "feet" };

    Creature creature;

    public void Start(string modFolder, byte[] saved)
    {
        VitalsLibrary.Load(modFolder);
        // A creature's save does not hold the rules, so a later version of the mod is free to change them.
        RuleSet rules = RuleSet.Overhaul.With(RuleId.Dram, 2500);
        creature = saved != null ? Creature.Load(rules, saved) : new Creature(rules, seed: 7) { Regeneration = 1 };
    }

    public void OnTurn(Player player)
    {
        creature.Drams = player.Drams;
        creature.Follow(player.Hp, player.MaxHp, player.Water);
        Tell(player, creature.Turn());
        // Copy the results back to the game. Otherwise the next Follow would undo this turn.
        player.Hp = creature.HpWhole;
        player.Water = creature.WaterWhole;
        player.Drams = creature.Drams;
    }

    public void OnLimbLost(Player player) => Tell(player, creature.Sever(HumanoidPart.LeftArm));

    public byte[] Save() => creature.Save();

    static void Tell(Player player, Outcome outcome)
    {
        foreach (VitalsEvent happened in outcome)
        {
            string message = Describe(happened);
            if (message != null) player.Tell(message);
        }
    }

    static string Describe(VitalsEvent happened)
    {
        switch (happened.Kind)
        {
            case EventKinds.Autodrank: return "You take a sip from your waterskin.";
            case EventKinds.OutOfDrams: return "Your waterskin is empty.";
            case EventKinds.ThirstDamage: return "You are dying of thirst!";
            case EventKinds.FullyHealed: return "You feel whole again.";
            case EventKinds.Severed: return $"You lose your {PartNames[happened.Part]}!";
            case EventKinds.Regrown: return $"Your {PartNames[happened.Part]} grows back.";
            case EventKinds.Died: return "You die.";
            case EventKinds.Level: return $"You are {happened.Level.GetDisplayName()}.".Replace("!.", "!");
            default: return null;
        }
    }
}

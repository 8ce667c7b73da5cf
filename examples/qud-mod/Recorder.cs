using System;
using System.IO;
using System.Text;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>Writes play as a scenario. Nobody knows when in an action the game charges water, or when in a turn it
    /// heals. But from one action to the next it charges once, and from one turn to the next it heals once. So water is
    /// compared only at actions and HP only at turns, and a `follow` for one leaves the other as we have it.</summary>
    sealed class Recorder
    {
        const int MaxBytes = 2 << 20;
        // For the last step and the closing lines, each of which may declare a whole body.
        const int Reserve = 64 << 10;

        readonly Replica replica;
        readonly ThirstCheck thirst;
        readonly HealingCheck healing;
        long bytes, turns;
        bool begun;

        public Recorder(string path, Character first)
        {
            Path = path;
            replica = new Replica(RuleSet.Overhaul.With(RuleId.SaveDamage, 0).With(RuleId.RegrowPercentPerLevel, 0));
            thirst = new ThirstCheck(replica);
            healing = new HealingCheck(replica);
            replica.Write($"# Caves of Qud, from the Vitals mod, rules version {VitalsLibrary.RulesVersion}.");
            replica.Write($"# Play it with `vitals run FILE --quiet`. Each `expect` is what the game showed.");
            foreach (string name in first.Unseen) replica.Write($"# Not found in this game: {name}");
            replica.Write($"rules overhaul");
            replica.Write($"rule save_damage 0", "the game's dice are unknown, so what they do is followed");
            replica.Write($"rule regrow_percent_per_level 0");
            replica.Write($"anatomy none");
            replica.Write($"set autodrink {replica.Creature.Autodrink = 0}", "and so is the player's option");
        }

        public string Path { get; }

        public bool IsFull => bytes + replica.Lines.Length > MaxBytes - Reserve;

        /// <summary>Starts from the character as it is: at first, and after anything that was not seen.</summary>
        public void Restart(Character now) => Restart(now, begun ? "a game is loaded" : "the start");

        public void Action(Character now)
        {
            if (!Observe(now)) return;
            healing.Glimpse(now);
            thirst.Action(now);
        }

        public void Turn(Character now)
        {
            if (Observe(now)) healing.Turn(now);
            turns = now.Turns;
            Flush();
        }

        /// <summary>Closes the file, and says what is in it.</summary>
        public string Finish(Character last)
        {
            if (!replica.Creature.IsDead) Restart(last, last.Hp == 0 ? "a death" : "the end");
            string[] summary =
                { "Thirst, in actions: " + thirst.Tally, "Healing, in turns below full HP: " + healing.Tally };
            foreach (string line in summary) replica.Write($"# {line}");
            Flush();
            return $"Vitals has recorded {Path}.\n{string.Join("\n", summary)}";
        }

        void Restart(Character now, string why)
        {
            // The dead can neither lose a part nor regain one.
            if (now.Hp > 0) replica.Become(now, why);
            replica.CopyStats(now);
            if (!replica.Creature.IsDead) replica.CopyBody(now.Limbs);
            if (now.Hp == 0) replica.Become(now, why);
            thirst.Restart(now);
            healing.Restart(now);
            turns = now.Turns;
            begun = true;
            Flush();
        }

        // Takes on all but HP and water, and says whether play has gone on unbroken.
        bool Observe(Character now)
        {
            bool dead = now.Hp == 0;
            if (dead != replica.Creature.IsDead) Restart(now, dead ? "a death" : "back from the dead");
            else if (dead) return false;
            else if (now.Turns < turns || now.Turns > turns + 1) Restart(now, "turns passed unseen");
            else
            {
                if (replica.CopyStats(now))
                {
                    thirst.Excuse("a stat changed");
                    healing.Excuse("a stat changed");
                }
                replica.CopyBody(now.Limbs);
                return true;
            }
            return false;
        }

        // No file is held open, and a game that quits or crashes leaves whole turns.
        void Flush()
        {
            string text = replica.Lines.ToString();
            replica.Lines.Clear();
            if (text != "") File.AppendAllText(Path, text);
            bytes += Encoding.UTF8.GetByteCount(text);
        }
    }

    /// <summary>How many steps agreed with our rules, how many did not, and how many could not be judged.</summary>
    sealed class Tally
    {
        public int Agreed, Differed, Followed;

        public override string ToString() =>
            FormattableString.Invariant($"{Agreed} agree, {Differed} differ, {Followed} followed.");
    }
}

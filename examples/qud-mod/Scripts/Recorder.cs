using System;
using System.IO;
using System.Text;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>Writes play as a scenario. We do not know when in an action the game takes water, or when in a turn it
    /// heals. We suppose only that it takes water once from one action to the next, and heals once from one turn to the
    /// next. So water is compared only at actions, and HP only at turns. A `follow` line that copies one of the two
    /// from the game leaves the other as our rules have it.</summary>
    sealed class Recorder
    {
        const int MaxBytes = 2 << 20;
        // This leaves room for the last step and the closing lines, each of which may declare a whole body.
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
            foreach (string name in first.UnknownMutations)
                replica.Write($"# The mod cannot tell whether the character has {name}.");
            replica.Write($"rules overhaul");
            replica.Write($"rule save_damage 0", "the game's dice are unknown, so their results are copied");
            replica.Write($"rule regrow_percent_per_level 0");
            replica.Write($"anatomy none");
            replica.Write($"set autodrink {replica.Creature.Autodrink = 0}", "drinks are copied from the game too");
        }

        public string Path { get; }

        public bool IsFull => bytes + replica.Lines.Length > MaxBytes - Reserve;

        /// <summary>Copies the whole character from the game, at the start and after a game is loaded.</summary>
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

        /// <summary>Writes the closing lines, and returns a summary for the player.</summary>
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
            // A dead creature can neither lose a part nor regain one, so revive it first or kill it last.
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

        // Copies everything but HP and water. Returns false if a death or a gap in play means there is nothing to
        // judge.
        bool Observe(Character now)
        {
            bool dead = now.Hp == 0;
            if (dead != replica.Creature.IsDead) Restart(now, dead ? "a death" : "back from the dead");
            else if (dead) return false;
            else if (now.Turns < turns || now.Turns > turns + 1) Restart(now, "the game skipped some turns");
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

        // The file is never held open, so it ends with a whole turn even if the game quits or crashes.
        void Flush()
        {
            string text = replica.Lines.ToString();
            replica.Lines.Clear();
            if (text != "") File.AppendAllText(Path, text);
            bytes += Encoding.UTF8.GetByteCount(text);
        }
    }

    /// <summary>Counts the steps that agreed with our rules, that differed, and that were followed without being
    /// judged.</summary>
    sealed class Tally
    {
        public int Agreed, Differed, Followed;

        public override string ToString() =>
            FormattableString.Invariant($"{Agreed} agree, {Differed} differ, {Followed} followed.");
    }
}

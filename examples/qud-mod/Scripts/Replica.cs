using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>Our copy of the game's character. Every change to the copy is also written as a scenario line, so the
    /// copy is always in the state that `vitals run` reaches after the last line.</summary>
    sealed class Replica
    {
        static readonly (CreatureFlags Flag, string Name)[] FlagNames =
        {
            (CreatureFlags.Amphibious, "amphibious"), (CreatureFlags.FastingWay, "fasting_way"),
            (CreatureFlags.MindOverBody, "mind_over_body"), (CreatureFlags.FattyHump, "fatty_hump"),
            (CreatureFlags.Asleep, "asleep"), (CreatureFlags.Frozen, "frozen"),
        };

        readonly List<(object Key, string Name, int Number)> parts = new List<(object, string, int)>();

        public Replica(RuleSet rules) => Creature = new Creature(rules, 0, BodyPlan.None);

        public Creature Creature { get; }

        public StringBuilder Lines { get; } = new StringBuilder();

        public void Write(FormattableString line, string why = null) =>
            Lines.Append(FormattableString.Invariant(line)).Append(why == null ? "" : "  # " + why).Append('\n');

        /// <summary>Copies the character's HP, water and drams. Lower HP does not count as a wound, unless it is
        /// 0.</summary>
        public void Become(Character now, string why)
        {
            if (now.MaxHp != Creature.MaxHp) Write($"set max_hp {Creature.MaxHp = now.MaxHp}");
            // The HP of a dead creature cannot be set. `follow` brings it back to life.
            if (now.Hp > 0 && now.Hp != Creature.Hp && !Creature.IsDead) SetHp(now.Hp, null);
            Follow(now.Hp, now.MaxHp, now.Water, why);
            SetDrams(now.Drams);
        }

        public void Follow(int hp, int maxHp, int water, string why)
        {
            Creature.Follow(hp, maxHp, water);
            Write($"follow {hp} {maxHp} {water}", why);
        }

        public void SetHp(decimal hp, string why) => Write($"set hp {Creature.Hp = hp:0.##}", why);

        public void SetDrams(int drams)
        {
            if (drams != Creature.Drams) Write($"set drams {Creature.Drams = drams}");
        }

        /// <summary>Copies the character's stats and flags, and returns whether any changed.</summary>
        public bool CopyStats(Character now)
        {
            Creature our = Creature;
            int before = Lines.Length;
            if (now.Quickness != our.Quickness) Write($"set quickness {our.Quickness = now.Quickness}");
            if (now.Toughness != our.Toughness) Write($"set toughness {our.Toughness = now.Toughness}");
            if (now.Willpower != our.Willpower) Write($"set willpower {our.Willpower = now.Willpower}");
            if (now.Regeneration != our.Regeneration) Write($"set regeneration {our.Regeneration = now.Regeneration}");
            CreatureFlags changed = now.Flags ^ our.Flags;
            foreach (var (flag, name) in FlagNames.Where(row => changed.HasFlag(row.Flag)))
                Write($"set {name} {(now.Flags.HasFlag(flag) ? "on" : "off")}");
            if (changed != CreatureFlags.None) our.Flags = now.Flags;
            return Lines.Length != before;
        }

        /// <summary>Returns our number for a limb, or null if our body had no room for it.</summary>
        public int? NumberOf(object key)
        {
            int index = parts.FindIndex(part => part.Key == key);
            return index < 0 ? (int?)null : parts[index].Number;
        }

        /// <summary>Copies the character's body. No part is vital, because the game decides when the character
        /// dies.</summary>
        public void CopyBody(List<Limb> limbs)
        {
            while (parts.Find(part => !limbs.Exists(limb => limb.Key == part.Key)) is var gone && gone.Key != null)
            {
                Write($"remove {gone.Name}");
                Creature.Remove(gone.Number);
                parts.RemoveAll(part => !Creature.Parts.Contains(part.Number));
            }
            // The game may list a part before its parent.
            for (bool grew = true; grew;)
            {
                grew = false;
                foreach (Limb limb in limbs.Where(limb => NumberOf(limb.Key) == null))
                    if (NumberOf(limb.Parent) != null || !limbs.Exists(other => other.Key == limb.Parent))
                        grew |= Add(limb);
            }
            foreach (Limb limb in limbs)
            {
                if (NumberOf(limb.Key) is not int number) continue;
                if (limb.IsMissing == Creature.GetPart(number).IsMissing) continue;
                if (!limb.IsMissing) Attach(number, limbs);
                else if (Creature.Sever(number).Ok) Write($"sever {NameOf(number)}");
            }
        }

        bool Add(Limb limb)
        {
            int? parent = NumberOf(limb.Parent);
            // A part cannot be added to a missing parent, so attach the parent. CopyBody severs it again afterwards.
            if (parent != null && parts.Count < VitalsLibrary.MaxParts) Attach(parent.Value, null);
            if (Creature.AddPart(parent, false, out int number) != VitalsStatus.Ok) return false;

            string stem = Regex.Replace(limb.Name.ToLowerInvariant(), "[^a-z0-9]+", "-").Trim('-');
            stem = stem == "" ? "part" : stem.Substring(0, Math.Min(stem.Length, 32));
            string name = stem;
            for (int copy = 2; parts.Exists(part => part.Name == name); copy++) name = $"{stem}-{copy}";
            parts.Add((limb.Key, name, number));
            string place = parent == null ? "" : " on " + NameOf(parent.Value);
            Write($"part {name}{place}", limb.ParentIsUnknown ? "the mod cannot find its parent" : null);
            return true;
        }

        // Attaches a part and its missing ancestors. If `limbs` is given, any part that is missing there stays missing.
        void Attach(int number, List<Limb> limbs)
        {
            PartInfo part = Creature.GetPart(number);
            if (!part.IsMissing) return;
            if (limbs?.Exists(limb => limb.IsMissing && NumberOf(limb.Key) == number) == true) return;
            if (part.Parent != null) Attach(part.Parent.Value, limbs);
            if (Creature.Attach(number).Ok) Write($"attach {NameOf(number)}");
        }

        string NameOf(int number) => parts.Find(part => part.Number == number).Name;
    }
}

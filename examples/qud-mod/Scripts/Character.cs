using System;
using System.Collections.Generic;
using System.Linq;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>The player at one moment, in the game's own numbers.</summary>
    sealed class Character
    {
        public long Turns;
        public int Hp, MaxHp, Water, Drams, Quickness, Toughness, Willpower, Regeneration;
        public CreatureFlags Flags;
        public readonly List<Limb> Limbs = new List<Limb>();

        /// <summary>The names of the effects on the player, such as Poisoned.</summary>
        public readonly List<string> Effects = new List<string>();

        /// <summary>Mutations whose classes were not found in the game. The player is taken not to have them.</summary>
        public readonly List<string> UnknownMutations = new List<string>();

        /// <summary>A comment for the recording that names the effects, or null if there are none.</summary>
        public string EffectsNote =>
            Effects.Count == 0 ? null : "under " + string.Join(", ", Effects.Distinct().Take(8));

        /// <summary>Clamps each number to the range that a scenario accepts.</summary>
        public Character Bounded()
        {
            const int million = 1000000;
            int Within(int value, int least, int most) => Math.Max(least, Math.Min(value, most));
            MaxHp = Within(MaxHp, 1, million);
            Hp = Within(Hp, 0, MaxHp);
            Water = Within(Water, 0, million);
            Drams = Within(Drams, 0, million);
            Quickness = Within(Quickness, 0, 10000);
            Toughness = Within(Toughness, 1, 1000);
            Willpower = Within(Willpower, 1, 1000);
            Regeneration = Within(Regeneration, 0, 100);
            return this;
        }
    }

    /// <summary>A body part. Its key is the game's own object, and its parent is another limb's key or null.</summary>
    sealed class Limb
    {
        public readonly object Key, Parent;
        public readonly string Name;
        public bool IsMissing;

        public Limb(object key, string name, object parent)
        {
            Key = key;
            Name = name ?? "part";
            Parent = parent;
        }

        /// <summary>A lost part was cut from some other part, so it has a parent even if none was found.</summary>
        public bool ParentIsUnknown => IsMissing && Parent == null;
    }
}

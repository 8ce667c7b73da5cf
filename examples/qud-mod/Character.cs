using System;
using System.Collections.Generic;
using System.Linq;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>The player at one moment, in the game's own numbers.</summary>
    sealed class Character
    {
        public const string AnyEffect = "effects";

        public long Turns;
        public int Hp, MaxHp, Water, Drams, Quickness, Toughness, Willpower, Regeneration;
        public CreatureFlags Flags;
        public readonly List<Limb> Limbs = new List<Limb>();

        /// <summary>The names of the effects on it, such as Poisoned.</summary>
        public readonly List<string> Effects = new List<string>();

        /// <summary>What the mod could not find in the game, and so takes to be absent.</summary>
        public readonly List<string> Unseen = new List<string>();

        /// <summary>Its effects as a comment, or null if it has none.</summary>
        public string Under => Effects.Count == 0 ? null : "under " + string.Join(", ", Effects.Distinct().Take(8));

        /// <summary>Brings the numbers within what a scenario can say.</summary>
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

    /// <summary>A body part. The key is the game's own object, and the parent is another's key or null.</summary>
    sealed class Limb
    {
        public object Key, Parent;
        public string Name;
        public bool IsMissing;
    }
}

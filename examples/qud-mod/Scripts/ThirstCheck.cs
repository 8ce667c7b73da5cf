using System;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>Records each action, and decides whether a change in water came from thirst or from something
    /// else.</summary>
    sealed class ThirstCheck
    {
        // An ordinary action costs 20 water, so a change this far from ours must be a hit or a drink.
        const int LargeChange = 1000;

        readonly Replica replica;
        Character last;
        string excuse;
        int lastDramGain;

        public ThirstCheck(Replica replica) => this.replica = replica;

        public Tally Tally { get; } = new Tally();

        public void Restart(Character now)
        {
            last = now;
            excuse = "the first action is not judged";
        }

        /// <summary>Leaves the next action unjudged, for this reason.</summary>
        public void Excuse(string why) => excuse = why;

        public void Action(Character now)
        {
            Creature our = replica.Creature;
            our.Spend();
            replica.Write($"spend");
            string why = excuse ?? Explain(now);
            bool agrees = now.Water == our.WaterWhole;
            if (why == null) replica.Write($"expect water {now.Water}", agrees ? null : now.EffectsNote);

            if (why != null) Tally.Followed++;
            else if (agrees) Tally.Agreed++;
            else Tally.Differed++;

            // Copy the game's water after a difference too, so that each difference is reported only once.
            if (!agrees) replica.Follow(our.HpWhole, our.MaxHp, now.Water, why);
            replica.SetDrams(now.Drams);
            last = now;
            excuse = null;
        }

        // Returns what changed the water besides thirst. Returns null if nothing did, or if only one carried dram did.
        string Explain(Character now)
        {
            Creature our = replica.Creature;
            int surplus = now.Water - our.WaterWhole;
            if (surplus == 0) return null;
            if (now.Water > last.Water)
                return now.Drams == last.Drams - 1 && surplus >= LargeChange ? Quaff(surplus) : "a drink";
            // A large loss can look small if the water stopped at 0, or if a dram made up for most of it.
            bool upset = now.Water == 0 || now.Hp < last.Hp || now.Drams != last.Drams;
            return surplus <= -LargeChange || upset ? "a hit, brine or vomit" : null;
        }

        // Another drink may come in the same action as a dram. So a dram is judged only if it gives our amount, or
        // the same other amount twice in a row.
        string Quaff(int gain)
        {
            Creature our = replica.Creature;
            // If the action left no water, the result depends on whether the drink came first, which we cannot see.
            if (our.WaterWhole == 0) return "a drink";
            bool known = gain == our.Rules[RuleId.Dram] || gain == lastDramGain;
            lastDramGain = gain;
            if (!known || !our.Quaff().Ok) return FormattableString.Invariant($"a drink of {gain}, and a dram is gone");
            replica.Write($"quaff");
            return null;
        }
    }
}

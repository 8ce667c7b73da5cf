using System;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>Writes each action, and tells what thirst did to the water from what play did.</summary>
    sealed class ThirstCheck
    {
        // A loss this far from ours is a hit or brine, not thirst: an ordinary action costs 20.
        const int Blow = 1000;

        readonly Replica replica;
        Character last;
        string excuse;
        int oddDram;

        public ThirstCheck(Replica replica) => this.replica = replica;

        public Tally Tally { get; } = new Tally();

        public void Restart(Character now)
        {
            last = now;
            excuse = "a first action";
        }

        /// <summary>The next action cannot be judged.</summary>
        public void Excuse(string why) => excuse = why;

        public void Action(Character now)
        {
            Creature our = replica.Creature;
            our.Spend();
            replica.Write($"spend");
            string why = excuse ?? Explain(now);
            if (why == null) replica.Write($"expect water {now.Water}", now.Water == our.WaterWhole ? null : now.Under);

            if (why != null) Tally.Followed++;
            else if (now.Water == our.WaterWhole) Tally.Agreed++;
            else Tally.Differed++;

            // After a difference too, so that one is reported once.
            if (now.Water != our.WaterWhole) replica.Follow(our.HpWhole, our.MaxHp, now.Water, why);
            replica.SetDrams(now.Drams);
            last = now;
            excuse = null;
        }

        // What, other than thirst, moved the water. Null if nothing did, or nothing but one carried dram.
        string Explain(Character now)
        {
            Creature our = replica.Creature;
            int surplus = now.Water - our.WaterWhole;
            if (surplus == 0) return null;
            if (now.Water > last.Water)
                return now.Drams == last.Drams - 1 && surplus >= Blow ? Quaff(surplus) : "a drink";
            // A dram can make up for most of a blow.
            bool upset = now.Water == 0 || now.Hp < last.Hp || now.Drams != last.Drams;
            if (surplus <= -Blow || upset) return "a hit, brine or vomit";
            // A sleeper loses nothing. Nobody wishes in their sleep, so a game with no thirst at all still shows.
            bool maySleep = now.Effects.Count + last.Effects.Count > 0 || now.Unseen.Contains(Character.AnyEffect);
            return now.Water == last.Water && maySleep && Tally.Agreed > 0 ? "asleep, perhaps" : null;
        }

        // Some other drink may come in the same action, so a dram differs only if it gives the same odd amount twice
        // running.
        string Quaff(int gain)
        {
            Creature our = replica.Creature;
            // With none left after the action, it matters whether the drink came first.
            if (our.WaterWhole == 0) return "a drink";
            bool known = gain == our.Rules[RuleId.Dram] || gain == oddDram;
            oddDram = gain;
            if (!known || !our.Quaff().Ok) return FormattableString.Invariant($"a drink of {gain}, and a dram is gone");
            replica.Write($"quaff");
            return null;
        }
    }
}

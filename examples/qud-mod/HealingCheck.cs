using System;
using System.Collections.Generic;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>Writes each turn, and tells what natural healing did to the HP from what play did.
    ///
    /// The game shows whole HP. So this keeps the range of exact values that fit every turn since the last disturbance,
    /// and a turn that fits none of them is a miss. One miss proves nothing: a sip of something heals 1 HP, and a
    /// scratch can cancel a gain. But play is irregular and a wrong rule is not, so the third miss with no clean
    /// recovery between is a difference. </summary>
    sealed class HealingCheck
    {
        const int MissesForgiven = 2;
        // A shortfall this close before a wound belongs to the same fight.
        const int FightTurns = 10;
        // A recovery is clean if it fits from the wound until this many HP are back, or all of them.
        const int CleanGain = 3;
        const decimal Fraction = 0.99m;

        readonly Replica replica;
        // The turn from which each miss counts.
        readonly List<long> misses = new List<long>();
        Character last;
        decimal least, most;
        string excuse;
        // The turns for which a pause that we did not see may still run.
        int blind;
        int cleanAt = int.MaxValue;
        long turn, lastSurplus = int.MinValue;
        bool inCure;

        public HealingCheck(Replica replica) => this.replica = replica;

        public Tally Tally { get; } = new Tally();

        Creature Our => replica.Creature;

        public void Restart(Character now)
        {
            last = now;
            excuse = "a first turn";
        }

        /// <summary>The next turn cannot be judged.</summary>
        public void Excuse(string why) => excuse = why;

        /// <summary>A look at the character between turns: nothing heals at 0 water, and we cannot say which came
        /// first.</summary>
        public void Glimpse(Character now)
        {
            if (now.Water == 0 != (last.Water == 0)) excuse = "water ran out or came back";
        }

        public void Turn(Character now)
        {
            turn++;
            Glimpse(now);
            if (now.Water == 0 != (Our.WaterWhole == 0)) excuse = "water ran out or came back";
            if (now.MaxHp != last.MaxHp) excuse = "a new maximum";
            // The wound may have come before or after that turn's healing, so the pause may end a turn before ours.
            bool pauseInDoubt = Our.Regeneration == 0 && (blind > 0 || Our.HealPause == 1);
            if (blind > 0) blind--;

            if (excuse != null) Follow(now, excuse, unseenPause: true);
            else if (now.Hp < last.Hp) Wound(now);
            else if (pauseInDoubt && last.Hp < now.MaxHp) Follow(now, "a pause may be ending", unseenPause: false);
            else Judge(now);
            last = now;
            excuse = null;
        }

        void Wound(Character now)
        {
            misses.RemoveAll(from => from > turn);
            blind = 0;
            // What thirst takes starts no pause.
            Follow(now, "a wound", unseenPause: now.Water == 0);
            cleanAt = Math.Min(now.Hp + CleanGain, now.MaxHp);
        }

        void Judge(Character now)
        {
            decimal gain = NextGain();
            decimal low = Math.Max(least + gain, now.Hp);
            decimal high = now.Hp == now.MaxHp ? most + gain : Math.Min(most + gain, now.Hp + Fraction);
            if (low > high)
            {
                Miss(now, now.Hp - (int)(most + gain));
                return;
            }
            if (Math.Min((int)(Our.Hp + gain), now.MaxHp) != now.Hp)
                replica.SetHp(low - gain, "a fraction that fits so far");
            least = Math.Min(low, now.MaxHp);
            most = Math.Min(high, now.MaxHp + Fraction);
            // An effect may have moved the fraction without moving the whole number yet.
            if (now.Under != null) AnyFraction(now);
            EndTurn();
            replica.Write($"expect hp {now.Hp}");
            if (last.Hp < now.MaxHp) Tally.Agreed++;
            if (now.Hp < cleanAt) return;
            misses.Clear();
            cleanAt = int.MaxValue;
        }

        // The surplus is what the game has above the most that we allow, if it is above 0. Otherwise it fell short.
        void Miss(Character now, int surplus)
        {
            cleanAt = int.MaxValue;
            string effects = now.Under ?? last.Under;
            if (effects != null)
            {
                Follow(now, effects, unseenPause: surplus <= 0);
                return;
            }
            bool counts = true;
            if (surplus > 0)
            {
                // Surpluses on end are one cure, which is one miss. A lone one is none if it is big, or if full HP
                // hides its size.
                bool follows = turn - lastSurplus <= 2;
                counts = follows ? !inCure : surplus == 1 && now.Hp < now.MaxHp;
                inCure = counts || follows;
                lastSurplus = turn;
            }
            if (counts && misses.FindAll(from => from <= turn).Count >= MissesForgiven)
            {
                EndTurn();
                replica.Write($"expect hp {now.Hp}");
                Tally.Differed++;
                Adopt(now, null, unseenPause: surplus <= 0);
                return;
            }
            if (counts) misses.Add(surplus > 0 ? turn : turn + FightTurns);
            string guess = surplus > 0 ? "more than we heal: a cure?" : "less than we heal: a scratch?";
            Follow(now, guess, unseenPause: surplus <= 0);
        }

        // Asks the rules, with room to heal.
        decimal NextGain()
        {
            Creature probe = Our.Clone();
            probe.MaxHp = 1000000;
            probe.Hp = 1;
            probe.EndTurn();
            return probe.Hp - 1;
        }

        void EndTurn()
        {
            Our.EndTurn();
            replica.Write($"end turn");
        }

        void Follow(Character now, string why, bool unseenPause)
        {
            EndTurn();
            Tally.Followed++;
            Adopt(now, why, unseenPause);
        }

        // Takes the game's HP, with any fraction.
        void Adopt(Character now, string why, bool unseenPause)
        {
            // To `follow`, any fall is a wound and starts a pause.
            if (now.Hp < Our.HpWhole && now.Hp >= last.Hp) replica.SetHp(now.Hp, why);
            if (now.Hp != Our.HpWhole || now.MaxHp != Our.MaxHp) replica.Follow(now.Hp, now.MaxHp, Our.WaterWhole, why);
            AnyFraction(now);
            if (unseenPause) blind = (int)Our.Rules[RuleId.HealPause];
        }

        void AnyFraction(Character now)
        {
            least = now.Hp;
            most = now.Hp + Fraction;
        }
    }
}

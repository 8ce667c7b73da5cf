using System;
using System.Collections.Generic;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>Records each turn, and decides whether a change in HP came from natural healing or from something else.
    ///
    /// The game shows only whole HP. So this class keeps the range of exact values that fit every turn since the last
    /// wound or cure, and a turn that fits none of them is a "miss". One miss proves nothing, because a sip of
    /// something can heal 1 HP and a scratch can cancel a gain. Such accidents are rare, while a wrong rule misses
    /// again and again. So the third miss with no clean recovery between is reported as a difference.</summary>
    sealed class HealingCheck
    {
        const int MissesForgiven = 2;
        // If HP falls short this few turns before a wound, it was probably a scratch in the same fight.
        const int FightTurns = 10;
        // A recovery is clean if every turn fits from the wound until this many HP are back, or until HP is full.
        const int CleanGain = 3;
        const decimal Fraction = 0.99m;

        readonly Replica replica;
        // The turn from which each miss counts.
        readonly List<long> misses = new List<long>();
        Character last;
        // The range of exact HP that fits what the game has shown.
        decimal least, most;
        string excuse;
        // How many more turns healing may be paused by a wound that we did not see.
        int unseenPauseTurns;
        // Reaching this HP completes a clean recovery.
        int cleanAt = int.MaxValue;
        long turn, lastSurplus = int.MinValue;
        bool inCure;

        public HealingCheck(Replica replica) => this.replica = replica;

        public Tally Tally { get; } = new Tally();

        Creature Our => replica.Creature;

        public void Restart(Character now)
        {
            last = now;
            excuse = "the first turn is not judged";
        }

        /// <summary>Leaves the next turn unjudged, for this reason.</summary>
        public void Excuse(string why) => excuse = why;

        /// <summary>Looks at the water between turns. Nothing heals at 0 water, so a turn is not judged if the water
        /// ran out or came back during it.</summary>
        public void Glimpse(Character now)
        {
            if (now.Water == 0 != (last.Water == 0)) excuse = "water ran out or came back";
        }

        public void Turn(Character now)
        {
            turn++;
            Glimpse(now);
            if (now.Water == 0 != (Our.WaterWhole == 0)) excuse = "water ran out or came back";
            if (now.MaxHp != last.MaxHp) excuse = "max HP changed";
            // The wound may have come before or after that turn's healing, so the pause may end a turn before ours.
            bool pauseInDoubt = Our.Regeneration == 0 && (unseenPauseTurns > 0 || Our.HealPause == 1);
            if (unseenPauseTurns > 0) unseenPauseTurns--;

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
            unseenPauseTurns = 0;
            // Damage from thirst starts no pause, so at 0 water we cannot tell whether one began.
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
                replica.SetHp(low - gain, "the game hides fractions, and this one fits");
            least = Math.Min(low, now.MaxHp);
            most = Math.Min(high, now.MaxHp + Fraction);
            // A turn under an effect may fit by accident, so it tells us nothing about the fraction.
            if (EffectsDuringTurn(now) != null) AnyFraction(now);
            EndTurn();
            replica.Write($"expect hp {now.Hp}");
            if (last.Hp < now.MaxHp) Tally.Agreed++;
            if (now.Hp < cleanAt) return;
            misses.Clear();
            cleanAt = int.MaxValue;
        }

        // A surplus above 0 is how many more HP the game has than our rules allow. Otherwise the game has too few.
        void Miss(Character now, int surplus)
        {
            cleanAt = int.MaxValue;
            string effects = EffectsDuringTurn(now);
            if (effects != null)
            {
                Follow(now, effects, unseenPause: surplus <= 0);
                return;
            }
            bool counts = true;
            if (surplus > 0)
            {
                // Surpluses on nearby turns are one lasting cure, and count as one miss. A lone surplus counts only if
                // it is exactly 1 HP. A larger one is plainly a cure, and at full HP we cannot see its size.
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

        // An effect that was there at the last turn may have acted since then, even if it is gone now.
        string EffectsDuringTurn(Character now) => now.EffectsNote ?? last.EffectsNote;

        // Returns what the next turn heals by our rules, as if there were no maximum.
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

        // Copies the game's whole HP, and allows that its hidden fraction may be anything.
        void Adopt(Character now, string why, bool unseenPause)
        {
            // `follow` treats any fall in HP as a wound and starts a pause, so use `set hp` if there was no wound.
            if (now.Hp < Our.HpWhole && now.Hp >= last.Hp) replica.SetHp(now.Hp, why);
            if (now.Hp != Our.HpWhole || now.MaxHp != Our.MaxHp) replica.Follow(now.Hp, now.MaxHp, Our.WaterWhole, why);
            AnyFraction(now);
            if (unseenPause) unseenPauseTurns = (int)Our.Rules[RuleId.HealPause];
        }

        void AnyFraction(Character now)
        {
            least = now.Hp;
            most = now.Hp + Fraction;
        }
    }
}

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>Writes the forecast for a character who does nothing but pass time.</summary>
    static class Forecast
    {
        public static string Of(Character now)
        {
            if (now.Hp == 0) return "There is no forecast, because you are dead.";
            var replica = new Replica(RuleSet.Overhaul);
            replica.CopyStats(now);
            replica.CopyBody(now.Limbs);
            replica.Become(now, null);
            return string.Join("\n", Lines(now, replica).Select(FormattableString.Invariant));
        }

        static IEnumerable<FormattableString> Lines(Character now, Replica replica)
        {
            Creature you = replica.Creature;
            Outlook ahead = you.ForecastInTurns().AtAnyTime();
            string thirsty = ThirstLevel.Thirsty.GetDisplayName(you.Flags);
            string level = you.Level.GetDisplayName(you.Flags);
            long drams = ahead.DramsDrunk(VitalsLibrary.TurnsPerDay);
            yield return $"Water: {now.Water:N0} ({level}), and {Count(now.Drams, "dram")}.";
            yield return $"{thirsty}: {When(ahead.UntilLevel(ThirstLevel.Thirsty))}, if you drink nothing.";
            yield return $"Dry: {When(ahead.UntilDry())}, counting the drams that you carry.";
            yield return $"A day: {Count(drams, "dram")}, drinking when {thirsty}.";

            RestForecast rest = you.ForecastRest();
            string cost = FormattableString.Invariant($"{Count(rest.Turns, "turn")} and {rest.Water:N0} water");
            if (now.Hp == now.MaxHp) yield return $"A rest: you need none.";
            else if (rest.Healed) yield return $"A rest: {cost} to full HP.";
            else if (rest.Turns == 0) yield return $"A rest: it would not heal you.";
            else yield return $"A rest: you would run dry after {cost}, short of full HP.";

            foreach (Limb limb in now.Limbs.Where(limb => limb.IsMissing))
                yield return $"Lost {limb.Name}: {Regrowth(now, limb, replica, ahead)}.";
            string traits = $"Regeneration {you.Regeneration}" + (you.Flags == 0 ? "" : $", {you.Flags}");
            yield return $"This follows the wiki's rules, for Quickness {you.Quickness}, {Spaced(traits)}.";
            foreach (string name in now.UnknownMutations)
                yield return $"The mod cannot tell whether you have {name}, and supposes that you do not.";
        }

        static FormattableString Regrowth(Character now, Limb limb, Replica replica, Outlook ahead)
        {
            if (replica.NumberOf(limb.Key) is not int part)
                return $"no forecast, because your body has more than {VitalsLibrary.MaxParts} parts";
            if (ahead.Regrowth(part) is not RegrowthForecast wait) return $"it will not regrow";
            if (limb.ParentIsUnknown) return $"no forecast, because the mod cannot find the part that it grows from";
            // Parts regrow one at a time, so one unknown parent puts the order of them all in doubt.
            if (now.Limbs.Exists(other => other.ParentIsUnknown))
                return $"no forecast, because the mod cannot tell which part regrows first";
            return $"back in {wait.Mean:N1} turns on average, with a 90% chance {When(ahead.BackAt(part, 0.9))}";
        }

        // Turns "FastingWay" into "Fasting Way".
        static string Spaced(string names) => Regex.Replace(names, "([a-z])([A-Z])", "$1 $2");

        static string When(long? turns) =>
            turns == null ? "never" : turns == 0 ? "now" : "in " + Count(turns.Value, "turn");

        static string Count(long number, string unit) =>
            FormattableString.Invariant($"{number:N0} {unit}{(number == 1 ? "" : "s")}");
    }
}

using System;
using System.Collections.Generic;
using System.Linq;
using QudVitals;

namespace QudVitalsMod
{
    /// <summary>What lies ahead of a character who only passes time.</summary>
    static class Forecast
    {
        public static string Of(Character now)
        {
            if (now.Hp == 0) return "The dead have no forecast.";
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
            yield return $"Dry: {When(ahead.UntilLevel(ThirstLevel.Dehydrated))}, if you drink nothing.";
            yield return $"A day: {Count(drams, "dram")}, drinking when {thirsty}.";

            RestForecast rest = you.ForecastRest();
            string cost = FormattableString.Invariant($"{Count(rest.Turns, "turn")} and {rest.Water:N0} water");
            if (now.Hp == now.MaxHp) yield return $"A rest: you need none.";
            else if (rest.Healed) yield return $"A rest: {cost} to full HP.";
            else if (rest.Turns == 0) yield return $"A rest: it would not heal you.";
            else yield return $"A rest: you would run dry after {cost}, short of full HP.";

            foreach (Limb limb in now.Limbs.Where(limb => limb.IsMissing))
                yield return $"Lost {limb.Name}: {Regrowth(ahead, replica.NumberOf(limb.Key))}.";
            string traits = $"Regeneration {you.Regeneration}" + (you.Flags == 0 ? "" : $", {you.Flags}");
            yield return $"By the wiki's rules, for Quickness {you.Quickness}, {traits}.";
        }

        static FormattableString Regrowth(Outlook ahead, int? number)
        {
            if (number is not int part) return $"no forecast, for a body of more than {VitalsLibrary.MaxParts} parts";
            if (ahead.Regrowth(part) is not RegrowthForecast wait) return $"it will not regrow";
            return $"back in {wait.Mean:N1} turns on average; 90% {When(ahead.BackAt(part, 0.9))}";
        }

        static string When(long? turns) =>
            turns == null ? "never" : turns == 0 ? "now" : "in " + Count(turns.Value, "turn");

        static string Count(long number, string unit) =>
            FormattableString.Invariant($"{number:N0} {unit}{(number == 1 ? "" : "s")}");
    }
}

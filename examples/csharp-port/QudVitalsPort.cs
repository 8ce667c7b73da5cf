// Caves of Qud's Thirst and Regeneration (qud-vitals rules version 2, save formats 1, 3 and 4) in managed C# 7.2, for
// mods that may not ship a native library. It is an example to copy: drop this one file into your mod, and change it as
// you like. It was written from the qud-vitals manual and shares no code with the library, whose every number, die and
// save it matches. It has no forecasts. Licence: MIT or Apache-2.0.
//
//     var hero = new Creature(Rules.Classic, seed: 7) { Regeneration = 5, Drams = 10 };
//     hero.Sever(Humanoid.LeftArm);
//     Report report = hero.Pass(7 * Creature.TurnsPerDay, Events.Regrown);
//     byte[] save = hero.Save();
//
// A name that ends in Milli counts thousandths of a unit of water, and one that ends in Centi counts hundredths of an
// HP. A call that the rules refuse returns a Status. A value that is out of range in a setter or in the rules throws an
// exception, and so does setting the HP of a dead creature. In each case nothing changes.

using System;
using System.Collections.Generic;

namespace QudVitalsPort
{
    /// <summary>The outcome of a call: Ok, or why it was refused.</summary>
    public enum Status
    {
        /// <summary>The call succeeded.</summary>
        Ok,
        /// <summary>An amount is outside its range.</summary>
        OutOfRange,
        /// <summary>A rule value is outside its range.</summary>
        RuleOutOfRange,
        /// <summary>A rule value is too high for another one.</summary>
        RuleOutOfOrder,
        /// <summary>The creature is dead.</summary>
        Dead,
        /// <summary>The creature is frozen, so it cannot drink.</summary>
        Frozen,
        /// <summary>The creature is asleep, so it cannot drink.</summary>
        Asleep,
        /// <summary>The drink would make the creature vomit, and was not forced.</summary>
        WouldOverfill,
        /// <summary>The body has no part of that number.</summary>
        NoSuchPart,
        /// <summary>The part is already missing.</summary>
        AlreadyMissing,
        /// <summary>Regeneration protects the creature's vital parts.</summary>
        Protected,
        /// <summary>There is nothing to regrow.</summary>
        NothingMissing,
        /// <summary>The part's parent is missing.</summary>
        ParentMissing,
        /// <summary>All the part numbers above the parent's are in use. A body has 64 numbers.</summary>
        TooManyParts,
        /// <summary>One of your dice gave a result that is not one of its faces.</summary>
        BadRoll,
        /// <summary>The bytes do not begin as a save does.</summary>
        NotASave,
        /// <summary>The save's end is missing.</summary>
        SaveTruncated,
        /// <summary>The save's checksum or contents are wrong.</summary>
        SaveDamaged,
        /// <summary>The save is in a later format.</summary>
        SaveTooNew,
        /// <summary>The creature is alive, so it cannot be revived.</summary>
        Alive,
        /// <summary>The creature carries no drams.</summary>
        NoDrams,
    }

    /// <summary>The things that can happen in a call, in the order in which they happen.</summary>
    [Flags]
    public enum Events
    {
        /// <summary>Nothing happened.</summary>
        None = 0,
        /// <summary>The creature came back to life.</summary>
        Revived = 1024,
        /// <summary>The creature drank a carried dram by itself.</summary>
        Autodrank = 1,
        /// <summary>The creature drank its last carried dram.</summary>
        OutOfDrams = 2,
        /// <summary>The creature vomited. Your game should spawn a pool of putrescence.</summary>
        Vomited = 4,
        /// <summary>The creature failed a saving throw against dehydration.</summary>
        ThirstDamage = 8,
        /// <summary>The creature's HP rose to its maximum.</summary>
        FullyHealed = 16,
        /// <summary>The creature's debuff was cured.</summary>
        Cured = 32,
        /// <summary>The creature lost one or more parts.</summary>
        Severed = 64,
        /// <summary>One or more parts grew back.</summary>
        Regrown = 128,
        /// <summary>The creature died.</summary>
        Died = 256,
        /// <summary>The creature's thirst level changed.</summary>
        Level = 512,
    }

    /// <summary>The traits and conditions of a creature.</summary>
    [Flags]
    public enum Flags
    {
        /// <summary>The creature has none of these traits or conditions.</summary>
        None = 0,
        /// <summary>The creature loses water faster, and hits change its water less.</summary>
        Amphibious = 1,
        /// <summary>A skill that slows thirst.</summary>
        FastingWay = 2,
        /// <summary>A skill that slows thirst further.</summary>
        MindOverBody = 4,
        /// <summary>The creature loses only a small, fixed amount of water on each action.</summary>
        FattyHump = 8,
        /// <summary>The creature loses no water, makes no saving throws, and cannot drink.</summary>
        Asleep = 16,
        /// <summary>The creature cannot drink.</summary>
        Frozen = 32,
        /// <summary>The creature loses no water, makes no saving throws, and heals even with no water.</summary>
        Npc = 64,
    }

    /// <summary>The levels of thirst, starting with the driest.</summary>
    public enum ThirstLevel
    {
        /// <summary>The creature has no water. An Amphibious creature calls this Desiccated.</summary>
        Dehydrated,
        /// <summary>An Amphibious creature calls this Dry.</summary>
        Parched,
        /// <summary>An Amphibious creature calls this Moist.</summary>
        Thirsty,
        /// <summary>An Amphibious creature calls this Wet.</summary>
        Quenched,
        /// <summary>An Amphibious creature calls this Soaked.</summary>
        Tumescent,
    }

    /// <summary>The mildest curable debuff that your game has put on the creature.</summary>
    public enum Debuff
    {
        /// <summary>The creature has no debuff.</summary>
        None,
        /// <summary>Any level of Regeneration may cure it.</summary>
        Minor,
        /// <summary>Only high levels of Regeneration may cure it.</summary>
        Major,
    }

    /// <summary>A cause of death.</summary>
    public enum Death
    {
        /// <summary>There was no death.</summary>
        None,
        /// <summary>The creature failed a saving throw against dehydration.</summary>
        Thirst,
        /// <summary>The creature took damage from your game.</summary>
        Damage,
        /// <summary>The creature lost its last vital part.</summary>
        Decapitation,
    }

    /// <summary>The part numbers of the humanoid body.</summary>
    public static class Humanoid
    {
        /// <summary>The head, which is the only vital part.</summary>
        public const int Head = 0;
        /// <summary>The face, which hangs from the head.</summary>
        public const int Face = 1;
        /// <summary>The right arm.</summary>
        public const int RightArm = 2;
        /// <summary>The right hand, which hangs from the right arm.</summary>
        public const int RightHand = 3;
        /// <summary>The left arm.</summary>
        public const int LeftArm = 4;
        /// <summary>The left hand, which hangs from the left arm.</summary>
        public const int LeftHand = 5;
        /// <summary>Both feet.</summary>
        public const int Feet = 6;
    }

    /// <summary>Everything that happened in a call. If the call was refused, only the status is set.</summary>
    public struct Report
    {
        /// <summary>Ok, or why nothing happened.</summary>
        public Status Status;
        /// <summary>The number of actions that were taken. It is 0 for a command.</summary>
        public uint Actions;
        /// <summary>The number of turns that passed. It is 0 for Spend and for a command.</summary>
        public uint Turns;
        /// <summary>The events that were raised.</summary>
        public Events Events;
        /// <summary>The number of carried drams that were drunk.</summary>
        public uint DramsDrunk;
        /// <summary>The number of saving throws against dehydration that failed.</summary>
        public uint SavesFailed;
        /// <summary>The cause of death, if the creature died in this call.</summary>
        public Death Died;
        /// <summary>The thirst level afterwards.</summary>
        public ThirstLevel Level;
        /// <summary>The parts that were severed or regrown. Bit n stands for part n.</summary>
        public ulong Parts;

        /// <summary>Whether any of these events was raised.</summary>
        public bool Has(Events events) => (Events & events) != 0;
    }

    /// <summary>
    /// Rule values that you can edit, and then make <see cref="Rules"/> from. A new Tuning has the classic values.
    /// </summary>
    public sealed class Tuning
    {
        const int Million = 1000000, Billion = 1000000000;

        /// <summary>The most water that a creature holds.</summary>
        public int MaxWaterMilli = 50 * Million;
        /// <summary>The water in one dram.</summary>
        public int DramMilli = 10 * Million;
        /// <summary>The top of the Parched level.</summary>
        public int ParchedMilli = 10 * Million;
        /// <summary>The top of the Thirsty level.</summary>
        public int ThirstyMilli = 20 * Million;
        /// <summary>The top of the Quenched level.</summary>
        public int QuenchedMilli = 30 * Million;
        /// <summary>An action costs Quickness divided by this, in units of water.</summary>
        public int LossDivisor = 5;
        /// <summary>This takes the place of LossDivisor for an Amphibious creature.</summary>
        public int AmphibiousLossDivisor = 3;
        /// <summary>The numerator of the share of the loss that Fasting Way leaves.</summary>
        public int FastingWayNumerator = 66;
        /// <summary>The denominator of that share.</summary>
        public int FastingWayDenominator = 100;
        /// <summary>The numerator of the share of the loss that Mind over Body leaves.</summary>
        public int MindOverBodyNumerator = 16;
        /// <summary>The denominator of that share.</summary>
        public int MindOverBodyDenominator = 100;
        /// <summary>Each stage of the loss rounds down to a multiple of this, unless that would give 0.</summary>
        public int LossStepMilli = 1;
        /// <summary>What an action costs with Fatty Hump.</summary>
        public int FattyHumpLossMilli = 1000;
        /// <summary>Vomiting leaves the water at least this many whole units below the maximum.</summary>
        public int VomitMin = 20000;
        /// <summary>Vomiting leaves the water at most this many whole units below the maximum.</summary>
        public int VomitMax = 30000;
        /// <summary>This is 1 if drinking can make an Amphibious creature vomit, and otherwise 0.</summary>
        public int AmphibiousOverdrinks = 1;
        /// <summary>The water in a hit on an Amphibious creature is divided by this.</summary>
        public int AmphibiousCombatDivisor = 10;
        /// <summary>The fewest units that a thirst thistle takes.</summary>
        public int ThistleMin = 1;
        /// <summary>The most units that a thirst thistle takes.</summary>
        public int ThistleMax = 60000;
        /// <summary>This is 1 if AmphibiousCombatDivisor also applies to a thistle's hit, and otherwise 0.</summary>
        public int ThistleDivided = 1;
        /// <summary>The water in a watery hit.</summary>
        public int WateryHitMilli = 60 * Million;
        /// <summary>The number of rolls in a saving throw against dehydration.</summary>
        public int SaveRolls = 3;
        /// <summary>The lowest roll that passes the saving throw.</summary>
        public int SaveTarget = 2;
        /// <summary>The HP that a failed saving throw costs.</summary>
        public int SaveDamageCenti = 200;
        /// <summary>The HP that a turn heals, before modifiers.</summary>
        public int HealBaseCenti = 20;
        /// <summary>The extra healing for each point of Toughness or Willpower modifier.</summary>
        public int HealPerModifierCenti = 2;
        /// <summary>The turns without natural healing after damage.</summary>
        public int HealPause = 0;
        /// <summary>Regeneration's flat healing bonus, before anything is added for its level.</summary>
        public int BonusBaseCenti = 20;
        /// <summary>What each level adds to the flat bonus.</summary>
        public int BonusPerLevelCenti = 4;
        /// <summary>Regeneration's percent healing bonus, before anything is added for its level.</summary>
        public int BonusPercentBase = 0;
        /// <summary>What each level adds to the percent bonus.</summary>
        public int BonusPercentPerLevel = 0;
        /// <summary>This is 1 if parts regrow by chance, and 0 if they regrow on the timer.</summary>
        public int RegrowByChance = 0;
        /// <summary>Each level adds this to the percent chance of regrowing a part in a turn.</summary>
        public int RegrowPercentPerLevel = 10;
        /// <summary>A new creature's timer target.</summary>
        public int TimerFirst = 5000;
        /// <summary>The timer's later targets start from this, before the level and the die change them.</summary>
        public int TimerBase = 5000;
        /// <summary>What each level takes off the target.</summary>
        public int TimerPerLevel = 400;
        /// <summary>The sides that each level takes off the timer's die.</summary>
        public int TimerDieStep = 1000;
        /// <summary>The level at which that die stops shrinking.</summary>
        public int TimerLevelCap = 10;
        /// <summary>The percent chance of a cure in a turn, before anything is added for the level.</summary>
        public int CurePercentBase = 0;
        /// <summary>What each step of levels adds to that chance.</summary>
        public int CurePercentPerStep = 0;
        /// <summary>The levels in one such step.</summary>
        public int CureLevelStep = 3;
        /// <summary>The lowest level that cures major debuffs.</summary>
        public int CureMajorLevel = 5;
        /// <summary>What Regeneration costs in mutation points. Nothing in play uses this.</summary>
        public int MutationCost = 5;

        internal static Tuning Overhaul() => new Tuning
        {
            FastingWayNumerator = 1,
            FastingWayDenominator = 2,
            MindOverBodyNumerator = 1,
            MindOverBodyDenominator = 6,
            LossStepMilli = 1000,
            AmphibiousOverdrinks = 0,
            ThistleMin = 60000,
            ThistleDivided = 0,
            HealPause = 5,
            BonusBaseCenti = 0,
            BonusPerLevelCenti = 0,
            BonusPercentBase = 10,
            BonusPercentPerLevel = 10,
            RegrowByChance = 1,
            CurePercentBase = 1,
            CurePercentPerStep = 1,
            MutationCost = 4,
        };

        internal Tuning Copy() => (Tuning)MemberwiseClone();

        internal delegate void Visitor(string rule, ref int value, int min, int max);

        // Visits each value with its range, in the order in which they are checked and saved.
        internal void ForEach(Visitor visit)
        {
            visit(nameof(MaxWaterMilli), ref MaxWaterMilli, 1000, Billion);
            visit(nameof(DramMilli), ref DramMilli, 1, Billion);
            visit(nameof(ParchedMilli), ref ParchedMilli, 1, Billion);
            visit(nameof(ThirstyMilli), ref ThirstyMilli, 1, Billion);
            visit(nameof(QuenchedMilli), ref QuenchedMilli, 1, Billion);
            visit(nameof(LossDivisor), ref LossDivisor, 1, 1000);
            visit(nameof(AmphibiousLossDivisor), ref AmphibiousLossDivisor, 1, 1000);
            visit(nameof(FastingWayNumerator), ref FastingWayNumerator, 0, 100);
            visit(nameof(FastingWayDenominator), ref FastingWayDenominator, 1, 1000);
            visit(nameof(MindOverBodyNumerator), ref MindOverBodyNumerator, 0, 100);
            visit(nameof(MindOverBodyDenominator), ref MindOverBodyDenominator, 1, 1000);
            visit(nameof(LossStepMilli), ref LossStepMilli, 1, Million);
            visit(nameof(FattyHumpLossMilli), ref FattyHumpLossMilli, 0, 10 * Million);
            visit(nameof(VomitMin), ref VomitMin, 0, Million);
            visit(nameof(VomitMax), ref VomitMax, 0, Million);
            visit(nameof(AmphibiousOverdrinks), ref AmphibiousOverdrinks, 0, 1);
            visit(nameof(AmphibiousCombatDivisor), ref AmphibiousCombatDivisor, 1, 1000);
            visit(nameof(ThistleMin), ref ThistleMin, 0, Million);
            visit(nameof(ThistleMax), ref ThistleMax, 0, Million);
            visit(nameof(ThistleDivided), ref ThistleDivided, 0, 1);
            visit(nameof(WateryHitMilli), ref WateryHitMilli, 0, Billion);
            visit(nameof(SaveRolls), ref SaveRolls, 1, 10);
            visit(nameof(SaveTarget), ref SaveTarget, 1, 1000);
            visit(nameof(SaveDamageCenti), ref SaveDamageCenti, 0, 100 * Million);
            visit(nameof(HealBaseCenti), ref HealBaseCenti, 0, 100000);
            visit(nameof(HealPerModifierCenti), ref HealPerModifierCenti, 0, 10000);
            visit(nameof(HealPause), ref HealPause, 0, Million);
            visit(nameof(BonusBaseCenti), ref BonusBaseCenti, 0, 100000);
            visit(nameof(BonusPerLevelCenti), ref BonusPerLevelCenti, 0, 10000);
            visit(nameof(BonusPercentBase), ref BonusPercentBase, 0, 1000);
            visit(nameof(BonusPercentPerLevel), ref BonusPercentPerLevel, 0, 100);
            visit(nameof(RegrowByChance), ref RegrowByChance, 0, 1);
            visit(nameof(RegrowPercentPerLevel), ref RegrowPercentPerLevel, 0, 100);
            visit(nameof(TimerFirst), ref TimerFirst, 1, 100 * Million);
            visit(nameof(TimerBase), ref TimerBase, 0, 100 * Million);
            visit(nameof(TimerPerLevel), ref TimerPerLevel, 0, Million);
            visit(nameof(TimerDieStep), ref TimerDieStep, 1, Million);
            visit(nameof(TimerLevelCap), ref TimerLevelCap, 0, 100);
            visit(nameof(CurePercentBase), ref CurePercentBase, 0, 100);
            visit(nameof(CurePercentPerStep), ref CurePercentPerStep, 0, 100);
            visit(nameof(CureLevelStep), ref CureLevelStep, 1, 100);
            visit(nameof(CureMajorLevel), ref CureMajorLevel, 1, 101);
            visit(nameof(MutationCost), ref MutationCost, 0, 100);
        }

        internal void Check()
        {
            ForEach(Range);
            const string share = "at most its denominator";
            Order(nameof(DramMilli), DramMilli <= MaxWaterMilli, "at most MaxWaterMilli");
            Order(nameof(ParchedMilli), ParchedMilli < ThirstyMilli, "below ThirstyMilli");
            Order(nameof(ThirstyMilli), ThirstyMilli < QuenchedMilli, "below QuenchedMilli");
            Order(nameof(QuenchedMilli), QuenchedMilli <= MaxWaterMilli, "at most MaxWaterMilli");
            Order(nameof(FastingWayNumerator), FastingWayNumerator <= FastingWayDenominator, share);
            Order(nameof(MindOverBodyNumerator), MindOverBodyNumerator <= MindOverBodyDenominator, share);
            Order(nameof(VomitMin), VomitMin <= VomitMax, "at most VomitMax");
            Order(nameof(VomitMax), VomitMax * 1000 <= MaxWaterMilli, "at most MaxWaterMilli / 1000");
            Order(nameof(ThistleMin), ThistleMin <= ThistleMax, "at most ThistleMax");
        }

        static void Range(string rule, ref int value, int min, int max)
        {
            if (value < min || value > max)
                throw new RuleException(Status.RuleOutOfRange, rule, $"{rule} must be {min} to {max}, not {value}.");
        }

        static void Order(string rule, bool holds, string bound)
        {
            if (!holds) throw new RuleException(Status.RuleOutOfOrder, rule, $"{rule} must be {bound}.");
        }
    }

    /// <summary>A <see cref="Tuning"/> failed the check.</summary>
    public sealed class RuleException : ArgumentException
    {
        internal RuleException(Status status, string rule, string message) : base(message)
        {
            Status = status;
            Rule = rule;
        }

        /// <summary>This is RuleOutOfRange or RuleOutOfOrder.</summary>
        public Status Status { get; }
        /// <summary>The name of the first field at fault.</summary>
        public string Rule { get; }
    }

    /// <summary>
    /// Checked rule values and their formulas. They never change, so creatures and threads may share them.
    /// </summary>
    public sealed class Rules
    {
        /// <summary>The wiki's figures of 2020, under which a limb takes thousands of turns to regrow.</summary>
        public static readonly Rules Classic = new Rules(new Tuning());
        /// <summary>The figures since Regeneration was reworked, under which a limb takes only a few turns.</summary>
        public static readonly Rules Overhaul = new Rules(Tuning.Overhaul());

        internal readonly Tuning Values;

        /// <summary>Checks a copy of the tuning, and keeps it.</summary>
        /// <exception cref="RuleException">A value is out of range, or out of order with another.</exception>
        public Rules(Tuning tuning)
        {
            Values = (tuning ?? throw new ArgumentNullException(nameof(tuning))).Copy();
            Values.Check();
        }

        /// <summary>Returns a copy of the values, which you can read or make other rules from.</summary>
        public Tuning ToTuning() => Values.Copy();

        // The formulas expect arguments within the ranges of a creature's properties.

        /// <summary>The modifier of an attribute's score.</summary>
        public static int Modifier(int score) => (score >> 1) - 8;

        /// <summary>The thirst level at this much water.</summary>
        public ThirstLevel LevelAt(int waterMilli)
        {
            if (waterMilli > Values.QuenchedMilli) return ThirstLevel.Tumescent;
            if (waterMilli > Values.ThirstyMilli) return ThirstLevel.Quenched;
            if (waterMilli > Values.ParchedMilli) return ThirstLevel.Thirsty;
            return waterMilli > 0 ? ThirstLevel.Parched : ThirstLevel.Dehydrated;
        }

        /// <summary>The water that one action costs, at a ThirstPercent of 100.</summary>
        public int LossMilli(int quickness, Flags flags)
        {
            Tuning v = Values;
            if ((flags & (Flags.Npc | Flags.Asleep)) != 0) return 0;
            if ((flags & Flags.FattyHump) != 0) return v.FattyHumpLossMilli;
            int divisor = (flags & Flags.Amphibious) != 0 ? v.AmphibiousLossDivisor : v.LossDivisor;
            int loss = Down(quickness * 1000 / divisor);
            if ((flags & Flags.FastingWay) != 0) loss = Down(loss * v.FastingWayNumerator / v.FastingWayDenominator);
            if ((flags & Flags.MindOverBody) != 0)
                loss = Down(loss * v.MindOverBodyNumerator / v.MindOverBodyDenominator);
            return loss;
        }

        int Down(int loss) => loss < Values.LossStepMilli ? loss : loss - loss % Values.LossStepMilli;

        /// <summary>The HP that one turn heals, at a HealPercent of 100.</summary>
        public int HealRateCenti(int toughness, int willpower, int level)
        {
            int modifiers = Modifier(toughness) + Modifier(willpower);
            int natural = Values.HealBaseCenti + Values.HealPerModifierCenti * modifiers;
            long rate = Math.Max(0, natural + FlatBonusCenti(level));
            return (int)(rate + (rate * PercentBonus(level) + 99) / 100);
        }

        /// <summary>The flat healing bonus at a level of Regeneration.</summary>
        public int FlatBonusCenti(int level) =>
            level == 0 ? 0 : Values.BonusBaseCenti + Values.BonusPerLevelCenti * level;

        /// <summary>The percent healing bonus at a level.</summary>
        public int PercentBonus(int level) =>
            level == 0 ? 0 : Values.BonusPercentBase + Values.BonusPercentPerLevel * level;

        /// <summary>The percent chance that a turn cures this debuff.</summary>
        public int CurePercent(int level, Debuff debuff)
        {
            if (debuff == Debuff.None || level < (debuff == Debuff.Major ? Values.CureMajorLevel : 1)) return 0;
            return Math.Min(100, Values.CurePercentBase + Values.CurePercentPerStep * (level / Values.CureLevelStep));
        }

        /// <summary>The percent chance that a turn regrows a part. It is 0 if the rules use the timer.</summary>
        public int RegrowPercent(int level) =>
            Values.RegrowByChance == 0 ? 0 : Math.Min(100, Values.RegrowPercentPerLevel * level);

        /// <summary>The sides of the die that is rolled when the timer fires.</summary>
        public int TimerDie(int level) =>
            (Values.TimerLevelCap + 1 - Math.Min(level, Values.TimerLevelCap)) * Values.TimerDieStep;

        /// <summary>The timer's next target for a face of that die.</summary>
        public int TimerTarget(int level, int face) =>
            Math.Max(1, Values.TimerBase - Values.TimerPerLevel * level + face);

        // ---- Saves

        const string Magic = "QVRL";
        const int ValueCount = 43, SaveSize = SaveBytes.ContentsAt + 4 * ValueCount + SaveBytes.CrcSize;

        /// <summary>Saves the rules, in the same bytes as the library writes.</summary>
        public byte[] Save()
        {
            var save = new SaveBytes(Magic, 1, SaveSize);
            Values.ForEach((string rule, ref int value, int min, int max) => save.Write(value, 4));
            return save.Seal();
        }

        /// <summary>Loads rules that this file or the library saved. They are null unless the status is Ok.</summary>
        public static Status Load(byte[] bytes, out Rules rules)
        {
            rules = null;
            Status status = SaveBytes.Open(bytes, Magic, out int format, out int size);
            if (status != Status.Ok) return status;
            if (format > 1 || size >= SaveSize + 4) return Status.SaveTooNew;
            if (size != SaveSize) return Status.SaveDamaged;
            var tuning = new Tuning();
            int at = SaveBytes.ContentsAt;
            tuning.ForEach((string rule, ref int value, int min, int max) =>
                value = unchecked((int)SaveBytes.Word(bytes, ref at)));
            try
            {
                rules = new Rules(tuning);
                return Status.Ok;
            }
            catch (RuleException)
            {
                return Status.SaveDamaged;
            }
        }

        /// <summary>
        /// Returns the same hash as the library does. Peers can compare it to see that their rules agree.
        /// </summary>
        public ulong GetFingerprint() => SaveBytes.Fingerprint(Save());
    }

    /// <summary>
    /// A function that rolls one of your game's dice, and returns 1 to <paramref name="sides"/>. It must not change the
    /// creature.
    /// </summary>
    public delegate int Dice(int sides);

    /// <summary>
    /// One creature, with its own dice. Use it on one thread at a time. Actions, turns and commands allocate nothing.
    /// If you pass your own dice to a call, it uses them instead of the creature's. If they throw or give a bad roll,
    /// nothing changes.
    /// </summary>
    public sealed class Creature
    {
        /// <summary>The turns in an hour of the game.</summary>
        public const uint TurnsPerHour = 50;
        /// <summary>The turns in a day of the game.</summary>
        public const uint TurnsPerDay = 1200;
        /// <summary>The most turns that one <see cref="Pass"/> or <see cref="Rest"/> may be asked for.</summary>
        public const uint MaxTurns = 40000000;

        const int MaxParts = 64, ActionCost = 1000, Million = 1000000, Billion = 1000000000;

        // The values that an action may change before its last roll. They are kept together so that they can be put
        // back after a bad roll.
        struct State
        {
            public int Water, Hp, HiddenWound, Drams, Pause, TimerCount, TimerTarget;
            public Debuff Debuff;
            public Death Death;
        }

        Rules rules;
        State state;
        int quickness = 100, toughness = 16, willpower = 16, regeneration, maxHp = 16, autodrink;
        int thirstPercent = 100, healPercent = 100, energy;
        Flags flags;
        uint x, y, z, w;
        readonly sbyte[] parents = new sbyte[MaxParts];
        readonly byte[] queue = new byte[MaxParts];
        ulong inUse, vital, missing;

        /// <summary>
        /// Makes a healthy creature, with the humanoid body or with no parts. It starts at the top of Quenched, and
        /// autodrinks at the top of Thirsty. The same seed always gives the same dice.
        /// </summary>
        public Creature(Rules rules, ulong seed, bool humanoid = true)
        {
            Rules = rules;
            state = new State { Water = rules.Values.QuenchedMilli, Hp = 1600, TimerTarget = rules.Values.TimerFirst };
            autodrink = Math.Max(1, rules.Values.ThirstyMilli / 1000);
            Reseed(seed);
            if (!humanoid) return;
            foreach (int parent in new[] { -1, Humanoid.Head, -1, Humanoid.RightArm, -1, Humanoid.LeftArm, -1 })
                AddPart(parent, PartCount == Humanoid.Head, out int _);
        }

        // ---- Fields

        /// <summary>The creature's rules, which you may replace at any time.</summary>
        public Rules Rules { get => rules; set => rules = value ?? throw new ArgumentNullException(nameof(Rules)); }
        /// <summary>The creature's Quickness, from 0 to 10,000.</summary>
        public int Quickness { get => quickness; set => quickness = Within(value, 0, 10000, nameof(Quickness)); }
        /// <summary>The creature's Toughness, from 1 to 1,000.</summary>
        public int Toughness { get => toughness; set => toughness = Within(value, 1, 1000, nameof(Toughness)); }
        /// <summary>The creature's Willpower, from 1 to 1,000.</summary>
        public int Willpower { get => willpower; set => willpower = Within(value, 1, 1000, nameof(Willpower)); }
        /// <summary>The level of Regeneration, up to 100. It is 0 if the creature lacks the mutation.</summary>
        public int Regeneration
        {
            get => regeneration;
            set => regeneration = Within(value, 0, 100, nameof(Regeneration));
        }
        /// <summary>The drams carried for autodrink and Quaff, 0 to 1,000,000.</summary>
        public int Drams { get => state.Drams; set => state.Drams = Within(value, 0, Million, nameof(Drams)); }
        /// <summary>
        /// The creature drinks a carried dram when its water is at or below this many whole units. The limit is
        /// 1,000,000, and 0 turns autodrink off.
        /// </summary>
        public int Autodrink { get => autodrink; set => autodrink = Within(value, 0, Million, nameof(Autodrink)); }
        /// <summary>The debuff that Regeneration tries to cure.</summary>
        public Debuff Debuff
        {
            get => state.Debuff;
            set => state.Debuff = (Debuff)Within((int)value, 0, 2, nameof(Debuff));
        }
        /// <summary>The turns since the regrowth timer last fired, 0 to 1,000,000,000.</summary>
        public int TimerCount
        {
            get => state.TimerCount;
            set => state.TimerCount = Within(value, 0, Billion, nameof(TimerCount));
        }
        /// <summary>The count at which the regrowth timer next fires, from 1 to 1,000,000,000.</summary>
        public int TimerTarget
        {
            get => state.TimerTarget;
            set => state.TimerTarget = Within(value, 1, Billion, nameof(TimerTarget));
        }
        /// <summary>The percentage of its usual water loss that the creature suffers, from 0 to 1,000.</summary>
        public int ThirstPercent
        {
            get => thirstPercent;
            set => thirstPercent = Within(value, 0, 1000, nameof(ThirstPercent));
        }
        /// <summary>The percentage of its usual healing that the creature gets, from 0 to 1,000.</summary>
        public int HealPercent { get => healPercent; set => healPercent = Within(value, 0, 1000, nameof(HealPercent)); }
        /// <summary>The energy that the creature has saved toward its next action, from 0 to 999.</summary>
        public int Energy { get => energy; set => energy = Within(value, 0, ActionCost - 1, nameof(Energy)); }
        /// <summary>Its traits and conditions.</summary>
        public Flags Flags { get => flags; set => flags = (Flags)Within((int)value, 0, 127, nameof(Flags)); }
        /// <summary>The turns left in the pause of natural healing.</summary>
        public int Pause => state.Pause;
        /// <summary>What it died of, or None.</summary>
        public Death Death => state.Death;
        /// <summary>Whether it is dead.</summary>
        public bool IsDead => state.Death != Death.None;
        /// <summary>Its thirst level.</summary>
        public ThirstLevel Level => rules.LevelAt(WaterMilli);

        /// <summary>
        /// The creature's water, from 0 to the rules' maximum. If other rules left it with more, that counts as the
        /// maximum.
        /// </summary>
        public int WaterMilli
        {
            get => Math.Min(state.Water, rules.Values.MaxWaterMilli);
            set => state.Water = Within(value, 0, rules.Values.MaxWaterMilli, nameof(WaterMilli));
        }

        /// <summary>The creature's HP, from 100 to 100 times MaxHp. It is 0 if the creature is dead.</summary>
        /// <exception cref="InvalidOperationException">You set the HP of a dead creature.</exception>
        public int HpCenti
        {
            get => state.Hp;
            set
            {
                if (IsDead) throw new InvalidOperationException("The creature is dead. Call Revive to bring it back.");
                state.Hp = Within(value, 100, maxHp * 100, nameof(HpCenti));
                state.HiddenWound = 0;
            }
        }

        /// <summary>
        /// The maximum in whole HP, from 1 to 1,000,000. Changing it keeps a living creature's wound the same size.
        /// HP stops at 1, and the creature remembers the part of the wound that this hides until the maximum rises.
        /// </summary>
        public int MaxHp
        {
            get => maxHp;
            set
            {
                int gain = (Within(value, 1, Million, nameof(MaxHp)) - maxHp) * 100;
                maxHp = value;
                if (IsDead) return;
                int hpGain = gain < 0 ? Math.Max(gain, 100 - state.Hp) : Math.Max(0, gain - state.HiddenWound);
                state.Hp += hpGain;
                state.HiddenWound -= gain - hpGain;
            }
        }

        static int Within(int value, int min, int max, string name)
        {
            if (In(value, min, max)) return value;
            throw new ArgumentOutOfRangeException(name, value, $"{name} must be {min} to {max}.");
        }

        static bool In(int value, int min, int max) => value >= min && value <= max;

        bool Is(Flags any) => (flags & any) != 0;

        // ---- The body

        /// <summary>
        /// The highest part number plus one. That is the number of parts, unless Remove has left gaps.
        /// </summary>
        public int PartCount { get; private set; }
        /// <summary>The number of missing parts.</summary>
        public int MissingCount { get; private set; }
        /// <summary>Whether the body has a part of this number, missing or not.</summary>
        public bool HasPart(int part) => part < PartCount && Holds(inUse, part);
        /// <summary>The part that this one hangs from, or -1.</summary>
        public int ParentOf(int part) => parents[Existing(part)];
        /// <summary>Whether the part is vital.</summary>
        public bool IsVital(int part) => Holds(vital, Existing(part));
        /// <summary>Whether the part is missing.</summary>
        public bool IsMissing(int part) => Holds(missing, Existing(part));
        /// <summary>The missing part at this place in the queue, oldest loss first.</summary>
        public int MissingAt(int place) => queue[Within(place, 0, MissingCount - 1, nameof(place))];

        /// <summary>The numbers of its parts, missing or not, in order and without the gaps.</summary>
        public IEnumerable<int> Parts
        {
            get
            {
                for (int part = 0; part < PartCount; part++)
                    if (HasPart(part)) yield return part;
            }
        }

        /// <summary>
        /// Adds a part that hangs from a parent, or from nothing if the parent is -1. The new part gets the lowest free
        /// number above its parent's. The number is -1 if the call is refused.
        /// </summary>
        public Status AddPart(int parent, bool isVital, out int part)
        {
            part = -1;
            if (parent != -1 && !HasPart(parent)) return Status.NoSuchPart;
            if (Holds(missing, parent)) return Status.ParentMissing;
            int free = parent + 1;
            while (HasPart(free)) free++;
            if (free == MaxParts) return Status.TooManyParts;
            Place(part = free, parent, isVital);
            return Status.Ok;
        }

        void Place(int part, int parent, bool isVital)
        {
            PartCount = Math.Max(PartCount, part + 1);
            parents[part] = (sbyte)parent;
            inUse |= 1UL << part;
            if (isVital) vital |= 1UL << part;
        }

        int Existing(int part)
        {
            if (HasPart(Within(part, 0, PartCount - 1, nameof(part)))) return part;
            throw new ArgumentOutOfRangeException(nameof(part), part, $"Part {part} has been removed.");
        }

        static bool Holds(ulong parts, int part) => part >= 0 && (parts >> part & 1) != 0;

        // Returns the part and its descendants. One pass finds them, since parents come before their children.
        ulong Limb(int root)
        {
            ulong limb = 1UL << root;
            for (int part = root + 1; part < PartCount; part++)
                if (HasPart(part) && Holds(limb, parents[part])) limb |= 1UL << part;
            return limb;
        }

        // Call this only if a part is missing. At least one missing part then has no missing parent.
        int NextPart()
        {
            int place = 0;
            while (Holds(missing, parents[queue[place]])) place++;
            return queue[place];
        }

        void Enqueue(int part)
        {
            queue[MissingCount++] = (byte)part;
            missing |= 1UL << part;
        }

        void Dequeue(ulong parts)
        {
            int kept = 0;
            for (int place = 0; place < MissingCount; place++)
                if (!Holds(parts, queue[place])) queue[kept++] = queue[place];
            MissingCount = kept;
            missing &= ~parts;
        }

        void Regrow(ulong parts, ref Report report)
        {
            Dequeue(parts);
            report.Parts |= parts;
            report.Events |= Events.Regrown;
        }

        // ---- Dice

        /// <summary>Restarts the creature's own dice from a seed.</summary>
        public void Reseed(ulong seed)
        {
            x = SeedWord(ref seed);
            y = SeedWord(ref seed);
            z = SeedWord(ref seed);
            w = SeedWord(ref seed);
            for (int i = 0; i < 4; i++) Draw();
        }

        internal uint[] Generator => new[] { x, y, z, w };

        static uint SeedWord(ref ulong seed)
        {
            seed = unchecked(seed * 6364136223846793005 + 11634580027462260723);
            uint word = unchecked((uint)(((seed >> 18) ^ seed) >> 27));
            int turn = (int)(seed >> 59);
            return word >> turn | word << (32 - turn);
        }

        uint Draw()
        {
            uint t = x ^ (x << 11);
            x = y;
            y = z;
            z = w;
            return w = w ^ (w >> 19) ^ t ^ (t >> 8);
        }

        // A bad roll sets the report's status, and the caller's dice are not asked again.
        int Roll(int sides, Dice dice, ref Report report)
        {
            if (sides <= 1 || report.Status != Status.Ok) return 1;
            if (dice != null)
            {
                int face = dice(sides);
                if (In(face, 1, sides)) return face;
                report.Status = Status.BadRoll;
                return 1;
            }
            // A word from the last, incomplete run of faces is dropped, because it would favour the low faces.
            uint word, rest;
            do
            {
                word = Draw();
                rest = word % (uint)sides;
            } while (word - rest > uint.MaxValue - (uint)(sides - 1));
            return 1 + (int)rest;
        }

        int Between(int min, int max, Dice dice, ref Report report) => min - 1 + Roll(max - min + 1, dice, ref report);

        bool Chance(int percent, Dice dice, ref Report report) =>
            percent > 0 && (percent >= 100 || Roll(100, dice, ref report) <= percent);

        // ---- Actions and turns

        /// <summary>
        /// Plays one action, for a game with its own scheduler. The creature loses water, autodrinks, and makes a
        /// saving throw if it has no water.
        /// </summary>
        public Report Spend(Dice dice = null) => StepOrUndo(1, false, dice);

        /// <summary>Ends one turn, for a game with its own scheduler. The creature heals and regenerates.</summary>
        public Report EndTurn(Dice dice = null) => StepOrUndo(0, true, dice);

        /// <summary>Plays one turn, with as many actions as the creature's Quickness and Energy allow.</summary>
        public Report Turn() => IsDead ? Refused(Status.Dead) : Pass(1);

        /// <summary>
        /// Plays up to this many turns. It stops after a turn that kills the creature or raises one of the given
        /// events.
        /// </summary>
        public Report Pass(uint turns, Events stopAt = Events.None) => TakeTurns(turns, stopAt, resting: false);

        /// <summary>
        /// Plays turns as Pass does. It also stops when HP is full, if the creature cannot heal, or before a turn that
        /// would leave no water, unless the creature is an NPC. So resting never kills.
        /// </summary>
        public Report Rest(uint turns, Events stopAt = Events.None) => TakeTurns(turns, stopAt, resting: true);

        Report TakeTurns(uint turns, Events stopAt, bool resting)
        {
            if (turns > MaxTurns) return Refused(Status.OutOfRange);
            Report report = Begin();
            while (report.Turns < turns && !IsDead && !report.Has(stopAt))
            {
                int total = energy + 10 * quickness, actions = total / ActionCost;
                if (resting && (state.Hp == maxHp * 100 || HealRate == 0 || WouldRunDry(actions))) break;
                energy = total % ActionCost;
                Step(actions, true, null, ref report);
            }
            return report;
        }

        bool WouldRunDry(int actions)
        {
            if (Is(Flags.Npc)) return false;
            State before = state;
            var unused = new Report();
            for (int i = 0; i < actions; i++)
            {
                LoseWater();
                DrinkCarried(ref unused);
            }
            bool dry = state.Water == 0;
            state = before;
            return dry;
        }

        Report StepOrUndo(int actions, bool endTurn, Dice dice)
        {
            if (IsDead) return Refused(Status.Dead);
            State before = state;
            Report report = Begin();
            bool done = false;
            try
            {
                Step(actions, endTurn, dice, ref report);
                done = report.Status == Status.Ok;
            }
            finally
            {
                if (!done) state = before;
            }
            return done ? report : Refused(report.Status);
        }

        Report Begin() => new Report { Level = Level };

        static Report Refused(Status status) => new Report { Status = status };

        void NoteLevel(ref Report report)
        {
            ThirstLevel level = Level;
            if (level != report.Level) report.Events |= Events.Level;
            report.Level = level;
        }

        void Step(int actions, bool endTurn, Dice dice, ref Report report)
        {
            for (int i = 0; i < actions && !IsDead; i++) SpendAction(dice, ref report);
            if (endTurn) report.Turns++;
            if (endTurn && !IsDead)
            {
                HealNaturally(ref report);
                if (regeneration > 0) Regenerate(dice, ref report);
            }
            NoteLevel(ref report);
        }

        void SpendAction(Dice dice, ref Report report)
        {
            report.Actions++;
            LoseWater();
            DrinkCarried(ref report);
            if (state.Water == 0 && !Is(Flags.Npc | Flags.Asleep)) SaveAgainstThirst(dice, ref report);
        }

        static int Share(int amount, int percent) =>
            percent == 100 ? amount : (int)Math.Min(int.MaxValue, (long)amount * percent / 100);

        int HealRate => Share(rules.HealRateCenti(toughness, willpower, regeneration), healPercent);

        void LoseWater() =>
            state.Water = Math.Max(0, WaterMilli - Share(rules.LossMilli(quickness, flags), thirstPercent));

        void DrinkCarried(ref Report report)
        {
            if (state.Drams == 0 || autodrink == 0 || state.Water > autodrink * 1000) return;
            int water = state.Water + rules.Values.DramMilli;
            if (water > rules.Values.MaxWaterMilli || Is(Flags.Frozen | Flags.Asleep)) return;
            state.Water = water;
            report.Events |= Events.Autodrank;
            UseDram(ref report);
        }

        void UseDram(ref Report report)
        {
            report.DramsDrunk++;
            if (--state.Drams == 0) report.Events |= Events.OutOfDrams;
        }

        void SaveAgainstThirst(Dice dice, ref Report report)
        {
            for (int i = 0; i < rules.Values.SaveRolls; i++)
                if (Roll(Rules.Modifier(toughness), dice, ref report) >= rules.Values.SaveTarget) return;
            report.SavesFailed++;
            report.Events |= Events.ThirstDamage;
            LoseHp(rules.Values.SaveDamageCenti, Death.Thirst, ref report);
        }

        void HealNaturally(ref Report report)
        {
            if (state.Pause > 0)
            {
                state.Pause--;
                if (regeneration == 0) return;
            }
            if (state.Hp < maxHp * 100 && (state.Water > 0 || Is(Flags.Npc))) GainHp(HealRate, ref report);
        }

        void Regenerate(Dice dice, ref Report report)
        {
            if (state.Debuff != Debuff.None && Chance(rules.CurePercent(regeneration, state.Debuff), dice, ref report))
            {
                state.Debuff = Debuff.None;
                report.Events |= Events.Cured;
            }
            if (rules.Values.RegrowByChance != 0)
            {
                if (missing == 0 || !Chance(rules.RegrowPercent(regeneration), dice, ref report)) return;
            }
            else
            {
                if (++state.TimerCount < state.TimerTarget) return;
                state.TimerCount = 0;
                int face = Roll(rules.TimerDie(regeneration), dice, ref report);
                state.TimerTarget = rules.TimerTarget(regeneration, face);
            }
            // The body changes after the last roll, so it never needs undoing.
            if (missing != 0 && report.Status == Status.Ok) Regrow(1UL << NextPart(), ref report);
        }

        void GainHp(int amount, ref Report report)
        {
            int room = maxHp * 100 - state.Hp;
            state.Hp += Math.Min(amount, room);
            if (room == 0 || amount < room) return;
            state.HiddenWound = 0;
            report.Events |= Events.FullyHealed;
        }

        void LoseHp(int amount, Death cause, ref Report report)
        {
            state.Hp -= amount;
            if (state.Hp >= 100) return;
            state.Hp = state.HiddenWound = 0;
            state.Death = report.Died = cause;
            report.Events |= Events.Died;
        }

        // ---- Commands, which take no time

        /// <summary>
        /// Drinks up to 1,000,000 units of a liquid that your game supplies. A negative amount takes water away. Only a
        /// forced drink may make the creature vomit.
        /// </summary>
        public Report Drink(int waterMilli, bool forced = false, Dice dice = null)
        {
            if (IsDead) return Refused(Status.Dead);
            if (!In(waterMilli, -Billion, Billion)) return Refused(Status.OutOfRange);
            if (Is(Flags.Frozen)) return Refused(Status.Frozen);
            if (Is(Flags.Asleep)) return Refused(Status.Asleep);
            bool canVomit = !Is(Flags.Amphibious) || rules.Values.AmphibiousOverdrinks != 0;
            if (canVomit && !forced && WaterMilli + waterMilli > rules.Values.MaxWaterMilli)
                return Refused(Status.WouldOverfill);
            return TakeIn(waterMilli, canVomit, dice);
        }

        /// <summary>Drinks one of its carried drams. Only a forced drink may make it vomit.</summary>
        public Report Quaff(bool forced = false, Dice dice = null)
        {
            // Drink refuses a creature that is dead, frozen or asleep, and those refusals come first.
            if (state.Drams == 0 && !IsDead && !Is(Flags.Frozen | Flags.Asleep)) return Refused(Status.NoDrams);
            Report report = Drink(rules.Values.DramMilli, forced, dice);
            if (report.Status == Status.Ok) UseDram(ref report);
            return report;
        }

        /// <summary>Takes a hit that adds up to 1,000,000 units, or removes them if negative.</summary>
        public Report Hit(int waterMilli, Dice dice = null)
        {
            if (IsDead) return Refused(Status.Dead);
            if (!In(waterMilli, -Billion, Billion)) return Refused(Status.OutOfRange);
            return Is(Flags.Amphibious)
                ? TakeIn(waterMilli / rules.Values.AmphibiousCombatDivisor, false, dice)
                : TakeIn(waterMilli, true, dice);
        }

        /// <summary>Takes a thirst thistle's hit.</summary>
        public Report HitThistle(Dice dice = null)
        {
            if (IsDead) return Refused(Status.Dead);
            var rolled = new Report();
            int loss = Between(rules.Values.ThistleMin, rules.Values.ThistleMax, dice, ref rolled) * 1000;
            if (rolled.Status != Status.Ok) return rolled;
            if (Is(Flags.Amphibious) && rules.Values.ThistleDivided != 0) loss /= rules.Values.AmphibiousCombatDivisor;
            return TakeIn(-loss, false, null);
        }

        /// <summary>Takes a watery hit.</summary>
        public Report HitWatery(Dice dice = null) => Hit(rules.Values.WateryHitMilli, dice);

        /// <summary>Takes a salty hit, which leaves no water.</summary>
        public Report HitSalty() => IsDead ? Refused(Status.Dead) : TakeIn(-WaterMilli, false, null);

        Report TakeIn(int amount, bool canVomit, Dice dice)
        {
            Report report = Begin();
            int water = Math.Max(0, WaterMilli + amount), max = rules.Values.MaxWaterMilli;
            if (water > max && canVomit)
            {
                water = max - Between(rules.Values.VomitMin, rules.Values.VomitMax, dice, ref report) * 1000;
                if (report.Status != Status.Ok) return Refused(report.Status);
                report.Events |= Events.Vomited;
            }
            state.Water = Math.Min(water, max);
            NoteLevel(ref report);
            return report;
        }

        /// <summary>
        /// Loses up to 1,000,000 HP, which may kill it, and starts the pause in natural healing. An amount of 0 does
        /// nothing.
        /// </summary>
        public Report Damage(int hpCenti)
        {
            if (IsDead) return Refused(Status.Dead);
            if (!In(hpCenti, 0, 100 * Million)) return Refused(Status.OutOfRange);
            Report report = Begin();
            if (hpCenti > 0) Wound(hpCenti, ref report);
            return report;
        }

        void Wound(int amount, ref Report report)
        {
            state.Pause = rules.Values.HealPause;
            LoseHp(amount, Death.Damage, ref report);
        }

        /// <summary>Gains up to 1,000,000 HP, stopping at its maximum.</summary>
        public Report Heal(int hpCenti)
        {
            if (IsDead) return Refused(Status.Dead);
            if (!In(hpCenti, 0, 100 * Million)) return Refused(Status.OutOfRange);
            Report report = Begin();
            GainHp(hpCenti, ref report);
            return report;
        }

        /// <summary>Loses a part and all that hangs from it, and dies if that takes its last vital part.</summary>
        public Report Sever(int part)
        {
            if (IsDead) return Refused(Status.Dead);
            if (!HasPart(part)) return Refused(Status.NoSuchPart);
            if (Holds(missing, part)) return Refused(Status.AlreadyMissing);
            ulong lost = Limb(part) & ~missing;
            bool losesVital = (lost & vital) != 0;
            if (losesVital && rules.RegrowPercent(regeneration) == 100) return Refused(Status.Protected);
            Report report = Begin();
            for (int each = part; each < PartCount; each++)
                if (Holds(lost, each)) Enqueue(each);
            report.Parts = lost;
            report.Events |= Events.Severed;
            if (losesVital && (vital & ~missing) == 0) LoseHp(state.Hp, Death.Decapitation, ref report);
            return report;
        }

        /// <summary>Regrows the next part, which is the oldest loss whose parent is not missing.</summary>
        public Report RestorePart() =>
            IsDead ? Refused(Status.Dead) : missing == 0 ? Refused(Status.NothingMissing) : Restore(1UL << NextPart());

        /// <summary>Regrows the next part and all that hangs from it.</summary>
        public Report RestoreLimb() =>
            IsDead ? Refused(Status.Dead) : missing == 0 ? Refused(Status.NothingMissing) : Restore(Limb(NextPart()));

        /// <summary>Regrows this part, even if it is not next in line.</summary>
        public Report Attach(int part)
        {
            if (IsDead) return Refused(Status.Dead);
            if (!HasPart(part)) return Refused(Status.NoSuchPart);
            if (!Holds(missing, part)) return Refused(Status.NothingMissing);
            return Holds(missing, parents[part]) ? Refused(Status.ParentMissing) : Restore(1UL << part);
        }

        Report Restore(ulong parts)
        {
            Report report = Begin();
            Regrow(parts, ref report);
            return report;
        }

        /// <summary>
        /// Removes a part for good, with everything that hangs from it. This works on a dead creature too, and never
        /// kills. The other parts keep their numbers, and AddPart may use the freed numbers again.
        /// </summary>
        public Report Remove(int part)
        {
            if (!HasPart(part)) return Refused(Status.NoSuchPart);
            ulong limb = Limb(part);
            Dequeue(limb);
            inUse &= ~limb;
            vital &= ~limb;
            while (PartCount > 0 && !HasPart(PartCount - 1)) PartCount--;
            return Begin();
        }

        /// <summary>
        /// Brings a dead creature back to life with this much HP, from 100 to 100 times MaxHp. If all its vital parts
        /// are missing, the first of them regrows, along with the parts that it hangs from. If it has no water, it
        /// comes back at the top of Quenched.
        /// </summary>
        public Report Revive(int hpCenti)
        {
            if (!IsDead) return Refused(Status.Alive);
            if (!In(hpCenti, 100, maxHp * 100)) return Refused(Status.OutOfRange);
            Report report = Begin();
            Raise(hpCenti, ref report);
            if (state.Water == 0) state.Water = rules.Values.QuenchedMilli;
            NoteLevel(ref report);
            return report;
        }

        void Raise(int hpCenti, ref Report report)
        {
            state.Death = Death.None;
            state.Hp = hpCenti;
            report.Events |= Events.Revived;
            if (vital == 0 || (vital & ~missing) != 0) return;
            int part = 0;
            while (!Holds(vital, part)) part++;
            for (; Holds(missing, part); part = parents[part]) Regrow(1UL << part, ref report);
        }

        /// <summary>Its HP rounded down, for a game that keeps whole numbers.</summary>
        public int WholeHp => state.Hp / 100;
        /// <summary>Its water rounded up, for a game that keeps whole numbers.</summary>
        public int WholeWater => (WaterMilli + 999) / 1000;

        /// <summary>
        /// Copies the whole HP, maximum HP and water of a game that keeps them itself. The creature keeps its own
        /// fractions. This is never refused. It clamps each number to its range, and revives a dead creature if the
        /// game's HP is above 0.
        /// </summary>
        public Report Follow(int wholeHp, int wholeMaxHp, int wholeWater)
        {
            maxHp = Clamp(wholeMaxHp, 1, Million);
            state.Hp = Math.Min(state.Hp, maxHp * 100);
            state.HiddenWound = 0;
            Report report = TakeIn((Clamp(wholeWater, 0, MaxWholeWater) - WholeWater) * 1000, false, null);
            int change = (Clamp(wholeHp, 0, maxHp) - WholeHp) * 100;
            if (change < 0) Wound(-change, ref report);
            else if (change > 0 && IsDead) Raise(change, ref report);
            else GainHp(change, ref report);
            return report;
        }

        int MaxWholeWater => (rules.Values.MaxWaterMilli + 999) / 1000;

        static int Clamp(int value, int min, int max) => Math.Max(min, Math.Min(value, max));

        // ---- Saves

        const string Magic = "QVSV";
        const int CountsAt = 84, PartsAt = 86, Gap = 127, VitalBit = 128;

        static int SaveSize(int format, int partsAndMissing) =>
            PartsAt + partsAndMissing + (format >= 3 ? 12 : 0) + (format == 4 ? 4 : 0) + SaveBytes.CrcSize;

        /// <summary>
        /// Saves the creature and its dice, but not its rules, in the same bytes as the library writes.
        /// </summary>
        public byte[] Save()
        {
            int format = thirstPercent == 100 && healPercent == 100 && energy == 0 ? 1 : 3;
            for (int part = 0; part < PartCount; part++)
                if (!HasPart(part)) format = 3;
            if (state.HiddenWound != 0) format = 4;
            var save = new SaveBytes(Magic, format, SaveSize(format, PartCount + MissingCount));
            long[] fields =
            {
                quickness, toughness, willpower, regeneration, maxHp, state.Hp, state.Water, state.Drams, autodrink,
                (int)state.Debuff, state.TimerCount, state.TimerTarget, (int)flags, state.Pause, (int)state.Death,
                x, y, z, w,
            };
            foreach (long field in fields) save.Write(field, 4);
            save.Write(PartCount, 1);
            save.Write(MissingCount, 1);
            for (int part = 0; part < PartCount; part++)
                save.Write(HasPart(part) ? parents[part] + 1 + (IsVital(part) ? VitalBit : 0) : Gap, 1);
            for (int place = 0; place < MissingCount; place++) save.Write(queue[place], 1);
            if (format >= 3)
                foreach (int field in new[] { thirstPercent, healPercent, energy }) save.Write(field, 4);
            if (format == 4) save.Write(state.HiddenWound, 4);
            return save.Seal();
        }

        /// <summary>
        /// Returns the same hash as the library does. Peers can compare it to see that they are in step.
        /// </summary>
        public ulong GetFingerprint() => SaveBytes.Fingerprint(Save());

        /// <summary>
        /// Loads a creature that this file or the library saved, under any rules. The creature is null unless the
        /// status is Ok.
        /// </summary>
        public static Status Load(byte[] bytes, Rules rules, out Creature creature)
        {
            creature = null;
            Status status = SaveBytes.Open(bytes, Magic, out int format, out int size);
            var loaded = new Creature(rules, 0, humanoid: false);
            if (status != Status.Ok) return status;
            if (format != 1 && format != 3 && format != 4) return Status.SaveTooNew;
            if (size < PartsAt || size != SaveSize(format, bytes[CountsAt] + bytes[CountsAt + 1]))
                return Status.SaveDamaged;
            if (!loaded.ReadBody(bytes, format) || !loaded.ReadFields(bytes, format)) return Status.SaveDamaged;
            creature = loaded;
            return Status.Ok;
        }

        bool ReadFields(byte[] bytes, int format)
        {
            int at = SaveBytes.ContentsAt;
            bool valid = true;
            Func<int, int, int> field = (min, max) =>
            {
                uint word = SaveBytes.Word(bytes, ref at);
                valid &= word >= min && word <= max;
                return valid ? (int)word : min;
            };
            quickness = field(0, 10000);
            toughness = field(1, 1000);
            willpower = field(1, 1000);
            regeneration = field(0, 100);
            maxHp = field(1, Million);
            state.Hp = field(0, maxHp * 100);
            state.Water = field(0, Billion);
            state.Drams = field(0, Million);
            autodrink = field(0, Million);
            state.Debuff = (Debuff)field(0, 2);
            state.TimerCount = field(0, Billion);
            state.TimerTarget = field(1, Billion);
            flags = (Flags)field(0, 127);
            state.Pause = field(0, Million);
            state.Death = (Death)field(0, 3);
            x = SaveBytes.Word(bytes, ref at);
            y = SaveBytes.Word(bytes, ref at);
            z = SaveBytes.Word(bytes, ref at);
            w = SaveBytes.Word(bytes, ref at);
            if (format >= 3)
            {
                at = PartsAt + PartCount + MissingCount;
                thirstPercent = field(0, 1000);
                healPercent = field(0, 1000);
                energy = field(0, ActionCost - 1);
            }
            if (format == 4) state.HiddenWound = field(0, IsDead ? 0 : (Million - maxHp) * 100);
            return valid && (IsDead ? state.Hp == 0 : state.Hp >= 100) && (x | y | z | w) != 0;
        }

        bool ReadBody(byte[] bytes, int format)
        {
            int at = PartsAt, count = bytes[CountsAt];
            if (count > MaxParts) return false;
            for (int part = 0; part < count; part++, at++)
            {
                if (bytes[at] == Gap && format >= 3 && part < count - 1) continue;
                int parent = bytes[at] % VitalBit - 1;
                if (parent != -1 && !HasPart(parent)) return false;
                Place(part, parent, bytes[at] >= VitalBit);
            }
            for (int left = bytes[CountsAt + 1]; left > 0; left--, at++)
            {
                if (!HasPart(bytes[at]) || Holds(missing, bytes[at])) return false;
                Enqueue(bytes[at]);
            }
            foreach (int part in Parts)
                if (Holds(missing, parents[part]) && !Holds(missing, part)) return false;
            return true;
        }
    }

    // The envelope that the saves of creatures and of rules share. An instance is a save that is being written.
    sealed class SaveBytes
    {
        public const int ContentsAt = 8, CrcSize = 4;
        const int MaxSize = 256;

        readonly byte[] written;
        int length;

        public SaveBytes(string magic, int format, int size)
        {
            written = new byte[size];
            foreach (char letter in magic) Write(letter, 1);
            Write(format, 2);
            Write(size, 2);
        }

        public void Write(long value, int size)
        {
            for (int i = 0; i < size; i++) written[length++] = (byte)(value >> 8 * i & 0xFF);
        }

        public byte[] Seal()
        {
            Write(Crc(written, length), CrcSize);
            return written;
        }

        public static Status Open(byte[] bytes, string magic, out int format, out int size)
        {
            format = size = 0;
            if (bytes == null) throw new ArgumentNullException(nameof(bytes));
            for (int i = 0; i < Math.Min(magic.Length, bytes.Length); i++)
                if (bytes[i] != magic[i]) return Status.NotASave;
            if (bytes.Length < ContentsAt) return Status.SaveTruncated;
            format = bytes[4] | bytes[5] << 8;
            size = bytes[6] | bytes[7] << 8;
            if (size > MaxSize) return Status.SaveDamaged;
            if (bytes.Length < size) return Status.SaveTruncated;
            int at = size - CrcSize;
            return at < 0 || Crc(bytes, at) != Word(bytes, ref at) || format == 0 ? Status.SaveDamaged : Status.Ok;
        }

        public static uint Word(byte[] bytes, ref int at) =>
            bytes[at++] | (uint)bytes[at++] << 8 | (uint)bytes[at++] << 16 | (uint)bytes[at++] << 24;

        // 64-bit FNV-1a.
        public static ulong Fingerprint(byte[] bytes)
        {
            ulong hash = 0xCBF29CE484222325;
            foreach (byte each in bytes) hash = unchecked((hash ^ each) * 0x100000001B3);
            return hash;
        }

        static uint Crc(byte[] bytes, int count)
        {
            uint crc = 0xFFFFFFFF;
            for (int i = 0; i < count; i++)
            {
                crc ^= bytes[i];
                for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
            }
            return ~crc;
        }
    }
}

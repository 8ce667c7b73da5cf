// Caves of Qud's Thirst and Regeneration (qud-vitals rules version 1, save format 1) in managed C# 7.2, for mods that
// may not ship a native library. It is an example to copy: drop this one file into your mod, and change it as you like.
// It was written from the qud-vitals manual and shares no code with the library, whose every number, die and save it
// matches. It has no forecasts. Licence: MIT or Apache-2.0.
//
//     var hero = new Creature(Rules.Classic, seed: 7) { Regeneration = 5, Drams = 10 };
//     hero.Sever(Humanoid.LeftArm);
//     Report report = hero.Advance(10000, Events.Regrown);
//     byte[] save = hero.Save();
//
// Names that end in Milli are thousandths of a unit of water, and in Centi hundredths of an HP. A refusal in play is a
// Status, and a value out of range in a setter or in the rules is an exception. Neither changes anything.

using System;

namespace QudVitalsPort
{
    /// <summary>The outcome of a call: Ok, or why it was refused.</summary>
    public enum Status
    {
        /// <summary>It was done.</summary>
        Ok,
        /// <summary>An amount is outside its range.</summary>
        OutOfRange,
        /// <summary>A rule value is outside its range.</summary>
        RuleOutOfRange,
        /// <summary>A rule value is too high for another one.</summary>
        RuleOutOfOrder,
        /// <summary>The creature is dead.</summary>
        Dead,
        /// <summary>The frozen cannot drink.</summary>
        Frozen,
        /// <summary>Sleepers cannot drink.</summary>
        Asleep,
        /// <summary>The drink would make it vomit, and was not forced.</summary>
        WouldOverfill,
        /// <summary>The body has no part of that number.</summary>
        NoSuchPart,
        /// <summary>The part is already missing.</summary>
        AlreadyMissing,
        /// <summary>Regeneration protects its vital parts.</summary>
        Protected,
        /// <summary>There is nothing to regrow.</summary>
        NothingMissing,
        /// <summary>The part's parent is missing.</summary>
        ParentMissing,
        /// <summary>The body already has 64 parts.</summary>
        TooManyParts,
        /// <summary>A host die gave a result that is not one of its faces.</summary>
        BadRoll,
        /// <summary>The bytes do not begin as a save does.</summary>
        NotASave,
        /// <summary>The save's end is missing.</summary>
        SaveTruncated,
        /// <summary>The save's checksum or contents are wrong.</summary>
        SaveDamaged,
        /// <summary>The save is of a later format.</summary>
        SaveTooNew,
    }

    /// <summary>What can happen in an action or command, in the order in which it does.</summary>
    [Flags]
    public enum Events
    {
        /// <summary>Nothing.</summary>
        None = 0,
        /// <summary>It drank a carried dram.</summary>
        Autodrank = 1,
        /// <summary>That dram was its last.</summary>
        OutOfDrams = 2,
        /// <summary>It vomited; the host should spawn a pool of putrescence.</summary>
        Vomited = 4,
        /// <summary>It failed a save against dehydration.</summary>
        ThirstDamage = 8,
        /// <summary>Its HP rose to the maximum.</summary>
        FullyHealed = 16,
        /// <summary>Its debuff was cured.</summary>
        Cured = 32,
        /// <summary>It lost parts.</summary>
        Severed = 64,
        /// <summary>Parts came back.</summary>
        Regrown = 128,
        /// <summary>It died.</summary>
        Died = 256,
        /// <summary>Its thirst level changed.</summary>
        Level = 512,
    }

    /// <summary>The traits and conditions of a creature.</summary>
    [Flags]
    public enum Flags
    {
        /// <summary>None of them.</summary>
        None = 0,
        /// <summary>It dries faster, and hits move less of its water.</summary>
        Amphibious = 1,
        /// <summary>A skill that slows thirst.</summary>
        FastingWay = 2,
        /// <summary>A skill that slows thirst further.</summary>
        MindOverBody = 4,
        /// <summary>It loses a small fixed amount of water.</summary>
        FattyHump = 8,
        /// <summary>It loses no water, makes no saves and cannot drink.</summary>
        Asleep = 16,
        /// <summary>It cannot drink.</summary>
        Frozen = 32,
        /// <summary>It loses no water and makes no saves.</summary>
        Npc = 64,
    }

    /// <summary>How much water a creature has, driest first.</summary>
    public enum ThirstLevel
    {
        /// <summary>None; Desiccated for the Amphibious.</summary>
        Dehydrated,
        /// <summary>Dry for the Amphibious.</summary>
        Parched,
        /// <summary>Moist for the Amphibious.</summary>
        Thirsty,
        /// <summary>Wet for the Amphibious.</summary>
        Quenched,
        /// <summary>Soaked for the Amphibious.</summary>
        Tumescent,
    }

    /// <summary>The mildest curable debuff that the host knows of.</summary>
    public enum Debuff
    {
        /// <summary>There is none.</summary>
        None,
        /// <summary>Any level of Regeneration may cure it.</summary>
        Minor,
        /// <summary>Only high levels may cure it.</summary>
        Major,
    }

    /// <summary>A cause of death.</summary>
    public enum Death
    {
        /// <summary>No death.</summary>
        None,
        /// <summary>A failed save against dehydration.</summary>
        Thirst,
        /// <summary>Damage from the host.</summary>
        Damage,
        /// <summary>The loss of its last vital part.</summary>
        Decapitation,
    }

    /// <summary>The part numbers of the humanoid body.</summary>
    public static class Humanoid
    {
        /// <summary>The one vital part.</summary>
        public const int Head = 0;
        /// <summary>On the head.</summary>
        public const int Face = 1;
        /// <summary>The right arm.</summary>
        public const int RightArm = 2;
        /// <summary>On the right arm.</summary>
        public const int RightHand = 3;
        /// <summary>The left arm.</summary>
        public const int LeftArm = 4;
        /// <summary>On the left arm.</summary>
        public const int LeftHand = 5;
        /// <summary>Both feet.</summary>
        public const int Feet = 6;
    }

    /// <summary>All that happened in a call. A refused call has only its status.</summary>
    public struct Report
    {
        /// <summary>Ok, or why nothing happened.</summary>
        public Status Status;
        /// <summary>The actions taken; 0 for a command.</summary>
        public uint Actions;
        /// <summary>The events raised.</summary>
        public Events Events;
        /// <summary>The carried drams drunk.</summary>
        public uint DramsDrunk;
        /// <summary>The saves against dehydration that failed.</summary>
        public uint SavesFailed;
        /// <summary>The cause of a death in this call.</summary>
        public Death Died;
        /// <summary>The thirst level afterwards.</summary>
        public ThirstLevel Level;
        /// <summary>The parts severed or regrown: bit n stands for part n.</summary>
        public ulong Parts;

        /// <summary>Whether any of these events was raised.</summary>
        public bool Has(Events events) => (Events & events) != 0;
    }

    /// <summary>
    /// Rule values to edit, and then to make <see cref="Rules"/> from. New ones are the classic preset's.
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
        /// <summary>The divisor of Quickness for the Amphibious.</summary>
        public int AmphibiousLossDivisor = 3;
        /// <summary>The numerator of the share of the loss that Fasting Way leaves.</summary>
        public int FastingWayNumerator = 66;
        /// <summary>The denominator of that share.</summary>
        public int FastingWayDenominator = 100;
        /// <summary>The numerator of the share of the loss that Mind over Body leaves.</summary>
        public int MindOverBodyNumerator = 16;
        /// <summary>The denominator of that share.</summary>
        public int MindOverBodyDenominator = 100;
        /// <summary>Each stage of the loss rounds down to a multiple of this.</summary>
        public int LossStepMilli = 1;
        /// <summary>What an action costs with Fatty Hump.</summary>
        public int FattyHumpLossMilli = 1000;
        /// <summary>The fewest units below the maximum that vomiting leaves.</summary>
        public int VomitMin = 20000;
        /// <summary>The most units below the maximum that vomiting leaves.</summary>
        public int VomitMax = 30000;
        /// <summary>1 if drinking can make the Amphibious vomit, else 0.</summary>
        public int AmphibiousOverdrinks = 1;
        /// <summary>Divides the hits that the Amphibious take.</summary>
        public int AmphibiousCombatDivisor = 10;
        /// <summary>The fewest units that a thirst thistle takes.</summary>
        public int ThistleMin = 1;
        /// <summary>The most units that a thirst thistle takes.</summary>
        public int ThistleMax = 60000;
        /// <summary>1 if a thistle's hit on the Amphibious is divided like any other, else 0.</summary>
        public int ThistleDivided = 1;
        /// <summary>The water in a watery hit.</summary>
        public int WateryHitMilli = 60 * Million;
        /// <summary>The rolls in a save against dehydration.</summary>
        public int SaveRolls = 3;
        /// <summary>The lowest roll that passes the save.</summary>
        public int SaveTarget = 2;
        /// <summary>The HP that a failed save costs.</summary>
        public int SaveDamageCenti = 200;
        /// <summary>The HP that an action heals, before modifiers.</summary>
        public int HealBaseCenti = 20;
        /// <summary>The extra healing for each point of Toughness or Willpower modifier.</summary>
        public int HealPerModifierCenti = 2;
        /// <summary>The actions without natural healing after damage.</summary>
        public int HealPause = 0;
        /// <summary>Regeneration's flat healing bonus, before its levels.</summary>
        public int BonusBaseCenti = 20;
        /// <summary>What each level adds to the flat bonus.</summary>
        public int BonusPerLevelCenti = 4;
        /// <summary>Regeneration's percent healing bonus, before its levels.</summary>
        public int BonusPercentBase = 0;
        /// <summary>What each level adds to the percent bonus.</summary>
        public int BonusPercentPerLevel = 0;
        /// <summary>1 if parts regrow by chance, 0 if by the timer.</summary>
        public int RegrowByChance = 0;
        /// <summary>The chance to regrow in an action, for each level.</summary>
        public int RegrowPercentPerLevel = 10;
        /// <summary>A new creature's timer target.</summary>
        public int TimerFirst = 5000;
        /// <summary>Each later target, before the levels and the die.</summary>
        public int TimerBase = 5000;
        /// <summary>What each level takes off the target.</summary>
        public int TimerPerLevel = 400;
        /// <summary>The sides that each level takes off the timer's die.</summary>
        public int TimerDieStep = 1000;
        /// <summary>The level at which that die stops shrinking.</summary>
        public int TimerLevelCap = 10;
        /// <summary>The chance of a cure in an action, before the levels.</summary>
        public int CurePercentBase = 0;
        /// <summary>What each step of levels adds to that chance.</summary>
        public int CurePercentPerStep = 0;
        /// <summary>The levels in one such step.</summary>
        public int CureLevelStep = 3;
        /// <summary>The lowest level that cures major debuffs.</summary>
        public int CureMajorLevel = 5;
        /// <summary>What Regeneration costs in mutation points; play does not use it.</summary>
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

        internal void Check()
        {
            Range(nameof(MaxWaterMilli), MaxWaterMilli, 1000, Billion);
            Range(nameof(DramMilli), DramMilli, 1, Billion);
            Range(nameof(ParchedMilli), ParchedMilli, 1, Billion);
            Range(nameof(ThirstyMilli), ThirstyMilli, 1, Billion);
            Range(nameof(QuenchedMilli), QuenchedMilli, 1, Billion);
            Range(nameof(LossDivisor), LossDivisor, 1, 1000);
            Range(nameof(AmphibiousLossDivisor), AmphibiousLossDivisor, 1, 1000);
            Range(nameof(FastingWayNumerator), FastingWayNumerator, 0, 100);
            Range(nameof(FastingWayDenominator), FastingWayDenominator, 1, 1000);
            Range(nameof(MindOverBodyNumerator), MindOverBodyNumerator, 0, 100);
            Range(nameof(MindOverBodyDenominator), MindOverBodyDenominator, 1, 1000);
            Range(nameof(LossStepMilli), LossStepMilli, 1, Million);
            Range(nameof(FattyHumpLossMilli), FattyHumpLossMilli, 0, 10 * Million);
            Range(nameof(VomitMin), VomitMin, 0, Million);
            Range(nameof(VomitMax), VomitMax, 0, Million);
            Range(nameof(AmphibiousOverdrinks), AmphibiousOverdrinks, 0, 1);
            Range(nameof(AmphibiousCombatDivisor), AmphibiousCombatDivisor, 1, 1000);
            Range(nameof(ThistleMin), ThistleMin, 0, Million);
            Range(nameof(ThistleMax), ThistleMax, 0, Million);
            Range(nameof(ThistleDivided), ThistleDivided, 0, 1);
            Range(nameof(WateryHitMilli), WateryHitMilli, 0, Billion);
            Range(nameof(SaveRolls), SaveRolls, 1, 10);
            Range(nameof(SaveTarget), SaveTarget, 1, 1000);
            Range(nameof(SaveDamageCenti), SaveDamageCenti, 0, 100 * Million);
            Range(nameof(HealBaseCenti), HealBaseCenti, 0, 100000);
            Range(nameof(HealPerModifierCenti), HealPerModifierCenti, 0, 10000);
            Range(nameof(HealPause), HealPause, 0, Million);
            Range(nameof(BonusBaseCenti), BonusBaseCenti, 0, 100000);
            Range(nameof(BonusPerLevelCenti), BonusPerLevelCenti, 0, 10000);
            Range(nameof(BonusPercentBase), BonusPercentBase, 0, 1000);
            Range(nameof(BonusPercentPerLevel), BonusPercentPerLevel, 0, 100);
            Range(nameof(RegrowByChance), RegrowByChance, 0, 1);
            Range(nameof(RegrowPercentPerLevel), RegrowPercentPerLevel, 0, 100);
            Range(nameof(TimerFirst), TimerFirst, 1, 100 * Million);
            Range(nameof(TimerBase), TimerBase, 0, 100 * Million);
            Range(nameof(TimerPerLevel), TimerPerLevel, 0, Million);
            Range(nameof(TimerDieStep), TimerDieStep, 1, Million);
            Range(nameof(TimerLevelCap), TimerLevelCap, 0, 100);
            Range(nameof(CurePercentBase), CurePercentBase, 0, 100);
            Range(nameof(CurePercentPerStep), CurePercentPerStep, 0, 100);
            Range(nameof(CureLevelStep), CureLevelStep, 1, 100);
            Range(nameof(CureMajorLevel), CureMajorLevel, 1, 101);
            Range(nameof(MutationCost), MutationCost, 0, 100);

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

        static void Range(string rule, int value, int min, int max)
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

        /// <summary>RuleOutOfRange or RuleOutOfOrder.</summary>
        public Status Status { get; }
        /// <summary>The name of the first field at fault.</summary>
        public string Rule { get; }
    }

    /// <summary>
    /// Checked rule values and their formulas. They never change, so creatures and threads may share them.
    /// </summary>
    public sealed class Rules
    {
        /// <summary>The wiki's figures of 2020, where a limb takes thousands of actions.</summary>
        public static readonly Rules Classic = new Rules(new Tuning());
        /// <summary>The figures since Regeneration was reworked, where a limb takes a few.</summary>
        public static readonly Rules Overhaul = new Rules(Tuning.Overhaul());

        internal readonly Tuning Values;

        /// <summary>Checks a copy of the tuning, and keeps it.</summary>
        /// <exception cref="RuleException">A value is out of range, or out of order with another.</exception>
        public Rules(Tuning tuning)
        {
            Values = (tuning ?? throw new ArgumentNullException(nameof(tuning))).Copy();
            Values.Check();
        }

        /// <summary>A copy of the values, to read or to make other rules from.</summary>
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

        /// <summary>The water that one action costs.</summary>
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

        int Down(int loss) => loss - loss % Values.LossStepMilli;

        /// <summary>The HP that one action heals.</summary>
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

        /// <summary>The percent chance that an action cures this debuff.</summary>
        public int CurePercent(int level, Debuff debuff)
        {
            if (debuff == Debuff.None || level < (debuff == Debuff.Major ? Values.CureMajorLevel : 1)) return 0;
            return Math.Min(100, Values.CurePercentBase + Values.CurePercentPerStep * (level / Values.CureLevelStep));
        }

        /// <summary>The percent chance that an action regrows a part; 0 under the timer.</summary>
        public int RegrowPercent(int level) =>
            Values.RegrowByChance == 0 ? 0 : Math.Min(100, Values.RegrowPercentPerLevel * level);

        /// <summary>The sides of the die that is rolled when the timer fires.</summary>
        public int TimerDie(int level) =>
            (Values.TimerLevelCap + 1 - Math.Min(level, Values.TimerLevelCap)) * Values.TimerDieStep;

        /// <summary>The timer's next target for a face of that die.</summary>
        public int TimerTarget(int level, int face) =>
            Math.Max(1, Values.TimerBase - Values.TimerPerLevel * level + face);
    }

    /// <summary>
    /// Rolls a die for the host, and returns 1 to <paramref name="sides"/>. It must not change the creature.
    /// </summary>
    public delegate int Dice(int sides);

    /// <summary>
    /// One creature, with its own dice, for one thread at a time. Actions and commands allocate nothing. Those that
    /// roll take optional host dice in place of its own; if these throw or give a bad roll, nothing changes.
    /// </summary>
    public sealed class Creature
    {
        const int MaxParts = 64, Million = 1000000, Billion = 1000000000;

        // What an action may change before its last roll, kept together so that a bad roll can undo it.
        struct State
        {
            public int Water, Hp, Drams, Pause, TimerCount, TimerTarget;
            public Debuff Debuff;
            public Death Death;
        }

        Rules rules;
        State state;
        int quickness = 100, toughness = 16, willpower = 16, regeneration, maxHp = 16, autodrink = 20000;
        Flags flags;
        uint x, y, z, w;
        readonly sbyte[] parents = new sbyte[MaxParts];
        readonly byte[] queue = new byte[MaxParts];
        ulong vital, missing;

        /// <summary>
        /// A healthy creature, with the humanoid body or with no parts. One seed always gives the same dice.
        /// </summary>
        public Creature(Rules rules, ulong seed, bool humanoid = true)
        {
            Rules = rules;
            state = new State { Water = 30 * Million, Hp = 1600, TimerTarget = rules.Values.TimerFirst };
            Reseed(seed);
            if (!humanoid) return;
            foreach (int parent in new[] { -1, Humanoid.Head, -1, Humanoid.RightArm, -1, Humanoid.LeftArm, -1 })
                AddPart(parent, PartCount == Humanoid.Head, out int _);
        }

        // ---- Fields

        /// <summary>The rules that it lives by, which may be swapped at any time.</summary>
        public Rules Rules { get => rules; set => rules = value ?? throw new ArgumentNullException(nameof(Rules)); }
        /// <summary>0 to 10,000.</summary>
        public int Quickness { get => quickness; set => quickness = Within(value, 0, 10000, nameof(Quickness)); }
        /// <summary>1 to 1,000.</summary>
        public int Toughness { get => toughness; set => toughness = Within(value, 1, 1000, nameof(Toughness)); }
        /// <summary>1 to 1,000.</summary>
        public int Willpower { get => willpower; set => willpower = Within(value, 1, 1000, nameof(Willpower)); }
        /// <summary>The mutation's level, up to 100; 0 without it.</summary>
        public int Regeneration
        {
            get => regeneration;
            set => regeneration = Within(value, 0, 100, nameof(Regeneration));
        }
        /// <summary>The drams carried for autodrink, 0 to 1,000,000.</summary>
        public int Drams { get => state.Drams; set => state.Drams = Within(value, 0, Million, nameof(Drams)); }
        /// <summary>The whole units at or below which it drinks a carried dram, up to 1,000,000; 0 for never.</summary>
        public int Autodrink { get => autodrink; set => autodrink = Within(value, 0, Million, nameof(Autodrink)); }
        /// <summary>The debuff that Regeneration tries to cure.</summary>
        public Debuff Debuff
        {
            get => state.Debuff;
            set => state.Debuff = (Debuff)Within((int)value, 0, 2, nameof(Debuff));
        }
        /// <summary>The actions since the regrowth timer last fired, 0 to 1,000,000,000.</summary>
        public int TimerCount
        {
            get => state.TimerCount;
            set => state.TimerCount = Within(value, 0, Billion, nameof(TimerCount));
        }
        /// <summary>The count at which it next fires, 1 to 1,000,000,000.</summary>
        public int TimerTarget
        {
            get => state.TimerTarget;
            set => state.TimerTarget = Within(value, 1, Billion, nameof(TimerTarget));
        }
        /// <summary>Its traits and conditions.</summary>
        public Flags Flags { get => flags; set => flags = (Flags)Within((int)value, 0, 127, nameof(Flags)); }
        /// <summary>The actions left in the pause of natural healing.</summary>
        public int Pause => state.Pause;
        /// <summary>What it died of, or None.</summary>
        public Death Death => state.Death;
        /// <summary>Whether it is dead.</summary>
        public bool IsDead => state.Death != Death.None;
        /// <summary>Its thirst level.</summary>
        public ThirstLevel Level => rules.LevelAt(WaterMilli);

        /// <summary>0 to the rules' maximum. More, left over from other rules, counts as the maximum.</summary>
        public int WaterMilli
        {
            get => Math.Min(state.Water, rules.Values.MaxWaterMilli);
            set => state.Water = Within(value, 0, rules.Values.MaxWaterMilli, nameof(WaterMilli));
        }

        /// <summary>100 to 100 times MaxHp, and 0 when dead. Setting it revives the dead.</summary>
        public int HpCenti
        {
            get => state.Hp;
            set
            {
                state.Hp = Within(value, 100, maxHp * 100, nameof(HpCenti));
                state.Death = Death.None;
            }
        }

        /// <summary>1 to 1,000,000 whole HP. A living creature's HP moves with it, but stays at least 1.</summary>
        public int MaxHp
        {
            get => maxHp;
            set
            {
                int gain = Within(value, 1, Million, nameof(MaxHp)) - maxHp;
                maxHp = value;
                if (!IsDead) state.Hp = Math.Max(100, state.Hp + gain * 100);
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

        /// <summary>The number of parts, missing or not.</summary>
        public int PartCount { get; private set; }
        /// <summary>The number of missing parts.</summary>
        public int MissingCount { get; private set; }
        /// <summary>The part that this one hangs from, or -1.</summary>
        public int ParentOf(int part) => parents[Within(part, 0, PartCount - 1, nameof(part))];
        /// <summary>Whether the part is vital.</summary>
        public bool IsVital(int part) => Holds(vital, Within(part, 0, PartCount - 1, nameof(part)));
        /// <summary>Whether the part is missing.</summary>
        public bool IsMissing(int part) => Holds(missing, Within(part, 0, PartCount - 1, nameof(part)));
        /// <summary>The missing part at this place in the queue, oldest loss first.</summary>
        public int MissingAt(int place) => queue[Within(place, 0, MissingCount - 1, nameof(place))];

        /// <summary>
        /// Adds a part that hangs from a parent, or from -1 for none, and gives its number (-1 if refused).
        /// </summary>
        public Status AddPart(int parent, bool isVital, out int part)
        {
            part = -1;
            if (!In(parent, -1, PartCount - 1)) return Status.NoSuchPart;
            if (Holds(missing, parent)) return Status.ParentMissing;
            if (PartCount == MaxParts) return Status.TooManyParts;
            part = PartCount++;
            parents[part] = (sbyte)parent;
            if (isVital) vital |= 1UL << part;
            return Status.Ok;
        }

        static bool Holds(ulong parts, int part) => part >= 0 && (parts >> part & 1) != 0;

        // The part and its descendants. One pass finds them, since parents come before their children.
        ulong Limb(int root)
        {
            ulong limb = 1UL << root;
            for (int part = root + 1; part < PartCount; part++)
                if (Holds(limb, parents[part])) limb |= 1UL << part;
            return limb;
        }

        // Something must be missing; then the topmost missing part, at least, has no missing parent.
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

        void Regrow(ulong parts, ref Report report)
        {
            int kept = 0;
            for (int place = 0; place < MissingCount; place++)
                if (!Holds(parts, queue[place])) queue[kept++] = queue[place];
            MissingCount = kept;
            missing &= ~parts;
            report.Parts |= parts;
            report.Events |= Events.Regrown;
        }

        // ---- Dice

        /// <summary>Starts its own dice again from a seed.</summary>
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

        // A bad roll marks the report, and the host is asked for no more.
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
            // Drops a word from the last, incomplete run of faces, which would favour the low ones.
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

        // ---- Actions

        /// <summary>Takes one action: it loses water, autodrinks, saves if dry, heals and regenerates.</summary>
        public Report Act(Dice dice = null)
        {
            if (IsDead) return Refused(Status.Dead);
            if (dice != null) return ActOrUndo(dice);
            Report report = Begin();
            Step(null, ref report);
            return report;
        }

        /// <summary>
        /// Takes up to this many actions, and stops after one that kills it or raises one of those events.
        /// </summary>
        public Report Advance(uint actions, Events stopAt = Events.None)
        {
            Report report = Begin();
            while (report.Actions < actions && !IsDead && !report.Has(stopAt)) Step(null, ref report);
            return report;
        }

        Report ActOrUndo(Dice dice)
        {
            State before = state;
            Report report = Begin();
            bool done = false;
            try
            {
                Step(dice, ref report);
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

        void Step(Dice dice, ref Report report)
        {
            report.Actions++;
            state.Water = Math.Max(0, WaterMilli - rules.LossMilli(quickness, flags));
            DrinkCarried(ref report);
            if (state.Water == 0 && !Is(Flags.Npc | Flags.Asleep)) SaveAgainstThirst(dice, ref report);
            if (!IsDead)
            {
                HealNaturally(ref report);
                if (regeneration > 0) Regenerate(dice, ref report);
            }
            NoteLevel(ref report);
        }

        void DrinkCarried(ref Report report)
        {
            if (state.Drams == 0 || autodrink == 0 || state.Water > autodrink * 1000) return;
            int water = state.Water + rules.Values.DramMilli;
            if (water > rules.Values.MaxWaterMilli || Is(Flags.Frozen | Flags.Asleep)) return;
            state.Water = water;
            state.Drams--;
            report.DramsDrunk++;
            report.Events |= state.Drams == 0 ? Events.Autodrank | Events.OutOfDrams : Events.Autodrank;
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
            if (state.Water > 0 && state.Hp < maxHp * 100)
                GainHp(rules.HealRateCenti(toughness, willpower, regeneration), ref report);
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
            if (room > 0 && amount >= room) report.Events |= Events.FullyHealed;
        }

        void LoseHp(int amount, Death cause, ref Report report)
        {
            state.Hp -= amount;
            if (state.Hp >= 100) return;
            state.Hp = 0;
            state.Death = report.Died = cause;
            report.Events |= Events.Died;
        }

        // ---- Commands, which take no time

        /// <summary>
        /// Drinks up to 1,000,000 units from the host; a negative amount dries. Only a forced drink may make it vomit.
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

        /// <summary>Loses up to 1,000,000 HP, which may kill it, and starts the pause in natural healing.</summary>
        public Report Damage(int hpCenti)
        {
            if (IsDead) return Refused(Status.Dead);
            if (!In(hpCenti, 1, 100 * Million)) return Refused(Status.OutOfRange);
            Report report = Begin();
            Wound(hpCenti, ref report);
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
            if (!In(hpCenti, 1, 100 * Million)) return Refused(Status.OutOfRange);
            Report report = Begin();
            GainHp(hpCenti, ref report);
            return report;
        }

        /// <summary>Loses a part and all that hangs from it, and dies if that takes its last vital part.</summary>
        public Report Sever(int part)
        {
            if (IsDead) return Refused(Status.Dead);
            if (!In(part, 0, PartCount - 1)) return Refused(Status.NoSuchPart);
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

        /// <summary>Regrows the next part: the oldest loss whose parent is there.</summary>
        public Report RestorePart() =>
            IsDead ? Refused(Status.Dead) : missing == 0 ? Refused(Status.NothingMissing) : Restore(1UL << NextPart());

        /// <summary>Regrows the next part and all that hangs from it.</summary>
        public Report RestoreLimb() =>
            IsDead ? Refused(Status.Dead) : missing == 0 ? Refused(Status.NothingMissing) : Restore(Limb(NextPart()));

        /// <summary>Regrows this part, out of turn.</summary>
        public Report Attach(int part)
        {
            if (IsDead) return Refused(Status.Dead);
            if (!In(part, 0, PartCount - 1)) return Refused(Status.NoSuchPart);
            if (!Holds(missing, part)) return Refused(Status.NothingMissing);
            return Holds(missing, parents[part]) ? Refused(Status.ParentMissing) : Restore(1UL << part);
        }

        Report Restore(ulong parts)
        {
            Report report = Begin();
            Regrow(parts, ref report);
            return report;
        }

        /// <summary>Its HP rounded down, for a game that keeps whole numbers.</summary>
        public int WholeHp => state.Hp / 100;
        /// <summary>Its water rounded up, for a game that keeps whole numbers.</summary>
        public int WholeWater => (WaterMilli + 999) / 1000;

        /// <summary>
        /// Applies what the game has done to <see cref="WholeHp"/> and <see cref="WholeWater"/>, keeping the fractions.
        /// </summary>
        public Report Sync(int wholeHp, int wholeWater)
        {
            if (IsDead) return Refused(Status.Dead);
            int maxWater = (rules.Values.MaxWaterMilli + 999) / 1000;
            if (!In(wholeHp, 0, maxHp) || !In(wholeWater, 0, maxWater)) return Refused(Status.OutOfRange);
            Report report = TakeIn((wholeWater - WholeWater) * 1000, false, null);
            int change = (wholeHp - WholeHp) * 100;
            if (change < 0) Wound(-change, ref report);
            if (change > 0) GainHp(change, ref report);
            return report;
        }

        // ---- Saves

        const string Magic = "QVSV";
        const int FieldsAt = 8, CountsAt = 84, PartsAt = 86, CrcSize = 4, MaxSaveSize = 256;

        /// <summary>The creature and its dice, but not its rules, in the same bytes as the library writes.</summary>
        public byte[] Save()
        {
            var bytes = new byte[PartsAt + PartCount + MissingCount + CrcSize];
            int at = 0;
            foreach (char letter in Magic) Write(bytes, ref at, letter, 1);
            Write(bytes, ref at, 1, 2);
            Write(bytes, ref at, bytes.Length, 2);
            long[] fields =
            {
                quickness, toughness, willpower, regeneration, maxHp, state.Hp, state.Water, state.Drams, autodrink,
                (int)state.Debuff, state.TimerCount, state.TimerTarget, (int)flags, state.Pause, (int)state.Death,
                x, y, z, w,
            };
            foreach (long field in fields) Write(bytes, ref at, field, 4);
            Write(bytes, ref at, PartCount, 1);
            Write(bytes, ref at, MissingCount, 1);
            for (int part = 0; part < PartCount; part++)
                Write(bytes, ref at, parents[part] + 1 + (IsVital(part) ? 128 : 0), 1);
            for (int place = 0; place < MissingCount; place++) Write(bytes, ref at, queue[place], 1);
            Write(bytes, ref at, Crc(bytes, at), CrcSize);
            return bytes;
        }

        /// <summary>
        /// Loads a save, this file's or the library's, under any rules. The creature is null unless the status is Ok.
        /// </summary>
        public static Status Load(byte[] bytes, Rules rules, out Creature creature)
        {
            creature = null;
            if (bytes == null) throw new ArgumentNullException(nameof(bytes));
            var loaded = new Creature(rules, 0, humanoid: false);
            for (int i = 0; i < Math.Min(Magic.Length, bytes.Length); i++)
                if (bytes[i] != Magic[i]) return Status.NotASave;
            if (bytes.Length < FieldsAt) return Status.SaveTruncated;
            int format = bytes[4] | bytes[5] << 8, size = bytes[6] | bytes[7] << 8;
            if (size > MaxSaveSize) return Status.SaveDamaged;
            if (bytes.Length < size) return Status.SaveTruncated;
            if (size < CrcSize || Word(bytes, size - CrcSize) != Crc(bytes, size - CrcSize) || format == 0)
                return Status.SaveDamaged;
            if (format > 1) return Status.SaveTooNew;
            if (size < PartsAt || size != PartsAt + bytes[CountsAt] + bytes[CountsAt + 1] + CrcSize)
                return Status.SaveDamaged;
            if (!loaded.ReadFields(bytes) || !loaded.ReadBody(bytes)) return Status.SaveDamaged;
            creature = loaded;
            return Status.Ok;
        }

        bool ReadFields(byte[] bytes)
        {
            int at = FieldsAt;
            bool valid = true;
            Func<int, int, int> field = (min, max) =>
            {
                uint word = Word(bytes, at);
                at += 4;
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
            x = Word(bytes, at);
            y = Word(bytes, at + 4);
            z = Word(bytes, at + 8);
            w = Word(bytes, at + 12);
            return valid && (IsDead ? state.Hp == 0 : state.Hp >= 100) && (x | y | z | w) != 0;
        }

        bool ReadBody(byte[] bytes)
        {
            int at = PartsAt;
            for (int left = bytes[CountsAt]; left > 0; left--, at++)
                if (AddPart((bytes[at] & 127) - 1, bytes[at] >= 128, out int _) != Status.Ok) return false;
            for (int left = bytes[CountsAt + 1]; left > 0; left--, at++)
            {
                if (bytes[at] >= PartCount || Holds(missing, bytes[at])) return false;
                Enqueue(bytes[at]);
            }
            for (int part = 0; part < PartCount; part++)
                if (Holds(missing, parents[part]) && !Holds(missing, part)) return false;
            return true;
        }

        static void Write(byte[] bytes, ref int at, long value, int size)
        {
            for (int i = 0; i < size; i++) bytes[at++] = (byte)(value >> 8 * i & 0xFF);
        }

        static uint Word(byte[] bytes, int at) =>
            bytes[at] | (uint)bytes[at + 1] << 8 | (uint)bytes[at + 2] << 16 | (uint)bytes[at + 3] << 24;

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

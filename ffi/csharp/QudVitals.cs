// qud-vitals for C#: Caves of Qud's Thirst and Regeneration mechanics (unofficial). MIT OR Apache-2.0.
// Generated from ffi/csharp/src and core's tables by `cargo regenerate`. Do not edit.
//
// Add this file to your sources, ship the native library with your program, and say which folder it is in:
//
//     VitalsLibrary.Load(modFolder);
//     var pilgrim = new Creature(RuleSet.Classic, seed: 7) { Drams = 2 };
//     foreach (VitalsEvent happened in pilgrim.Pass(500)) Console.WriteLine(happened);
//
// - Water and HP are decimals. Water is exact to a thousandth, and HP to a hundredth.
// - A refusal that can happen in normal play is returned in the Outcome. A mistake in your call throws
//   an exception. In both cases nothing has changed.
// - Threads may share rule sets. Only one thread at a time may use a creature, or a batch and its members.
//
// The binding is one file of C# 7.2 with no unsafe code, because some games compile a mod's sources
// themselves.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using System.Text;

// Your mod may reference another mod that also has this file. The compiler then rightly uses your copy,
// and warns.
#pragma warning disable 436

namespace QudVitals
{
    /// <summary>Loads the native library, and gives its versions, its limits and its names for things.</summary>
    public static class VitalsLibrary
    {
        /// <summary>Loads qud_vitals.dll, libqud_vitals.so or libqud_vitals.dylib. It looks in
        /// runtimes/PLATFORM/native under the folder, and then in the folder itself. A mod must call this
        /// first, but a program that uses the NuGet package need not. The call does nothing if a library is
        /// already loaded.</summary>
        /// <exception cref="DllNotFoundException">The library is missing, was built for another platform,
        /// or is too old. You may try again with another folder.</exception>
        public static void Load(string folder) =>
            Loader.Load(folder ?? throw new ArgumentNullException(nameof(folder)));

        /// <summary>The loaded library's ABI version, which is never below the one that this file needs.</summary>
        public static int AbiVersion => (int)Loader.Api.qv_abi_version();

        /// <summary>The newest save format that the library reads and writes. It reads every earlier format
        /// too.</summary>
        public static int SaveVersion => (int)Loader.Api.qv_save_version();

        /// <summary>The version of the mechanics. Two libraries with the same version give the same
        /// results.</summary>
        public static int RulesVersion => (int)Loader.Api.qv_rules_version();

        /// <summary>The most parts that a body can hold.</summary>
        public static int MaxParts => Native.QV_MAX_PARTS;

        /// <summary>The most rolls that one action or command can ask your dice for.</summary>
        public static int MaxRolls => Native.QV_MAX_ROLLS;

        /// <summary>The most bytes in any save, from this release or a later one.</summary>
        public static int MaxSaveSize => Native.QV_MAX_SAVE_SIZE;

        /// <summary>The most turns in one pass, rest or forecast.</summary>
        public static int MaxTurns => Native.QV_MAX_TURNS;

        /// <summary>The number of turns in a game hour.</summary>
        public static int TurnsPerHour => Native.QV_TURNS_PER_HOUR;

        /// <summary>The number of turns in a game day.</summary>
        public static int TurnsPerDay => Native.QV_TURNS_PER_DAY;

        /// <summary>The name of a status, such as "would_overfill". It is the same in every programming
        /// language.</summary>
        public static string GetName(this VitalsStatus status) => Text(Loader.Api.qv_status_name(status));

        /// <summary>Describes a status in English, such as "the creature is dead".</summary>
        public static string GetMessage(this VitalsStatus status) => Text(Loader.Api.qv_status_message(status));

        /// <summary>The name of a thirst level for a creature with these flags. For example, "Thirsty" is
        /// "Moist" for an Amphibious creature.</summary>
        public static string GetDisplayName(this ThirstLevel level, CreatureFlags flags = CreatureFlags.None) =>
            Text(Loader.Api.qv_level_name(level, flags));

        static string Text(IntPtr text) => Marshal.PtrToStringAnsi(text);
    }

    /// <summary>Every number that the mechanics use. A rule set is always valid, and never changes. Two
    /// rule sets are equal if they have the same values.</summary>
    public sealed class RuleSet : IEquatable<RuleSet>
    {
        // The words are laid out as a QvRules: the tag, one word for each RuleId in order, and the reserved
        // words.
        internal const int WordCount = 64;
        readonly int[] words = new int[WordCount];

        internal RuleSet(IntPtr preset) => Marshal.Copy(preset, words, 0, WordCount);

        RuleSet(RuleSet original) => original.words.CopyTo(words, 0);

        // The library is given the first word's address, which under Mono is quicker than giving it the array.
        internal ref int Tag => ref words[0];

        /// <summary>The rules that the wiki's Thirst and Regeneration pages gave in 2020.</summary>
        public static RuleSet Classic => Loader.Api.Classic;

        /// <summary>The rules that the wiki gives since patch 2.0.201, which reworked Regeneration.</summary>
        public static RuleSet Overhaul => Loader.Api.Overhaul;

        /// <summary>Reads one value. Water is in units, HP is in points, and a switch is 1 for on or 0 for
        /// off.</summary>
        public decimal this[RuleId rule]
        {
            get
            {
                int scale = Bounds.Of(rule).Scale;
                return (decimal)words[WordOf(rule)] / scale;
            }
        }

        /// <summary>Returns a copy with one value changed.</summary>
        /// <exception cref="VitalsException">The value is out of range, or conflicts with another
        /// value.</exception>
        public RuleSet With(RuleId rule, decimal value) => With(new Dictionary<RuleId, decimal> { [rule] = value });

        /// <summary>Returns a copy with several values changed. The values are checked after all have been
        /// set.</summary>
        /// <exception cref="VitalsException">A value is out of range, or conflicts with another
        /// value.</exception>
        public RuleSet With(IEnumerable<KeyValuePair<RuleId, decimal>> values)
        {
            var tuned = new RuleSet(this);
            var asked = new Dictionary<RuleId, decimal>();
            foreach (var pair in values ?? throw new ArgumentNullException(nameof(values)))
            {
                int raw = Units.Raw(pair.Value, Bounds.Of(pair.Key).Scale);
                tuned.words[WordOf(pair.Key)] = raw;
                asked[pair.Key] = pair.Value;
            }
            return tuned.Checked(rule => asked.ContainsKey(rule) ? asked[rule] : tuned[rule]);
        }

        /// <summary>Returns a copy with values that are given as text, such as "dram" and "2500.5" from a
        /// tuning file. The values are checked after all have been set. In every culture, a number is
        /// written with a decimal point and no thousands separators. For a switch, write true or false, on
        /// or off, or 1 or 0. Case is ignored, and so is white space around a name or a value.</summary>
        /// <exception cref="VitalsException">A name is unknown. Or a value is not a number, is out of
        /// range, or conflicts with another value.</exception>
        public RuleSet WithText(IEnumerable<KeyValuePair<string, string>> values)
        {
            var tuned = new RuleSet(this);
            foreach (var pair in values ?? throw new ArgumentNullException(nameof(values)))
            {
                VitalsStatus status = Loader.Api.qv_rules_set(ref tuned.Tag, CString(pair.Key), CString(pair.Value));
                if (status == VitalsStatus.Ok) continue;

                string name = pair.Key?.Trim() ?? "";
                RuleId? rule = Named(name);
                string range = status == VitalsStatus.RuleOutOfRange && rule.HasValue ? Bounds.Of(rule.Value).Range : null;
                throw Guard.Error(status, name, $"\"{pair.Value?.Trim()}\"", range);
            }
            return tuned.Checked(culprit => tuned[culprit]);
        }

        // A NUL would cut the text short, so it becomes a character that the library refuses.
        static byte[] CString(string text) => Encoding.UTF8.GetBytes(text?.Replace('\0', '?') + "\0");

        static RuleId? Named(string name) =>
            Enum.TryParse(name.Replace("_", ""), true, out RuleId rule) ? rule : (RuleId?)null;

        // Returns these rules if they pass the check. Otherwise it throws, and valueOf gives the value for
        // the message.
        RuleSet Checked(Func<RuleId, decimal> valueOf)
        {
            IntPtr culprit = IntPtr.Zero;
            VitalsStatus status = Loader.Api.qv_rules_check(ref Tag, ref culprit);
            if (status == VitalsStatus.Ok) return this;

            string name = Marshal.PtrToStringAnsi(culprit) ?? "rules";
            RuleId rule = Named(name) ?? throw Guard.Error(status, name);
            decimal value = valueOf(rule);
            throw Bounds.Of(rule).Fault(rule.ToString(), value, status) ?? Guard.Error(status, rule.ToString(), value);
        }

        /// <summary>The water that one action costs a creature with this Quickness and these flags.</summary>
        public decimal GetWaterLoss(int quickness, CreatureFlags flags = CreatureFlags.None)
        {
            VitalsStatus status = Loader.Api.qv_rules_water_loss(ref Tag, quickness, flags, out int loss);
            if (status == VitalsStatus.Ok) return Units.Water(loss);
            throw Bounds.Of(QvField.Quickness).Fault(nameof(quickness), quickness)
                ?? Guard.Error(status, nameof(flags), flags);
        }

        /// <summary>The thirst level for an amount of water.</summary>
        public ThirstLevel GetLevel(decimal water)
        {
            VitalsStatus status = Loader.Api.qv_rules_level(ref Tag, Units.Milli(water), out ThirstLevel level);
            if (status == VitalsStatus.Ok) return level;
            throw Bounds.Of(QvField.Water).Fault(nameof(water), water) ?? Guard.Error(status, null);
        }

        /// <summary>The HP that one turn heals. Pass the level of Regeneration, or 0 for none.</summary>
        public decimal GetHealRate(int toughness, int willpower, int regeneration = 0)
        {
            VitalsStatus status =
                Loader.Api.qv_rules_heal_rate(ref Tag, toughness, willpower, regeneration, out int rate);
            if (status == VitalsStatus.Ok) return Units.Hp(rate);
            throw Bounds.Of(QvField.Toughness).Fault(nameof(toughness), toughness)
                ?? Bounds.Of(QvField.Willpower).Fault(nameof(willpower), willpower)
                ?? Bounds.Of(QvField.Regeneration).Fault(nameof(regeneration), regeneration)
                ?? Guard.Error(status, null);
        }

        /// <summary>What Regeneration gives at a level.</summary>
        public RegenerationInfo GetRegeneration(int level)
        {
            VitalsStatus status = Loader.Api.qv_rules_mutation(ref Tag, level, out QvMutation row);
            if (status == VitalsStatus.Ok) return new RegenerationInfo(row);
            throw Bounds.Of(QvField.Regeneration).Fault(nameof(level), level) ?? Guard.Error(status, null);
        }

        /// <summary>The modifier of an attribute: half its distance from 16, rounded down, so that 15 gives
        /// -1.</summary>
        public static int GetModifier(int score) => Loader.Api.qv_modifier(score);

        /// <summary>Saves the rules as bytes that any platform and any later release can load.</summary>
        public byte[] Save()
        {
            var bytes = new byte[Native.QV_MAX_SAVE_SIZE];
            Guard.Ok(Loader.Api.qv_rules_save(ref Tag, bytes, (UIntPtr)bytes.Length, out UIntPtr size));
            Array.Resize(ref bytes, (int)size);
            return bytes;
        }

        /// <summary>Reads saved rules and checks them. Any bytes after the end of the save are ignored.</summary>
        /// <exception cref="VitalsException">The bytes are not a save of rules, or the save is cut short,
        /// damaged or from a newer release.</exception>
        public static RuleSet Load(byte[] save)
        {
            if (save == null) throw new ArgumentNullException(nameof(save));
            var rules = new RuleSet(Classic);
            VitalsStatus status = Loader.Api.qv_rules_load(ref rules.Tag, save, (UIntPtr)save.Length);
            return status == VitalsStatus.Ok ? rules : throw Guard.Error(status, nameof(save));
        }

        /// <summary>A hash of the rules, which peers in a lockstep game can compare. It is the same on
        /// every platform.</summary>
        public ulong GetFingerprint()
        {
            Guard.Ok(Loader.Api.qv_rules_fingerprint(ref Tag, out ulong fingerprint));
            return fingerprint;
        }

        /// <summary>Whether every value is the same.</summary>
        public bool Equals(RuleSet other)
        {
            if (ReferenceEquals(other, null)) return false;
            for (int word = 0; word < WordCount; word++)
                if (words[word] != other.words[word]) return false;
            return true;
        }

        /// <inheritdoc/>
        public override bool Equals(object other) => Equals(other as RuleSet);

        /// <inheritdoc/>
        public override int GetHashCode() => GetFingerprint().GetHashCode();

        /// <summary>Whether every value is the same, or both are null.</summary>
        public static bool operator ==(RuleSet left, RuleSet right) => Equals(left, right);

        /// <summary>Whether some value differs, or only one is null.</summary>
        public static bool operator !=(RuleSet left, RuleSet right) => !Equals(left, right);

        static int WordOf(RuleId rule) => 1 + (int)rule;
    }

    /// <summary>One creature and its dice. You do not need to dispose of it. Setting a property raises no
    /// event, and throws <see cref="VitalsException"/> if the value is out of range, or if you set the HP of
    /// a dead creature.</summary>
    public sealed partial class Creature
    {
        // The state is in Cells[Index]. Cells is the creature's own array, or its batch's array if it is in
        // a batch.
        internal QvCreature[] Cells = new QvCreature[1];
        internal int Index;
        internal CreatureBatch Batch;
        internal RuleSet OwnRules;

        /// <summary>Makes an ordinary creature. It has Quickness 100, and its Toughness, Willpower and HP
        /// are all 16. It is Quenched, autodrinks when it is Thirsty, and has no drams and no Regeneration. The
        /// seed decides every roll of its dice.</summary>
        public Creature(RuleSet rules, ulong seed, BodyPlan body = BodyPlan.Humanoid) : this(rules) =>
            Guard.Ok(Api.qv_creature_init(ref State, ref Tag, seed, body), nameof(body), body);

        Creature(RuleSet rules) => OwnRules = rules ?? throw new ArgumentNullException(nameof(rules));

        static Native Api => Loader.Api;

        ref QvCreature State => ref Cells[Index];

        ref int Tag => ref OwnRules.Tag;

        QvView View
        {
            get
            {
                Guard.Ok(Api.qv_creature_view(ref State, ref Tag, out QvView view));
                return view;
            }
        }

        /// <summary>The creature's rules. If the creature is in a batch, set the batch's rules instead.</summary>
        public RuleSet Rules
        {
            get => OwnRules;
            set
            {
                if (value == null) throw new ArgumentNullException(nameof(value));
                if (Batch != null && value != OwnRules)
                    throw new InvalidOperationException("The creature is in a batch. Set the batch's Rules instead.");
                OwnRules = value;
            }
        }

        /// <summary>The creature's speed, where 100 is one action a turn. A quicker creature also loses more
        /// water on each action. The range is 0 to 10,000.</summary>
        public int Quickness
        {
            get => Get(QvField.Quickness);
            set => Set(QvField.Quickness, value, value);
        }

        /// <summary>The attribute that sets the die for saving throws against dehydration. It also affects
        /// healing. The range is 1 to 1,000.</summary>
        public int Toughness
        {
            get => Get(QvField.Toughness);
            set => Set(QvField.Toughness, value, value);
        }

        /// <summary>The attribute that, together with Toughness, sets the rate of healing. The range is 1 to
        /// 1,000.</summary>
        public int Willpower
        {
            get => Get(QvField.Willpower);
            set => Set(QvField.Willpower, value, value);
        }

        /// <summary>The creature's level of Regeneration, or 0 if it does not have the mutation. The range is 0
        /// to 100.</summary>
        public int Regeneration
        {
            get => Get(QvField.Regeneration);
            set => Set(QvField.Regeneration, value, value);
        }

        /// <summary>The creature's maximum HP, as a whole number. Changing it keeps a living creature's wound
        /// the same size. The range is 1 to 1,000,000.</summary>
        public int MaxHp
        {
            get => Get(QvField.MaxHp);
            set => Set(QvField.MaxHp, value, value);
        }

        /// <summary>The creature's HP, up to its maximum. It reads as 0 for a dead creature, and cannot then be
        /// set. The range is 1 to 1,000,000.</summary>
        public decimal Hp
        {
            get => Units.Hp(Get(QvField.Hp));
            set => Set(QvField.Hp, Units.Centi(value), value);
        }

        /// <summary>The creature's water, up to the maximum in the rules. It starts at the value that the rules
        /// give as quenched. The range is 0 to 1,000,000.</summary>
        public decimal Water
        {
            get => Units.Water(Get(QvField.Water));
            set => Set(QvField.Water, Units.Milli(value), value);
        }

        /// <summary>The number of drams that the creature carries. A dram is one drink of water. The range is 0
        /// to 1,000,000.</summary>
        public int Drams
        {
            get => Get(QvField.Drams);
            set => Set(QvField.Drams, value, value);
        }

        /// <summary>The creature drinks a dram when its water is at or below this many whole units. Set it to 0
        /// to turn autodrink off. It starts at the value that the rules give as thirsty. The range is 0 to
        /// 1,000,000.</summary>
        public int Autodrink
        {
            get => Get(QvField.Autodrink);
            set => Set(QvField.Autodrink, value, value);
        }

        /// <summary>The mildest curable debuff that your game has put on the creature. The range is 0 to
        /// 2.</summary>
        public DebuffKind Debuff
        {
            get => (DebuffKind)Get(QvField.Debuff);
            set => Set(QvField.Debuff, (int)value, value);
        }

        /// <summary>The turns that the regrowth timer has counted so far. The range is 0 to
        /// 1,000,000,000.</summary>
        public int TimerCount
        {
            get => Get(QvField.TimerCount);
            set => Set(QvField.TimerCount, value, value);
        }

        /// <summary>The count at which the regrowth timer fires. It starts at the value that the rules give as
        /// timer_first. The range is 1 to 1,000,000,000.</summary>
        public int TimerTarget
        {
            get => Get(QvField.TimerTarget);
            set => Set(QvField.TimerTarget, value, value);
        }

        /// <summary>Scales the creature's water loss, in percent. The usual loss is 100. The range is 0 to
        /// 1,000.</summary>
        public int ThirstPercent
        {
            get => Get(QvField.ThirstPercent);
            set => Set(QvField.ThirstPercent, value, value);
        }

        /// <summary>Scales the creature's natural healing, in percent. The usual rate is 100. The range is 0 to
        /// 1,000.</summary>
        public int HealPercent
        {
            get => Get(QvField.HealPercent);
            set => Set(QvField.HealPercent, value, value);
        }

        /// <summary>The energy that earlier turns have left over. One action costs 1,000 energy. The range is 0
        /// to 999.</summary>
        public int Energy
        {
            get => Get(QvField.Energy);
            set => Set(QvField.Energy, value, value);
        }

        /// <summary>The creature's water rounded up to whole units, for a game that has no fractions. See
        /// <see cref="Follow"/>.</summary>
        public int WaterWhole => View.water_whole;

        /// <summary>The creature's HP rounded down to a whole number, for a game that has no fractions.</summary>
        public int HpWhole => View.hp_whole;

        /// <summary>The creature's traits and conditions.</summary>
        public CreatureFlags Flags
        {
            get => View.flags;
            set
            {
                SetFlags(value, true);
                SetFlags(Flags & ~value, false);
            }
        }

        /// <summary>The creature's thirst level.</summary>
        public ThirstLevel Level => View.level;

        /// <summary>What killed the creature, or None if it is alive.</summary>
        public CauseOfDeath Death => View.death;

        /// <summary>Whether the creature is dead.</summary>
        public bool IsDead => Death != CauseOfDeath.None;

        /// <summary>Damage can pause natural healing. This is the number of turns left in that pause.</summary>
        public int HealPause => View.heal_pause;

        /// <summary>Every part of the creature's body, whether attached or missing.</summary>
        public PartSet Parts
        {
            get
            {
                QvView view = View;
                return new PartSet((ulong)view.parts_in_use1 << 32 | view.parts_in_use0);
            }
        }

        /// <summary>The highest part number plus one. <see cref="Remove"/> can leave gaps in the numbers,
        /// so use <see cref="Parts"/> to list the parts.</summary>
        public int PartCount => View.part_count;

        /// <summary>How many parts are missing.</summary>
        public int MissingCount => View.missing_count;

        /// <summary>Turns some flags on or off. The others stay as they are.</summary>
        public void SetFlags(CreatureFlags flags, bool on) =>
            Guard.Ok(Api.qv_creature_set_flags(ref State, flags, on ? 1 : 0), nameof(flags), flags);

        /// <summary>Restarts the creature's dice from a seed. Use this on clones of a template, so that
        /// they do not all roll alike.</summary>
        public void Reseed(ulong seed) => Guard.Ok(Api.qv_creature_reseed(ref State, seed));

        /// <summary>Adds a part to the body. The call is refused if the parent is missing or the body is
        /// full.</summary>
        /// <param name="parent">The part that the new part hangs from, or null for none.</param>
        /// <param name="vital">Whether the part is vital. A creature dies when it loses its last vital
        /// part.</param>
        /// <param name="part">The new part's number, or -1 if the call was refused.</param>
        public VitalsStatus AddPart(int? parent, bool vital, out int part)
        {
            part = Native.QV_PART_NONE;
            // The library reads -1 as "no parent". Here it can only come from an AddPart that was refused.
            VitalsStatus status = parent == Native.QV_PART_NONE
                ? VitalsStatus.NoSuchPart
                : Api.qv_creature_add_part(ref State, parent ?? Native.QV_PART_NONE, vital ? 1 : 0, out part);
            if (status != VitalsStatus.Ok) part = Native.QV_PART_NONE;
            return Guard.InPlay(status) ? status : throw Guard.Error(status, nameof(parent), parent);
        }

        /// <summary>Describes one part.</summary>
        public PartInfo GetPart(int part)
        {
            Guard.Ok(Api.qv_creature_part(ref State, part, out QvPart info), nameof(part), part);
            return new PartInfo(info);
        }

        /// <summary>Reads one entry of the queue of missing parts. The place runs from 0, for the oldest
        /// loss, to MissingCount - 1.</summary>
        public int GetMissingPart(int place)
        {
            VitalsStatus status = Api.qv_creature_missing(ref State, place, out int part);
            if (status == VitalsStatus.Ok) return part;
            throw Guard.Error(status, nameof(place), place, $"at least 0 and below MissingCount, {MissingCount}");
        }

        /// <summary>Saves the creature and its dice as bytes that any platform and any later release can
        /// load. The rules are not saved.</summary>
        public byte[] Save()
        {
            var bytes = new byte[Native.QV_MAX_SAVE_SIZE];
            Guard.Ok(Api.qv_creature_save(ref State, bytes, (UIntPtr)bytes.Length, out UIntPtr size));
            Array.Resize(ref bytes, (int)size);
            return bytes;
        }

        /// <summary>Reads a creature from a save. Any bytes after the end of the save are ignored.</summary>
        /// <exception cref="VitalsException">The bytes are not a save, or the save is cut short, damaged or
        /// from a newer release.</exception>
        public static Creature Load(RuleSet rules, byte[] save)
        {
            if (save == null) throw new ArgumentNullException(nameof(save));
            var creature = new Creature(rules);
            VitalsStatus status = Api.qv_creature_load(ref creature.State, save, (UIntPtr)save.Length);
            return status == VitalsStatus.Ok ? creature : throw Guard.Error(status, nameof(save));
        }

        /// <summary>A hash of the creature and its dice, which peers in a lockstep game can compare. It is
        /// the same on every platform. The rules have a separate fingerprint.</summary>
        public ulong GetFingerprint()
        {
            Guard.Ok(Api.qv_creature_fingerprint(ref State, out ulong fingerprint));
            return fingerprint;
        }

        /// <summary>Makes a copy with the same rules and dice. Use it to preview a move or to undo one. The
        /// copy is not in any batch.</summary>
        public Creature Clone()
        {
            var clone = new Creature(OwnRules);
            clone.State = State;
            return clone;
        }

        /// <summary>Copies another creature's state and dice into this one. This creature keeps its own
        /// rules and stays in its own batch.</summary>
        public void CopyFrom(Creature other) => State = (other ?? throw new ArgumentNullException(nameof(other))).State;

        /// <summary>Throws if the creature's state is corrupt. Using a creature on two threads at once can
        /// corrupt it.</summary>
        public void Check() => Guard.Ok(Api.qv_creature_check(ref State));

        int Get(QvField field)
        {
            Guard.Ok(Api.qv_creature_get(ref State, ref Tag, field, out int value));
            return value;
        }

        // This is generic so that the value is boxed only on failure.
        void Set<T>(QvField field, int raw, T value)
        {
            VitalsStatus status = Api.qv_creature_set(ref State, ref Tag, field, raw);
            if (status == VitalsStatus.Ok) return;
            string name = field.ToString();
            if (status != VitalsStatus.OutOfRange) throw Guard.Error(status, name);
            throw BoundsOf(field).Fault(name, Convert.ToDecimal(value)) ?? Guard.Error(status, name);
        }

        Bounds BoundsOf(QvField field) =>
            field == QvField.Hp ? Bounds.Of(field).UpTo(MaxHp)
            : field == QvField.Water ? Bounds.Of(field).UpTo(Rules[RuleId.MaxWater])
            : Bounds.Of(field);
    }

    // Time and commands.
    public sealed partial class Creature
    {
        /// <summary>Plays one turn with the creature's own dice. The creature takes as many actions as its
        /// Quickness and energy pay for, which may be none. Then it heals and regenerates once.</summary>
        public Outcome Turn() => Finish(Api.qv_creature_turn(ref State, ref Tag, out QvReport report), ref report);

        /// <summary>Plays up to <paramref name="turns"/> turns in one call, with the same result as calling
        /// <see cref="Turn"/> that many times. It skips over turns in which nothing happens, so a long wait
        /// is fast. It stops early after a turn that kills the creature or raises an event in
        /// <paramref name="stop"/>. A dead creature plays no turns. You may ask for at most
        /// <see cref="VitalsLibrary.MaxTurns"/> turns.</summary>
        public Outcome Pass(long turns, EventKinds stop = EventKinds.None) =>
            Finish(Api.qv_creature_pass(ref State, ref Tag, Units.Turns(turns), stop, out QvReport report), ref report);

        /// <summary>Plays turns as <see cref="Pass"/> does, until the creature is healed. It plays no
        /// further turn if HP is full, if the creature cannot heal, or if that turn would leave it with no
        /// water and it is not an NPC. So resting never kills.</summary>
        public Outcome Rest(long turns, EventKinds stop = EventKinds.None) =>
            Finish(Api.qv_creature_rest(ref State, ref Tag, Units.Turns(turns), stop, out QvReport report), ref report);

        /// <summary>The creature drinks a liquid that your game supplies. Its carried drams are not
        /// used.</summary>
        /// <param name="amount">The water gained, which is negative for a liquid such as brine. The limit is a
        /// million units either way.</param>
        /// <param name="force">Whether to drink anyway, and vomit, if the drink would overfill the
        /// creature.</param>
        /// <param name="dice">Your dice, or null to use the creature's own.</param>
        public Outcome Drink(decimal amount, bool force = false, HostDice dice = null)
        {
            int amountRaw = Units.Milli(amount);
            int forceRaw = force ? 1 : 0;
            var rolls = new Rolls(dice);
            VitalsStatus status;
            QvReport report;
            do
            {
                status = dice == null
                    ? Api.qv_creature_drink_own(ref State, ref Tag, amountRaw, forceRaw, IntPtr.Zero, out report)
                    : Api.qv_creature_drink(ref State, ref Tag, amountRaw, forceRaw, ref rolls.SoFar, out report);
            } while (rolls.Again(status));
            if (Guard.InPlay(status)) return Finish(status, ref report);
            throw new Bounds(-1000000000, 1000000000, 1000).Fault(nameof(amount), amount)
                ?? Guard.Error(status, null);
        }

        /// <summary>The creature gains or loses water in combat.</summary>
        /// <param name="amount">The water gained, or lost if the amount is negative. The limit is a million
        /// units either way.</param>
        /// <param name="dice">Your dice, or null to use the creature's own.</param>
        public Outcome Hit(decimal amount, HostDice dice = null)
        {
            int amountRaw = Units.Milli(amount);
            var rolls = new Rolls(dice);
            VitalsStatus status;
            QvReport report;
            do
            {
                status = dice == null
                    ? Api.qv_creature_hit_own(ref State, ref Tag, amountRaw, IntPtr.Zero, out report)
                    : Api.qv_creature_hit(ref State, ref Tag, amountRaw, ref rolls.SoFar, out report);
            } while (rolls.Again(status));
            if (Guard.InPlay(status)) return Finish(status, ref report);
            throw new Bounds(-1000000000, 1000000000, 1000).Fault(nameof(amount), amount)
                ?? Guard.Error(status, null);
        }

        /// <summary>A thirst thistle drains water from the creature.</summary>
        /// <param name="dice">Your dice, or null to use the creature's own.</param>
        public Outcome HitThistle(HostDice dice = null)
        {
            var rolls = new Rolls(dice);
            VitalsStatus status;
            QvReport report;
            do
            {
                status = dice == null
                    ? Api.qv_creature_hit_thistle_own(ref State, ref Tag, IntPtr.Zero, out report)
                    : Api.qv_creature_hit_thistle(ref State, ref Tag, ref rolls.SoFar, out report);
            } while (rolls.Again(status));
            return Finish(status, ref report);
        }

        /// <summary>A watery pseudopod forces water into the creature.</summary>
        /// <param name="dice">Your dice, or null to use the creature's own.</param>
        public Outcome HitWatery(HostDice dice = null)
        {
            var rolls = new Rolls(dice);
            VitalsStatus status;
            QvReport report;
            do
            {
                status = dice == null
                    ? Api.qv_creature_hit_watery_own(ref State, ref Tag, IntPtr.Zero, out report)
                    : Api.qv_creature_hit_watery(ref State, ref Tag, ref rolls.SoFar, out report);
            } while (rolls.Again(status));
            return Finish(status, ref report);
        }

        /// <summary>A salty pseudopod takes all of the creature's water.</summary>
        public Outcome HitSalty()
        {
            VitalsStatus status =
                Api.qv_creature_hit_salty(ref State, ref Tag, out QvReport report);
            return Finish(status, ref report);
        }

        /// <summary>The creature loses HP, and its healing pause starts. It dies if it falls below 1
        /// HP.</summary>
        /// <param name="amount">The HP lost, up to a million. An amount of 0 does nothing.</param>
        public Outcome Damage(decimal amount)
        {
            int amountRaw = Units.Centi(amount);
            VitalsStatus status =
                Api.qv_creature_damage(ref State, ref Tag, amountRaw, out QvReport report);
            if (Guard.InPlay(status)) return Finish(status, ref report);
            throw new Bounds(0, 100000000, 100).Fault(nameof(amount), amount)
                ?? Guard.Error(status, null);
        }

        /// <summary>The creature gains HP, up to its maximum.</summary>
        /// <param name="amount">The HP gained, up to a million. An amount of 0 does nothing.</param>
        public Outcome Heal(decimal amount)
        {
            int amountRaw = Units.Centi(amount);
            VitalsStatus status =
                Api.qv_creature_heal(ref State, ref Tag, amountRaw, out QvReport report);
            if (Guard.InPlay(status)) return Finish(status, ref report);
            throw new Bounds(0, 100000000, 100).Fault(nameof(amount), amount)
                ?? Guard.Error(status, null);
        }

        /// <summary>The creature loses a part and everything that hangs from that part.</summary>
        /// <param name="part">The part to sever, which must be attached.</param>
        public Outcome Sever(int part)
        {
            VitalsStatus status =
                Api.qv_creature_sever(ref State, ref Tag, part, out QvReport report);
            if (Guard.InPlay(status)) return Finish(status, ref report);
            throw Guard.NoPart(status, nameof(part), part)
                ?? Guard.Error(status, null);
        }

        /// <summary>Regrows the part that is next in line. That is the oldest loss whose parent is not
        /// missing.</summary>
        public Outcome RestorePart()
        {
            VitalsStatus status =
                Api.qv_creature_restore_part(ref State, ref Tag, out QvReport report);
            return Finish(status, ref report);
        }

        /// <summary>Regrows the part that is next in line, and everything that hangs from that part.</summary>
        public Outcome RestoreLimb()
        {
            VitalsStatus status =
                Api.qv_creature_restore_limb(ref State, ref Tag, out QvReport report);
            return Finish(status, ref report);
        }

        /// <summary>Regrows one part of your choice, without the parts that hang from it.</summary>
        /// <param name="part">The part to regrow. It must be missing, and its parent must be attached.</param>
        public Outcome Attach(int part)
        {
            VitalsStatus status =
                Api.qv_creature_attach(ref State, ref Tag, part, out QvReport report);
            if (Guard.InPlay(status)) return Finish(status, ref report);
            throw Guard.NoPart(status, nameof(part), part)
                ?? Guard.Error(status, null);
        }

        /// <summary>Plays one action, for a game that has its own scheduler. The creature loses water,
        /// autodrinks, and makes a saving throw if it has no water left.</summary>
        /// <param name="dice">Your dice, or null to use the creature's own.</param>
        public Outcome Spend(HostDice dice = null)
        {
            var rolls = new Rolls(dice);
            VitalsStatus status;
            QvReport report;
            do
            {
                status = dice == null
                    ? Api.qv_creature_spend_own(ref State, ref Tag, IntPtr.Zero, out report)
                    : Api.qv_creature_spend(ref State, ref Tag, ref rolls.SoFar, out report);
            } while (rolls.Again(status));
            return Finish(status, ref report);
        }

        /// <summary>Ends one turn, for a game that has its own scheduler. The creature heals and
        /// regenerates.</summary>
        /// <param name="dice">Your dice, or null to use the creature's own.</param>
        public Outcome EndTurn(HostDice dice = null)
        {
            var rolls = new Rolls(dice);
            VitalsStatus status;
            QvReport report;
            do
            {
                status = dice == null
                    ? Api.qv_creature_end_turn_own(ref State, ref Tag, IntPtr.Zero, out report)
                    : Api.qv_creature_end_turn(ref State, ref Tag, ref rolls.SoFar, out report);
            } while (rolls.Again(status));
            return Finish(status, ref report);
        }

        /// <summary>The creature drinks one of its carried drams now, without waiting for autodrink.</summary>
        /// <param name="force">Whether to drink anyway, and vomit, if the dram would overfill the
        /// creature.</param>
        /// <param name="dice">Your dice, or null to use the creature's own.</param>
        public Outcome Quaff(bool force = false, HostDice dice = null)
        {
            int forceRaw = force ? 1 : 0;
            var rolls = new Rolls(dice);
            VitalsStatus status;
            QvReport report;
            do
            {
                status = dice == null
                    ? Api.qv_creature_quaff_own(ref State, ref Tag, forceRaw, IntPtr.Zero, out report)
                    : Api.qv_creature_quaff(ref State, ref Tag, forceRaw, ref rolls.SoFar, out report);
            } while (rolls.Again(status));
            return Finish(status, ref report);
        }

        /// <summary>Brings the creature into line with a game that keeps HP and water itself, as whole numbers.
        /// The creature keeps its own fractions, so slow healing still adds up. This command is never refused.
        /// If your game's HP has fractions, pass its changes on as damage and healing instead.</summary>
        /// <param name="hp">Your game's HP. A value of 0 or less kills the creature, and a higher one revives
        /// it if it is dead.</param>
        /// <param name="maxHp">Your game's maximum HP.</param>
        /// <param name="water">Your game's water.</param>
        public Outcome Follow(int hp, int maxHp, int water)
        {
            VitalsStatus status =
                Api.qv_creature_follow(ref State, ref Tag, hp, maxHp, water, out QvReport report);
            return Finish(status, ref report);
        }

        /// <summary>Removes a part for good, with everything that hangs from it. This never kills the
        /// creature.</summary>
        /// <param name="part">The part to remove, which may be attached or missing.</param>
        public Outcome Remove(int part)
        {
            VitalsStatus status =
                Api.qv_creature_remove(ref State, ref Tag, part, out QvReport report);
            if (Guard.InPlay(status)) return Finish(status, ref report);
            throw Guard.NoPart(status, nameof(part), part)
                ?? Guard.Error(status, null);
        }

        /// <summary>Brings a dead creature back to life. If all its vital parts are missing, one of them
        /// regrows. If it has no water, it gets as much as a new creature has.</summary>
        /// <param name="hp">The HP that the creature comes back with, from 1 to <see cref="MaxHp"/>.</param>
        public Outcome Revive(decimal hp)
        {
            VitalsStatus status = Api.qv_creature_revive(ref State, ref Tag, Units.Centi(hp), out QvReport report);
            if (Guard.InPlay(status)) return Finish(status, ref report);
            throw BoundsOf(QvField.Hp).Fault(nameof(hp), hp) ?? Guard.Error(status, null);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        Outcome Finish(VitalsStatus status, ref QvReport report) =>
            status == VitalsStatus.Ok ? new Outcome(status, ref report) : Refused(status);

        Outcome Refused(VitalsStatus status)
        {
            if (!Guard.InPlay(status)) throw Guard.Error(status, null);
            var nothing = new QvReport { level = Level };
            return new Outcome(status, ref nothing);
        }
    }

    // Forecasts.
    public sealed partial class Creature
    {
        /// <summary>Returns an outlook that answers questions about the creature's future, counting time in
        /// turns.</summary>
        public Outlook ForecastInTurns() => new Outlook(ref State, OwnRules, Native.QV_IN_TURNS);

        /// <summary>Forecasts what <see cref="Rest"/> would do if it had no limit on its turns.</summary>
        public RestForecast ForecastRest()
        {
            Guard.Ok(Api.qv_forecast_rest(ref State, ref Tag, out long turns, out long water, out int healed));
            return new RestForecast(turns, Units.Water(water), healed != 0);
        }
    }

    /// <summary>Answers questions about a creature's future, using its own copy of the creature. Get one
    /// from <see cref="Creature.ForecastInTurns"/>. Every time is in turns. A forecast assumes that your game
    /// does nothing more to the creature, and never looks at its dice. An answer of null means "never".</summary>
    public struct Outlook
    {
        readonly RuleSet rules;
        readonly uint how;
        QvCreature state;

        internal Outlook(ref QvCreature state, RuleSet rules, uint how)
        {
            this.state = state;
            this.rules = rules;
            this.how = how;
        }

        static Native Api => Loader.Api;

        ref int Tag => ref (rules ?? throw new InvalidOperationException("A default Outlook has no creature.")).Tag;

        /// <summary>Returns an outlook that ignores the state of the regrowth timer, which a player cannot
        /// see.</summary>
        public Outlook AtAnyTime() => new Outlook(ref state, rules, how | Native.QV_AT_ANY_TIME);

        /// <summary>The time until the creature is at this thirst level or a drier one, if it drinks
        /// nothing.</summary>
        public long? UntilLevel(ThirstLevel level)
        {
            Guard.Ok(Api.qv_outlook_level(ref state, ref Tag, how, level, out long time), nameof(level), level);
            return Units.UnlessNever(time);
        }

        /// <summary>The time until an action leaves the creature with no water, counting autodrink and the
        /// drams that it carries. The answer is 0 if the creature has no water now and would not drink on
        /// its next action.</summary>
        public long? UntilDry()
        {
            Guard.Ok(Api.qv_outlook_dry(ref state, ref Tag, how, out long time));
            return Units.UnlessNever(time);
        }

        /// <summary>The time until the creature's HP is full, counting the drams that it carries.</summary>
        public long? UntilHealed()
        {
            Guard.Ok(Api.qv_outlook_healed(ref state, ref Tag, how, out long time));
            return Units.UnlessNever(time);
        }

        /// <summary>The drams that autodrink would use over some time, if the creature never ran out of
        /// them.</summary>
        public long DramsDrunk(long time)
        {
            Guard.Ok(Api.qv_outlook_drams_drunk(ref state, ref Tag, how, Raw(time), out long drams));
            return drams;
        }

        /// <summary>The fewest drams that the creature must carry so that no action in this time leaves it
        /// with no water. The answer is null if no number is enough, because the creature does not
        /// autodrink.</summary>
        public long? DramsNeeded(long time)
        {
            Guard.Ok(Api.qv_outlook_drams_needed(ref state, ref Tag, how, Raw(time), out long drams));
            return Units.UnlessNever(drams);
        }

        /// <summary>The chance, from 0 to 1, that the creature is still alive after some time, counting the
        /// drams that it carries.</summary>
        public double Survival(long time)
        {
            Guard.Ok(Api.qv_outlook_survival(ref state, ref Tag, how, Raw(time), out double chance));
            return chance;
        }

        /// <summary>The longest time that the creature survives with at least this chance. The chance must
        /// be above 0 and at most 1. The answer is null if the creature has that chance of outliving the
        /// longest time that a forecast covers.</summary>
        public long? Lifetime(double chance)
        {
            Check(Api.qv_outlook_lifetime(ref state, ref Tag, how, chance, out long time), chance);
            return Units.UnlessNever(time);
        }

        /// <summary>The time until a part grows back, assuming that the creature stays alive.</summary>
        public RegrowthForecast? Regrowth(int part)
        {
            VitalsStatus status = Api.qv_outlook_regrowth(
                ref state, ref Tag, how, part, out long earliest, out double mean, out long latest);
            Guard.Ok(status, nameof(part), part);
            return RegrowthForecast.Of(earliest, mean, latest);
        }

        /// <summary>The chance that a part is attached after some time, assuming that the creature stays
        /// alive.</summary>
        public double BackBy(int part, long time)
        {
            VitalsStatus status = Api.qv_outlook_back_by(ref state, ref Tag, how, part, Raw(time), out double chance);
            Guard.Ok(status, nameof(part), part);
            return chance;
        }

        /// <summary>The shortest time by which a part has grown back with at least this chance. The chance
        /// must be above 0 and at most 1.</summary>
        public long? BackAt(int part, double chance)
        {
            VitalsStatus status = Api.qv_outlook_back_at(ref state, ref Tag, how, part, chance, out long time);
            if (status == VitalsStatus.NoSuchPart) throw Guard.Error(status, nameof(part), part);
            Check(status, chance);
            return Units.UnlessNever(time);
        }

        static uint Raw(long time) => Units.Turns(time, nameof(time));

        static void Check(VitalsStatus status, double chance)
        {
            if (status == VitalsStatus.OutOfRange)
                throw Guard.Error(status, nameof(chance), chance, "above 0 and at most 1");
            Guard.Ok(status);
        }
    }

    /// <summary>A group of creatures that share rules, and that you can play in one call to the library.
    /// Each member is still an ordinary <see cref="Creature"/>. Its state is stored in the batch's array,
    /// so playing the batch copies nothing.</summary>
    public sealed class CreatureBatch : IReadOnlyList<Creature>
    {
        readonly List<Creature> members = new List<Creature>();
        QvCreature[] cells = new QvCreature[4];
        QvReport[] reports = new QvReport[4];
        VitalsStatus[] statuses = new VitalsStatus[4];
        RuleSet rules;

        /// <summary>Makes an empty batch.</summary>
        public CreatureBatch(RuleSet rules) => this.rules = rules ?? throw new ArgumentNullException(nameof(rules));

        /// <summary>The rules of every member.</summary>
        public RuleSet Rules
        {
            get => rules;
            set
            {
                rules = value ?? throw new ArgumentNullException(nameof(value));
                foreach (Creature member in members) member.OwnRules = value;
            }
        }

        /// <summary>The number of members.</summary>
        public int Count => members.Count;

        /// <summary>The member at an index.</summary>
        public Creature this[int index] => members[index];

        /// <summary>Whether a creature is a member of this batch.</summary>
        public bool Contains(Creature creature) => creature?.Batch == this;

        /// <summary>Adds a creature. It must not be in a batch already, and its rules must equal this
        /// batch's.</summary>
        public void Add(Creature creature)
        {
            if (creature == null) throw new ArgumentNullException(nameof(creature));
            if (creature.Batch != null)
                throw new ArgumentException("The creature is in a batch already.", nameof(creature));
            if (creature.Rules != rules)
                throw new ArgumentException("The creature's Rules differ from the batch's Rules.", nameof(creature));
            if (Count == cells.Length) Grow();
            reports[Count] = new QvReport { level = creature.Level };
            statuses[Count] = VitalsStatus.Ok;
            members.Add(creature);
            Move(creature, this, cells, Count - 1);
        }

        /// <summary>Removes a creature, which you can go on using by itself. The last member moves to its
        /// index.</summary>
        /// <returns>Whether the creature was a member.</returns>
        public bool Remove(Creature creature)
        {
            if (!Contains(creature)) return false;
            int gap = creature.Index, last = Count - 1;
            Move(creature, null, new QvCreature[1], 0);
            if (gap != last)
            {
                Move(members[gap] = members[last], this, cells, gap);
                reports[gap] = reports[last];
                statuses[gap] = statuses[last];
            }
            members.RemoveAt(last);
            return true;
        }

        /// <summary>Removes every member.</summary>
        public void Clear()
        {
            while (Count > 0) Remove(members[Count - 1]);
        }

        /// <summary>Calls <see cref="Creature.Pass"/> for each member. A member that stops early does not
        /// stop the others.</summary>
        public void Pass(long turns, EventKinds stop = EventKinds.None) =>
            Guard.Ok(Loader.Api.qv_creature_pass_many(
                ref cells[0], (UIntPtr)Count, ref rules.Tag, Units.Turns(turns), stop,
                out reports[0], out statuses[0]));

        /// <summary>What happened to a member in the latest Pass. The outcome is empty if the member
        /// joined after that call.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Outcome GetOutcome(Creature member)
        {
            if (member == null || member.Batch != this || statuses[member.Index] != VitalsStatus.Ok) Reject(member);
            return new Outcome(VitalsStatus.Ok, ref reports[member.Index]);
        }

        /// <summary>Enumerates the members without allocating.</summary>
        public List<Creature>.Enumerator GetEnumerator() => members.GetEnumerator();

        IEnumerator<Creature> IEnumerable<Creature>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        // This is kept out of GetOutcome so that the code that callers inline stays short.
        void Reject(Creature member)
        {
            if (!Contains(member)) throw new ArgumentException("The creature is not in this batch.", nameof(member));
            throw Guard.Error(statuses[member.Index], null);
        }

        void Grow()
        {
            Array.Resize(ref reports, 2 * Count);
            Array.Resize(ref statuses, 2 * Count);
            Array.Resize(ref cells, 2 * Count);
            foreach (Creature member in members) member.Cells = cells;
        }

        static void Move(Creature creature, CreatureBatch batch, QvCreature[] cells, int index)
        {
            cells[index] = creature.Cells[creature.Index];
            creature.Cells = cells;
            creature.Index = index;
            creature.Batch = batch;
        }
    }

    /// <summary>What happened during one call, or why the call was refused. If the call played many turns,
    /// the outcome covers all of them. Use foreach to get its events in order without allocating.</summary>
    /// <remarks>A default Outcome comes from no call. It is not Ok, and reading its Status or Level throws
    /// InvalidOperationException.</remarks>
    public struct Outcome : IEnumerable<VitalsEvent>
    {
        // The values are packed into 64-bit words, with the first name in the lowest bits. Mono copies a
        // struct in 64-bit words, and the processor stalls if it reads a word that was just written in
        // halves.
        readonly ulong actionsAndTurns, dramsAndSaves, eventsStatusDeathLevel;

        // The status is stored plus one, so that a default outcome has none.
        int StatusPlusOne => (int)(eventsStatusDeathLevel >> 32 & 0xFFFF);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal Outcome(VitalsStatus status, ref QvReport report)
        {
            actionsAndTurns = (ulong)report.turns << 32 | report.actions;
            dramsAndSaves = (ulong)report.saves_failed << 32 | report.drams_drunk;
            Parts = (ulong)report.parts1 << 32 | report.parts0;
            uint small = (uint)report.level << 24 | (uint)report.death << 16 | ((uint)status + 1);
            eventsStatusDeathLevel = (ulong)small << 32 | (uint)report.events;
        }

        /// <summary>Whether the call was carried out. If it was not, nothing changed, and
        /// <see cref="Status"/> says why.</summary>
        public bool Ok => StatusPlusOne == (int)VitalsStatus.Ok + 1;

        /// <summary><see cref="VitalsStatus.Ok"/>, or the reason why the call was refused.</summary>
        public VitalsStatus Status => IsDefault ? throw NoCall() : (VitalsStatus)(StatusPlusOne - 1);

        /// <summary>The kinds of event that occurred.</summary>
        public EventKinds Events => (EventKinds)(eventsStatusDeathLevel & uint.MaxValue);

        /// <summary>The parts that were severed or that regrew. Part n is bit n.</summary>
        public ulong Parts { get; }

        /// <summary>What killed the creature, if it died in this call.</summary>
        public CauseOfDeath Death => (CauseOfDeath)(eventsStatusDeathLevel >> 48 & 0xFF);

        /// <summary>The creature's thirst level after the call, whether or not it changed.</summary>
        public ThirstLevel Level => IsDefault ? throw NoCall() : (ThirstLevel)(eventsStatusDeathLevel >> 56);

        /// <summary>The number of actions that the creature took. It is 0 for most commands.</summary>
        public long Actions => (long)(actionsAndTurns & uint.MaxValue);

        /// <summary>The number of turns that passed.</summary>
        public long Turns => (long)(actionsAndTurns >> 32);

        /// <summary>The number of carried drams that the creature used.</summary>
        public long DramsDrunk => (long)(dramsAndSaves & uint.MaxValue);

        /// <summary>The number of saving throws against dehydration that the creature failed.</summary>
        public long SavesFailed => (long)(dramsAndSaves >> 32);

        /// <summary>Whether any of these kinds of event occurred.</summary>
        public bool Has(EventKinds kinds) => (Events & kinds) != 0;

        /// <summary>Lists the events in the order in which they happen within a turn. Each severed or
        /// regrown part has its own event. An event that occurred in several turns is listed
        /// once.</summary>
        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<VitalsEvent> IEnumerable<VitalsEvent>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Describes the refusal or the events, for a log.</summary>
        public override string ToString() =>
            IsDefault ? "No outcome" : Events != 0 ? string.Join(", ", this) : Status.ToString();

        bool IsDefault => StatusPlusOne == 0;

        static Exception NoCall() => new InvalidOperationException("A default Outcome does not come from any call.");

        /// <summary>Enumerates an outcome's events.</summary>
        public struct Enumerator : IEnumerator<VitalsEvent>
        {
            readonly CauseOfDeath death;
            readonly ThirstLevel level;
            uint kinds;
            ulong parts;

            internal Enumerator(Outcome outcome) : this()
            {
                if (outcome.Events == 0) return;
                death = outcome.Death;
                level = outcome.Level;
                kinds = (uint)outcome.Events;
                parts = outcome.Parts;
            }

            /// <summary>The current event.</summary>
            public VitalsEvent Current { get; private set; }

            object IEnumerator.Current => Current;

            /// <summary>Goes to the next event, if there is one.</summary>
            public bool MoveNext()
            {
                if (kinds == 0) return false;
                EventKinds kind = First(kinds);
                uint later = kinds ^ (uint)kind;
                int part = Native.QV_PART_NONE;
                if ((kind == EventKinds.Severed || kind == EventKinds.Regrown) && parts != 0)
                {
                    do part++; while ((parts >> part & 1) == 0);
                    parts &= parts - 1;
                    if (parts != 0) later = kinds;
                }
                kinds = later;
                Current = new VitalsEvent(kind, part, death, level);
                return true;
            }

            /// <summary>Does nothing.</summary>
            public void Dispose() { }

            void IEnumerator.Reset() => throw new NotSupportedException();

            // Kinds that this file does not know, from a later library, come last.
            static EventKinds First(uint kinds)
            {
                foreach (EventKinds kind in Order)
                    if ((kinds & (uint)kind) != 0) return kind;
                return (EventKinds)(kinds ^ (kinds & (kinds - 1)));
            }

            static readonly EventKinds[] Order =
            {
                EventKinds.Revived, EventKinds.Autodrank, EventKinds.OutOfDrams, EventKinds.Vomited,
                EventKinds.ThirstDamage, EventKinds.FullyHealed, EventKinds.Cured, EventKinds.Severed,
                EventKinds.Regrown, EventKinds.Died, EventKinds.Level,
            };
        }
    }

    /// <summary>Something that happened to a creature. A default one has the kind None, and no part.</summary>
    public struct VitalsEvent
    {
        // The part is stored plus one, so that a default event names no part.
        readonly int partPlusOne;

        internal VitalsEvent(EventKinds kind, int part, CauseOfDeath death, ThirstLevel level)
        {
            Kind = kind;
            partPlusOne = part + 1;
            Death = kind == EventKinds.Died ? death : CauseOfDeath.None;
            Level = level;
        }

        /// <summary>What happened. This is always exactly one kind, and a later release may add kinds.</summary>
        public EventKinds Kind { get; }

        /// <summary>The part that was severed or that regrew. It is -1 for other kinds of event.</summary>
        public int Part => partPlusOne - 1;

        /// <summary>What killed the creature, if the kind is Died.</summary>
        public CauseOfDeath Death { get; }

        /// <summary>The thirst level after the call. If the kind is Level, this is the new level.</summary>
        public ThirstLevel Level { get; }

        /// <summary>Describes the event for a log, such as "Severed 4" or "Level Thirsty".</summary>
        public override string ToString() =>
            Part != Native.QV_PART_NONE ? $"{Kind} {Part}"
            : Kind == EventKinds.Died ? $"{Kind} {Death}"
            : Kind == EventKinds.Level ? $"{Kind} {Level}"
            : Kind.ToString();
    }

    /// <summary>A set of part numbers. Use foreach to get them from the lowest up without allocating.</summary>
    public struct PartSet : IReadOnlyCollection<int>
    {
        /// <summary>Makes a set from a mask, such as <see cref="Outcome.Parts"/>.</summary>
        public PartSet(ulong bits) => Bits = bits;

        /// <summary>The set as a mask, in which part n is bit n.</summary>
        public ulong Bits { get; }

        /// <summary>The number of parts in the set.</summary>
        public int Count
        {
            get
            {
                int count = 0;
                for (ulong rest = Bits; rest != 0; rest &= rest - 1) count++;
                return count;
            }
        }

        /// <summary>Whether the part is in the set.</summary>
        public bool Contains(int part) => part >= 0 && part < Native.QV_MAX_PARTS && (Bits >> part & 1) != 0;

        /// <summary>Lists the part numbers from the lowest up.</summary>
        public Enumerator GetEnumerator() => new Enumerator(Bits);

        IEnumerator<int> IEnumerable<int>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Enumerates the part numbers in a set.</summary>
        public struct Enumerator : IEnumerator<int>
        {
            ulong rest;

            internal Enumerator(ulong bits) : this() => rest = bits;

            /// <summary>The current part number.</summary>
            public int Current { get; private set; }

            object IEnumerator.Current => Current;

            /// <summary>Goes to the next number, if there is one.</summary>
            public bool MoveNext()
            {
                if (rest == 0) return false;
                while ((rest >> Current & 1) == 0) Current++;
                rest &= rest - 1;
                return true;
            }

            /// <summary>Does nothing.</summary>
            public void Dispose() { }

            void IEnumerator.Reset() => throw new NotSupportedException();
        }
    }

    /// <summary>A snapshot of one part of a body.</summary>
    public struct PartInfo
    {
        internal PartInfo(QvPart part)
        {
            Parent = part.parent == Native.QV_PART_NONE ? (int?)null : part.parent;
            IsVital = part.vital != 0;
            IsMissing = part.missing != 0;
        }

        /// <summary>The part that this part hangs from, or null if there is none.</summary>
        public int? Parent { get; }

        /// <summary>Whether the part is vital. A creature dies when it loses its last vital part.</summary>
        public bool IsVital { get; }

        /// <summary>Whether the part has been lost and has not grown back.</summary>
        public bool IsMissing { get; }
    }

    /// <summary>What Regeneration gives at one level. It is one row of the wiki's advancement table.</summary>
    public struct RegenerationInfo
    {
        readonly QvMutation row;

        internal RegenerationInfo(QvMutation row) => this.row = row;

        /// <summary>The HP added to natural healing each turn.</summary>
        public decimal HealBonus => Units.Hp(row.heal_bonus_centi);

        /// <summary>The percentage by which healing then rises.</summary>
        public int HealBonusPercent => row.heal_bonus_percent;

        /// <summary>The chance each turn to cure a debuff, from 0 to 100.</summary>
        public int CurePercent => row.cure_percent;

        /// <summary>Whether major debuffs can be cured too.</summary>
        public bool CuresMajor => row.cures_major != 0;

        /// <summary>The chance each turn to regrow a part, from 0 to 100. It is 0 if parts regrow by the
        /// timer.</summary>
        public int RegrowPercent => row.regrow_percent;

        /// <summary>The fewest turns between two firings of the regrowth timer. It is 0 if parts regrow by
        /// chance.</summary>
        public int TimerMin => row.timer_min;

        /// <summary>The most turns between two firings of the regrowth timer. It is 0 if parts regrow by
        /// chance.</summary>
        public int TimerMax => row.timer_max;
    }

    /// <summary>The time until a part grows back. Every value is 0 if the part is attached.</summary>
    public struct RegrowthForecast
    {
        RegrowthForecast(long earliest, double mean, long? latest)
        {
            Earliest = earliest;
            Mean = mean;
            Latest = latest;
        }

        internal static RegrowthForecast? Of(long earliest, double mean, long latest) =>
            earliest == Native.QV_NEVER
                ? (RegrowthForecast?)null
                : new RegrowthForecast(earliest, mean, Units.UnlessNever(latest));

        /// <summary>The time with the best possible luck.</summary>
        public long Earliest { get; }

        /// <summary>The average time.</summary>
        public double Mean { get; }

        /// <summary>The time with the worst possible luck, or null if bad luck can last for ever.</summary>
        public long? Latest { get; }
    }

    /// <summary>What would happen if a creature rested with no limit on the turns.</summary>
    public struct RestForecast
    {
        internal RestForecast(long turns, decimal water, bool healed)
        {
            Turns = turns;
            Water = water;
            Healed = healed;
        }

        /// <summary>The turns that the rest takes. This may be more than one call can play.</summary>
        public long Turns { get; }

        /// <summary>The water that the creature loses, including the water of any drams that it drinks.</summary>
        public decimal Water { get; }

        /// <summary>Whether the rest ends at full HP.</summary>
        public bool Healed { get; }
    }

    /// <summary>The body that a new creature has.</summary>
    public enum BodyPlan
    {
        /// <summary>A body of seven parts: a head with a face, two arms with hands, and feet.</summary>
        Humanoid = 0,
        /// <summary>A body with no parts, to which you add your own.</summary>
        None = 1,
    }

    /// <summary>The numbers of the humanoid's parts.</summary>
    public static class HumanoidPart
    {
        /// <summary>The humanoid's head, which is vital.</summary>
        public const int Head = 0;
        /// <summary>The humanoid's face, which hangs from its head.</summary>
        public const int Face = 1;
        /// <summary>The humanoid's right arm.</summary>
        public const int RightArm = 2;
        /// <summary>The humanoid's right hand, which hangs from its right arm.</summary>
        public const int RightHand = 3;
        /// <summary>The humanoid's left arm.</summary>
        public const int LeftArm = 4;
        /// <summary>The humanoid's left hand, which hangs from its left arm.</summary>
        public const int LeftHand = 5;
        /// <summary>The humanoid's feet.</summary>
        public const int Feet = 6;
    }

    /// <summary>One of a creature's numbers, which you may read and set.</summary>
    enum QvField
    {
        Quickness, Toughness, Willpower, Regeneration, MaxHp, Hp, Water, Drams, Autodrink, Debuff, TimerCount,
        TimerTarget, ThirstPercent, HealPercent, Energy,
    }

    /// <summary>A creature's traits and conditions.</summary>
    [Flags]
    public enum CreatureFlags : uint
    {
        /// <summary>The empty set.</summary>
        None = 0,
        /// <summary>The creature dries out faster, and gains or loses less water in combat.</summary>
        Amphibious = 1,
        /// <summary>The creature knows Fasting Way, so it loses less water.</summary>
        FastingWay = 2,
        /// <summary>The creature knows Mind over Body, so it loses far less water.</summary>
        MindOverBody = 4,
        /// <summary>The creature loses a small, fixed amount of water on each action, whatever its Quickness
        /// and skills are.</summary>
        FattyHump = 8,
        /// <summary>The creature is asleep. It loses no water, makes no saving throws against dehydration, and
        /// cannot drink.</summary>
        Asleep = 16,
        /// <summary>The creature is frozen, so it cannot drink.</summary>
        Frozen = 32,
        /// <summary>The creature is not the player. It loses no water, makes no saving throws against
        /// dehydration, and heals even with no water.</summary>
        Npc = 64,
    }

    /// <summary>How thirsty a creature is, driest first.</summary>
    public enum ThirstLevel
    {
        /// <summary>The creature has no water at all.</summary>
        Dehydrated = 0,
        /// <summary>The creature has up to 10,000 water, under the preset rules.</summary>
        Parched = 1,
        /// <summary>The creature has up to 20,000 water, under the preset rules.</summary>
        Thirsty = 2,
        /// <summary>The creature has up to 30,000 water, under the preset rules.</summary>
        Quenched = 3,
        /// <summary>The creature has more water than a Quenched one can.</summary>
        Tumescent = 4,
    }

    /// <summary>How hard a debuff is to cure.</summary>
    public enum DebuffKind
    {
        /// <summary>There is nothing to cure.</summary>
        None = 0,
        /// <summary>Any level of Regeneration can cure a minor debuff.</summary>
        Minor = 1,
        /// <summary>Regeneration can cure a major debuff from the level that the rules give as
        /// cure_major_level.</summary>
        Major = 2,
    }

    /// <summary>What killed a creature.</summary>
    public enum CauseOfDeath
    {
        /// <summary>The creature has not died.</summary>
        None = 0,
        /// <summary>The creature failed too many saving throws against dehydration.</summary>
        Thirst = 1,
        /// <summary>The creature died of damage that your game dealt.</summary>
        Damage = 2,
        /// <summary>The creature lost its last vital part.</summary>
        Decapitation = 3,
    }

    /// <summary>The kinds of event, in the order in which they happen.</summary>
    [Flags]
    public enum EventKinds : uint
    {
        /// <summary>The empty set.</summary>
        None = 0,
        /// <summary>The creature came back to life.</summary>
        Revived = 1024,
        /// <summary>The creature drank a carried dram by autodrink. An Amphibious creature pours the dram on
        /// itself instead.</summary>
        Autodrank = 1,
        /// <summary>The creature used its last carried dram.</summary>
        OutOfDrams = 2,
        /// <summary>The creature vomited. Your game should spawn a pool of putrescence.</summary>
        Vomited = 4,
        /// <summary>The creature failed a saving throw against dehydration.</summary>
        ThirstDamage = 8,
        /// <summary>The creature's HP rose to its maximum.</summary>
        FullyHealed = 16,
        /// <summary>Regeneration cured the creature's debuff.</summary>
        Cured = 32,
        /// <summary>The creature lost a part.</summary>
        Severed = 64,
        /// <summary>A missing part grew back.</summary>
        Regrown = 128,
        /// <summary>The creature died.</summary>
        Died = 256,
        /// <summary>The creature's thirst level changed.</summary>
        Level = 512,
        /// <summary>Pass this to stop at every kind of event, including kinds that later releases
        /// add.</summary>
        All = uint.MaxValue,
    }

    /// <summary>Success, or the reason why a call changed nothing. A later release may add more.</summary>
    public enum VitalsStatus
    {
        /// <summary>The call succeeded.</summary>
        Ok = 0,
        /// <summary>The creature is dead.</summary>
        Dead = 1,
        /// <summary>A number is outside its range.</summary>
        OutOfRange = 2,
        /// <summary>A frozen creature cannot drink.</summary>
        Frozen = 3,
        /// <summary>A sleeping creature cannot drink.</summary>
        Asleep = 4,
        /// <summary>The drink would overfill the creature. Warn the player, and force the drink if they
        /// insist.</summary>
        WouldOverfill = 5,
        /// <summary>The body has no such part.</summary>
        NoSuchPart = 6,
        /// <summary>The part is already missing.</summary>
        AlreadyMissing = 7,
        /// <summary>Regeneration is strong enough to prevent the loss of a vital part.</summary>
        Protected = 8,
        /// <summary>There is nothing to regrow.</summary>
        NothingMissing = 9,
        /// <summary>The part hangs from another part that is missing.</summary>
        ParentMissing = 10,
        /// <summary>The body has no room for another part.</summary>
        TooManyParts = 11,
        /// <summary>Your dice gave a result that is not on the die.</summary>
        BadRoll = 12,
        /// <summary>The creature is alive, so it cannot be revived.</summary>
        Alive = 13,
        /// <summary>The creature carries no dram to drink.</summary>
        NoDrams = 14,
        /// <summary>The call needs one more roll from your dice. See QvDice.</summary>
        NeedRoll = 32,
        /// <summary>A pointer is null or misaligned.</summary>
        BadPointer = 33,
        /// <summary>Two arguments share memory.</summary>
        Overlap = 34,
        /// <summary>The creature was never initialised, or has been overwritten.</summary>
        BadCreature = 35,
        /// <summary>The rules did not start as a copy of a preset, or one of their reserved words is not
        /// 0.</summary>
        BadRules = 36,
        /// <summary>A rule value is outside its range. qv_rules_check says which one.</summary>
        RuleOutOfRange = 37,
        /// <summary>A rule value is too high for another value that limits it. qv_rules_check names the one
        /// that is too high.</summary>
        RuleOutOfOrder = 38,
        /// <summary>The save does not fit in the buffer.</summary>
        BufferTooSmall = 39,
        /// <summary>No rule value has that name.</summary>
        UnknownRule = 40,
        /// <summary>The text is not a number, or has more decimal places than the rule value allows.</summary>
        BadNumber = 41,
        /// <summary>A line of a tuning file is not `name = value`, or the file is not UTF-8.</summary>
        BadLine = 42,
        /// <summary>A tuning file gives the same name twice.</summary>
        RepeatedKey = 43,
        /// <summary>In a tuning file, a switch is not true or false, or the preset is not "classic" or
        /// "overhaul" in quotes.</summary>
        BadChoice = 44,
        /// <summary>The bytes do not start as a save does. Erased or zeroed storage gives this
        /// status.</summary>
        NotASave = 64,
        /// <summary>The bytes end before the save does.</summary>
        SaveTruncated = 65,
        /// <summary>The save's checksum does not match, or its contents are not valid.</summary>
        SaveDamaged = 66,
        /// <summary>The save is intact, but a later release wrote it in a form that this one cannot
        /// read.</summary>
        SaveTooNew = 67,
    }

    /// <summary>The values in a <see cref="RuleSet"/>.</summary>
    public enum RuleId
    {
        /// <summary>The most water that a creature can hold. The range is 1 to 1,000,000.</summary>
        MaxWater = 0,
        /// <summary>The water in one carried dram. It must not be above max_water. The range is 0.001 to
        /// 1,000,000.</summary>
        Dram = 1,
        /// <summary>The most water at which a creature is Parched. It must be below thirsty. The range is 0.001
        /// to 1,000,000.</summary>
        Parched = 2,
        /// <summary>The most water at which a creature is Thirsty. It must be below quenched. The range is
        /// 0.001 to 1,000,000.</summary>
        Thirsty = 3,
        /// <summary>The most water at which a creature is Quenched. It must not be above max_water. The range
        /// is 0.001 to 1,000,000.</summary>
        Quenched = 4,
        /// <summary>The water that an action costs is the creature's Quickness divided by this number. The
        /// range is 1 to 1,000.</summary>
        LossDivisor = 5,
        /// <summary>This takes the place of loss_divisor for an Amphibious creature. The range is 1 to
        /// 1,000.</summary>
        AmphibiousLossDivisor = 6,
        /// <summary>Fasting Way multiplies water loss by this number. It must not be above
        /// fasting_way_denominator. The range is 0 to 100.</summary>
        FastingWayNumerator = 7,
        /// <summary>Fasting Way divides water loss by this number. The range is 1 to 1,000.</summary>
        FastingWayDenominator = 8,
        /// <summary>Mind over Body multiplies water loss by this number. It must not be above
        /// mind_over_body_denominator. The range is 0 to 100.</summary>
        MindOverBodyNumerator = 9,
        /// <summary>Mind over Body divides water loss by this number. The range is 1 to 1,000.</summary>
        MindOverBodyDenominator = 10,
        /// <summary>Water loss is rounded down to a multiple of this amount, unless that would make it 0. The
        /// range is 0.001 to 1,000.</summary>
        LossStep = 11,
        /// <summary>The water that an action costs a creature with Fatty Hump. The range is 0 to
        /// 10,000.</summary>
        FattyHumpLoss = 12,
        /// <summary>Vomiting leaves a creature at least this many whole units below max_water. It must not be
        /// above vomit_max. The range is 0 to 1,000,000.</summary>
        VomitMin = 13,
        /// <summary>Vomiting leaves a creature at most this many whole units below max_water. It must not be
        /// above max_water. The range is 0 to 1,000,000.</summary>
        VomitMax = 14,
        /// <summary>Whether an Amphibious creature can drink past max_water and vomit. If not, its water just
        /// stops at max_water. The range is 0 to 1.</summary>
        AmphibiousOverdrinks = 15,
        /// <summary>The water that an Amphibious creature gains or loses in combat is divided by this number.
        /// The range is 1 to 1,000.</summary>
        AmphibiousCombatDivisor = 16,
        /// <summary>The least water that a thirst thistle drains, in whole units. It must not be above
        /// thistle_max. The range is 0 to 1,000,000.</summary>
        ThistleMin = 17,
        /// <summary>The most water that a thirst thistle drains, in whole units. The range is 0 to
        /// 1,000,000.</summary>
        ThistleMax = 18,
        /// <summary>Whether amphibious_combat_divisor also applies to a thirst thistle. The range is 0 to
        /// 1.</summary>
        ThistleDivided = 19,
        /// <summary>The water that a watery pseudopod forces into a creature. The range is 0 to
        /// 1,000,000.</summary>
        WateryHit = 20,
        /// <summary>The number of rolls in a saving throw against dehydration. One good roll is enough to pass.
        /// The range is 1 to 10.</summary>
        SaveRolls = 21,
        /// <summary>The lowest roll that passes a saving throw against dehydration. The range is 1 to
        /// 1,000.</summary>
        SaveTarget = 22,
        /// <summary>The HP that a creature loses when it fails a saving throw against dehydration. The range is
        /// 0 to 1,000,000.</summary>
        SaveDamage = 23,
        /// <summary>The HP that a creature heals each turn, before its attribute modifiers are counted. The
        /// range is 0 to 1,000.</summary>
        HealBase = 24,
        /// <summary>The HP that each point of Toughness modifier or Willpower modifier adds to a turn's
        /// healing. The range is 0 to 100.</summary>
        HealPerModifier = 25,
        /// <summary>The turns for which damage pauses natural healing. A creature with Regeneration heals
        /// through the pause. The range is 0 to 1,000,000.</summary>
        HealPause = 26,
        /// <summary>The HP that Regeneration adds to a turn's healing, before its levels are counted. The range
        /// is 0 to 1,000.</summary>
        BonusBase = 27,
        /// <summary>The HP that each level of Regeneration adds to a turn's healing. The range is 0 to
        /// 100.</summary>
        BonusPerLevel = 28,
        /// <summary>The percentage by which Regeneration raises healing, before its levels are counted. The
        /// range is 0 to 1,000.</summary>
        BonusPercentBase = 29,
        /// <summary>The percentage by which each level of Regeneration raises healing. The range is 0 to
        /// 100.</summary>
        BonusPercentPerLevel = 30,
        /// <summary>Whether parts regrow by a chance each turn. If not, they regrow when the regrowth timer
        /// fires. The range is 0 to 1.</summary>
        RegrowByChance = 31,
        /// <summary>The chance each turn to regrow a part, in percent, for each level of Regeneration. It
        /// applies only if regrow_by_chance is on. The range is 0 to 100.</summary>
        RegrowPercentPerLevel = 32,
        /// <summary>The turns until a new creature's regrowth timer first fires. The range is 1 to
        /// 100,000,000.</summary>
        TimerFirst = 33,
        /// <summary>The turns between later firings of the regrowth timer, before levels and the timer's die
        /// are counted. The range is 0 to 100,000,000.</summary>
        TimerBase = 34,
        /// <summary>The turns that each level of Regeneration takes off timer_base. The range is 0 to
        /// 1,000,000.</summary>
        TimerPerLevel = 35,
        /// <summary>The sides of the timer's die at timer_level_cap. The die has this many more sides for each
        /// level below the cap. The range is 1 to 1,000,000.</summary>
        TimerDieStep = 36,
        /// <summary>The level of Regeneration at which the timer's die stops shrinking. The range is 0 to
        /// 100.</summary>
        TimerLevelCap = 37,
        /// <summary>The chance each turn that Regeneration cures a debuff, in percent, before its levels are
        /// counted. The range is 0 to 100.</summary>
        CurePercentBase = 38,
        /// <summary>The percentage points that the cure chance gains for every cure_level_step levels. The
        /// range is 0 to 100.</summary>
        CurePercentPerStep = 39,
        /// <summary>The number of levels of Regeneration between one rise in the cure chance and the next. The
        /// range is 1 to 100.</summary>
        CureLevelStep = 40,
        /// <summary>The lowest level of Regeneration that can cure a major debuff. The range is 1 to
        /// 101.</summary>
        CureMajorLevel = 41,
        /// <summary>The cost of Regeneration in mutation points. No rule uses it, but your game may show it.
        /// The range is 0 to 100.</summary>
        MutationCost = 42,
    }

    /// <summary>Thrown for a number, part, rule, roll or save that the library cannot accept. Nothing has
    /// changed. A refusal that can happen in normal play is returned instead of thrown.</summary>
    [Serializable]
    public sealed class VitalsException : ArgumentException
    {
        internal VitalsException(VitalsStatus status, string message, string name) : base(message, name) =>
            Status = status;

        /// <summary>What was wrong.</summary>
        public VitalsStatus Status { get; }

        // .NET calls these two obsolete, but Mono needs them to carry an exception out of an AppDomain.
    #pragma warning disable 672, SYSLIB0051
        VitalsException(SerializationInfo info, StreamingContext context) : base(info, context) =>
            Status = (VitalsStatus)info.GetInt32(nameof(Status));

        /// <inheritdoc/>
        public override void GetObjectData(SerializationInfo info, StreamingContext context)
        {
            base.GetObjectData(info, context);
            info.AddValue(nameof(Status), (int)Status);
        }
    #pragma warning restore 672, SYSLIB0051
    }

    static class Guard
    {
        // Whether the status is success, or a refusal that a correct program can meet in normal play.
        internal static bool InPlay(VitalsStatus status) =>
            status < VitalsStatus.NeedRoll
            && status != VitalsStatus.OutOfRange && status != VitalsStatus.NoSuchPart && status != VitalsStatus.BadRoll;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static void Ok(VitalsStatus status)
        {
            if (status != VitalsStatus.Ok) throw Error(status, null);
        }

        // This is generic so that the value is boxed only on failure.
        internal static void Ok<T>(VitalsStatus status, string name, T value)
        {
            if (status != VitalsStatus.Ok) throw Error(status, name, value);
        }

        internal static VitalsException Error(VitalsStatus status, string name) =>
            new VitalsException(status, status.GetMessage() + ".", name);

        internal static VitalsException NoPart(VitalsStatus status, string name, int part) =>
            status == VitalsStatus.NoSuchPart ? Error(status, name, part) : null;

        // If there is no name, the value must be text that describes all the arguments.
        internal static VitalsException Error(VitalsStatus status, string name, object value, string range = null)
        {
            if (status == VitalsStatus.OutOfRange && value is Enum)
                range = "made of the names in " + value.GetType().Name;
            string what = (name == null ? "" : name + " is ") + Convert.ToString(value, CultureInfo.InvariantCulture);
            string advice = range == null ? "" : "; it must be " + range;
            return new VitalsException(status, $"{what}: {status.GetMessage()}{advice}.", name);
        }
    }

    static class Units
    {
        internal const int MilliScale = 1000, CentiScale = 100;

        // This raw number is outside every range.
        internal const int Unfit = int.MaxValue;

        internal static decimal Water(long milli) => (decimal)milli / MilliScale;

        internal static decimal Hp(int centi) => (decimal)centi / CentiScale;

        internal static int Milli(decimal water) => Raw(water, MilliScale);

        internal static int Centi(decimal hp) => Raw(hp, CentiScale);

        // A value that is too large or too fine becomes Unfit. The library then refuses it, unless it has an
        // earlier reason to refuse the call, such as a dead creature.
        internal static int Raw(decimal value, int scale)
        {
            if (Math.Abs(value) >= int.MaxValue / scale) return Unfit;
            decimal scaled = value * scale;
            int raw = (int)scaled;
            return raw == scaled ? raw : Unfit;
        }

        internal static uint Turns(long turns, string name = "turns") =>
            turns >= 0 && turns <= Native.QV_MAX_TURNS
                ? (uint)turns
                : throw new Bounds(0, Native.QV_MAX_TURNS).Fault(name, turns);

        internal static long? UnlessNever(long count) => count == Native.QV_NEVER ? (long?)null : count;
    }

    // The range of raw numbers that a value may have. The library decides what to refuse. These bounds are
    // only used to explain a refusal.
    struct Bounds
    {
        readonly long least, most;
        internal readonly int Scale;

        internal Bounds(long least, long most, int scale = 1)
        {
            this.least = least;
            this.most = most;
            Scale = scale;
        }

        internal static Bounds Of(QvField field) => Fields[(int)field];

        internal static Bounds Of(RuleId rule) =>
            rule >= 0 && (int)rule < Rules.Length
                ? Rules[(int)rule]
                : throw Guard.Error(VitalsStatus.OutOfRange, nameof(rule), rule);

        internal Bounds UpTo(decimal value) => new Bounds(least, (long)(value * Scale), Scale);

        // Returns the exception for a value that is out of bounds or too fine, or null if the value is neither.
        internal VitalsException Fault(string name, decimal value, VitalsStatus status = VitalsStatus.OutOfRange)
        {
            if (value < From || value > To) return Guard.Error(status, name, value, Range);
            if (Units.Raw(value, Scale) != Units.Unfit) return null;
            FormattableString fault = $"{name} is {value}: it must be a multiple of {1m / Scale}.";
            return new VitalsException(VitalsStatus.OutOfRange, FormattableString.Invariant(fault), name);
        }

        internal string Range => FormattableString.Invariant($"{From} to {To}");

        decimal From => (decimal)least / Scale;

        decimal To => (decimal)most / Scale;

        static readonly Bounds[] Fields =
        {
            new Bounds(0, 10000, 1), // Quickness
            new Bounds(1, 1000, 1), // Toughness
            new Bounds(1, 1000, 1), // Willpower
            new Bounds(0, 100, 1), // Regeneration
            new Bounds(1, 1000000, 1), // MaxHp
            new Bounds(100, 100000000, 100), // Hp
            new Bounds(0, 1000000000, 1000), // Water
            new Bounds(0, 1000000, 1), // Drams
            new Bounds(0, 1000000, 1), // Autodrink
            new Bounds(0, 2, 1), // Debuff
            new Bounds(0, 1000000000, 1), // TimerCount
            new Bounds(1, 1000000000, 1), // TimerTarget
            new Bounds(0, 1000, 1), // ThirstPercent
            new Bounds(0, 1000, 1), // HealPercent
            new Bounds(0, 999, 1), // Energy
        };

        static readonly Bounds[] Rules =
        {
            new Bounds(1000, 1000000000, 1000), // MaxWater
            new Bounds(1, 1000000000, 1000), // Dram
            new Bounds(1, 1000000000, 1000), // Parched
            new Bounds(1, 1000000000, 1000), // Thirsty
            new Bounds(1, 1000000000, 1000), // Quenched
            new Bounds(1, 1000, 1), // LossDivisor
            new Bounds(1, 1000, 1), // AmphibiousLossDivisor
            new Bounds(0, 100, 1), // FastingWayNumerator
            new Bounds(1, 1000, 1), // FastingWayDenominator
            new Bounds(0, 100, 1), // MindOverBodyNumerator
            new Bounds(1, 1000, 1), // MindOverBodyDenominator
            new Bounds(1, 1000000, 1000), // LossStep
            new Bounds(0, 10000000, 1000), // FattyHumpLoss
            new Bounds(0, 1000000, 1), // VomitMin
            new Bounds(0, 1000000, 1), // VomitMax
            new Bounds(0, 1, 1), // AmphibiousOverdrinks
            new Bounds(1, 1000, 1), // AmphibiousCombatDivisor
            new Bounds(0, 1000000, 1), // ThistleMin
            new Bounds(0, 1000000, 1), // ThistleMax
            new Bounds(0, 1, 1), // ThistleDivided
            new Bounds(0, 1000000000, 1000), // WateryHit
            new Bounds(1, 10, 1), // SaveRolls
            new Bounds(1, 1000, 1), // SaveTarget
            new Bounds(0, 100000000, 100), // SaveDamage
            new Bounds(0, 100000, 100), // HealBase
            new Bounds(0, 10000, 100), // HealPerModifier
            new Bounds(0, 1000000, 1), // HealPause
            new Bounds(0, 100000, 100), // BonusBase
            new Bounds(0, 10000, 100), // BonusPerLevel
            new Bounds(0, 1000, 1), // BonusPercentBase
            new Bounds(0, 100, 1), // BonusPercentPerLevel
            new Bounds(0, 1, 1), // RegrowByChance
            new Bounds(0, 100, 1), // RegrowPercentPerLevel
            new Bounds(1, 100000000, 1), // TimerFirst
            new Bounds(0, 100000000, 1), // TimerBase
            new Bounds(0, 1000000, 1), // TimerPerLevel
            new Bounds(1, 1000000, 1), // TimerDieStep
            new Bounds(0, 100, 1), // TimerLevelCap
            new Bounds(0, 100, 1), // CurePercentBase
            new Bounds(0, 100, 1), // CurePercentPerStep
            new Bounds(1, 100, 1), // CureLevelStep
            new Bounds(1, 101, 1), // CureMajorLevel
            new Bounds(0, 100, 1), // MutationCost
        };
    }

    /// <summary>Your own dice. The delegate is given the number of sides, which is 2 or more, and must
    /// return a roll from 1 to that number. If it throws, the creature is unchanged. Keep the delegate in a
    /// field, because making a new one for each call allocates.</summary>
    public delegate int HostDice(int sides);

    // The caller's dice for one call. The library asks for a roll by changing nothing and returning
    // NeedRoll. The delegate therefore never runs inside native code, and it is safe for it to throw.
    struct Rolls
    {
        readonly HostDice dice;
        int latest;
        internal QvDice SoFar;

        internal Rolls(HostDice dice) : this() => this.dice = dice;

        // Rolls a die if the library asked for one, and returns whether to call the library again.
        internal bool Again(VitalsStatus status)
        {
            if (status == VitalsStatus.BadRoll)
                throw Guard.Error(status, null, $"the dice gave {latest} for a die of {SoFar.sides} sides");
            if (status != VitalsStatus.NeedRoll) return false;
            latest = dice((int)SoFar.sides);
            SoFar.SetRoll(SoFar.count++, unchecked((uint)latest));
            return true;
        }
    }

    // Opens the library and looks up its functions by hand. DllImport would fail for a mod that was loaded
    // from bytes. It would also make two mods share whichever copy of the library was loaded first.
    static class Loader
    {
        static readonly object Gate = new object();
        static readonly bool OnWindows = RuntimeInformation.IsOSPlatform(OSPlatform.Windows);
        static readonly bool OnMac = RuntimeInformation.IsOSPlatform(OSPlatform.OSX);
        static volatile Native loaded;

        internal static Native Api => loaded ?? Load(null);

        static string FileName => OnWindows ? "qud_vitals.dll" : OnMac ? "libqud_vitals.dylib" : "libqud_vitals.so";

        // The folder in which NuGet keeps the library for this process. The macOS library serves both processors.
        static string RuntimeFolder => Path.Combine("runtimes",
            OnMac ? "osx" : (OnWindows ? "win-" : "linux-") + RuntimeInformation.ProcessArchitecture.ToString().ToLowerInvariant(),
            "native");

        internal static Native Load(string folder)
        {
            lock (Gate) return loaded ?? (loaded = folder == null ? Find() : OpenIn(folder, ""));
        }

        // Finds the library if no folder was named. .NET knows where NuGet put it. Other runtimes look
        // beside the program.
        static Native Find()
        {
            const string advice = " To name its folder, call VitalsLibrary.Load before anything else.";
            MethodInfo search = Type
                .GetType("System.Runtime.InteropServices.NativeLibrary, System.Runtime.InteropServices")
                ?.GetMethod("Load", new[] { typeof(string), typeof(Assembly), typeof(DllImportSearchPath?) });
            if (search == null) return OpenIn(AppDomain.CurrentDomain.BaseDirectory ?? "", advice);
            // Invoke is avoided here. Under wine 8, after one exception has left .NET's Invoke, the next
            // one crashes the process.
            var load = (Search)search.CreateDelegate(typeof(Search));
            IntPtr library;
            try
            {
                library = load(FileName, typeof(Loader).Assembly, null);
            }
            catch (Exception error) when (error is DllNotFoundException || error is BadImageFormatException)
            {
                throw Failure(FileName, error.Message, advice);
            }
            return Bind(library, FileName, advice);
        }

        delegate IntPtr Search(string name, Assembly assembly, DllImportSearchPath? paths);

        static Native OpenIn(string folder, string advice)
        {
            string path = Path.GetFullPath(Path.Combine(folder, RuntimeFolder, FileName));
            if (!File.Exists(path)) path = Path.GetFullPath(Path.Combine(folder, FileName));
            IntPtr library = Open(path, out string reason);
            return library != IntPtr.Zero ? Bind(library, path, advice) : throw Failure(path, reason, advice);
        }

        static Native Bind(IntPtr library, string path, string advice)
        {
            try
            {
                return new Native(name => Symbol(library, name));
            }
            catch (NotSupportedException unfit)
            {
                Close(library);
                throw Failure(path, unfit.Message, advice);
            }
        }

        static DllNotFoundException Failure(string path, string reason, string advice) => new DllNotFoundException(
            $"Cannot load {path} into this {RuntimeInformation.ProcessArchitecture} process: "
            + $"{reason?.TrimEnd('.', ' ', '\r', '\n')}.{advice}");

        static IntPtr Open(string path, out string reason)
        {
            IntPtr library;
            if (OnWindows)
            {
                library = Windows.LoadLibraryExW(path, IntPtr.Zero, Windows.LOAD_WITH_ALTERED_SEARCH_PATH);
                int code = Marshal.GetLastWin32Error();
                reason = $"error {code}, {new System.ComponentModel.Win32Exception(code).Message}";
                return library;
            }
            byte[] utf8 = Encoding.UTF8.GetBytes(path + "\0");
            // Binding dlerror clears the error that it would report, so call it once before dlopen.
            Marshal.PtrToStringAnsi(OnMac ? Mac.dlerror() : Linux.dlerror());
            library = OnMac ? Mac.dlopen(utf8, Mac.RTLD_NOW_LOCAL) : Linux.dlopen(utf8, Linux.RTLD_NOW_LOCAL);
            reason = Marshal.PtrToStringAnsi(OnMac ? Mac.dlerror() : Linux.dlerror());
            return library;
        }

        static IntPtr Symbol(IntPtr library, string name) =>
            OnWindows ? Windows.GetProcAddress(library, name)
            : OnMac ? Mac.dlsym(library, name)
            : Linux.dlsym(library, name);

        static int Close(IntPtr library) =>
            OnWindows ? Windows.FreeLibrary(library) : OnMac ? Mac.dlclose(library) : Linux.dlclose(library);

        static class Windows
        {
            internal const uint LOAD_WITH_ALTERED_SEARCH_PATH = 8;
            [DllImport("kernel32", CharSet = CharSet.Unicode, ExactSpelling = true, SetLastError = true)]
            internal static extern IntPtr LoadLibraryExW(string path, IntPtr file, uint flags);
            [DllImport("kernel32")] internal static extern IntPtr GetProcAddress(IntPtr library, string name);
            [DllImport("kernel32")] internal static extern int FreeLibrary(IntPtr library);
        }

        static class Linux
        {
            internal const int RTLD_NOW_LOCAL = 2;
            const string Dl = "libdl.so.2";
            [DllImport(Dl)] internal static extern IntPtr dlopen(byte[] path, int flags);
            [DllImport(Dl)] internal static extern IntPtr dlerror();
            [DllImport(Dl)] internal static extern IntPtr dlsym(IntPtr library, string name);
            [DllImport(Dl)] internal static extern int dlclose(IntPtr library);
        }

        static class Mac
        {
            internal const int RTLD_NOW_LOCAL = 2 | 4;
            const string Dl = "/usr/lib/libSystem.B.dylib";
            [DllImport(Dl)] internal static extern IntPtr dlopen(byte[] path, int flags);
            [DllImport(Dl)] internal static extern IntPtr dlerror();
            [DllImport(Dl)] internal static extern IntPtr dlsym(IntPtr library, string name);
            [DllImport(Dl)] internal static extern int dlclose(IntPtr library);
        }
    }

    // The fields below are assigned by the library or by reflection, so the compiler thinks that they are
    // never set.
    #pragma warning disable 649

    // The C ABI as qud_vitals.h declares it, with the same names.
    sealed class Native
    {
        internal readonly RuleSet Classic, Overhaul;

        internal Native(Func<string, IntPtr> symbol)
        {
            uint abi = ((AbiVersion)Function(symbol, nameof(qv_abi_version), typeof(AbiVersion)))();
            if (abi < QV_ABI_VERSION)
                throw new NotSupportedException($"its ABI version is {abi}, and {QV_ABI_VERSION} or later is needed");
            foreach (FieldInfo field in typeof(Native).GetFields())
                field.SetValue(this, Function(symbol, field.Name.Replace("_own", ""), field.FieldType));
            Classic = new RuleSet(qv_rules_classic());
            Overhaul = new RuleSet(qv_rules_overhaul());
        }

        static Delegate Function(Func<string, IntPtr> symbol, string name, Type type)
        {
            IntPtr address = symbol(name);
            if (address == IntPtr.Zero) throw new NotSupportedException($"it has no function {name}");
            return Marshal.GetDelegateForFunctionPointer(address, type);
        }

        const CallingConvention C = CallingConvention.Cdecl;

        internal const int QV_ABI_VERSION = 4;
        internal const long QV_NEVER = long.MaxValue;
        internal const uint QV_EVENT_ALL = uint.MaxValue;
        internal const int QV_MAX_PARTS = 64;
        internal const int QV_MAX_ROLLS = 16;
        internal const int QV_MAX_SAVE_SIZE = 256;
        internal const int QV_MAX_TURNS = 40000000;
        internal const int QV_TURNS_PER_HOUR = 50;
        internal const int QV_TURNS_PER_DAY = 1200;
        internal const int QV_PART_NONE = -1;
        internal const int QV_IN_TURNS = 1;
        internal const int QV_AT_ANY_TIME = 2;

        // Each public field is bound to the function that has its name. A field that ends in _own is bound
        // to the same function, but its type lets you pass null for the dice.

        public readonly AbiVersion qv_abi_version;
        [UnmanagedFunctionPointer(C)] internal delegate uint AbiVersion();

        public readonly SaveVersion qv_save_version;
        [UnmanagedFunctionPointer(C)] internal delegate uint SaveVersion();

        public readonly RulesVersion qv_rules_version;
        [UnmanagedFunctionPointer(C)] internal delegate uint RulesVersion();

        public readonly StatusName qv_status_name;
        [UnmanagedFunctionPointer(C)] internal delegate IntPtr StatusName(
            VitalsStatus status);

        public readonly StatusMessage qv_status_message;
        [UnmanagedFunctionPointer(C)] internal delegate IntPtr StatusMessage(
            VitalsStatus status);

        public readonly RulesClassic qv_rules_classic;
        [UnmanagedFunctionPointer(C)] internal delegate IntPtr RulesClassic();

        public readonly RulesOverhaul qv_rules_overhaul;
        [UnmanagedFunctionPointer(C)] internal delegate IntPtr RulesOverhaul();

        public readonly RulesSet qv_rules_set;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus RulesSet(
            ref int rules, byte[] name, byte[] value);

        public readonly RulesParse qv_rules_parse;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus RulesParse(
            ref int rules, byte[] text, UIntPtr size, out uint line);

        public readonly RulesCheck qv_rules_check;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus RulesCheck(
            ref int rules, ref IntPtr culprit);

        public readonly RulesWaterLoss qv_rules_water_loss;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus RulesWaterLoss(
            ref int rules, int quickness, CreatureFlags flags, out int loss_milli);

        public readonly RulesLevel qv_rules_level;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus RulesLevel(
            ref int rules, int water_milli, out ThirstLevel level);

        public readonly RulesHealRate qv_rules_heal_rate;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus RulesHealRate(
            ref int rules, int toughness, int willpower, int regeneration, out int rate_centi);

        public readonly RulesMutation qv_rules_mutation;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus RulesMutation(
            ref int rules, int regeneration, out QvMutation mutation);

        public readonly Modifier qv_modifier;
        [UnmanagedFunctionPointer(C)] internal delegate int Modifier(
            int score);

        public readonly LevelName qv_level_name;
        [UnmanagedFunctionPointer(C)] internal delegate IntPtr LevelName(
            ThirstLevel level, CreatureFlags flags);

        public readonly CreatureInit qv_creature_init;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureInit(
            ref QvCreature creature, ref int rules, ulong seed, BodyPlan anatomy);

        public readonly CreatureCheck qv_creature_check;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureCheck(
            ref QvCreature creature);

        public readonly CreatureView qv_creature_view;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureView(
            ref QvCreature creature, ref int rules, out QvView view);

        public readonly CreatureGet qv_creature_get;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureGet(
            ref QvCreature creature, ref int rules, QvField field, out int value);

        public readonly CreatureSet qv_creature_set;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureSet(
            ref QvCreature creature, ref int rules, QvField field, int value);

        public readonly CreatureSetFlags qv_creature_set_flags;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureSetFlags(
            ref QvCreature creature, CreatureFlags flags, int on);

        public readonly CreatureReseed qv_creature_reseed;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureReseed(
            ref QvCreature creature, ulong seed);

        public readonly CreatureAddPart qv_creature_add_part;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureAddPart(
            ref QvCreature creature, int parent, int vital, out int part);

        public readonly CreaturePart qv_creature_part;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreaturePart(
            ref QvCreature creature, int part, out QvPart info);

        public readonly CreatureMissing qv_creature_missing;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureMissing(
            ref QvCreature creature, int place, out int part);

        public readonly CreatureTurn qv_creature_turn;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureTurn(
            ref QvCreature creature, ref int rules, out QvReport report);

        public readonly CreaturePass qv_creature_pass;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreaturePass(
            ref QvCreature creature, ref int rules, uint turns, EventKinds stop, out QvReport report);

        public readonly CreaturePassMany qv_creature_pass_many;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreaturePassMany(
            ref QvCreature creatures, UIntPtr count, ref int rules, uint turns, EventKinds stop, out QvReport
            reports, out VitalsStatus statuses);

        public readonly CreatureRest qv_creature_rest;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureRest(
            ref QvCreature creature, ref int rules, uint turns, EventKinds stop, out QvReport report);

        public readonly CreatureDrink qv_creature_drink;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureDrink(
            ref QvCreature creature, ref int rules, int amount_milli, int force, ref QvDice dice, out QvReport
            report);
        public readonly CreatureDrinkOwn qv_creature_drink_own;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureDrinkOwn(
            ref QvCreature creature, ref int rules, int amount_milli, int force, IntPtr dice, out QvReport
            report);

        public readonly CreatureHit qv_creature_hit;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureHit(
            ref QvCreature creature, ref int rules, int amount_milli, ref QvDice dice, out QvReport report);
        public readonly CreatureHitOwn qv_creature_hit_own;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureHitOwn(
            ref QvCreature creature, ref int rules, int amount_milli, IntPtr dice, out QvReport report);

        public readonly CreatureHitThistle qv_creature_hit_thistle;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureHitThistle(
            ref QvCreature creature, ref int rules, ref QvDice dice, out QvReport report);
        public readonly CreatureHitThistleOwn qv_creature_hit_thistle_own;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureHitThistleOwn(
            ref QvCreature creature, ref int rules, IntPtr dice, out QvReport report);

        public readonly CreatureHitWatery qv_creature_hit_watery;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureHitWatery(
            ref QvCreature creature, ref int rules, ref QvDice dice, out QvReport report);
        public readonly CreatureHitWateryOwn qv_creature_hit_watery_own;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureHitWateryOwn(
            ref QvCreature creature, ref int rules, IntPtr dice, out QvReport report);

        public readonly CreatureHitSalty qv_creature_hit_salty;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureHitSalty(
            ref QvCreature creature, ref int rules, out QvReport report);

        public readonly CreatureDamage qv_creature_damage;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureDamage(
            ref QvCreature creature, ref int rules, int amount_centi, out QvReport report);

        public readonly CreatureHeal qv_creature_heal;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureHeal(
            ref QvCreature creature, ref int rules, int amount_centi, out QvReport report);

        public readonly CreatureSever qv_creature_sever;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureSever(
            ref QvCreature creature, ref int rules, int part, out QvReport report);

        public readonly CreatureRestorePart qv_creature_restore_part;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureRestorePart(
            ref QvCreature creature, ref int rules, out QvReport report);

        public readonly CreatureRestoreLimb qv_creature_restore_limb;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureRestoreLimb(
            ref QvCreature creature, ref int rules, out QvReport report);

        public readonly CreatureAttach qv_creature_attach;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureAttach(
            ref QvCreature creature, ref int rules, int part, out QvReport report);

        public readonly CreatureSpend qv_creature_spend;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureSpend(
            ref QvCreature creature, ref int rules, ref QvDice dice, out QvReport report);
        public readonly CreatureSpendOwn qv_creature_spend_own;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureSpendOwn(
            ref QvCreature creature, ref int rules, IntPtr dice, out QvReport report);

        public readonly CreatureEndTurn qv_creature_end_turn;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureEndTurn(
            ref QvCreature creature, ref int rules, ref QvDice dice, out QvReport report);
        public readonly CreatureEndTurnOwn qv_creature_end_turn_own;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureEndTurnOwn(
            ref QvCreature creature, ref int rules, IntPtr dice, out QvReport report);

        public readonly CreatureQuaff qv_creature_quaff;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureQuaff(
            ref QvCreature creature, ref int rules, int force, ref QvDice dice, out QvReport report);
        public readonly CreatureQuaffOwn qv_creature_quaff_own;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureQuaffOwn(
            ref QvCreature creature, ref int rules, int force, IntPtr dice, out QvReport report);

        public readonly CreatureFollow qv_creature_follow;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureFollow(
            ref QvCreature creature, ref int rules, int hp_whole, int max_hp_whole, int water_whole, out
            QvReport report);

        public readonly CreatureRevive qv_creature_revive;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureRevive(
            ref QvCreature creature, ref int rules, int hp_centi, out QvReport report);

        public readonly CreatureRemove qv_creature_remove;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureRemove(
            ref QvCreature creature, ref int rules, int part, out QvReport report);

        public readonly CreatureSave qv_creature_save;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureSave(
            ref QvCreature creature, [Out] byte[] bytes, UIntPtr capacity, out UIntPtr size);

        public readonly CreatureLoad qv_creature_load;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureLoad(
            ref QvCreature creature, byte[] bytes, UIntPtr size);

        public readonly CreatureFingerprint qv_creature_fingerprint;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus CreatureFingerprint(
            ref QvCreature creature, out ulong fingerprint);

        public readonly RulesSave qv_rules_save;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus RulesSave(
            ref int rules, [Out] byte[] bytes, UIntPtr capacity, out UIntPtr size);

        public readonly RulesLoad qv_rules_load;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus RulesLoad(
            ref int rules, byte[] bytes, UIntPtr size);

        public readonly RulesFingerprint qv_rules_fingerprint;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus RulesFingerprint(
            ref int rules, out ulong fingerprint);

        public readonly OutlookLevel qv_outlook_level;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus OutlookLevel(
            ref QvCreature creature, ref int rules, uint how, ThirstLevel level, out long time);

        public readonly OutlookDry qv_outlook_dry;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus OutlookDry(
            ref QvCreature creature, ref int rules, uint how, out long time);

        public readonly OutlookHealed qv_outlook_healed;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus OutlookHealed(
            ref QvCreature creature, ref int rules, uint how, out long time);

        public readonly OutlookDramsDrunk qv_outlook_drams_drunk;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus OutlookDramsDrunk(
            ref QvCreature creature, ref int rules, uint how, uint time, out long drams);

        public readonly OutlookDramsNeeded qv_outlook_drams_needed;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus OutlookDramsNeeded(
            ref QvCreature creature, ref int rules, uint how, uint time, out long drams);

        public readonly OutlookSurvival qv_outlook_survival;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus OutlookSurvival(
            ref QvCreature creature, ref int rules, uint how, uint time, out double chance);

        public readonly OutlookLifetime qv_outlook_lifetime;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus OutlookLifetime(
            ref QvCreature creature, ref int rules, uint how, double chance, out long time);

        public readonly OutlookRegrowth qv_outlook_regrowth;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus OutlookRegrowth(
            ref QvCreature creature, ref int rules, uint how, int part, out long earliest, out double mean, out
            long latest);

        public readonly OutlookBackBy qv_outlook_back_by;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus OutlookBackBy(
            ref QvCreature creature, ref int rules, uint how, int part, uint time, out double chance);

        public readonly OutlookBackAt qv_outlook_back_at;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus OutlookBackAt(
            ref QvCreature creature, ref int rules, uint how, int part, double chance, out long time);

        public readonly ForecastRest qv_forecast_rest;
        [UnmanagedFunctionPointer(C)] internal delegate VitalsStatus ForecastRest(
            ref QvCreature creature, ref int rules, out long turns, out long water_milli, out int healed);
    }

    // These structs have sequential layout and hold only 32-bit words, so they are pinned instead of
    // marshalled. Each word of an array is its own field, because a fixed buffer would need unsafe code and
    // ByValArray would allocate.

    struct QvMutation
    {
        public int heal_bonus_centi;
        public int heal_bonus_percent;
        public int cure_percent;
        public int cures_major;
        public int regrow_percent;
        public int timer_min;
        public int timer_max;
        public uint reserved0, reserved1, reserved2, reserved3, reserved4;
    }

    struct QvCreature
    {
        public uint opaque0, opaque1, opaque2, opaque3, opaque4, opaque5, opaque6, opaque7, opaque8,
        opaque9, opaque10, opaque11, opaque12, opaque13, opaque14, opaque15, opaque16, opaque17, opaque18,
        opaque19, opaque20, opaque21, opaque22, opaque23, opaque24, opaque25, opaque26, opaque27, opaque28,
        opaque29, opaque30, opaque31, opaque32, opaque33, opaque34, opaque35, opaque36, opaque37, opaque38,
        opaque39, opaque40, opaque41, opaque42, opaque43, opaque44, opaque45, opaque46, opaque47, opaque48,
        opaque49, opaque50, opaque51, opaque52, opaque53, opaque54, opaque55, opaque56, opaque57, opaque58,
        opaque59, opaque60, opaque61, opaque62, opaque63;
    }

    struct QvView
    {
        public int water_milli;
        public int water_whole;
        public ThirstLevel level;
        public int hp_centi;
        public int hp_whole;
        public int max_hp;
        public CauseOfDeath death;
        public CreatureFlags flags;
        public int quickness;
        public int toughness;
        public int willpower;
        public int regeneration;
        public int drams;
        public int autodrink;
        public DebuffKind debuff;
        public int timer_count;
        public int timer_target;
        public int heal_pause;
        public int part_count;
        public int missing_count;
        public uint parts_in_use0, parts_in_use1;
        public uint reserved0, reserved1, reserved2, reserved3, reserved4, reserved5, reserved6, reserved7,
        reserved8, reserved9;
    }

    struct QvPart
    {
        public int parent;
        public int vital;
        public int missing;
        public uint reserved0, reserved1, reserved2, reserved3, reserved4;
    }

    struct QvReport
    {
        public uint actions;
        public EventKinds events;
        public uint parts0, parts1;
        public uint drams_drunk;
        public uint saves_failed;
        public CauseOfDeath death;
        public ThirstLevel level;
        public uint turns;
        public uint reserved0, reserved1, reserved2;
    }

    struct QvDice
    {
        public uint count;
        public uint sides;
        public uint rolls0, rolls1, rolls2, rolls3, rolls4, rolls5, rolls6, rolls7, rolls8, rolls9, rolls10,
        rolls11, rolls12, rolls13, rolls14, rolls15;
        internal void SetRoll(uint index, uint roll)
        {
            if (index == 0) rolls0 = roll;
            if (index == 1) rolls1 = roll;
            if (index == 2) rolls2 = roll;
            if (index == 3) rolls3 = roll;
            if (index == 4) rolls4 = roll;
            if (index == 5) rolls5 = roll;
            if (index == 6) rolls6 = roll;
            if (index == 7) rolls7 = roll;
            if (index == 8) rolls8 = roll;
            if (index == 9) rolls9 = roll;
            if (index == 10) rolls10 = roll;
            if (index == 11) rolls11 = roll;
            if (index == 12) rolls12 = roll;
            if (index == 13) rolls13 = roll;
            if (index == 14) rolls14 = roll;
            if (index == 15) rolls15 = roll;
        }
        public uint reserved0, reserved1;
    }
}
